#include "chapters/bsp/chapter.h"
#include "chapters/bsp/open_field.h"
#include "chapters/bsp/parts_picture.h"
#include "chapters/bsp/scenes.h"
#include "chapters/bsp/tree_figure.h"
#include "chapters/bsp/workbench.h"
#include "chapters/diagram/plan.h"
#include "chapters/lesson/wording.h"
#include "renderers/scene/conversions.h"

namespace sightline::bsp {
namespace {

enum CodeLine : std::uint8_t { Start = 1, Choose = 4, FileInFront = 6, FileBehind = 7, CutInTwo = 8, Recurse = 9 };

Scene looseWalls() {
    return openField({{{4.4, -1.2}, {6.2, 0.2}},
                      {{3.0, 1.2}, {3.6, 3.2}},
                      {{7.4, 3.0}, {9.6, 1.4}},
                      {{5.2, 2.0}, {6.6, 3.8}},
                      {{7.8, -1.6}, {8.2, 0.6}},
                      {{10.6, -1.4}, {10.2, 0.9}}},
                     {.eye = {-0.4, 0.6, 2}, .yawDegrees = 4, .fovDegrees = 80}, {{-0.6, -2.2}, {11.2, 4.4}});
}

struct Prepared {
    explicit Prepared(const Setup& setup)
        : bench(setup), mesh(meshOf(setup.scene.sectors())), plan(planOf(setup.scene, Scene::Form::Sectors)) {}

    Workbench bench;
    Mesh mesh;
    Panel plan;
};

/// The walls that the learner has drawn.
Mesh drawnMesh(const State& state) {
    const Scene::Setting& setting = state.scene().setting();
    const double foot = setting.start.eye.z - setting.eyeHeight;
    const double top = foot + 1.2 * setting.eyeHeight;
    const std::vector<Vec2> ends = drawnEndsIn(state);
    Mesh mesh{.materials = {Material()}};
    for (std::size_t end = 1; end < ends.size(); end += 2)
        mesh.add(Winding{{ends[end - 1], foot}, {ends[end], foot}, {ends[end], top}, {ends[end - 1], top}},
                 {.twoSided = true});
    return mesh;
}

class BuildRun final : public Run {
public:
    BuildRun(const Prepared& prepared, const State& state)
        : m_plan(prepared.plan), m_state(state), m_bench(prepared.bench, state),
          m_rule(static_cast<Splitter>(state.settings["splitter"])),
          m_shown(hasPicks(state) ? splitterRules : static_cast<int>(m_rule)), m_tree(m_bench.trees[m_shown]),
          m_picture(prepared.mesh, drawnMesh(state), state.projection()) {}

    Outline outline() const override {
        Outline outline{.phases = {{phrase("bsp", "Splitter %1 of %2"), nodeCount()}, {phrase("bsp", "Compare")}},
                        .facts = {{"walls", m_bench.segments.size()}, {"nodes", nodeCount()}}};
        if (m_bench.isPartial)
            outline.notes.append(phrase("bsp", "Only the %1 walls nearest to the start are built into a tree here.")
                                     .with(Workbench::mostWalls));
        if (m_state.settings["tool"] == Pick && !isSmall())
            outline.notes.append(
                phrase("bsp", "Splitters can be picked by hand for up to %1 walls.").with(Workbench::mostByHand));
        return outline;
    }

