#pragma once

#include "renderers/core/camera.h"
#include "renderers/scene/mesh.h"

namespace sightline::raster {

/// The rasteriser's pixel function: the depth and colour of one polygon at any pixel. Pixels do not depend on each
/// other, so they can be shaded in any order, or all at once.
class PixelShader {
public:
    PixelShader(const Mesh& mesh, const Polygon& polygon, const Projection& projection, bool textured);

    /// Spreads the texture evenly over a triangle on the screen, as if it had no depth.
    void makeAffine(std::span<const Vec2> triangle);

    /// Depth is not linear on the screen, but 1/depth is.
    double inverseDepthAt(Pixel pixel) const { return m_inverseDepth.at(pixel); }

    Rgb colourAt(Pixel pixel) const {
        if (m_isSky)
            return skyColour(m_rise.at(pixel));
        if (m_texture == nullptr)
            return m_flatColour;
        const double depth = 1 / inverseDepthAt(pixel);
        const Vec2 uv = m_uvAtEye + Vec2(m_uPerDepth.at(pixel), m_vPerDepth.at(pixel)) * (m_isAffine ? 1 : depth);
        return dimmed(m_texture->sample(uv, depth * (m_footprint + m_slantFootprint * depth)), m_light);
    }

private:
    /// A value that is linear on the screen, such as the dot product of a fixed vector with the ray through a pixel.
    struct Gradient {
        Gradient(Vec3 vector, const Projection& projection);
        Gradient(std::span<const Vec2> triangle, Vec3 valuesAtCorners);
        double at(Vec2 screen) const { return atOrigin + perY * (screen.y - 0.5) + perX * (screen.x - 0.5); }
        double at(Pixel pixel) const { return atOrigin + perY * pixel.y + perX * pixel.x; }

        double atOrigin;
        double perX;
        double perY;
    };

    Gradient m_inverseDepth;
    Gradient m_uPerDepth;
    Gradient m_vPerDepth;
    Gradient m_rise;
    Vec2 m_uvAtEye;
    const Texture* m_texture;
    bool m_isSky;
    bool m_isAffine = false;
    std::uint32_t m_light;
    Rgb m_flatColour;
    double m_footprint = 0;
    double m_slantFootprint = 0;
};

} // namespace sightline::raster
