// Building a BSP tree: choose a wall, divide all others by its line, and go on with both halves.
#pragma once

#include "renderers/bsp/tree.h"
#include "renderers/core/progress.h"
#include "renderers/scene/sector_map.h"

#include <functional>

namespace sightline::bsp {

enum class Form {
    WallsInNodes,  ///< Fuchs, Kedem and Naylor, 1980: the splitter stays in its node, and leaves are empty.
    WallsInLeaves, ///< Doom: nodes hold only lines, and dividing stops at walls that cannot hide each other.
};

enum class Splitter {
    First,
    Random,
    FewestCuts,
    BestBalance,
    Weighted, ///< Few cuts and even halves.
};

/// In lists this long, the rules that weigh walls try only an even sample.
inline constexpr int mostCandidates = 24;

struct Rules {
    Form form = Form::WallsInNodes;
    Splitter splitter = Splitter::Weighted;
    double tolerance = 0; ///< Ends that are nearer to a line lie on it.
    /// Optional: the place in the list of the splitter for a node, or `none` to leave it to the rule.
    std::function<int(int node, std::span<const Segment>)> byHand;
};

/// The sky around an open field.
inline bool isHorizon(const SectorMap& map, const Wall& wall) {
    return wall.back == none && map.materials[wall.material].isSky();
}
/// For walls in leaves, an opening has a segment for each of its sides.
std::vector<Segment> segmentsOf(const SectorMap& map, Form form);
double toleranceFor(std::span<const Segment> segments);

inline Side sideOf(const Segment& segment, const Plane& line, double tolerance) {
    const double from = line.distanceTo({segment.from, 0});
    const double to = line.distanceTo({segment.to, 0});
    if (std::max(from, to) > tolerance)
        return std::min(from, to) < -tolerance ? Side::Both : Side::Front;
    return std::min(from, to) < -tolerance ? Side::Back : Side::On;
}

/// Never `On`: a wall on the splitter's line has to go somewhere too.
inline Side halfFor(const Segment& segment, const Segment& splitter, const Plane& line, const Rules& rules) {
    const Side side = sideOf(segment, line, rules.tolerance);
    if (side != Side::On)
        return side;
    // In a leaf, a wall must face the leaf. In nodes either half would do, and this way a row of walls is halved.
    const Vec2 way = rules.form == Form::WallsInLeaves ? segment.to - segment.from : segment.from - splitter.from;
    return glm::dot(way, splitter.to - splitter.from) > 0 ? Side::Front : Side::Back;
}

/// Whether it is of any use as a splitter. With walls in leaves, something must lie behind it.
bool divides(std::span<const Segment> segments, int candidate, const Rules& rules);

struct Halves {
    std::vector<Segment> front;
    std::vector<Segment> back;
};

struct Filed {
    int place; ///< In the list that is divided.
    Side side;
};

template <class Observer = Unobserved>
Halves divide(std::span<const Segment> segments, int chosen, const Rules& rules, const Observer& observe = {}) {
    const Segment& splitter = segments[chosen];
    const Plane line = splitter.plane();
    Halves halves;
    for (int place = 0; place < sizeOf(segments); ++place) {
        if (place == chosen && rules.form == Form::WallsInNodes)
            continue;
        const Segment& segment = segments[place];
        const Side side = place == chosen ? Side::Front : halfFor(segment, splitter, line, rules);
        if (side == Side::Both) {
            const double from = line.distanceTo({segment.from, 0});
            const double to = line.distanceTo({segment.to, 0});
            const Vec2 middle = segment.from + (segment.to - segment.from) * (from / (from - to));
            (from > 0 ? halves.front : halves.back).push_back({segment.from, middle, segment.wall, segment.isBack});
            (from > 0 ? halves.back : halves.front).push_back({middle, segment.to, segment.wall, segment.isBack});
        } else {
            (side == Side::Front ? halves.front : halves.back).push_back(segment);
        }
        observe(Filed{place, side});
    }
    return halves;
}

/// Nodes are numbered in the order in which they are made: a node, then its front half, then its back half. May throw
/// `TooRound`.
Tree buildTree(std::vector<Segment> segments, const Rules& rules, Progress& progress);

} // namespace sightline::bsp