    View viewAt(Position at, Progress& /*progress*/) const override {
        View view{.diagram = {.plan = m_plan},
                  .substeps = Substeps::upTo(at.substep, at.step > nodeCount() ? 1 : 0),
                  .codeLine = Start};
        const int node = at.step <= nodeCount() ? at.step - 1 : none;
        const std::vector<Segment> list = node != none ? m_bench.listAt(m_tree, node) : std::vector<Segment>();
        if (node != none) // The choice, each other wall, and the result.
            view.substeps = Substeps::upTo(at.substep, sizeOf(list) + 1);
        const int made = std::min(nodeCount(), at.step - (view.substeps.areComplete() ? 0 : 1));
        view.frame = m_picture.tinted(m_tree, made);
        addParts(view.diagram, made);
        view.diagram.insets = {at.step > nodeCount() ? comparison() : treeAfter(made, node)};
        if (node != none)
            explainNode(view, node, list);
        else
            view.caption = at.step == 0 ? phrase("bsp", "All %1 walls are in one list. One of them will be the "
                                                        "splitter, whose line divides the others.")
                                              .with(m_bench.segments.size())
                                        : verdict();
        addTools(view, made);

        int cuts = 0;
        int depth = 0;
        for (const Node& earlier : std::span(m_tree.nodes).first(made)) {
            cuts += earlier.cuts;
            depth = std::max(depth, earlier.level);
        }
        view.counters = {{"nodes", made, plural("bsp", "node(s)").with(made), phrase("bsp", "one for each splitter")},
                         {"cuts", cuts, plural("bsp", "cut(s)").with(cuts), phrase("bsp", "one more piece each")},
                         {"depth", depth, plural("bsp", "level(s)").with(depth), phrase("bsp", "on the longest path")}};
        return view;
    }

    std::vector<Touch> touchesOf(Pixel pixel) const override {
        std::vector<Touch> touches;
        const std::optional<double> depth = m_picture.depthAt(pixel);
        for (const Link link : depth ? m_tree.locate(m_picture.placeAt(pixel)) : std::vector<Link>())
            if (!isLeaf(link))
                touches.push_back({link + 1, true, depth,
                                   (m_tree.nodes[link].segment.hasInFront(m_picture.placeAt(pixel))
                                        ? phrase("bsp", "This spot lies in front of the line of [wall %1](current), "
                                                        "and has the colour of that part.")
                                        : phrase("bsp", "This spot lies behind the line of [wall %1](current), and has "
                                                        "the colour of that part."))
                                       .with(nameOf(m_tree.nodes[link].segment)),
                                   true});
        return touches;
    }

    std::optional<int> stepOf(const Gesture& click) const override {
        if (!click.place)
            return click.id != none ? std::optional(click.id) : std::nullopt;
        const auto nearest = std::ranges::min_element(m_tree.nodes, {}, [&](const Node& node) {
            return distanceToSegment(*click.place, node.segment.from, node.segment.to);
        });
        return static_cast<int>(nearest - m_tree.nodes.begin()) + 1;
    }

private:
    int nodeCount() const { return sizeOf(m_tree.nodes); }
    bool isSmall() const { return sizeOf(m_bench.segments) <= Workbench::mostByHand; }

    Text nameOf(const Segment& wall) const { return nameOfWall(m_state.scene().sectors(), wall.wall); }
    Winding regionAt(Link link) const {
        return regionOf(m_tree, m_tree.pathTo(link), m_plan, m_state.scene().setting().start.eye);
    }

    /// The parts in their colours, the lines that divide them, and the walls.
    void addParts(Diagram& diagram, int made) const {
        Layer& plan = diagram.plan.overlay;
        Shape lines{.role = Role::Done, .weight = isSmall() ? Weight::Normal : Weight::Faint};
        const std::function<void(int, const Winding&)> share = [&](int node, const Winding& region) {
            const Plane line = m_tree.nodes[node].segment.plane();
            if (const auto ends = cutThrough(region, line))
                lines.addLine(ends->front(), ends->back());
            for (const bool isFront : {true, false}) {
                const Link child = isFront ? m_tree.nodes[node].front : m_tree.nodes[node].back;
                const Winding half = clipped(region, isFront ? line : line.flipped(), 0);
                if (!isLeaf(child) && child < made)
                    share(child, half);
                else if (node + 200 > made)
                    plan.area(Role::Ink, footprintOf(half)).strong().tinted(colourOfHalf(node, isFront));
            }
        };
        if (made > 0)
            share(m_tree.root, regionAt(m_tree.root));
        plan.shapes.push_back(std::move(lines));
        Shape& walls = plan.lines(Role::Ink).weighted(isSmall() ? Weight::Strong : Weight::Normal);
        for (const Segment& wall : m_bench.segments)
            walls.addLine(wall.from, wall.to);
        for (const Segment& wall : m_bench.segments)
            if (isSmall() && !wall.isBack)
                plan.name(Role::Ink, wall.middle(), nameOf(wall)).towards(-Vec2(wall.plane().normal));
        diagram.legend = {{Role::Current, phrase("bsp", "splitter")},
                          {Role::Done, phrase("bsp", "earlier lines")},
                          {Role::Rejected, phrase("bsp", "cut"), Shape::Kind::Dots}};
    }

