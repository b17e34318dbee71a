#include "chapters/scenes/worlds.h"
#include "renderers/raycaster/sprites.h"
#include "tests/support/random_scenes.h"
#include "tests/support/suite.h"

#include <rapidcheck.h>

using namespace sightline;
using namespace sightline::raycaster;
using namespace sightline::test;

namespace {

/// The depth at which a ray enters a cell, by cutting it with the cell's two slabs.
double entryDepth(Vec2 eye, Vec2 ray, Cell cell) {
    const Vec2 one = (Vec2(cell) - eye) / ray;
    const Vec2 other = (Vec2(cell) + 1.0 - eye) / ray;
    const double enters = std::max(std::min(one.x, other.x), std::min(one.y, other.y));
    const double leaves = std::min(std::max(one.x, other.x), std::max(one.y, other.y));
    return enters < leaves && enters >= 0 ? enters : infinity;
}

/// Tries every wall. One that has the eye inside is never entered.
double nearestWall(const Grid& grid, Vec2 eye, Vec2 ray) {
    double nearest = infinity;
    for (int y = -3; y < grid.height() + 3; ++y)
        for (int x = -3; x < grid.width() + 3; ++x)
            if (grid.isWall({x, y}))
                nearest = std::min(nearest, entryDepth(eye, ray, {x, y}));
    return nearest;
}

/// A doorway at x = 3, y = 2, and an eye that looks east through it.
Scene twoRooms() {
    return scenes::gridScene("#######\n#..#..#\n#.....#\n#..#..#\n#######",
                             {.eye = {1.5, 2.5, 0.5}, .yawDegrees = 0, .fovDegrees = 90});
}

Projection viewOf(const Scene& scene) { return scene.project(scene.setting().start, {100, 100}); }

} // namespace

class RaycasterTest : public QObject {
    Q_OBJECT

private slots:
    void raysMeetTheNearestWall() {
        QVERIFY(rc::check([] {
            const Scene scene = randomGrid();
            const Renderer renderer{
                scene.grid(), randomViewOf(scene, false), {.equalAngles = *rc::gen::arbitrary<bool>()}};
            for (int ray = 0; ray < renderer.rayCount(); ++ray)
                RC_ASSERT(isNear(renderer.cast(ray).depth,
                                 nearestWall(scene.grid(), renderer.projection.eye, renderer.directionOf(ray))));
        }));
    }

    void eyesMayBeOnLinesInWallsAndJustOutside() {
        int inWalls = 0;
        QVERIFY(rc::check([&] {
            const Scene scene = randomGrid();
            const Grid& grid = scene.grid();
            for (int trial = 0; trial < 30; ++trial) {
                Vec2 eye(randomReal(-1, grid.width() + 1), randomReal(-1, grid.height() + 1));
                for (int axis = 0; axis < 2; ++axis)
                    eye[axis] = *rc::gen::arbitrary<bool>() ? std::floor(eye[axis]) : eye[axis];
                const Vec2 ray = directionAt(randomReal(0, 360) + 0.0123);
                const Hit hit = castRay(grid, eye, ray);
                RC_ASSERT(grid.isWall(hit.cell) && std::abs(hit.depth - nearestWall(grid, eye, ray)) < 1e-6);
                inWalls += grid.isWall(grid.cellAt(eye)) ? 1 : 0;
            }
        }));
        QVERIFY(inWalls > 100);
    }

    void raysAlongGridLinesAndFromFarOutsideEnd() {
        const Scene scene = twoRooms();
        QCOMPARE(castRay(scene.grid(), {1, 2}, {1, 0}).depth, 5.0);
        QCOMPARE(castRay(scene.grid(), {3, 1.5}, {1, 0}).depth, 0.0);    // On a wall's face, looking at it.
        QCOMPARE(castRay(scene.grid(), {3, 3}, {-1, -0.25}).depth, 2.0); // On its corner, looking away.
        QCOMPARE(castRay(scene.grid(), {2, 1}, {0, 1}).depth, 3.0);
        for (const Vec2 eye : {Vec2(-50, 2.5), Vec2(1e12, -1e12)}) {
            QCOMPARE(castRay(scene.grid(), eye, {1, 0.2}).tests, 1);
            QCOMPARE(marchRay(scene.grid(), eye, {1, 0.2}, 0.05).tests, 1);
        }
    }

