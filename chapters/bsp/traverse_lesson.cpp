#include "chapters/bsp/chapter.h"
#include "chapters/bsp/named_level.h"
#include "chapters/bsp/open_field.h"
#include "chapters/bsp/tree_figure.h"
#include "chapters/diagram/plan.h"
#include "chapters/lesson/painted_steps.h"
#include "chapters/lesson/wording.h"

namespace sightline::bsp {
namespace {

enum CodeLine : std::uint8_t { Locate = 1, Backdrop = 2, Start = 3, TestSide = 5, PaintOver = 8, PaintEmpty = 12 };

constexpr int movedHandle = 0;

Scene sixWalls() {
    return openField({{{5.5, 0.3}, {4.9, 2.0}},
                      {{4.0, 3.1}, {3.1, 1.9}},
                      {{8.9, 0.1}, {7.3, 1.9}},
                      {{4.2, -1.6}, {8.2, -0.7}},
                      {{6.0, 3.9}, {9.9, 3.4}},
                      {{10.4, -1.2}, {10.7, 2.6}}},
                     {.eye = {0.4, -0.1, 1.2}, .yawDegrees = 11}, {{-0.4, -2}, {11.2, 4.2}});
}

/// Where the walk stands.
struct Work {
    std::vector<int> path;
    int node = none;
    bool eyeInFront = false;
    bool isPainting = false;
    Substeps substeps;
};

/// A wall that has left the place where the tree has it.
struct MovedWall {

    Segment segment;
    Vec2 shift;
    Level level;
};

/// The farthest wall ahead of the start comes to the front, unless the user drags it elsewhere.
std::optional<MovedWall> movedWallOf(const Level& level, const State& state) {
    if (state.settings["movedWall"] == 0 || level.tree.nodes.empty())
        return {};
    const Camera& start = state.scene().setting().start;

    const Node& farthest = *std::ranges::max_element(level.tree.nodes, {}, [&](const Node& node) {
        return glm::dot(node.segment.middle() - Vec2(start.eye), directionAt(start.yawDegrees));
    });
    const Vec2 place = state.moved.value(movedHandle, Vec2(start.eye) + directionAt(start.yawDegrees - 12) *
                                                                            (2.4 * state.scene().setting().eyeHeight));
    MovedWall moved{farthest.segment, place - farthest.segment.middle(), level};
    shiftWall(moved.level, farthest.segment.wall, moved.shift);
    return moved;
}

/// Its first step finds the eye. The steps of the painting are counted from after that.
class TraverseRun final : public Run {
public:
    TraverseRun(const NamedLevel& named, const State& state)
        : m_named(named), m_tree(named.level.tree), m_settings(state.settings), m_ruler(state.scene()),
          m_paintsOver(state.settings["order"] == 0),
          m_order(m_paintsOver != (state.settings["wrongWay"] != 0) ? Order::FarToNear : Order::NearToFar),
          m_moved(movedWallOf(named.level, state)),
          m_steps({(m_moved ? m_moved->level : named.level).mesh, state.projection()},
                  m_paintsOver ? raster::Rule::PaintOver : raster::Rule::OnlyEmpty),
          m_stepOfNode(m_tree.nodes.size()), m_nodeOfStep{none} {
        // The walk ends in a leaf, whose floor is painted with the last wall.
        const auto addStep = [&](int node) {
            m_steps.endStep();
            m_nodeOfStep.push_back(node);
        };
        listLevel(named.level, m_order, m_paintsOver, m_steps.list,
                  On{[&](const WallReached& wall) {
                         addStep(wall.node);
                         m_stepOfNode[wall.node] = m_steps.stepCount();
                     },
                     [&](const BackdropListed&) { addStep(none); }});
        m_steps.extendLastStep();
    }

