#include "chapters/bsp/parts_picture.h"

#include "chapters/bsp/tree_figure.h"
#include "renderers/raster/fill.h"

namespace sightline::bsp {

Rgb colourOfHalf(int node, bool isFront) { return colourOfPart(2 * node + (isFront ? 0 : 1)); }

PartsPicture::PartsPicture(const Mesh& scene, const Mesh& drawn, const Projection& projection)
    : m_projection(projection) {
    raster::Canvas canvas(projection.size, raster::Rule::Nearest, true);
    for (const Mesh* mesh : {&scene, &drawn}) {
        raster::DrawList list(*mesh, projection);
        for (int polygon = 0; polygon < sizeOf(mesh->polygons); ++polygon)
            if (!mesh->materialOf(mesh->polygons[polygon]).isSky())
                list.add(polygon);
        raster::fillInBands(list, {0, list.size()}, canvas);
    }
    raster::fillSky(canvas.frame, projection);
    m_plain = std::move(canvas.frame);
    m_inverseDepths = std::move(canvas.inverseDepths);
}

std::optional<double> PartsPicture::depthAt(Pixel pixel) const {
    return m_inverseDepths[pixel] > 0 ? std::optional(1.0 / m_inverseDepths[pixel]) : std::nullopt;
}

Vec2 PartsPicture::placeAt(Pixel pixel) const {
    return m_projection.eye + m_projection.rayThrough(pixel) * (0.9999 / m_inverseDepths[pixel]);
}

Frame PartsPicture::tinted(const Tree& tree, int nodes) const {
    Frame frame = m_plain;
    inParallel({0, nodes > 0 ? frame.size.area() : 0}, 4096, [&](Range pixels) {
        for (int index = pixels.begin; index < pixels.end; ++index) {
            if (m_inverseDepths.values[index] == 0)
                continue;
            const Vec2 place = placeAt(frame.size.pixelAt(index));
            int last = 0;
            bool isFront = false;
            for (Link link = tree.root; !isLeaf(link) && link < nodes;) {
                last = link;
                isFront = tree.nodes[link].segment.hasInFront(place);
                link = isFront ? tree.nodes[link].front : tree.nodes[link].back;
            }
            const std::uint32_t brightness = frame.values[index] >> 8 & 0xFF;
            frame.values[index] = dimmed(colourOfHalf(last, isFront), std::min(256U, 40 + brightness * 9 / 8));
        }
    });
    return frame;
}

} // namespace sightline::bsp
