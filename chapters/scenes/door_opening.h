// The ways in which a user opens a door of a sector map. Each returns nothing where there is no closed door.
#pragma once

#include "chapters/lesson/lesson.h"

namespace sightline::scenes {

std::optional<State> openDoorAt(const State& state, Pixel pixel);
/// Within a few paces.
std::optional<State> openDoorAhead(const State& state);
std::optional<State> openDoorNear(const State& state, Vec2 place, double distance);

} // namespace sightline::scenes