    Outline outline() const override {
        const Phase backdrop{phrase("bsp", "Floor and ceiling")};
        const Phase walls{phrase("bsp", "Wall %1 of %2"), nodeCount()};
        return {.phases = {{phrase("bsp", "Find the eye")},
                           m_paintsOver ? backdrop : walls,
                           m_paintsOver ? walls : backdrop},
                .facts = {{"walls", m_named.level.wallCount}, {"nodes", nodeCount()}}};
    }

    View viewAt(Position at, Progress& /*progress*/) const override {
        View view = viewOfPainting(at.step > 1 ? Position{at.step - 1, at.substep} : Position{0});
        if (at.step == 1)
            explainLocating(view, at.substep);
        if (m_moved)
            addMovedWall(view, *m_moved, at.step == m_steps.stepCount() + 1 && view.substeps.areComplete());
        return view;
    }

    std::vector<Touch> touchesOf(Pixel pixel) const override {
        std::vector<Touch> touches = touchesOfPainting(pixel);
        for (Touch& touch : touches)
            ++touch.step;
        return touches;
    }

    std::optional<int> stepOf(const Gesture& click) const override {
        if (click.id != none)
            return 1 + m_stepOfNode[click.id];
        if (!click.place || m_tree.nodes.empty())
            return {};
        const auto distance = [&](const Node& node) {
            return distanceToSegment(*click.place, node.segment.from, node.segment.to);
        };
        return 1 + m_stepOfNode[std::ranges::min_element(m_tree.nodes, {}, distance) - m_tree.nodes.begin()];
    }

private:
    View viewOfPainting(Position at) const {
        const Work work = walkTo(at);
        const int finished = at.step - (work.substeps.areComplete() ? 0 : 1);
        View view{.diagram = diagramOf(work, finished),
                  .substeps = work.substeps,
                  .substepLabel = work.isPainting ? phrase("bsp", "Paint the wall") : phrase("bsp", "Side test %1")};

        PaintedSteps::Picture picture = m_steps.paint(at.step, work.substeps.areComplete() ? m_steps.list.size() : 0);
        if (finished >= backdropStep())
            raster::fillSky(picture.canvas.frame, projection());
        showCanvas(view, std::move(picture.canvas), m_settings);
        if (work.node != none)
            m_steps.highlight(view.highlights, wallEntriesOf(work.node), m_named.nameOf(work.node));
        explain(view, work, at.step, picture.ofLastStep);

        const int walls = finished - (finished >= backdropStep() ? 1 : 0);
        view.counters = {{"walls", walls, phrase("bsp", "walls painted"),
                          phrase("bsp", "%1 walls, %2 of them cut").with(m_named.level.wallCount, m_named.cutWalls()),
                          partOf(walls, nodeCount())},
                         {"pixelsWritten", picture.total.written, phrase("bsp", "pixels written"),
                          phrase("bsp", "the picture has %1").with(projection().size.area())},
                         paintedOverCounter(picture.total),
                         {"pixelsRejected", picture.total.rejected}};
        return view;
    }

    std::vector<Touch> touchesOfPainting(Pixel pixel) const {
        return m_steps.touchesOf(pixel, [&](int step, int entry, double depth) {
            if (m_steps.list.polygonOf(entry).kind == Surface::Kind::Flat || m_nodeOfStep[step] == none)
                return phrase("bsp",
                              "This pixel shows floor, ceiling or sky, at depth %1. No wall stands in front of it.")
                    .with(m_ruler(depth));
            return (m_paintsOver
                        ? phrase("bsp", "[Wall %1](current) was the last to paint this pixel, at depth %2.")
                        : phrase(
                              "bsp",
                              "[Wall %1](current) was the first to reach this pixel, at depth %2, and so it keeps it."))
                .with(m_named.nameOf(m_nodeOfStep[step]), m_ruler(depth));
        });
    }

