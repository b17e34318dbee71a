#pragma once

#include "renderers/scene/scene.h"

namespace sightline::scenes {

/// A start and lamps for a model, which brings neither: inside it if it is an interior, else with all of it in view.
Scene::Setting settingFor(const Mesh& mesh, bool interior);

} // namespace sightline::scenes
