#include "renderers/gpu/shading_units.h"

#include "renderers/raster/fill.h"

namespace sightline::gpu {
namespace {

raster::PixelShader shaderOf(const raster::DrawList& list, int entry) {
    return {*list.mesh, list.polygonOf(entry), list.projection, true};
}

} // namespace

Fragments::Fragments(raster::DrawList list) : m_list(std::move(list)), m_entries(m_list.projection.size, none) {
    raster::Canvas canvas(size(), raster::Rule::Nearest, false);
    raster::fill(m_list, {0, m_list.size()}, canvas, {0, size().height}, [&](const raster::PixelCovered& covered) {
        if (covered.written)
            m_entries[covered.pixel] = covered.entry;
    });
}

Rgb Fragments::shade(Pixel pixel) const {
    const int entry = m_entries[pixel];
    return entry == none ? skyColour(m_list.projection.rayThrough(pixel).z) : shaderOf(m_list, entry).colourAt(pixel);
}

std::optional<double> Fragments::depthAt(Pixel pixel) const {
    const int entry = m_entries[pixel];
    if (entry == none)
        return {};
    return 1 / shaderOf(m_list, entry).inverseDepthAt(pixel);
}

} // namespace sightline::gpu
