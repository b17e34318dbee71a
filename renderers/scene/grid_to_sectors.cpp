#include "renderers/scene/conversions.h"

namespace sightline {
namespace {

constexpr int floorMaterial = 0;
constexpr int ceilingMaterial = 1;
constexpr int firstWallMaterial = 2;

/// Adds the faces that look along `facing`. Equal faces in a row become one wall.
void addFaces(SectorMap& map, const Grid& grid, Cell facing) {
    const Cell along{facing.y, -facing.x};
    const auto faceBehind = [&](Cell cell) { return grid.isWall(cell) ? 0 : grid.kindAt(cell - facing); };
    const auto startOf = [&](Cell cell) { return grid.worldFromCells(Vec2(cell) + 0.5 - Vec2(facing + along) / 2.0); };

    for (int y = 0; y < grid.height(); ++y) {
        for (int x = 0; x < grid.width(); ++x) {
            const Cell first{x, y};
            const int kind = faceBehind(first);
            if (kind == 0 || faceBehind(first - along) == kind)
                continue;
            Cell beyond = first + along;
            while (faceBehind(beyond) == kind)
                beyond += along;
            map.walls.push_back({.from = startOf(first),
                                 .to = startOf(beyond),
                                 .material = firstWallMaterial + (kind - 1) % sizeOf(grid.walls)});
        }
    }
}

} // namespace

SectorMap sectorMapOf(const Grid& grid) {
    SectorMap map{.materials = {grid.floor, grid.ceiling}};
    map.materials.insert(map.materials.end(), grid.walls.begin(), grid.walls.end());
    map.sectors.push_back(
        {grid.origin.z, grid.origin.z + grid.wallHeight, floorMaterial, ceilingMaterial, firstWallMaterial});
    for (const Cell facing : {Cell(0, 1), Cell(-1, 0), Cell(0, -1), Cell(1, 0)})
        addFaces(map, grid, facing);
    return map;
}

} // namespace sightline