    void markInImage(View& view, const Segment& wall, Role role) const {
        const Projection projection = m_state.projection();
        if (const Vec3 seen = projection.viewFromWorld({wall.middle(), projection.eye.z});
            seen.z > projection.nearDepth)
            view.highlights.badge(role, projection.screenFromView(seen), nameOf(wall));
    }

    void explainNode(View& view, int node, const std::vector<Segment>& list) const {
        const Segment& splitter = m_tree.nodes[node].segment;
        const int chosen = m_tree.nodes[node].chosen;
        Layer& plan = view.diagram.plan.overlay;
        if (const auto ends = cutThrough(regionAt(node), splitter.plane()))
            plan.line(Role::Current, ends->front(), ends->back());
        plan.line(Role::Current, splitter.from, splitter.to).heavy();
        addSideMark(view.diagram.plan, splitter, Role::Current);
        markInImage(view, splitter, Role::Current);
        if (!isSmall())
            plan.tag(Role::Current, splitter.middle(), nameOf(splitter));

        std::vector<Filed> filed;
        const Halves halves = divide(list, chosen, m_bench.rulesFor(m_rule), [&](const Filed& one) {
            if (one.place != chosen && sizeOf(filed) + 1 < view.substeps.done)
                filed.push_back(one);
        });
        for (const auto& [place, side] : filed) {
            const Segment& wall = list[place];
            if (side == Side::Both)
                plan.dot(Role::Rejected, glm::mix(wall.from, wall.to,
                                                  cross(splitter.from - wall.from, splitter.to - splitter.from) /
                                                      cross(wall.to - wall.from, splitter.to - splitter.from)))
                    .strong();
        }

        if (view.substeps.areComplete()) {
            view.codeLine = Recurse;
            view.substepLabel = phrase("bsp", "Two lists");
            view.caption = resultOf(m_tree.nodes[node], halves);
        } else if (filed.empty()) {
            view.codeLine = Choose;
            view.substepLabel = phrase("bsp", "Choice");
            view.caption = plural("bsp", "This part’s list has %1 wall(s).")
                               .with(list.size())
                               .then(reasonFor(node, sizeOf(list)).with(nameOf(splitter)));
        } else {
            explainFiling(view, list[filed.back().place], filed.back().side, splitter);
        }
    }

    Text resultOf(const Node& node, const Halves& halves) const {
        const Text kept = m_bench.form == Form::WallsInNodes
                              ? phrase("bsp", "%1 itself stays in the node.").with(nameOf(node.segment))
                          : isLeaf(node.front) || isLeaf(node.back)
                              ? phrase("bsp", "Walls that cannot hide each other form a convex leaf.")
                              : phrase("bsp", "The node keeps only the line.");
        return phrase("bsp", "The line of [wall %1](current) leaves %2 in front of it and %3 behind it.")
            .with(nameOf(node.segment), halves.front.size(), halves.back.size())
            .then(node.cuts > 0 ? plural("bsp", "For that, [%1 wall(s)](rejected) had to be cut.").with(node.cuts)
                                : Text())
            .then(kept);
    }

    Text reasonFor(int node, int walls) const {
        if (node < firstEnd && m_state.moved.contains(node))
            return phrase("bsp", "[%1](current) is your pick.");
        if (walls >= mostCandidates && m_rule != Splitter::First && m_rule != Splitter::Random)
            return phrase("bsp", "In so long a list only a sample is tried, and [%1](current) is taken from that.");
        const std::array reasons{phrase("bsp", "[%1](current) is simply the first that divides it."),
                                 phrase("bsp", "[%1](current) is drawn by lot."),
                                 phrase("bsp", "[%1](current) cuts the fewest others."),
                                 phrase("bsp", "[%1](current) gives the most even halves."),
                                 phrase("bsp", "[%1](current) costs least: the larger half, plus 8 for each cut.")};
        return reasons[static_cast<int>(m_rule)];
    }

