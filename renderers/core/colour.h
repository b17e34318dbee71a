#pragma once

#include "renderers/core/geometry.h"

#include <cstdint>

namespace sightline {

/// 0xAARRGGBB. Everything drawn is opaque.
using Rgb = std::uint32_t;

inline constexpr Rgb undrawn = 0;

constexpr Rgb rgb(std::uint32_t hex) { return 0xFF000000 | hex; }

/// Red, green and blue from 0 to 1.
inline Vec3 channelsOf(Rgb colour) {
    return Vec3((colour >> 16) & 0xFF, (colour >> 8) & 0xFF, colour & 0xFF) * (1 / 255.0);
}

inline Rgb rgb(Vec3 channels) {
    const glm::uvec3 bytes(glm::clamp(channels, 0.0, 1.0) * 255.0 + 0.5);
    return rgb(bytes.r << 16 | bytes.g << 8 | bytes.b);
}

inline Rgb mixed(Rgb a, Rgb b, double shareOfB) { return rgb(glm::mix(channelsOf(a), channelsOf(b), shareOfB)); }

/// `light` runs from 0 to 256. Red and blue are far enough apart to share one multiplication.
constexpr Rgb dimmed(Rgb colour, std::uint32_t light) {
    return rgb((((colour & 0xFF00FF) * light >> 8) & 0xFF00FF) | (((colour & 0xFF00) * light >> 8) & 0xFF00));
}

/// What a ray sees that meets nothing. `rise` is its upward part.
inline Rgb skyColour(double rise) {
    constexpr Rgb horizon = rgb(0xCFDCE6);
    return rise >= 0 ? mixed(horizon, rgb(0x6F9BCB), glm::min(rise * 2, 1.0))
                     : mixed(horizon, rgb(0x59626E), glm::min(-rise * 3, 1.0));
}

} // namespace sightline
