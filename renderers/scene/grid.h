// The plainest form of a scene: squared paper on which each cell is a wall or free.
#pragma once

#include "renderers/scene/material.h"

namespace sightline {

using Cell = glm::ivec2;

struct Grid {
    /// 0 is free; a wall of kind k is made of `walls[k - 1]`.
    using Kind = std::uint16_t;
    static constexpr int largestSide = 1024;

    Buffer<Kind> cells; ///< Row 0 lies in the south.
    std::vector<Material> walls;
    Material floor;
    Material ceiling;
    Vec3 origin{0}; ///< The south-west corner, on the floor.
    double cellSize = 1;
    double wallHeight = 1;

    int width() const { return cells.size.width; }
    int height() const { return cells.size.height; }
    bool contains(Cell cell) const { return cells.size.contains({cell.x, cell.y}); }
    /// All around the grid is wall, so every ray ends.
    Kind kindAt(Cell cell) const { return contains(cell) ? cells[{cell.x, cell.y}] : Kind{1}; }
    bool isWall(Cell cell) const { return kindAt(cell) != 0; }
    void set(Cell cell, Kind kind) { cells[{cell.x, cell.y}] = kind; }
    const Material& materialOf(Kind kind) const { return walls[(kind - 1) % walls.size()]; }

    Vec2 cellsFromWorld(Vec2 point) const { return (point - Vec2(origin)) / cellSize; }
    Vec2 worldFromCells(Vec2 cellPoint) const { return Vec2(origin) + cellPoint * cellSize; }
    Cell cellAt(Vec2 point) const { return glm::floor(glm::clamp(cellsFromWorld(point), -1.0, largestSide + 1.0)); }
    Box bounds() const { return {origin, origin + Vec3(width() * cellSize, height() * cellSize, wallHeight)}; }
};

} // namespace sightline
