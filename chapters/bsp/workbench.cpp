#include "chapters/bsp/workbench.h"

namespace sightline::bsp {
namespace {

constexpr int mostDrawn = 12;

std::vector<Tree> treesOf(const Workbench& bench, Progress& progress) {
    std::vector<Tree> trees(splitterRules);
    for (int rule = 0; rule < splitterRules; ++rule)
        trees[rule] = buildTree(bench.segments, bench.rulesFor(static_cast<Splitter>(rule)), progress);
    return trees;
}

void dropPicksFrom(State& state, int node) {
    state.moved.erase(state.moved.lowerBound(node), state.moved.lowerBound(firstEnd));
}

} // namespace

Text nameOf(Splitter rule) {
    const std::array names{phrase("bsp", "First"), phrase("bsp", "Random"), phrase("bsp", "Few cuts"),
                           phrase("bsp", "Balance"), phrase("bsp", "Weighted")};
    return names[static_cast<int>(rule)];
}

Workbench::Workbench(const Setup& setup)
    : form(setup.settings["leaves"] != 0 ? Form::WallsInLeaves : Form::WallsInNodes),
      segments(segmentsOf(setup.scene.sectors(), form)) {
    const SectorMap& map = setup.scene.sectors();
    std::erase_if(segments, [&](const Segment& segment) { return isHorizon(map, map.walls[segment.wall]); });
    for (const Segment& segment : segments)
        sceneWalls = std::max(sceneWalls, segment.wall + 1);
    if (sizeOf(segments) > mostWalls) {
        const Vec2 start = setup.scene.setting().start.eye;
        std::ranges::stable_sort(
            segments, {}, [&](const Segment& segment) { return distanceToSegment(start, segment.from, segment.to); });
        segments.resize(mostWalls);
        isPartial = true;
    }
    trees = treesOf(*this, setup.progress);
}

Workbench::Workbench(const Workbench& prepared, const State& state) : Workbench(prepared) {
    Progress progress;
    const std::vector<Vec2> ends = drawnEndsIn(state);
    for (int end = 1; end < sizeOf(ends); end += 2) {
        if (glm::distance(ends[end - 1], ends[end]) < state.scene().setting().eyeHeight / 100)
            continue;
        segments.push_back({ends[end - 1], ends[end], sceneWalls + end / 2});
        if (form == Form::WallsInLeaves)
            segments.push_back({ends[end], ends[end - 1], sceneWalls + end / 2, true});
    }
    if (segments.size() > prepared.segments.size())
        trees = treesOf(*this, progress);
    if (!hasPicks(state))
        return;
    Rules rules = rulesFor(static_cast<Splitter>(state.settings["splitter"]));
    rules.byHand = [&](int node, std::span<const Segment> list) {
        const double place = node < firstEnd ? state.moved.value(node, Vec2(none)).x : none;
        return place >= 0 && place < sizeOf(list) ? static_cast<int>(place) : none;
    };
    trees.push_back(buildTree(segments, rules, progress));
}

std::vector<Segment> Workbench::listAt(const Tree& tree, int node) const {
    const Rules rules = rulesFor(Splitter::First);
    const std::vector<Link> path = tree.pathTo(node);
    std::vector<Segment> list = segments;
    for (std::size_t i = 1; i < path.size(); ++i) {
        const Node& parent = tree.nodes[path[i - 1]];
        Halves halves = divide(list, parent.chosen, rules);
        list = std::move(parent.front == path[i] ? halves.front : halves.back);
    }
    return list;
}

std::vector<Vec2> drawnEndsIn(const State& state) {
    std::vector<Vec2> ends;
    while (sizeOf(ends) < 2 * mostDrawn && state.moved.contains(firstEnd + sizeOf(ends)))
        ends.push_back(state.moved[firstEnd + sizeOf(ends)]);
    return ends;
}

bool hasPicks(const State& state) { return !state.moved.isEmpty() && state.moved.firstKey() < firstEnd; }

std::optional<State> workOnTree(const State& state, const Gesture& gesture) {
    State changed = state;
    const int tool = state.settings["tool"];
    if (gesture.kind == Gesture::Kind::Click && tool == Pick && gesture.place && gesture.id != none) {
        const int node = gesture.id / idOfPick(1, 0);
        dropPicksFrom(changed, node);
        changed.moved[node] = {gesture.id % idOfPick(1, 0), 0};
        changed.position = {.step = node + 1};
        return changed;
    }
    const int ends = sizeOf(drawnEndsIn(state));
    const bool isDrag = gesture.kind == Gesture::Kind::Drag;
    if (!gesture.place || (!isDrag && (tool != Draw || ends == 2 * mostDrawn)))
        return {};
    dropPicksFrom(changed, 0); // They were made for other walls.
    changed.moved[isDrag ? gesture.id : firstEnd + ends] = *gesture.place;
    return changed;
}

} // namespace sightline::bsp
