// Flat shading: one brightness for a whole face, by Lambert's cosine law (1760).
#pragma once

#include "renderers/core/geometry.h"

namespace sightline::painter {

/// What reaches even a face that is turned away.
inline constexpr double ambientLight = 0.2;

/// From `ambientLight` to 1. Both directions have length 1, so their dot product is the cosine of their angle.
inline double brightnessOf(Vec3 normal, Vec3 towardsLight) {
    return ambientLight + (1 - ambientLight) * std::max(0.0, glm::dot(normal, towardsLight));
}

} // namespace sightline::painter
