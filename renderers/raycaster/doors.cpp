#include "renderers/raycaster/doors.h"

namespace sightline::raycaster {
namespace {

std::optional<Hit> meetDoor(const Grid& grid, double open, Vec2 eye, Vec2 ray, Cell cell) {
    const std::optional<Cell> along = doorwayAt(grid, cell);
    if (!along)
        return {};
    const Vec2 across(along->y, along->x);
    const Vec2 start = grid.cellsFromWorld(eye) - Vec2(cell);
    const double pace = glm::dot(ray, across);
    const double depth = (0.5 - glm::dot(start, across)) / pace;
    const double share = glm::dot(start + ray * depth, Vec2(*along));
    if (const bool isMet = depth > 0 && share >= open && share < 1; !isMet)
        return {};
    return Hit{
        .cell = cell, .facing = across * (pace > 0 ? -1.0 : 1.0), .depth = depth, .doorShift = Vec2(*along) * open};
}

} // namespace

std::optional<Cell> doorwayAt(const Grid& grid, Cell cell) {
    for (const Cell along : {Cell(1, 0), Cell(0, 1)}) {
        const auto isHemmedIn = [&](Cell place) { return grid.isWall(place - along) && grid.isWall(place + along); };
        const auto widens = [&](Cell place) { return !grid.isWall(place) && !isHemmedIn(place); };
        if (const Cell across(along.y, along.x); isHemmedIn(cell) && !grid.isWall(cell) && widens(cell - across) &&
                                                 widens(cell + across) && grid.isWall(cell - 2 * along) &&
                                                 grid.isWall(cell + 2 * along))
            return along;
    }
    return {};
}

Hit castRayAmongDoors(const Grid& grid, double open, Vec2 eye, Vec2 ray) {
    std::optional<Hit> door = meetDoor(grid, open, eye, ray, grid.cellAt(eye));
    int entered = 0;
    const Hit wall = castRay(grid, eye, ray, [&](const CellEntered& next) {
        if (!door) {
            ++entered;
            door = meetDoor(grid, open, eye, ray, next.cell);
        }
    });
    Hit hit = door.value_or(wall);
    hit.tests = entered;
    return hit;
}

} // namespace sightline::raycaster
