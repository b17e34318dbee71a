#include "renderers/raycaster/sprites.h"

namespace sightline::raycaster {

Sprite::Sprite(const Frame& image, Vec2 place, const Renderer& renderer) : picture(&image) {
    const Projection& projection = renderer.projection;
    const Vec3 view = projection.viewFromWorld({place, projection.eye.z});
    depth = view.z / renderer.grid.cellSize;
    if (view.z < projection.nearDepth)
        return;
    side = renderer.heightAtDepthOne() / depth;
    topLeft = {projection.screenFromView(view).x - side / 2, renderer.topAndFootAt(depth)[0]};
    columns = pixelsBetween(topLeft.x, topLeft.x + side, projection.size.width);
    rows = pixelsBetween(topLeft.y, topLeft.y + side, projection.size.height);
}

Rgb Sprite::colourAt(Pixel pixel) const {
    const Vec2 texels(picture->size.width, picture->size.height);
    const glm::ivec2 texel(glm::clamp((Vec2(pixel.x, pixel.y) + 0.5 - topLeft) / side * texels, Vec2(0), texels - 1.0));
    return (*picture)[{texel.x, texel.y}];
}

} // namespace sightline::raycaster
