#include "renderers/scene/conversions.h"

#include <map>

namespace sightline {
namespace {

void markCells(Grid& grid, Vec2 from, Vec2 to, Grid::Kind kind) {
    const int samples = 1 + static_cast<int>(8 * glm::distance(from, to) / grid.cellSize);
    for (int i = 0; i < samples; ++i) {
        const Cell cell = grid.cellAt(glm::mix(from, to, (i + 0.5) / samples));
        if (grid.contains(cell))
            grid.set(cell, kind);
    }
}

void fillUnreachable(Grid& grid, Cell start) {
    Buffer<std::uint8_t> reached(grid.cells.size);
    grid.set(start, 0);
    for (std::vector<Cell> open{start}; !open.empty();) {
        const Cell cell = open.back();
        open.pop_back();
        if (grid.isWall(cell) || reached[{cell.x, cell.y}] != 0)
            continue;
        reached[{cell.x, cell.y}] = 1;
        for (const Cell step : {Cell(1, 0), Cell(-1, 0), Cell(0, 1), Cell(0, -1)})
            open.push_back(cell + step);
    }
    for (std::size_t i = 0; i < reached.values.size(); ++i)
        if (reached.values[i] == 0 && grid.cells.values[i] == 0)
            grid.cells.values[i] = 1;
}

Grid emptyGridAround(Box bounds, Slice slice) {
    bounds.add(slice.eye);
    while (std::max(bounds.size().x, bounds.size().y) / slice.cellSize > Grid::largestSide - 8)
        slice.cellSize *= 2;
    constexpr double margin = 2;
    const Vec2 low = glm::floor(Vec2(bounds.low) / slice.cellSize) - margin;
    const Cell size(glm::ceil(Vec2(bounds.high) / slice.cellSize) + margin - low);
    return {.cells = Buffer<Grid::Kind>({size.x, size.y}),
            .walls = {{.colour = rgb(0x77808C)}},
            .floor = {.colour = rgb(0xB5AE9F)},
            .ceiling = {.colour = rgb(0x3B4259)},
            .origin = {low * slice.cellSize, slice.floor},
            .cellSize = slice.cellSize,
            .wallHeight = 2 * (slice.eye.z - slice.floor)};
}

} // namespace

Grid gridOf(const Mesh& mesh, Slice slice) {
    Grid grid = emptyGridAround(mesh.bounds(), slice);
    std::map<int, Grid::Kind> kindOfMaterial;
    for (const Polygon& polygon : mesh.polygons) {
        if (slice.structureOnly && !polygon.isStructure())
            continue;
        const auto cut = cutThrough(mesh.cornersOf(polygon), Plane::through(slice.eye, worldUp));
        if (!cut)
            continue;
        Grid::Kind& kind = kindOfMaterial[polygon.material];
        if (kind == 0) {
            grid.walls.push_back(mesh.materialOf(polygon));
            // A model's texture is cut to fit the model, and would be nonsense on blocks.
            if (!slice.structureOnly)
                grid.walls.back().texture = nullptr;
            kind = static_cast<Grid::Kind>(std::min(grid.walls.size(), std::size_t{0xFFFF}));
        }
        // A wall right on a grid line belongs to the cell behind it.
        const Vec2 behind = Vec2(polygon.plane.normal) * (-0.01 * grid.cellSize);
        markCells(grid, Vec2(cut->front()) + behind, Vec2(cut->back()) + behind, kind);
    }
    fillUnreachable(grid, grid.cellAt(slice.eye));
    return grid;
}

} // namespace sightline
