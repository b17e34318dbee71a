#pragma once

#include "chapters/exercise/workshop.h"

namespace sightline::bsp {

/// Free-standing walls named A, B, … under the sky. They are the map's first walls, and split the tree in that order.
Scene openField(const std::vector<Stretch>& walls, const Camera& start, const Extent& shown);

/// For exercises: seen eastwards from the origin.
Scene fieldAhead(const std::vector<Stretch>& walls, double halfWidth, double eyeHeight);
/// Whether an end of another wall lies so near the first one's line that its side is hard to tell.
bool hasEndNearFirstLine(const std::vector<Stretch>& walls, double gap);

} // namespace sightline::bsp
