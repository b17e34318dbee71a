#pragma once

#include "chapters/exercise/workshop.h"

namespace sightline::bsp {

/// Free-standing walls named A, B, … under the sky. They are the map's first walls, and split the tree in that order.
Scene openField(const std::vector<Stretch>& walls, const Camera& start, const Extent& shown);

} // namespace sightline::bsp
