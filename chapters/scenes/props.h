// The flat things that stand about in the eras with sprites. They also stand in for a game's monsters and weapons.
#pragma once

#include "renderers/core/frame.h"

namespace sightline::scenes {

struct PropLook {
    Frame picture;
    Rgb colour; ///< For the plan.
};

inline constexpr int propKinds = 5;
/// Kinds from 0 on; beyond the last, the looks repeat.
const PropLook& propLookOf(int kind);

} // namespace sightline::scenes
