// Holds a painting order against the depth buffer's picture.
#pragma once

#include "renderers/raster/fill.h"

namespace sightline::painter {

class OrderCheck {
public:
    explicit OrderCheck(const raster::DrawList& list);

    /// With the sky behind it.
    const Frame& rightPicture() const { return m_right.frame; }
    double nearestDepthAt(Pixel pixel) const { return 1.0 / m_right.inverseDepths[pixel]; }
    /// 1 where painting in this order leaves something else than the nearest surface.
    Buffer<std::uint8_t> wrongPixels(const raster::DrawList& painted) const;

    struct Trial {
        std::vector<int> polygons;
        int wrongPixels;
    };
    /// Tries every order of a short list.
    std::vector<Trial> tryAllOrders(raster::DrawList list) const;

private:
    raster::Canvas m_right;
};

} // namespace sightline::painter
