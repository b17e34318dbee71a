// Sliding doors, as in Wolfenstein 3D: a door stands in the middle of its cell, and a ray passes where it has slid
// away.
#pragma once

#include "renderers/raycaster/raycaster.h"

namespace sightline::raycaster {

/// Every doorway of the grid has one.
struct Doors {
    double open; ///< From 0 to 1.
    Material material;
};

/// A doorway is a gap of one cell in a longer wall. Returns the direction in which its door slides, east or north.
std::optional<Cell> doorwayAt(const Grid& grid, Cell cell);

Hit castRayAmongDoors(const Grid& grid, double open, Vec2 eye, Vec2 ray);

} // namespace sightline::raycaster