    void explainLocating(View& view, int substep) const {
        std::vector<Link> path = m_tree.locate(projection().eye);
        const int tests = sizeOf(path) - 1;
        view.substeps = Substeps::upTo(substep, std::max(1, tests));
        view.substepLabel = phrase("bsp", "Side test %1");
        view.codeLine = Locate;
        path.resize(std::min(tests, view.substeps.done) + 1);
        const std::vector<Vec2> region = footprintOf(regionOf(m_tree, path, m_named.plan, projection().eye));
        path.pop_back();
        if (path.empty())
            return;
        const Work work{path, path.back()};
        view.diagram = diagramOf(work, 0);
        Layer& plan = view.diagram.plan.overlay;
        plan.shapes.insert(plan.shapes.begin(), {.kind = Shape::Kind::Area, .role = Role::Current, .points = region});
        view.diagram.legend[1] = {Role::Current, phrase("bsp", "the eye is in here"), Shape::Kind::Area};
        m_steps.highlight(view.highlights, wallEntriesOf(work.node), m_named.nameOf(work.node));
        view.caption =
            (m_tree.nodes[work.node].segment.hasInFront(projection().eye)
                 ? phrase("bsp", "The eye is on the marked side of [wall %1](current), so the search goes left.")
                 : phrase("bsp", "The eye is on the unmarked side of [wall %1](current), so the search goes right."))
                .with(m_named.nameOf(work.node))
                .then(
                    view.substeps.areComplete()
                        ? phrase("bsp", "No node is left there: its [place](current) is found. Tests: %1, of %2 nodes.")
                              .with(tests, nodeCount())
                        : Text());
    }

    void addMovedWall(View& view, const MovedWall& moved, bool isFinished) const {
        const Segment& wall = moved.segment;
        Layer& plan = view.diagram.plan.overlay;
        plan.arrow(Role::Guide, wall.middle(), wall.middle() + moved.shift);
        plan.line(Role::Rejected, wall.from + moved.shift, wall.to + moved.shift).heavy();
        view.diagram.handles = {
            {movedHandle, wall.middle() + moved.shift, Role::Rejected, phrase("bsp", "Moved wall")}};
        view.diagram.legend.push_back({Role::Rejected, phrase("bsp", "moved")});
        if (isFinished)
            view.caption = phrase("bsp", "A [wall](rejected) has moved, but the tree still has it in its old place. So "
                                         "it keeps its old turn, whatever it now stands in front of.");
    }

    int nodeCount() const { return sizeOf(m_tree.nodes); }
    int backdropStep() const { return m_paintsOver ? 1 : nodeCount() + 1; }
    const Projection& projection() const { return m_steps.list.projection; }

    /// A step lists the floors that the walk passed, and then its wall.
    Range wallEntriesOf(int node) const {
        Range entries = m_steps.entriesOf(m_stepOfNode[node]);
        const auto isFlat = [&](int entry) { return m_steps.list.polygonOf(entry).kind == Surface::Kind::Flat; };
        while (entries.count() > 0 && isFlat(entries.begin))
            ++entries.begin;
        while (entries.count() > 0 && isFlat(entries.end - 1))
            --entries.end;
        return entries;
    }

    /// Walks from the root and stops at the sub-step: the side tests since the last wall, then the painting.
    Work walkTo(Position at) const {
        if (m_nodeOfStep[at.step] == none)
            return {.substeps = Substeps::upTo(at.substep, at.step > 0 ? 1 : 0)};
        Work work;
        std::vector<int> path;
        int step = m_paintsOver ? 2 : 1;
        const auto note = [&](int node, bool eyeInFront, bool isPainting) {
            if (step == at.step && ++work.substeps.total <= at.substep)
                work = {path, node, eyeInFront, isPainting, {work.substeps.total, work.substeps.total}};
            if (isPainting && step++ == at.step)
                throw Stop{};
        };
        runUntil([&] {
            walk(m_tree, m_tree.root, projection().eye, m_order, path,
                 On{[&](const SideTested& test) { note(test.node, test.eyeInFront, false); },
                    [&](const WallReached& wall) { note(wall.node, wall.eyeInFront, true); },
                    [](const LeafReached&) {}});
        });
        return work;
    }

