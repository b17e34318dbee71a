// One view drawn in five ways, and what each would have cost in 1993.
#pragma once

#include "chapters/bsp/frame_replay.h"
#include "renderers/bsp/level.h"

namespace sightline::bsp {

struct WaysStage {
    explicit WaysStage(const Setup& setup);

    FrameStage frame;
    Level level; ///< With walls in its nodes.
    Mesh mesh;   ///< Uncut.
    int wallSides;
};

enum Way : std::uint8_t { DepthBuffer, Sorting, Portals, FarToNear, Doom };
inline constexpr int ways = 5;
Text nameOf(Way way);

/// A model, not a measurement.
struct Prices {
    static constexpr int usualPixel = 400; ///< All in nanoseconds.
    static constexpr int wall = 20'000;
    static constexpr int test = 200;
};

struct Drawing {
    double modelledMilliseconds(int pixelPrice) const {
        return static_cast<double>(pixels * pixelPrice + walls * Prices::wall + tests * Prices::test) / 1e6;
    }

    Frame frame;
    Buffer<std::uint32_t> writes;
    std::int64_t walls = 0;
    std::int64_t pixels = 0;
    std::int64_t tests = 0;             ///< Of depths: for pixels, or between polygons.
    std::int64_t bytes = 0;             ///< Beyond the picture and the level.
    Buffer<float> inverseDepths;        ///< Only from the depth buffer.
    std::vector<doom::Silhouette> seen; ///< Only from portals and Doom.
};

Drawing drawIn(Way way, const WaysStage& stage, const State& state);

} // namespace sightline::bsp
