// What stands about in the lesson on sprites.
#pragma once

#include "chapters/lesson/state.h"

namespace sightline::raycaster {

struct Thing {
    const Frame* picture;
    Rgb colour; ///< For the plan.
    Vec2 place;
};

/// Where the scene has places for them, or else spread over the view from its start; and then, where the user has
/// dragged them.
std::vector<Thing> thingsIn(const State& state);

} // namespace sightline::raycaster
