// The rail beside the plan, on which the polygons of a small scene are dragged into another order.
#pragma once

#include "chapters/lesson/lesson.h"

namespace sightline::painter {

bool hasOrderRail(const State& state);
/// All polygons of the scene, as the user has arranged them, or else by the distance of their centres.
std::vector<int> orderOnRail(const State& state);
/// Widens the plan for it.
void addOrderRail(Diagram& diagram, const State& state);
/// For `Lesson::edit`.
std::optional<State> dragOnRail(const State& state, const Gesture& gesture);

} // namespace sightline::painter
