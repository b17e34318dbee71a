#pragma once

#include "renderers/core/texture.h"

#include <memory>

namespace sightline {

struct Material {
    enum class Finish { Matte, Glowing, Sky };

    Rgb colour = rgb(0xB9B2A4); ///< With a texture, its average.
    std::shared_ptr<const Texture> texture;
    double textureSize = 1; ///< The length of wall or floor that one copy of the texture covers.
    double mirror = 0;      ///< The share of light that is reflected sharply.
    Finish finish = Finish::Matte;
    std::shared_ptr<const Buffer<std::uint8_t>> indices; ///< The texels' places in a palette, if they come from one.

    Rgb colourAt(Vec2 uv, double footprint) const { return texture ? texture->sample(uv, footprint) : colour; }
    bool isSky() const { return finish == Finish::Sky; }
};

struct Lamp {
    Vec3 position{0};
    Vec3 colour{1};          ///< May exceed 1.
    double reach = infinity; ///< Its light fades to nothing at this distance.
};

/// Light for the eras without lamps, from 0 to 256: it depends only on where a surface faces.
inline std::uint32_t flatLight(Vec3 normal) {
    constexpr Vec3 towardsLight{-0.32, -0.55, 0.77};
    return static_cast<std::uint32_t>(256 * std::min(1.0, 0.8 + 0.26 * glm::dot(normal, towardsLight)));
}

} // namespace sightline
