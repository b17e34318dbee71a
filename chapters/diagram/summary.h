#pragma once

#include "chapters/diagram/diagram.h"
#include "renderers/core/camera.h"

namespace sightline {

/// The diagram in words, for those who cannot see it: the eye, and where each labelled thing lies from there.
Text summaryOf(const Diagram& diagram, const Camera& camera);

} // namespace sightline