    void explain(View& view, const Work& work, int step, const raster::FillCount& pixels) const {
        const bool farFirst = m_order == Order::FarToNear;
        if (step == backdropStep()) {
            view.codeLine = Backdrop;
            view.caption =
                m_paintsOver
                    ? phrase("bsp",
                             "Floor and ceiling come first. They can hide no wall, so every wall may paint over them.")
                    : plural("bsp", "Last of all, floor and ceiling fill the %1 pixel(s) that no wall has taken.")
                          .with(pixels.written);
        } else if (work.node == none) {
            view.codeLine = Start;
            view.caption = phrase("bsp", "The tree was built beforehand from %1 walls. It stays the same wherever the "
                                         "eye goes; only the way through it changes.")
                               .with(m_named.level.wallCount);
        } else if (!work.isPainting) {
            view.codeLine = TestSide;
            view.caption =
                (farFirst ? phrase("bsp",
                                   "The line of [wall %1](current) divides its part of the plan. The [far side](done) "
                                   "cannot hide anything on the eye’s side, so the walk goes there first.")
                          : phrase("bsp", "The line of [wall %1](current) divides its part of the plan. Nothing beyond "
                                          "it can hide the [eye’s side](done), so the walk goes there first."))
                    .with(m_named.nameOf(work.node));
        } else {
            view.codeLine = m_paintsOver ? PaintOver : PaintEmpty;
            const Text turn =
                (farFirst
                     ? phrase("bsp",
                              "Everything on the [far side](done) of [wall %1](current) is painted, so %1 is next.")
                     : phrase("bsp",
                              "Everything on the [eye’s side](done) of [wall %1](current) is painted, so %1 is next."))
                    .with(m_named.nameOf(work.node));
            view.caption = turn.then(outcomeOf(pixels));
        }
    }

    Text outcomeOf(const raster::FillCount& pixels) const {
        if (pixels.written + pixels.rejected == 0)
            return phrase("bsp", "It is out of view or faces away, and paints nothing.");
        return m_paintsOver
                   ? plural("bsp", "This step writes %1 pixel(s), over whatever was there.").with(pixels.written)
                   : plural("bsp", "This step fills %1 empty pixel(s) and leaves out %2 that are taken.")
                         .with(pixels.written, pixels.rejected);
    }

    Role roleOf(int node, const Work& work, int finished) const {
        if (node == work.node)
            return Role::Current;
        return m_stepOfNode[node] <= finished ? Role::Done : Role::Pending;
    }

    /// Shades the side that the walk takes first, within the part of the plan that the node is in charge of.
    void addDivision(Panel& plan, const Work& work) const {
        const Winding region = regionOf(m_tree, work.path, plan, projection().eye);
        if (region.empty())
            return;
        const Plane line = m_tree.nodes[work.node].segment.plane();
        const bool frontFirst = work.eyeInFront == (m_order == Order::NearToFar);
        if (work.substeps.total > 0)
            plan.overlay.area(Role::Done, footprintOf(clipped(region, frontFirst ? line : line.flipped(), 0))).faint();
        if (const auto ends = cutThrough(region, line))
            plan.overlay.line(Role::Current, ends->front(), ends->back());
    }