    void explainFiling(View& view, const Segment& wall, Side side, const Segment& splitter) const {
        const Role role = side == Side::Both ? Role::Rejected : Role::Done;
        view.diagram.plan.overlay.line(role, wall.from, wall.to).heavy();
        markInImage(view, wall, role);
        view.substepLabel = phrase("bsp", "Which list?");
        view.codeLine = side == Side::Both ? CutInTwo : side == Side::Front ? FileInFront : FileBehind;
        view.caption =
            (side == Side::Both ? phrase("bsp", "[Wall %1](rejected) crosses the line of [%2](current). It is cut "
                                                "there, and each list gets one piece.")
             : side == Side::Front
                 ? phrase("bsp",
                          "[Wall %1](done) lies on the marked side of [%2](current), and goes into the front list.")
                 : phrase("bsp",
                          "[Wall %1](done) lies on the unmarked side of [%2](current), and goes into the back list."))
                .with(nameOf(wall), nameOf(splitter));
    }

    /// The ends of drawn walls, and the walls from which the next splitter can be picked.
    void addTools(View& view, int made) const {
        const std::vector<Vec2> ends = drawnEndsIn(m_state);
        for (int end = 0; end < sizeOf(ends); ++end)
            view.diagram.handles.push_back({firstEnd + end, ends[end], Role::Ink, phrase("bsp", "End of a wall")});
        if (m_state.settings["tool"] == Draw && (ends.empty() || ends.size() % 2 == 1))
            view.caption = ends.empty()
                               ? phrase("bsp", "Click where a new wall begins. You can drag its ends afterwards.")
                               : phrase("bsp", "Now click where the wall ends.");
        if (m_state.settings["tool"] != Pick || !isSmall() || made == nodeCount() || !view.substeps.areComplete())
            return;
        const std::vector<Segment> list = m_bench.listAt(m_tree, made);
        Layer& plan = view.diagram.plan.overlay;
        for (int place = 0; place < sizeOf(list); ++place) {
            if (!divides(list, place, m_bench.rulesFor(m_rule)))
                continue;
            plan.line(Role::Light, list[place].from, list[place].to).heavy().standingFor(idOfPick(made, place));
            plan.dot(Role::Ink, list[place].middle()).heavy().tinted(rgb(0xFFD83D)).standingFor(idOfPick(made, place));
        }
        view.caption = view.caption.then(phrase("bsp", "Click a yellow dot to pick the next splitter."));
    }

    /// A list that is still to be divided shows how many walls it holds.
    Panel treeAfter(int made, int current) const {
        const std::vector<Link> path = m_tree.pathTo(current != none ? current : m_tree.root);
        return foldedTree(m_tree, path, [&](Link link) -> std::optional<TreeItem> {
            if (!isLeaf(link) && (link == current || link < made))
                return TreeItem{.label = nameOf(m_tree.nodes[link].segment),
                                .role = link == current ? Role::Current : Role::Done,
                                .id = link + 1,
                                .branchRole = Role::Done};
            const std::vector<Link> above = m_tree.pathTo(link);
            const int parent = above.size() > 1 ? above[above.size() - 2] : none;
            const int walls = parent >= made ? 0
                              : isLeaf(link) ? m_tree.wallsIn(link)
                                             : sizeOf(m_bench.listAt(m_tree, link));
            if (walls == 0)
                return {};
            return TreeItem{.label = walls,
                            .role = Role::Ink,
                            .tint = parent != none ? colourOfHalf(parent, m_tree.nodes[parent].front == link) : undrawn,
                            .branchRole = isLeaf(link) ? Role::Done : Role::Pending};
        });
    }

