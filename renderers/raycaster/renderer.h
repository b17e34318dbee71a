// From a ray's hit to its strip of pixels.
#pragma once

#include "renderers/core/billboard.h"
#include "renderers/raycaster/doors.h"

namespace sightline::raycaster {

struct Settings {
    bool textured = true;
    bool fisheye = false;     ///< The classic mistake: dividing by the ray's length.
    bool equalAngles = false; ///< The other one: turning the ray by the same angle from column to column.
    int mostRays = std::numeric_limits<int>::max();
    std::optional<double> fixedStep; ///< In cells. Otherwise the rays jump from grid line to grid line.
    std::optional<Doors> doors;
};

/// The projection must be level: a raycaster cannot look up or down.
struct Renderer {
    const Grid& grid;
    Projection projection;
    Settings settings;

    int rayCount() const { return std::min(settings.mostRays, projection.size.width); }
    /// The columns that share a ray; usually one.
    Range columnsOf(int ray) const {
        return {ray * projection.size.width / rayCount(), (ray + 1) * projection.size.width / rayCount()};
    }
    int rayFor(int column) const { return ((column + 1) * rayCount() - 1) / projection.size.width; }
    double screenXOf(int ray) const { return (columnsOf(ray).begin + columnsOf(ray).end) / 2.0; }
    /// Its forward part is 1, so that we measure depth and not the ray's length.
    Vec2 directionOf(int ray) const;
    Vec2 pointOf(int ray, double depth) const {
        return Vec2(projection.eye) + directionOf(ray) * (depth * grid.cellSize);
    }

    Hit cast(int ray) const;
    /// On all cores.
    std::vector<Hit> castAll() const;

    /// The number, in cells, by which the wall's height is divided.
    double divisorOf(int ray, const Hit& hit) const;
    /// How many pixels high a wall is at a depth of one cell.
    double heightAtDepthOne() const { return projection.focalLength * grid.wallHeight / grid.cellSize; }
    /// Where the top and the foot of something as high as a wall land on the screen.
    std::array<double, 2> topAndFootAt(double divisor) const;
    /// The rows of the wall's strip; above is ceiling, below is floor.
    Range wallRows(int ray, const Hit& hit) const;
    const Material& materialOf(const Hit& hit) const {
        return hit.doorShift ? settings.doors->material : grid.materialOf(grid.kindAt(hit.cell));
    }
    /// The place in the texture that the ray itself meets, at the height of the eye.
    Vec2 uvOf(int ray, const Hit& hit) const;

    void drawStrip(int ray, const Hit& hit, Frame& frame) const;
    /// Those of the first rays, on all cores.
    void drawStrips(std::span<const Hit> hits, Frame& frame) const;
};

} // namespace sightline::raycaster
