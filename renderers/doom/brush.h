#pragma once

#include "renderers/doom/screen.h"

namespace sightline::doom {

/// A material in the light of one depth. That holds for a whole column of wall, or a whole span of floor.
class Brush {
public:
    static constexpr int darkest = 31;

    /// How many of the 32 shades darker than full brightness. Nearness makes up for a dark sector.
    static int shadeAt(const Screen& screen, int light, double depth, double mostFromNearness) {
        const double nearness = screen.settings.dimsWithDistance ? 1280 * screen.settings.eyeHeight / 41 / depth : 8;
        return std::clamp(4 * (15 - std::clamp(light / 16, 0, 15)) -
                              static_cast<int>(std::clamp(nearness, 0.0, mostFromNearness)),
                          0, darkest);
    }

    /// `footprint` is the part of the texture that one pixel spans.
    Brush(const Screen& screen, const Material& material, int shade, double footprint)
        : m_material(material), m_shades(material.indices ? &screen.map.shades[256 * shade] : nullptr),
          m_light(256 - 8 * shade), m_footprint(footprint) {}

    /// With a palette, light is a look-up: each colour has its darker twins in a table.
    Rgb at(Vec2 uv) const {
        if (m_shades == nullptr)
            return dimmed(m_material.colourAt(uv, m_footprint), m_light);
        return m_shades[(*m_material.indices)[m_material.texture->texelAt(uv)]];
    }
    bool hasHoleAt(Vec2 uv) const {
        return m_material.texture && m_material.texture->texels()[m_material.texture->texelAt(uv)] == undrawn;
    }

private:
    const Material& m_material;
    const Rgb* m_shades;
    std::uint32_t m_light;
    double m_footprint;
};

} // namespace sightline::doom