    Panel comparison() const {
        std::vector<TableColumn> columns{{Role::Ink, {phrase("bsp", "Rule")}},
                                         {Role::Ink, {phrase("bsp", "Nodes")}},
                                         {Role::Ink, {phrase("bsp", "Cuts")}},
                                         {Role::Ink, {phrase("bsp", "Levels")}}};
        for (int rule = 0; rule < sizeOf(m_bench.trees); ++rule) {
            const Tree& tree = m_bench.trees[rule];
            columns[0].cells.append(rule < splitterRules ? bsp::nameOf(static_cast<Splitter>(rule))
                                                         : phrase("bsp", "You"));
            columns[1].cells.append(tree.nodes.size());
            columns[2].cells.append(tree.cuts);
            columns[3].cells.append(tree.depth);
        }
        Panel table = tableInset({}, columns);
        table.share = 0.42;
        table.overlay.loop(Role::Current, Extent{{0.02, -m_shown - 1.98}, {3.98, -m_shown - 1.0}}.corners());
        return table;
    }

    Text verdict() const {
        const auto scoreOf = [](const Tree& tree) { return std::tuple(tree.nodes.size(), tree.depth, tree.cuts); };
        const auto rules = std::span(m_bench.trees).first(splitterRules);
        const auto best = std::ranges::min_element(rules, {}, scoreOf);
        const Text result = phrase("bsp", "The tree is finished. Nodes: %1, cuts: %2, levels: %3.")
                                .with(nodeCount(), m_tree.cuts, m_tree.depth);
        if (scoreOf(*best) < scoreOf(m_tree))
            return result.then(
                phrase("bsp", "The rule “%1” does better here, with %2 nodes in %3 levels.")
                    .with(bsp::nameOf(static_cast<Splitter>(best - rules.begin())), best->nodes.size(), best->depth));
        return result.then(scoreOf(m_tree) < scoreOf(*best)
                               ? phrase("bsp", "You have beaten all five rules.")
                               : phrase("bsp", "None of the five rules does better here."));
    }

    const Panel& m_plan;
    State m_state;
    Workbench m_bench;
    Splitter m_rule;
    int m_shown; ///< Among the bench's trees.
    const Tree& m_tree;

    PartsPicture m_picture;
};

QList<TourStop> tour() {
    const int weighted = static_cast<int>(Splitter::Weighted);
    return {{phrase("bsp", "One line makes two lists"), {1}},
            {phrase("bsp", "The tree grows"), {1}, {}, 8},
            {phrase("bsp", "Five rules, five trees"), {Position::last}, {{"splitter", weighted}}},
            {.title = phrase("bsp", "Doom’s form: walls in convex leaves"),
             .at = {3},
             .settings = {{"leaves", 1}, {"splitter", weighted}},
             .scene = "room"}};
}

} // namespace

Lesson buildLesson() {
    return {.id = "bsp/build",
            .tab = phrase("bsp", "Building"),
            .title = phrase("bsp", "How does a plan become a tree?"),
            .goal = phrase("bsp", "You can build a BSP tree by hand, and tell a good splitter from a poor one."),
            .buildsOn = {"bsp/priority"},
            .form = Scene::Form::Sectors,
            .openingShare = 0.1,
            .options = {Option::choice("splitter", phrase("bsp", "Rule for the splitter"),
                                       {{"first", nameOf(Splitter::First)},
                                        {"random", nameOf(Splitter::Random)},
                                        {"cuts", nameOf(Splitter::FewestCuts)},
                                        {"balance", nameOf(Splitter::BestBalance)},
                                        {"weighted", nameOf(Splitter::Weighted)}})
                            .tuckedAway(),
                        Option::choice("tool", phrase("bsp", "In the plan"),
                                       {{"watch", phrase("bsp", "Watch")},
                                        {"pick", phrase("bsp", "Pick")},
                                        {"draw", phrase("bsp", "Draw")}})
                            .unlisted(),
                        Option::toggle("leaves", phrase("bsp", "Walls in the leaves, as in Doom"), false)
                            .preparing()
                            .leadingTo("room")},
            .exercises = buildExercises(),
            .stops = tour(),
            .scenes = {{looseWalls, "field", phrase("bsp", "Field")}, {crookedRoom, "room", phrase("bsp", "Room")}},
            .prepare = stageOf<Prepared, BuildRun>,
            .edit = workOnTree};
}

} // namespace sightline::bsp
