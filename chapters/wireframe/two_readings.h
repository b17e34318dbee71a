// One wire drawing fits two bodies: the real one, and its twin, in which near and far have changed places.
#pragma once

#include "chapters/lesson/view.h"
#include "renderers/core/camera.h"

namespace sightline::wireframe {

/// Each corner slides along its line of sight. Nothing, unless the mesh is one small body well in front of the eye.
std::optional<Mesh> twinOf(const Mesh& mesh, const Projection& projection);

/// Adds the twin to the plan, and both bodies with filled faces to the sides of the image.
void addReadings(View& view, const Mesh& mesh, const Mesh& twin, const Projection& projection);

} // namespace sightline::wireframe
