#include "tests/support/random_scenes.h"

#include "renderers/scene/walking.h"

#include <rapidcheck.h>

namespace sightline::test {
namespace {

int randomInt(int low, int end) { return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(low, end)); }

Vec2 randomPoint(Vec2 low, Vec2 high) { return {randomReal(low.x, high.x), randomReal(low.y, high.y)}; }

std::vector<Material> plainMaterials() {
    std::vector<Material> materials(12);
    for (int i = 0; i < sizeOf(materials); ++i)
        materials[i].colour = rgb(Vec3(0.3 + 0.05 * i, 0.9 - 0.06 * i, i % 2 == 0 ? 0.3 : 0.8));
    return materials;
}

} // namespace

double randomReal(double low, double high) {
    // An odd offset keeps shrunk cases off the lattice, where two answers would be right.
    constexpr int steps = 1'000'003;
    return low + (high - low) * (randomInt(0, steps) + 0.37) / steps;
}

Scene randomGrid() {
    Grid grid{.cells = Buffer<Grid::Kind>({randomInt(3, 14), randomInt(3, 14)}), .walls = plainMaterials()};
    const int wallsInTen = randomInt(1, 5);
    for (Grid::Kind& kind : grid.cells.values)
        kind = static_cast<Grid::Kind>(randomInt(0, 10) < wallsInTen ? randomInt(1, 4) : 0);
    grid.set({1, 1}, 0);
    return {std::move(grid), {.start = {.eye = {1.5, 1.5, 0.5}}}};
}

Scene randomRooms() {
    const Size rooms{randomInt(2, 6), randomInt(2, 5)};
    Buffer<Vec2> corners({rooms.width + 1, rooms.height + 1});
    for (int index = 0; index < corners.size.area(); ++index) {
        const Pixel corner = corners.size.pixelAt(index);
        corners[corner] = Vec2(corner.x, corner.y) * 4.0 + randomPoint(Vec2(-0.7), Vec2(0.7));
    }
    SectorMapBuilder builder(plainMaterials());
    for (int index = 0; index < rooms.area(); ++index) {
        const auto [x, y] = rooms.pixelAt(index);
        if (index > 0 && randomInt(0, 10) < 3)
            continue;
        const int sector =
            builder.addRoom({corners[{x, y}], corners[{x + 1, y}], corners[{x + 1, y + 1}], corners[{x, y + 1}]},
                            {0.4 * randomInt(0, 4), 2 + 0.5 * randomInt(0, 4), 0, 1, randomInt(2, 12)});
        const Vec2 middle = Vec2(x, y) * 4.0 + 2.0;
        const double turn = randomReal(0, 120);
        if (index > 0 && randomInt(0, 4) == 0)
            builder.addHole(
                sector,
                {middle + directionAt(turn), middle + directionAt(turn + 120), middle + directionAt(turn + 240)}, 2);
    }
    return {builder.build(), {}, {.start = {.eye = {2, 2, 1.7}}}};
}

Scene randomScreens() {
    SectorMapBuilder builder(plainMaterials());
    builder.addRoom(SectorMapBuilder::rectangle({0, 0}, {10, 10}), {0, 3, 0, 1, 2});
    for (int left = randomInt(1, 14); left > 0; --left) {
        const Vec2 from = randomPoint({3, 3}, {7, 7});
        builder.addScreen({from, from + directionAt(randomReal(0, 360)) * randomReal(0.5, 2.9), 0, 0, randomInt(3, 12),
                           randomReal(0.3, 2.8)});
    }
    return {builder.build(), {}, {.start = {.eye = {1, 1, 1}}, .eyeHeight = 1}};
}

Scene randomTriangles() {
    const auto around = [](Vec3 centre, double radius) {
        return centre + Vec3{randomReal(-radius, radius), randomReal(-radius, radius), randomReal(-radius, radius)};
    };
    Mesh mesh{.materials = plainMaterials()};
    for (int left = randomInt(1, 80); left > 0; --left) {
        const Vec3 centre = around(Vec3(0), 3);
        mesh.add(Winding{around(centre, 2), around(centre, 2), around(centre, 2)},
                 {.material = randomInt(0, 12), .twoSided = true});
    }
    RC_PRE(!mesh.polygons.empty());
    return {std::move(mesh), {.lamps = {{around(Vec3(0), 5)}}}};
}

Vec3 randomPlaceIn(const Scene& scene) {
    const Box bounds = scene.mesh().bounds();
    for (int attempt = 0; attempt < 50; ++attempt)
        if (const auto place =
                standingAt(scene, randomPoint(bounds.low, bounds.high), randomReal(bounds.low.z, bounds.high.z)))
            return *place;
    RC_DISCARD("There is no room.");
}

Projection randomViewOf(const Scene& scene, bool mayLookUp) {
    return scene.project(
        {randomPlaceIn(scene), randomReal(0, 360), mayLookUp ? randomReal(-50, 50) : 0, randomReal(40, 110)}, {32, 20});
}

} // namespace sightline::test
