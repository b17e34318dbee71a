// Grid ray casting, as in Wolfenstein 3D (1992): one ray for each column of the picture, flat through the plan.
// The walk from grid line to grid line is that of Amanatides and Woo (1987).
#pragma once

#include "renderers/core/camera.h"
#include "renderers/core/parallel.h"
#include "renderers/core/stepping.h"
#include "renderers/scene/grid.h"

namespace sightline::raycaster {

/// Depths are in cells, and measured along the view axis.
struct CellEntered {
    Cell cell;
    double depth;
};

struct Hit {
    Cell cell{0};
    Cell facing{0}; ///< The way that the wall's face looks.
    double depth = 0;
    int cellsEntered = 0;
};

/// A ray's progress along one axis.
struct AxisWalk {
    AxisWalk(int startCell, double origin, double direction)
        : cell(startCell), step(direction > 0 ? 1 : -1), stride(direction == 0 ? infinity : 1 / std::abs(direction)),
          next(direction == 0 ? infinity : std::abs((step > 0 ? cell + 1 : cell) - origin) * stride) {}

    int cell;
    int step;
    double stride; ///< The depth from one grid line to the next.
    double next;   ///< The depth at the coming grid line.
};

/// Its forward part is 1, so that we measure depth and not the ray's length.
inline Vec2 rayOf(int column, const Projection& projection) { return projection.rayThrough(Pixel{column, 0}); }

template <class Observer = Unobserved> Hit castRay(const Grid& grid, Vec2 eye, Vec2 ray, const Observer& observe = {}) {
    const Cell start = grid.cellAt(eye);
    const Vec2 origin = grid.cellsFromWorld(eye);
    AxisWalk x(start.x, origin.x, ray.x);
    AxisWalk y(start.y, origin.y, ray.y);
    for (int entered = 1;; ++entered) {
        const bool crossesX = x.next < y.next;
        AxisWalk& nearer = crossesX ? x : y;
        const double depth = nearer.next;
        nearer.cell += nearer.step;
        nearer.next += nearer.stride;
        const Cell cell{x.cell, y.cell};
        observe(CellEntered{cell, depth});
        if (grid.isWall(cell))
            return {cell, crossesX ? Cell(-x.step, 0) : Cell(0, -y.step), depth, entered};
    }
}

struct Settings {
    bool textured = true;
    bool fisheye = false; ///< The classic mistake: dividing by the ray's length.
};

/// Turns hits into columns of pixels. The projection must be level: a raycaster cannot look up or down.
struct Renderer {
    const Grid& grid;
    Projection projection;
    Settings settings;

    /// The number, in cells, by which the wall's height is divided.
    double divisorOf(int column, const Hit& hit) const;
    /// How many pixels high a wall is at a depth of one cell.
    double heightAtDepthOne() const { return projection.focalLength * grid.wallHeight / grid.cellSize; }
    /// The rows of the wall's strip; above is ceiling, below is floor.
    Range wallRows(int column, const Hit& hit) const;
    Vec2 pointOf(int column, double depth) const {
        return Vec2(projection.eye) + rayOf(column, projection) * (depth * grid.cellSize);
    }

    void drawColumn(int column, const Hit& hit, Frame& frame) const;
    /// Casts and draws the first columns on all cores.
    std::vector<Hit> drawColumns(int count, Frame& frame) const;
};

} // namespace sightline::raycaster
