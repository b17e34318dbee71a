// Newell, Newell and Sancha (1972): before the rearmost polygon is painted, make sure that it hides none of the others.
// If it may, that other one goes first. If polygons wait for each other in a ring, one is cut.
#pragma once

#include "renderers/raster/draw_list.h"

namespace sightline::painter {

/// All five tests failed, so `rearmost` may hide `other`. The numbers are those of the pieces.
struct Repair {
    int rearmost;
    int other;
    int cut = none; ///< Otherwise `other` was only moved ahead.
    int cutter = none;
    Range halves;
};

struct Mended {
    Mesh pieces;              ///< First the list's polygons, then whatever was cut from them.
    std::vector<int> origins; ///< For each piece, its entry in the list.
    std::vector<int> order;   ///< The pieces to paint.
    std::vector<Repair> repairs;
    bool isComplete = true; ///< Otherwise the rest was merely sorted.
};

Mended mendOrder(const raster::DrawList& list, int mostRepairs);

} // namespace sightline::painter