    void addWalls(Panel& panel, const Work& work, int finished) const {
        Layer& plan = panel.overlay;
        if (!m_named.isSmall()) {
            Shape& done = plan.lines(Role::Done).strong();
            for (int step = finished; step > std::max(0, finished - Layer::shapeLimit); --step)
                if (const int node = m_nodeOfStep[step]; node != none)
                    done.addLine(m_tree.nodes[node].segment.from, m_tree.nodes[node].segment.to);
        }
        for (int node = 0; node < nodeCount(); ++node) {
            if (!m_named.isSmall() && node != work.node)
                continue;
            const Segment& wall = m_tree.nodes[node].segment;
            const Role role = roleOf(node, work, finished);
            if (role == Role::Pending) {
                plan.line(role, wall.from, wall.to).strong().tinted(m_named.colourOf(node));
            } else {
                plan.line(role, wall.from, wall.to).heavy();
                plan.line(Role::Ink, wall.from, wall.to).strong().tinted(m_named.colourOf(node));
            }

            addSideMark(panel, wall, role == Role::Current ? role : Role::Ink);
            plan.add(m_named.isSmall() ? Shape::Kind::Name : Shape::Kind::Tag, role == Role::Current ? role : Role::Ink,
                     {wall.middle()}, m_named.nameOf(node));
        }
    }

    Diagram diagramOf(const Work& work, int finished) const {
        Diagram diagram{.plan = m_named.plan,
                        .legend = {{Role::Current, phrase("bsp", "this wall")},
                                   {Role::Done, phrase("bsp", "painted")},
                                   {Role::Pending, phrase("lesson", "still to come")}}};
        addViewEdges(diagram.plan, projection(), Weight::Faint);
        if (work.node != none)
            addDivision(diagram.plan, work);
        addWalls(diagram.plan, work, finished);
        diagram.insets = {m_named.treeAround(work.path, [&](int node) {
            const bool isPainted = m_stepOfNode[node] <= finished;
            const bool isOnPath = std::ranges::find(work.path, node) != work.path.end();
            return TreeItem{.role = roleOf(node, work, finished),
                            .note =
                                isPainted ? pattern("%1.").with(m_stepOfNode[node] - (m_paintsOver ? 1 : 0)) : Text(),
                            .id = node,
                            .branchRole = isPainted || isOnPath ? Role::Done : Role::Pending};
        })};
        return diagram;
    }

    const NamedLevel& m_named;
    const Tree& m_tree;
    Settings m_settings;
    Ruler m_ruler;
    bool m_paintsOver;
    Order m_order;
    std::optional<MovedWall> m_moved;
    PaintedSteps m_steps;
    std::vector<int> m_stepOfNode;
    std::vector<int> m_nodeOfStep;
};

QList<TourStop> tour() {
    return {{phrase("bsp", "Where is the eye?"), {1}},
            {phrase("bsp", "From far to near"), {2}, {}, Position::last},
            {phrase("bsp", "Another eye, the same tree"),
             {Position::last},
             {},
             {},
             Camera{.eye = {10.2, -1.9, 1.2}, .yawDegrees = 142}},
            {phrase("bsp", "From near to far, each pixel once"), {Position::last}, {{"overdraw", 1}, {"order", 1}}},
            {phrase("bsp", "What if a wall moves?"), {Position::last}, {{"movedWall", 1}}}};
}

} // namespace

Lesson traverseLesson() {
    return {.id = "bsp/traverse",
            .tab = phrase("bsp", "Walk the tree"),
            .title = phrase("bsp", "Which wall comes first?"),
            .goal = phrase("bsp", "You can read the painting order off a BSP tree, for any position of the eye."),
            .buildsOn = {"painter/sort", "bsp/build"},
            .form = Scene::Form::Sectors,
            .openingShare = 0.75,
            .options = {Option::choice("order", phrase("bsp", "Order"),
                                       {{"far", phrase("bsp", "Far to near")}, {"near", phrase("bsp", "Near to far")}}),
                        overdrawOption(),
                        Option::whatIf("movedWall", phrase("bsp", "a wall moves, but the tree stays")),
                        Option::whatIf("wrongWay", phrase("bsp", "we walk the wrong way round")).tuckedAway()},
            .exercises = traverseExercises(),
            .stops = tour(),
            .scenes = {{sixWalls}},
            .prepare = stageOf<NamedLevel, TraverseRun>,
            .edit = moveHandle};
}

} // namespace sightline::bsp
