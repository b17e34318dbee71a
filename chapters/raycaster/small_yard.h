#pragma once

#include "chapters/exercise/dice.h"
#include "renderers/scene/scene.h"

namespace sightline::raycaster {

/// For exercises: nine by seven cells, with the eye near one side and looking inwards.
Scene smallYard(Dice& dice);

} // namespace sightline::raycaster
