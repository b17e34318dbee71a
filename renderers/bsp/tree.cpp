#include "renderers/bsp/tree.h"

#include <algorithm>
#include <array>

namespace sightline::bsp {
namespace {

class Builder {
public:
    Builder(Splitter splitter, double tolerance, int wallCount, Progress& progress)
        : m_splitter(splitter), m_tolerance(tolerance), m_segmentCount(wallCount), m_progress(progress) {}

    Link build(std::vector<Segment> segments) {
        if (segments.empty())
            return -1 - tree.leafCount++;
        m_progress.report(sizeOf(tree.nodes), m_segmentCount);

        const auto chosen = segments.begin() + (m_splitter == Splitter::Best ? bestSplitter(segments) : 0);
        const Segment splitter = *chosen;
        segments.erase(chosen);

        const Plane line = splitter.plane();
        std::vector<Segment> front;
        std::vector<Segment> back;
        for (const Segment& segment : segments) {
            const Side side = sideOf(segment, line);
            if (side == Side::Both)
                cut(segment, line, front, back);
            else if (side == Side::On) // Either side would do; this way a row of walls is halved.
                (glm::dot(segment.from - splitter.from, splitter.to - splitter.from) > 0 ? front : back)
                    .push_back(segment);
            else
                (side == Side::Front ? front : back).push_back(segment);
        }
        segments = {};

        const int index = sizeOf(tree.nodes);
        tree.nodes.push_back({splitter, 0, 0});
        const Link frontLink = build(std::move(front));
        const Link backLink = build(std::move(back));
        tree.nodes[index] = {splitter, frontLink, backLink};
        return index;
    }

    Tree tree;

private:
    Side sideOf(const Segment& segment, const Plane& line) const {
        return sightline::sideOf(std::array{Vec3(segment.from, 0), Vec3(segment.to, 0)}, line, m_tolerance);
    }

    void cut(const Segment& segment, const Plane& line, std::vector<Segment>& front, std::vector<Segment>& back) {
        const double fromDistance = line.distanceTo({segment.from, 0});
        const double toDistance = line.distanceTo({segment.to, 0});
        const Vec2 middle = segment.from + (segment.to - segment.from) * (fromDistance / (fromDistance - toDistance));
        (fromDistance > 0 ? front : back).push_back({segment.from, middle, segment.wall});
        (fromDistance > 0 ? back : front).push_back({middle, segment.to, segment.wall});
        ++m_segmentCount;
    }

    /// In long lists only an even sample is tried, so that building stays near n log n.
    int bestSplitter(const std::vector<Segment>& segments) const {
        const int count = sizeOf(segments);
        int best = 0;
        int lowestCost = std::numeric_limits<int>::max();
        for (int candidate = 0; candidate < count; candidate += 1 + count / 24) {
            const Plane line = segments[candidate].plane();
            std::array<int, 4> onSide{};
            for (int other = 0; other < count; other += 1 + count / 256)
                ++onSide[static_cast<int>(sideOf(segments[other], line))];
            const auto [front, back, on, cuts] = onSide;
            const int cost = std::max(front, back) + 8 * cuts;
            if (cost < lowestCost) {
                lowestCost = cost;
                best = candidate;
            }
        }
        return best;
    }

    Splitter m_splitter;
    double m_tolerance;
    int m_segmentCount;
    Progress& m_progress;
};

} // namespace

Tree buildTree(std::vector<Segment> walls, Splitter splitter, double tolerance, Progress& progress) {
    Builder builder(splitter, tolerance, sizeOf(walls), progress);
    builder.tree.root = builder.build(std::move(walls));
    return std::move(builder.tree);
}

} // namespace sightline::bsp
