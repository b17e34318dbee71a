#include "renderers/core/billboard.h"

namespace sightline {

Billboard::Billboard(const Frame& image, Vec3 foot, double size, const Projection& projection)
    : picture(&image), depth(projection.viewFromWorld(foot).z) {
    if (depth < projection.nearDepth)
        return;
    side = projection.focalLength * size / depth;
    topLeft = projection.screenFromView(projection.viewFromWorld(foot)) - Vec2(side / 2, side);
    columns = pixelsBetween(topLeft.x, topLeft.x + side, projection.size.width);
    rows = pixelsBetween(topLeft.y, topLeft.y + side, projection.size.height);
}

Rgb Billboard::colourAt(Pixel pixel) const {
    const Vec2 texels(picture->size.width, picture->size.height);
    const glm::ivec2 texel(glm::clamp((Vec2(pixel.x, pixel.y) + 0.5 - topLeft) / side * texels, Vec2(0), texels - 1.0));
    return (*picture)[{texel.x, texel.y}];
}

} // namespace sightline
