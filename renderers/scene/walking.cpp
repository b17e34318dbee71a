#include "renderers/scene/walking.h"

#include <utility>

namespace sightline {
namespace {

constexpr double bodyRadius = 0.2; // All as shares of the eye's height.
constexpr double highestStep = 0.6;
constexpr double footRadius = 0.39;

/// How far the nearest wall is, up to the body's radius.
double roomInGrid(const Grid& grid, Vec2 place, double radius) {
    double room = radius;
    const Cell low = grid.cellAt(place - radius);
    const Cell high = grid.cellAt(place + radius);
    for (int y = low.y; y <= high.y; ++y) {
        for (int x = low.x; x <= high.x; ++x) {
            const Vec2 corner = grid.worldFromCells(Vec2(x, y));
            if (grid.isWall({x, y}))
                room = std::min(room, glm::distance(place, glm::clamp(place, corner, corner + grid.cellSize)));
        }
    }
    return room;
}

/// The feet stay on a floor until they have wholly left it, so they do not slip into narrow gaps.
double supportedHeight(const SectorMap& map, Vec3 before, Vec3 eye, double eyeHeight) {
    const int own = map.sectorAt(eye);
    double height = eye.z;
    for (const Wall& wall : map.walls)
        if (wall.back != none && distanceToSegment(eye, wall.from, wall.to) < footRadius * eyeHeight)
            for (const int sector : {wall.front, wall.back})
                if (const double above = map.sectors[sector].floor + eyeHeight;
                    own != none && above <= before.z &&
                    above < std::min(map.sectors[own].ceiling, map.sectors[sector].ceiling))
                    height = std::max(height, above);
    return height;
}

double roomInSectors(const SectorMap& map, Vec3 eye, double eyeHeight) {
    const auto blocks = [&](int sector) {
        return sector == none || map.sectors[sector].ceiling < eye.z ||
               map.sectors[sector].floor > eye.z - eyeHeight * (1 - highestStep);
    };
    double room = bodyRadius * eyeHeight;
    for (const Wall& wall : map.walls)
        if (wall.isScreen() || (wall.dress != none && map.dresses[wall.dress].isBarrier) || blocks(wall.front) ||
            blocks(wall.back))
            room = std::min(room, distanceToSegment(eye, wall.from, wall.to));
    return room;
}

double roomAt(const Scene& scene, Vec3 eye) {
    const double eyeHeight = scene.setting().eyeHeight;
    if (scene.form() == Scene::Form::Grid)
        return roomInGrid(scene.grid(), eye, bodyRadius * eyeHeight);
    return scene.form() == Scene::Form::Sectors ? roomInSectors(scene.sectors(), eye, eyeHeight) : infinity;
}

} // namespace

std::optional<Vec3> standingAt(const Scene& scene, Vec2 place, double height) {
    const double eyeHeight = scene.setting().eyeHeight;
    if (scene.form() == Scene::Form::Grid) {
        const Grid& grid = scene.grid();
        return grid.isWall(grid.cellAt(place)) ? std::nullopt : std::optional(Vec3(place, grid.origin.z + eyeHeight));
    }
    if (scene.form() == Scene::Form::Sectors) {
        const int index = scene.sectors().sectorAt(place);
        if (index == none)
            return {};
        const Sector& sector = scene.sectors().sectors[index];
        return Vec3(place, sector.floor + std::min(eyeHeight, 0.9 * (sector.ceiling - sector.floor)));
    }
    return Vec3(place, height);
}

Vec3 climbed(const Scene& scene, Vec3 eye, Vec2 ahead) {
    const double eyeHeight = scene.setting().eyeHeight;
    for (int stride = 1; stride <= 20 && scene.form() == Scene::Form::Sectors; ++stride) {
        const Vec2 place = Vec2(eye) + ahead * (stride * eyeHeight / 10);
        const int index = scene.sectors().sectorAt(place);
        const Sector beyond = index != none ? scene.sectors().sectors[index] : Sector{0, 0};
        if (beyond.ceiling - beyond.floor <= eyeHeight)
            break;
        if (beyond.floor > eye.z - eyeHeight * (1 - highestStep))
            return {place, beyond.floor + eyeHeight};
    }
    return eye;
}

Vec3 walked(const Scene& scene, Vec3 eye, Vec2 move) {
    // Strides shorter than the body cannot pass through a wall.
    const int strides = 1 + static_cast<int>(2 * glm::length(move) / (bodyRadius * scene.setting().eyeHeight));
    const Vec2 stride = move / static_cast<double>(strides);
    for (int i = 0; i < strides; ++i) {
        const double room = roomAt(scene, eye);
        for (const Vec2 attempt : {stride, Vec2(stride.x, 0), Vec2(0, stride.y)}) {
            const Vec3 next = eye + Vec3(attempt, 0);
            if (attempt != Vec2(0) && roomAt(scene, next) >= room) {
                const Vec3 before = std::exchange(eye, standingAt(scene, next, eye.z).value_or(room > 0 ? eye : next));
                if (scene.form() == Scene::Form::Sectors && eye.z < before.z)
                    eye.z = supportedHeight(scene.sectors(), before, eye, scene.setting().eyeHeight);
                break;
            }
        }
    }
    return eye;
}

} // namespace sightline
