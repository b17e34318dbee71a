#pragma once

#include "renderers/scene/scene.h"

namespace sightline::scenes {

/// The large scene that all eras share: twelve rooms around a courtyard, in metres.
Scene museum();
/// Its rooms, without exhibits.
SectorMap museumPlan();

} // namespace sightline::scenes
