// A sector map made ready for drawing in the order of a BSP tree, without sorting and without a depth buffer.
#pragma once

#include "renderers/bsp/building.h"
#include "renderers/raster/draw_list.h"
#include "renderers/scene/sector_map.h"

namespace sightline::bsp {

struct Level {
    Tree tree;
    Mesh mesh;
    int wallCount = 0;                   ///< Before cutting.
    std::vector<Range> wallPolygons;     ///< For each node.
    std::vector<std::vector<int>> flats; ///< For each leaf: the raised floors and lowered ceilings in it.
    std::vector<int> backdrop; ///< The lowest floor, the highest ceiling and the horizon, which can hide nothing.
};

Level buildLevel(const SectorMap& map, Splitter splitter, Progress& progress);

/// Moves the polygons of one of the map's walls, and leaves the tree as it is.
void shiftWall(Level& level, int wall, Vec2 by);

struct BackdropListed {};

/// Adds the level's polygons to the list in the order of the walk. The backdrop goes first where later polygons paint
/// over it, and else last. Events follow the polygons that they stand for.
template <class Observer = Unobserved>
void listLevel(const Level& level, Order order, bool backdropFirst, raster::DrawList& list,
               const Observer& observe = {}) {
    const auto add = [&](const std::vector<int>& polygons) {
        for (const int polygon : polygons)
            list.add(polygon);
    };
    const auto addWall = [&](const WallReached& wall) {
        const Range polygons = level.wallPolygons[wall.node];
        for (int polygon = polygons.begin; polygon < polygons.end; ++polygon)
            list.add(polygon);
        observe(wall);
    };
    const auto addBackdrop = [&] {
        add(level.backdrop);
        observe(BackdropListed{});
    };

    std::vector<int> path;
    if (backdropFirst)
        addBackdrop();
    walk(level.tree, level.tree.root, list.projection.eye, order, path,
         On{addWall, [&](const LeafReached& reached) { add(level.flats[reached.leaf]); }, [](const SideTested&) {}});
    if (!backdropFirst)
        addBackdrop();
}

} // namespace sightline::bsp
