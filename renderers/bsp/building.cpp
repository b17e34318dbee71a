#include "renderers/bsp/building.h"

#include "renderers/bsp/too_round.h"

#include <random>

namespace sightline::bsp {
namespace {

class Builder {
public:
    Builder(const Rules& rules, int wallCount, Progress& progress)
        : m_rules(rules), m_wallCount(wallCount), m_progress(progress) {}

    Link build(std::vector<Segment> segments, int depth) {
        if (depth > TooRound::mostWalls)
            throw TooRound{};
        tree.depth = std::max(tree.depth, depth);
        const int chosen = chooseSplitter(segments);
        if (chosen == none) {
            tree.leaves.push_back({sizeOf(tree.segments), sizeOf(tree.segments) + sizeOf(segments)});
            tree.segments.insert(tree.segments.end(), segments.begin(), segments.end());
            return -sizeOf(tree.leaves);
        }
        m_progress.report(m_rules.form == Form::WallsInNodes ? sizeOf(tree.nodes) : sizeOf(tree.segments),
                          m_wallCount + tree.cuts);

        int cuts = 0;
        Halves halves =
            divide(segments, chosen, m_rules, [&](const Filed& filed) { cuts += filed.side == Side::Both ? 1 : 0; });
        tree.cuts += cuts;
        const int index = sizeOf(tree.nodes);
        tree.nodes.push_back({.segment = segments[chosen], .chosen = chosen, .level = depth + 1, .cuts = cuts});
        segments = std::vector<Segment>(); // Frees the list, which a deep tree would hold many times over.
        const Link front = build(std::move(halves.front), depth + 1);
        const Link back = build(std::move(halves.back), depth + 1);
        tree.nodes[index].front = front;
        tree.nodes[index].back = back;
        tree.nodes[index].size = sizeOf(tree.nodes) - index;
        return index;
    }

    Tree tree;

private:
    /// `none` if the list makes a leaf.
    int chooseSplitter(std::span<const Segment> segments) {
        if (segments.empty())
            return none;
        if (const int picked = m_rules.byHand ? m_rules.byHand(sizeOf(tree.nodes), segments) : none;
            picked != none && divides(segments, picked, m_rules))
            return picked;
        if (m_rules.splitter != Splitter::First && m_rules.splitter != Splitter::Random)
            if (const int cheapest = cheapestSplitter(segments); cheapest != none || segments.size() < mostCandidates)
                return cheapest;

        const int start = m_rules.splitter == Splitter::Random ? static_cast<int>(m_random() % segments.size()) : 0;
        for (int tried = 0; tried < sizeOf(segments); ++tried) {
            if (tried > TooRound::mostWalls)
                throw TooRound{};
            if (const int candidate = (start + tried) % sizeOf(segments); divides(segments, candidate, m_rules))
                return candidate;
        }
        return none;
    }

    /// In long lists only an even sample is tried, so that building stays near n log n.
    int cheapestSplitter(std::span<const Segment> segments) const {
        const int count = sizeOf(segments);
        int best = none;
        int lowestCost = std::numeric_limits<int>::max();
        for (int candidate = 0; candidate < count; candidate += 1 + count / mostCandidates) {
            const Segment& splitter = segments[candidate];
            const Plane line = splitter.plane();
            std::array<int, 4> onSide{};
            for (int other = 0; other < count; other += 1 + count / 256)
                ++onSide[static_cast<int>(m_rules.form == Form::WallsInNodes
                                              ? sideOf(segments[other], line, m_rules.tolerance)
                                              : halfFor(segments[other], splitter, line, m_rules))];
            const auto [front, back, on, cuts] = onSide;
            const bool isOfUse = m_rules.form == Form::WallsInNodes || back + cuts > 0;
            if (const int cost = costOf(front, back, cuts); isOfUse && cost < lowestCost) {
                lowestCost = cost;
                best = candidate;
            }
        }
        return best;
    }

    int costOf(int front, int back, int cuts) const {
        if (m_rules.splitter == Splitter::FewestCuts)
            return cuts;
        return m_rules.splitter == Splitter::BestBalance ? std::abs(front - back) : std::max(front, back) + 8 * cuts;
    }

    const Rules& m_rules;
    int m_wallCount;
    Progress& m_progress;
    std::minstd_rand m_random{1980}; ///< The same tree every time.
};

} // namespace

std::vector<Segment> segmentsOf(const SectorMap& map, Form form) {
    std::vector<Segment> segments;
    for (int index = 0; index < sizeOf(map.walls); ++index) {
        const Wall& wall = map.walls[index];
        segments.push_back({wall.from, wall.to, index});
        if (form == Form::WallsInLeaves && wall.back != none)
            segments.push_back({wall.to, wall.from, index, true});
    }
    return segments;
}

double toleranceFor(std::span<const Segment> segments) {
    double farthest = 0;
    for (const Segment& segment : segments)
        farthest = std::max({farthest, glm::length(segment.from), glm::length(segment.to)});
    return 1e-9 * farthest;
}

bool divides(std::span<const Segment> segments, int candidate, const Rules& rules) {
    const Segment& splitter = segments[candidate];
    const Plane line = splitter.plane();
    return rules.form == Form::WallsInNodes || std::ranges::any_of(segments, [&](const Segment& other) {
               return &other != &splitter && halfFor(other, splitter, line, rules) != Side::Front;
           });
}

Tree buildTree(std::vector<Segment> segments, const Rules& rules, Progress& progress) {
    Builder builder(rules, sizeOf(segments), progress);
    builder.tree.root = builder.build(std::move(segments), 0);
    return std::move(builder.tree);
}

} // namespace sightline::bsp
