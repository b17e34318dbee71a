// Levels of equal rooms in rows, joined by short passages.
#pragma once

#include "chapters/diagram/diagram.h"
#include "renderers/scene/scene.h"

namespace sightline::pvs {

/// Rooms count from the south-west.
Extent roomAt(Pixel place);

struct Passage {
    Pixel from;
    bool leadsEast; ///< Or else north.
    double start;   ///< Along the wall, from the room's south-west corner.
    double width;
};

/// `detail` may add exhibits to a mesh that already has the level's materials.
Scene roomsWith(Size rooms, const std::vector<Passage>& passages, const Camera& start, void (*detail)(Mesh&) = nullptr);

} // namespace sightline::pvs
