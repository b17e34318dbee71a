#pragma once

namespace sightline::bsp {

/// No wall of a round room or pillar divides the others. So each takes a level of the tree, until the stack overflows.
struct TooRound {
    static constexpr int mostWalls = 4096;
};

} // namespace sightline::bsp