    void fixedStepsOvershootByAtMostOneUnlessTheyMiss() {
        int misses = 0;
        QVERIFY(rc::check([&] {
            const Scene scene = randomGrid();
            const Grid& grid = scene.grid();
            const Vec2 eye = randomPlaceIn(scene);
            const double step = randomReal(0.05, 1);
            for (int degrees = 0; degrees < 360; degrees += 7) {
                const Vec2 ray = directionAt(degrees + 0.1);
                const double wall = nearestWall(grid, eye, ray);
                const Hit hit = marchRay(grid, eye, ray, step);
                const bool isMissed = !grid.isWall(grid.cellAt(eye + ray * (std::ceil(wall / step) * step)));
                RC_ASSERT(hit.depth >= wall - 1e-9 &&
                          (isMissed || hit.tests == static_cast<int>(std::ceil(wall / step))));
                misses += isMissed ? 1 : 0;
            }
        }));
        QVERIFY(misses > 10);
    }

    void fewRaysShareAllColumns() {
        const Scene scene = twoRooms();
        for (const int rays : {8, 16, 32, 80, 1000}) {
            const Renderer renderer{scene.grid(), viewOf(scene), {.mostRays = rays}};
            for (int column = 0; column < 100; ++column) {
                const Range columns = renderer.columnsOf(renderer.rayFor(column));
                QVERIFY(column >= columns.begin && column < columns.end);
            }
        }
    }

    void doorStandsInTheMiddleAndSlides() {
        const Scene scene = twoRooms();
        const auto depthAt = [&](double y, double open) {
            return castRayAmongDoors(scene.grid(), open, {1.5, y}, {1, 0}).depth;
        };
        QCOMPARE(depthAt(2.2, 0), 2.0);
        QCOMPARE(depthAt(2.2, 0.3), 4.5);
        QCOMPARE(depthAt(2.4, 0.3), 2.0);
        QCOMPARE(depthAt(2.9, 1), 4.5);
        QCOMPARE(castRayAmongDoors(scene.grid(), 0, {3.25, 2.5}, {1, 0}).depth, 0.25);

        // The same spot of the door, which is 0.25 farther north once it has slid.
        const auto textureAt = [&](double y, double open) {
            const Renderer renderer{
                scene.grid(), scene.project({{1.5, y, 0.5}, 0}, {1, 1}), {.doors = Doors{open, {}}}};
            return renderer.uvOf(0, renderer.cast(0)).x;
        };
        QVERIFY(isNear(textureAt(2.3, 0), textureAt(2.55, 0.25)));
    }

    void corridorsAndPillarsGetNoDoors() {
        const Scene scene =
            scenes::gridScene("########\n#..##..#\n#......#\n#..##..#\n#.#....#\n#......#\n########", {});
        for (int index = 0; index < scene.grid().cells.size.area(); ++index)
            QVERIFY(!doorwayAt(scene.grid(), {index % 8, index / 8}));
    }

    void spritesAreScaledAndHiddenByWalls() {
        const Scene scene = twoRooms();
        const Renderer renderer{scene.grid(), viewOf(scene)};
        std::vector<double> depths;
        for (const Hit& hit : renderer.castAll())
            depths.push_back(hit.depth);
        const Frame picture({1, 1}, rgb(0xFF0000));
        const Sprite sprite(picture, {5.5, 3.3}, renderer); // At depth 4 it is 12.5 wide, from x = 33.75 on.
        Frame frame({100, 100});
        drawSprite(sprite, depths, frame);
        // The doorway's far corner is 0.5 to the left at depth 2.5, so it hides all up to x = 40.
        QCOMPARE(std::ranges::count(frame.values, rgb(0xFF0000)), 6 * 12);
        QVERIFY((frame[{39, 50}] == undrawn && frame[{40, 50}] != undrawn));
        QCOMPARE(Sprite(picture, {1.2, 2.5}, renderer).columns.count(), 0);
    }
};

SIGHTLINE_SUITE(RaycasterTest)
#include "raycaster_test.moc"
