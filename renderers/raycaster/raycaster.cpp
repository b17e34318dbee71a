#include "renderers/raycaster/raycaster.h"

#include "renderers/scene/mesh.h"

namespace sightline::raycaster {

double Renderer::divisorOf(int column, const Hit& hit) const {
    const double divisor = settings.fisheye ? hit.depth * glm::length(rayOf(column, projection)) : hit.depth;
    return std::max(divisor, 1e-6); // The eye may touch the wall.
}

Range Renderer::wallRows(int column, const Hit& hit) const {
    const double pixelsPerUnit = projection.focalLength / (divisorOf(column, hit) * grid.cellSize);
    const auto rowAt = [&](double z) {
        const double y = projection.centre.y - (z - projection.eye.z) * pixelsPerUnit;
        return static_cast<int>(std::clamp<double>(std::ceil(y - 0.5), 0, projection.size.height));
    };
    return {rowAt(grid.origin.z + grid.wallHeight), rowAt(grid.origin.z)};
}

void Renderer::drawColumn(int column, const Hit& hit, Frame& frame) const {
    const Material& wall = grid.materialOf(grid.kindAt(hit.cell));
    const Vec3 normal(hit.facing, 0);
    const std::uint32_t light = flatLight(normal);
    const double unitsPerPixel = divisorOf(column, hit) * grid.cellSize / projection.focalLength;

    // Where the ray met the wall picks a column of the texture, which is stretched over the strip.
    const Vec2 atHorizon =
        TextureAxes::aligned(normal, wall.textureSize).at({pointOf(column, hit.depth), projection.eye.z});
    const double perPixel = unitsPerPixel / wall.textureSize;

    const Range rows = wallRows(column, hit);
    for (int y = 0; y < rows.begin; ++y)
        frame[{column, y}] = grid.ceiling.colour;
    for (int y = rows.begin; y < rows.end; ++y) {
        const Vec2 uv{atHorizon.x, atHorizon.y + (y + 0.5 - projection.centre.y) * perPixel};
        frame[{column, y}] = dimmed(settings.textured ? wall.colourAt(uv, 1.5 * perPixel) : wall.colour, light);
    }
    for (int y = rows.end; y < frame.size.height; ++y)
        frame[{column, y}] = grid.floor.colour;
}

std::vector<Hit> Renderer::drawColumns(int count, Frame& frame) const {
    std::vector<Hit> hits(count);
    inParallel({0, count}, 64, [&](Range columns) {
        for (int column = columns.begin; column < columns.end; ++column) {
            hits[column] = castRay(grid, projection.eye, rayOf(column, projection));
            drawColumn(column, hits[column], frame);
        }
    });
    return hits;
}

} // namespace sightline::raycaster
