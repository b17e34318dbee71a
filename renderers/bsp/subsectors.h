// A sector map as Doom kept it: cut into convex pieces, its subsectors, which are the leaves of a BSP tree.
#pragma once

#include "renderers/bsp/building.h"

namespace sightline::bsp {

struct Subsectors {
    Subsectors(const SectorMap& sectorMap, Progress& progress);

    /// Around all the walls in that branch.
    const Box& boxOf(Link link) const { return isLeaf(link) ? m_leafBoxes[leafOf(link)] : m_nodeBoxes[link]; }
    /// `none` only in a map without walls.
    int sectorOf(int leaf) const;
    int sectorAt(Vec2 point) const { return sectorOf(leafOf(tree.locate(point).back())); }
    /// Each leaf's floor, as a convex outline at height 0. Its walls bound only a part of it; the lines above it in the
    /// tree bound the rest. So even a sector whose walls do not close gets a floor.
    std::vector<Winding> outlines() const;
    /// Adds the floor and the ceiling of a leaf with this outline to a mesh whose materials begin with the map's.
    void addFlats(Mesh& mesh, int leaf, Winding outline) const;

    const SectorMap& map;
    Tree tree;

private:
    Box measure(Link link);

    double m_tolerance;
    std::vector<Box> m_nodeBoxes;
    std::vector<Box> m_leafBoxes;
};

} // namespace sightline::bsp
