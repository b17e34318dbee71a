#include "chapters/bsp/chapter.h"
#include "chapters/bsp/named_level.h"
#include "chapters/bsp/open_field.h"
#include "chapters/diagram/plan.h"
#include "chapters/lesson/painted_steps.h"
#include "chapters/lesson/wording.h"

namespace sightline::bsp {
namespace {

enum CodeLine : std::uint8_t { Backdrop = 1, Start = 2, TestSide = 4, PaintOver = 7, PaintEmpty = 11 };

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

class TraverseRun final : public Run {
public:
    TraverseRun(const NamedLevel& named, const State& state)
        : m_named(named), m_tree(named.level.tree), m_settings(state.settings), m_ruler(state.scene()),
          m_paintsOver(state.settings["order"] == 0),
          m_order(m_paintsOver != (state.settings["wrongWay"] != 0) ? Order::FarToNear : Order::NearToFar),
          m_steps({named.level.mesh, state.projection()},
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
        return {.phases = m_paintsOver ? std::vector{backdrop, walls} : std::vector{walls, backdrop},
                .facts = {{"walls", m_named.level.wallCount}, {"nodes", nodeCount()}}};
    }

    View viewAt(Position at, Progress& /*progress*/) const override {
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

    std::vector<Touch> touchesOf(Pixel pixel) const override {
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

    std::optional<int> stepOf(const Gesture& click) const override {
        if (click.id != none)
            return m_stepOfNode[click.id];
        if (!click.place || m_tree.nodes.empty())
            return {};
        const auto distance = [&](const Node& node) {
            return distanceToSegment(*click.place, node.segment.from, node.segment.to);
        };
        return m_stepOfNode[std::ranges::min_element(m_tree.nodes, {}, distance) - m_tree.nodes.begin()];
    }

private:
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
        const Box everywhere = Box{{plan.extent.low, 0}, {plan.extent.high, 0}}.grown(reachOf(plan, projection().eye));
        Winding region = sectionOf(everywhere, {});
        for (std::size_t i = 1; i < work.path.size(); ++i) {
            const Node& parent = m_tree.nodes[work.path[i - 1]];
            region = clipped(
                region, parent.front == work.path[i] ? parent.segment.plane() : parent.segment.plane().flipped(), 0);
        }
        if (region.empty())
            return;
        const Plane line = m_tree.nodes[work.node].segment.plane();
        const bool frontFirst = work.eyeInFront == (m_order == Order::NearToFar);
        plan.overlay.area(Role::Done, footprintOf(clipped(region, frontFirst ? line : line.flipped(), 0))).faint();
        if (const auto ends = cutThrough(region, line))
            plan.overlay.line(Role::Current, ends->front(), ends->back());
    }

    void addWalls(Layer& plan, const Work& work, int finished) const {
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
            const Vec2 middle = (wall.from + wall.to) / 2.0;
            m_named.addSideMark(plan, node, role == Role::Current ? role : Role::Ink);
            plan.add(m_named.isSmall() ? Shape::Kind::Name : Shape::Kind::Tag, role == Role::Current ? role : Role::Ink,
                     {middle}, m_named.nameOf(node));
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
        addWalls(diagram.plan.overlay, work, finished);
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
    PaintedSteps m_steps;
    std::vector<int> m_stepOfNode;
    std::vector<int> m_nodeOfStep;
};

QList<TourStop> tour() {
    return {{phrase("bsp", "One wall divides the plan"), {2, 1}},
            {phrase("bsp", "From far to near"), {1}, {}, Position::last},
            {phrase("bsp", "Another eye, the same tree"),
             {Position::last},
             {},
             {},
             Camera{.eye = {1.2, 3.9, 1.2}, .yawDegrees = -28}},
            {phrase("bsp", "Pixels that are painted over"), {Position::last}, {{"overdraw", 1}}},
            {phrase("bsp", "From near to far, each pixel once"), {Position::last}, {{"overdraw", 1}, {"order", 1}}}};
}

} // namespace

Lesson traverseLesson() {
    return {.id = "bsp/traverse",
            .tab = phrase("bsp", "Walk the tree"),
            .title = phrase("bsp", "Which wall comes first?"),
            .goal = phrase("bsp", "You can read the painting order off a BSP tree, for any position of the eye."),
            .buildsOn = {"painter/sort"},
            .form = Scene::Form::Sectors,
            .openingShare = 0.72,
            .options = {Option::choice("order", phrase("bsp", "Order"),
                                       {{"far", phrase("bsp", "Far to near")}, {"near", phrase("bsp", "Near to far")}}),
                        overdrawOption(), Option::whatIf("wrongWay", phrase("bsp", "we walk the wrong way round"))},
            .exercises = traverseExercises(),
            .stops = tour(),
            .scenes = {{sixWalls}},
            .prepare = stageOf<NamedLevel, TraverseRun>};
}

} // namespace sightline::bsp
