#include "renderers/doom/flats.h"

#include "renderers/doom/brush.h"
#include "renderers/doom/walls.h"

namespace sightline::doom {
namespace {

void fillRow(Screen& screen, const Visplane& plane, int y, Range columns) {
    const Projection& projection = screen.projection;
    const Material& material = screen.map.materials[plane.key.material];
    const double depth = std::min(depthOfRow(screen, plane, y), 1e9 * screen.settings.eyeHeight);
    ++screen.counts.flatDivisions;

    // From pixel to pixel, the place in the texture moves on by the same step.
    const Vec2 toTexture = Vec2(1, -1) / material.textureSize;
    const Vec2 atLeftEdge = (screen.eye() + screen.rayOf(0) * depth) * toTexture;
    const Vec2 step = Vec2(projection.right) * (depth / projection.focalLength) * toTexture;
    const double slant = 1 + 0.5 * projection.focalLength / std::max(1.0, std::abs(y + 0.5 - projection.centre.y));
    const Brush brush(screen, material, Brush::shadeAt(screen, plane.key.light, depth, 80), glm::length(step) * slant);
    for (int x = columns.begin; x < columns.end; ++x)
        screen.write({x, y}, brush.at(atLeftEdge + step * static_cast<double>(x)));
}

} // namespace

double depthOfRow(const Screen& screen, const Visplane& plane, int y) {
    const double below = y + 0.5 - screen.projection.centre.y;
    return below == 0 ? infinity
                      : std::abs((screen.projection.eye.z - plane.key.height) * screen.projection.focalLength / below);
}

void drawSpan(Screen& screen, const Visplane& plane, int y, Range columns) {
    ++screen.counts.spans;
    fillRow(screen, plane, y, columns);
}

void drawFlatColumn(Screen& screen, const Visplane& plane, int column) {
    const Range rows = plane.rows[column];
    if (const Material& material = screen.map.materials[plane.key.material]; material.isSky()) {
        drawSky(screen, material, column, rows);
        return;
    }
    for (int y = rows.begin; y < rows.end; ++y)
        fillRow(screen, plane, y, {column, column + 1});
}

int fillVoid(Screen& screen) {
    int pixels = 0;
    for (int column = 0; column < screen.size().width; ++column) {
        drawSky(screen, {}, column, screen.open[column]);
        pixels += screen.open[column].count();
    }
    return pixels;
}

} // namespace sightline::doom
