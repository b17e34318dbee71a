// The sector maps on which this chapter's lessons and exercises run.
#pragma once

#include "renderers/scene/scene.h"

namespace sightline::bsp {

/// A hall with a pillar, a closed door, a step and a barred window, a yard, and rooms that cannot be seen.
Scene house();
/// Rings within rings, and a winding stair.
Scene nestedRooms();
/// An L with a slanted wall and a pillar: few enough walls to build its tree by hand.
Scene crookedRoom();
/// So many that most are hidden.
Scene manyRooms();
/// A bare room with things in it, seen from the origin northwards.
Scene roomWith(const std::vector<Vec2>& things);

/// The scene from another start, which is on its floor.
Scene seenFrom(const Scene& scene, Vec2 place, double yawDegrees);

} // namespace sightline::bsp
