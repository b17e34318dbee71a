// The painter's algorithm: give each polygon one depth, sort, and paint from far to near, so that near things cover
// far ones. One number cannot describe a whole polygon, so the order can be wrong.
#pragma once

#include "renderers/raster/draw_list.h"

namespace sightline::painter {

/// The point that stands for a polygon: its farthest corner, as with Newell, Newell and Sancha (1972).
Vec3 farthestCorner(Corners corners, Vec3 eye);

/// Puts the list in order from far to near. Returns how many comparisons that took.
std::int64_t sortFarToNear(raster::DrawList& list);

/// The mesh with its structure cut along a lattice. Small polygons are misordered far less often than whole walls.
Mesh diced(const Mesh& mesh, double spacing);

} // namespace sightline::painter
