// What is left to do for each frame: find the eye's leaf, look up its row, drop the leaves outside the view, and draw
// the rest from near to far.
#pragma once

#include "renderers/core/stepping.h"
#include "renderers/pvs/bit_row.h"
#include "renderers/pvs/level.h"
#include "renderers/raster/draw_list.h"

namespace sightline::pvs {

struct PlaneTested {
    int node;
    bool eyeInFront;
};
struct LeafTested {
    int leaf;
    bool inView;
};
struct LeafListed {
    int leaf;
};

/// `none` if the point lies in solid.
template <class Observer = Unobserved> int findLeaf(const Level& level, Vec3 point, const Observer& observe = {}) {
    Link link = level.root;
    while (isNode(link)) {
        const Node& node = level.nodes[link];
        const bool inFront = node.plane.distanceTo(point) >= 0;
        observe(PlaneTested{link, inFront});
        link = inFront ? node.front : node.back;
    }
    return leafOf(link);
}

/// The leaves of the row, from near to far.
std::vector<int> leavesInOrder(const Level& level, const BitRow& row, Vec3 eye);

template <class Observer = Unobserved>
std::vector<int> leavesInView(const Level& level, const std::vector<int>& leaves, const Projection& projection,
                              const Observer& observe = {}) {
    std::vector<int> kept;
    for (const int leaf : leaves) {
        const bool inView = projection.maySee(level.leaves[leaf].bounds);
        if (inView)
            kept.push_back(leaf);
        observe(LeafTested{leaf, inView});
    }
    return kept;
}

template <class Observer = Unobserved>
void listLeaves(const Level& level, const std::vector<int>& leaves, raster::DrawList& list,
                const Observer& observe = {}) {
    BitRow listed(sizeOf(level.mesh.polygons)); // Detail may reach into several leaves.
    for (const int leaf : leaves) {
        for (const int polygon : level.leaves[leaf].polygons) {
            if (!listed.has(polygon))
                list.add(polygon);
            listed.set(polygon);
        }
        observe(LeafListed{leaf});
    }
}

} // namespace sightline::pvs
