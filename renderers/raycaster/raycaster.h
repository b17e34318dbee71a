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
    int tests = 0;                 ///< How often the ray asked whether a cell is a wall.
    std::optional<Vec2> doorShift; ///< If it is a door: how far that has slid, in cells.
};

/// A ray's progress along one axis.
struct AxisWalk {
    /// An eye right on a grid line starts behind it, so that the cell ahead is entered and tested.
    AxisWalk(int startCell, double origin, double direction)
        : cell(origin == startCell && direction > 0 ? startCell - 1 : startCell), step(direction > 0 ? 1 : -1),
          stride(direction == 0 ? infinity : 1 / std::abs(direction)),
          next(direction == 0 ? infinity : std::abs((step > 0 ? cell + 1 : cell) - origin) * stride) {}

    int cell;
    int step;
    double stride; ///< The depth from one grid line to the next.
    double next;   ///< The depth at the coming grid line.
};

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
        const bool onlyTouches = std::min(x.next, y.next) == 0; // The eye stands on this cell's corner.
        if (grid.isWall(cell) && !onlyTouches)
            return {cell, crossesX ? Cell(-x.step, 0) : Cell(0, -y.step), depth, entered};
    }
}

/// The naive way: tests points at equal distances along the ray, and takes the first that lies in a wall.
template <class Observer = Unobserved>
Hit marchRay(const Grid& grid, Vec2 eye, Vec2 ray, double stepLength, const Observer& observe = {}) {
    const double stride = stepLength / glm::length(ray);
    Cell before = grid.cellAt(eye);
    for (int tests = 1;; ++tests) {
        const double depth = tests * stride;
        const Cell cell = grid.cellAt(eye + ray * (depth * grid.cellSize));
        observe(CellEntered{cell, depth});
        if (grid.isWall(cell)) {
            const bool crossedX = cell.x != before.x && (cell.y == before.y || grid.isWall({cell.x, before.y}));
            return {cell, crossedX ? Cell(ray.x > 0 ? -1 : 1, 0) : Cell(0, ray.y > 0 ? -1 : 1), depth, tests};
        }
        before = cell;
    }
}

} // namespace sightline::raycaster
