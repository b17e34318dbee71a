// The potentially visible set (Airey, 1990; Teller and Séquin, 1991): for each leaf, every leaf that can be seen from
// somewhere in it. It may hold too many, but never too few.
#pragma once

#include "renderers/pvs/bit_row.h"
#include "renderers/pvs/level.h"

namespace sightline::pvs {

enum class Effort {
    Flood,    ///< Only the quick estimate: all that is reached through portals that face the right way.
    Bounded,  ///< Separating planes, but a portal that takes too long keeps its estimate.
    Thorough, ///< Separating planes, however long it takes.
};

struct Visibility {
    std::vector<BitRow> rows;
    int estimatedPortals = 0; ///< How many kept the quick estimate.
};

Visibility computeVisibility(const Level& level, Effort effort, Progress& progress);

} // namespace sightline::pvs
