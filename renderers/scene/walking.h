// Where an eye can be. Grids and sector maps have floors and walls; through a mesh the eye floats.
#pragma once

#include "renderers/scene/scene.h"

namespace sightline {

/// The eye standing at a place of the plan, or nothing if that is inside a wall. In a mesh it stays at `height`.
std::optional<Vec3> standingAt(const Scene& scene, Vec2 place, double height);

/// The eye after a short move. It climbs steps and slides along walls.
Vec3 walked(const Scene& scene, Vec3 eye, Vec2 move);

/// The eye on top of the ledge just ahead, however high that is: it stands in for a level's lifts. Without one, it
/// stays.
Vec3 climbed(const Scene& scene, Vec3 eye, Vec2 ahead);

} // namespace sightline
