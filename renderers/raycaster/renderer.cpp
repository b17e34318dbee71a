#include "renderers/raycaster/renderer.h"

#include "renderers/scene/mesh.h"

namespace sightline::raycaster {

Vec2 Renderer::directionOf(int ray) const {
    if (!settings.equalAngles)
        return projection.rayThrough(Vec2(screenXOf(ray), 0));
    const double halfView = std::atan(projection.centre.x / projection.focalLength);
    const double angle = halfView * (screenXOf(ray) / projection.centre.x - 1);
    return projection.forward + projection.right * std::tan(angle);
}

Hit Renderer::cast(int ray) const {
    if (settings.fixedStep)
        return marchRay(grid, projection.eye, directionOf(ray), *settings.fixedStep);
    if (settings.doors)
        return castRayAmongDoors(grid, settings.doors->open, projection.eye, directionOf(ray));
    return castRay(grid, projection.eye, directionOf(ray));
}

std::vector<Hit> Renderer::castAll() const {
    std::vector<Hit> hits(rayCount());
    inParallel({0, rayCount()}, 32, [&](Range rays) {
        for (int ray = rays.begin; ray < rays.end; ++ray)
            hits[ray] = cast(ray);
    });
    return hits;
}

double Renderer::divisorOf(int ray, const Hit& hit) const {
    const double divisor = settings.fisheye ? hit.depth * glm::length(directionOf(ray)) : hit.depth;
    return std::max(divisor, 1e-6); // The eye may touch the wall.
}

std::array<double, 2> Renderer::topAndFootAt(double divisor) const {
    const double pixelsPerUnit = projection.focalLength / (divisor * grid.cellSize);
    const auto yAt = [&](double z) { return projection.centre.y - (z - projection.eye.z) * pixelsPerUnit; };
    return {yAt(grid.origin.z + grid.wallHeight), yAt(grid.origin.z)};
}

Range Renderer::wallRows(int ray, const Hit& hit) const {
    const auto [top, foot] = topAndFootAt(divisorOf(ray, hit));
    return pixelsBetween(top, foot, projection.size.height);
}

Vec2 Renderer::uvOf(int ray, const Hit& hit) const {
    const Vec2 point = pointOf(ray, hit.depth) - hit.doorShift.value_or(Vec2(0)) * grid.cellSize;
    return TextureAxes::aligned({hit.facing, 0}, materialOf(hit).textureSize).at({point, projection.eye.z});
}

void Renderer::drawStrip(int ray, const Hit& hit, Frame& frame) const {
    const Material& wall = materialOf(hit);
    const std::uint32_t light = flatLight({hit.facing, 0});

    // Where the ray met the wall picks a column of the texture, which is stretched over the strip.
    const Vec2 atHorizon = uvOf(ray, hit);
    const double perPixel = divisorOf(ray, hit) * grid.cellSize / projection.focalLength / wall.textureSize;

    const Range rows = wallRows(ray, hit);
    const Range columns = columnsOf(ray);
    const auto paintRow = [&](int y, Rgb colour) { std::fill_n(&frame[{columns.begin, y}], columns.count(), colour); };
    for (int y = 0; y < rows.begin; ++y)
        paintRow(y, grid.ceiling.colour);
    for (int y = rows.begin; y < rows.end; ++y) {
        const Vec2 uv{atHorizon.x, atHorizon.y + (y + 0.5 - projection.centre.y) * perPixel};
        paintRow(y, dimmed(settings.textured ? wall.colourAt(uv, 1.5 * perPixel) : wall.colour, light));
    }
    for (int y = rows.end; y < frame.size.height; ++y)
        paintRow(y, grid.floor.colour);
}

void Renderer::drawStrips(std::span<const Hit> hits, Frame& frame) const {
    inParallel({0, sizeOf(hits)}, 64, [&](Range rays) {
        for (int ray = rays.begin; ray < rays.end; ++ray)
            drawStrip(ray, hits[ray], frame);
    });
}

} // namespace sightline::raycaster
