// Schumacker's priority list (1969). Planes are put between the objects beforehand. The eye's side of a plane says
// which of its two objects may hide the other, and from all these answers comes an order for painting.
#pragma once

#include "renderers/core/geometry.h"
#include "renderers/core/stepping.h"

#include <algorithm>
#include <numeric>

namespace sightline::bsp {

struct Separation {
    Plane plane;
    int inFront;
    int behind;
};

/// `[i][j]` says that object i may hide object j.
using HidesMatrix = std::vector<std::vector<bool>>;

struct PairDecided {
    int hider;
    int hidden;
};

template <class Observer = Unobserved>
HidesMatrix hidesMatrix(int objects, std::span<const Separation> separations, Vec3 eye, const Observer& observe = {}) {
    HidesMatrix hides(objects, std::vector<bool>(objects));
    for (const auto& [plane, inFront, behind] : separations) {
        const PairDecided pair =
            plane.distanceTo(eye) > 0 ? PairDecided{inFront, behind} : PairDecided{behind, inFront};
        hides[pair.hider][pair.hidden] = true;
        observe(pair);
    }
    return hides;
}

/// The first to be painted comes first. Where the objects hide each other in a cycle, the list breaks off.
inline std::vector<int> priorityList(const HidesMatrix& hides) {
    std::vector<int> left(hides.size());
    std::iota(left.begin(), left.end(), 0);
    const auto hidesNoneLeft = [&](int object) {
        return std::ranges::none_of(left, [&](int other) { return hides[object][other]; });
    };
    std::vector<int> list;
    for (auto next = std::ranges::find_if(left, hidesNoneLeft); next != left.end();
         next = std::ranges::find_if(left, hidesNoneLeft)) {
        list.push_back(*next);
        left.erase(next);
    }
    return list;
}

} // namespace sightline::bsp
