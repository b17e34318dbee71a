// Cases small enough to work out on paper.
#include "chapters/scenes/modeller.h"
#include "chapters/scenes/worlds.h"
#include "renderers/gpu/shading_units.h"
#include "renderers/painter/depth_sort.h"
#include "renderers/pvs/frame.h"
#include "renderers/pvs/visibility.h"
#include "renderers/raster/fill.h"
#include "renderers/raycaster/renderer.h"
#include "renderers/raytracer/tracer.h"
#include "renderers/scene/walking.h"
#include "renderers/wireframe/wireframe.h"
#include "tests/support/suite.h"

using namespace sightline;
using test::isNear;

namespace {

/// From the origin towards the north. A thing of size 1 at depth 1 covers 50 pixels.
Projection northwards() { return {{.fovDegrees = 90}, {100, 100}, 0.5}; }

Winding squareAt(double north, double half) {
    return {{-half, north, -half}, {half, north, -half}, {half, north, half}, {-half, north, half}};
}

} // namespace

class ByHandTest : public QObject {
    Q_OBJECT

private slots:
    void edgesAreDividedByDepth() {
        const wireframe::Line line = wireframe::projectEdge({{1, 2, 0}, {-1, 4, 2}, 0}, northwards());
        QVERIFY(glm::distance(line.screen[0], Vec2(75, 50)) < 1e-9);
        QVERIFY(glm::distance(line.screen[1], Vec2(37.5, 25)) < 1e-9);
    }

    void edgesAreCutAtTheNearPlane() {
        const wireframe::Edge passing{{0.2, -1, 0}, {0.2, 2, 0}, 0};
        QVERIFY(isNear(wireframe::projectEdge(passing, northwards()).screen[0].x, 70));
        QVERIFY(isNear(wireframe::projectEdge(passing, northwards(), {.clipping = false}).screen[0].x, 40));
        QCOMPARE(wireframe::projectEdge({{0, -1, 0}, {1, 0.4, 0}, 0}, northwards()).pixelCount(), 0);
    }

    void boxHasTwelveEdges() {
        Mesh mesh;
        scenes::Modeller(mesh).coloured(rgb(0)).box({0, 0, 0}, {1, 2, 3}, 20);
        QCOMPARE(sizeOf(wireframe::edgesOf(mesh)), 12);
    }

    void linesStayWithinHalfAPixel() {
        const Size size{21, 21};
        for (int index = 0; index < size.area(); ++index) {
            const wireframe::Stroke line{{10, 10}, size.pixelAt(index)};
            const Vec2 along(line.last.x - 10, line.last.y - 10);
            Frame frame(size);
            double farthest = 0;
            drawLine(line, rgb(0), frame, [&](const wireframe::PixelSet& set) {
                farthest = std::max(farthest, std::abs(cross(along, Vec2(set.pixel.x - 10, set.pixel.y - 10))));
            });
            QVERIFY(farthest <= 0.5 * std::max(std::abs(along.x), std::abs(along.y)));
            QVERIFY(frame[line.first] != undrawn && frame[line.last] != undrawn);
        }
    }

    void sharedEdgesAreFilledOnce() {
        // The diagonal runs right through pixel centres.
        Mesh mesh{.materials = {{}}};
        const Winding square = squareAt(5, 1);
        mesh.add(Winding{square[0], square[1], square[2]}, {});
        mesh.add(Winding{square[0], square[2], square[3]}, {});
        raster::DrawList list(mesh, northwards());
        list.addAll();
        raster::Canvas canvas({100, 100}, raster::Rule::PaintOver, false);
        QVERIFY((fillInBands(list, {0, 2}, canvas) == raster::FillCount{.written = 20 * 20}));
    }

    void painterCoversTheFarWithTheNear() {
        Mesh mesh{.materials = {{}}};
        for (const double north : {5, 25, 10})
            mesh.add(squareAt(north, 1), {});
        raster::DrawList list(mesh, northwards());
        list.addAll();
        QVERIFY(painter::sortFarToNear(list) >= 2);
        QCOMPARE((QList{list.entries[0].polygon, list.entries[1].polygon, list.entries[2].polygon}), (QList{1, 2, 0}));
        raster::Canvas canvas({100, 100}, raster::Rule::PaintOver, false);
        QVERIFY((fillInBands(list, {0, 3}, canvas) == raster::FillCount{4 * 4 + 10 * 10 + 20 * 20, 4 * 4 + 10 * 10}));
    }

    void flatWallIsEquallyHighInEveryColumn() {
        const Scene scene = scenes::gridScene("#########\n#.......#\n#.......#\n#.......#\n#########", {});
        const raycaster::Renderer renderer{scene.grid(),
                                           scene.project({.eye = {4.5, 1.5, 0.5}, .fovDegrees = 90}, {100, 100})};
        const std::vector<raycaster::Hit> hits = renderer.castAll();
        for (int column = 0; column < 100; ++column)
            QCOMPARE(renderer.wallRows(column, hits[column]).count(), 20); // 50 ÷ 2.5
    }

    void nobodySeesRoundTwoCorners() {
        const Scene scene = scenes::gridScene("#######\n#.....#\n#.###.#\n#.###.#\n#.###.#\n#######", {});
        Progress progress;
        const pvs::Level level = pvs::buildLevel(scene.mesh(), {1.5, 1.5, 0.5}, progress);
        const pvs::BitRow row =
            computeVisibility(level, pvs::Effort::Thorough, progress).rows[findLeaf(level, {1.5, 1.5, 0.5})];
        QVERIFY(row.has(findLeaf(level, {2.5, 4.5, 0.5})));
        QVERIFY(!row.has(findLeaf(level, {5.5, 1.5, 0.5})));
    }

    void ticksArePixelsOverUnits() {
        for (const auto& [units, ticks] : {std::pair(1, 600), std::pair(7, 86), std::pair(256, 3), std::pair(8192, 1)})
            QCOMPARE(gpu::schedule({30, 20}, {units}, Unobserved()), ticks);
        QCOMPARE(gpu::schedule({30, 20}, {8192, true}, Unobserved()), 30);
    }

    void mirrorShowsWhatIsBehindTheEye() {
        constexpr Rgb green = rgb(0x20C040);
        Mesh mesh{.materials = {{.mirror = 1}, {.colour = green, .finish = Material::Finish::Glowing}}};
        mesh.add(squareAt(2, 1), {.material = 0, .twoSided = true});
        mesh.add(squareAt(-3, 1), {.material = 1, .twoSided = true});
        const raytracer::Bvh bvh(mesh, true, Progress());
        raytracer::RayCount count;
        double way = 0;
        const Rgb seen = raytracer::Tracer{mesh, bvh, {}, northwards()}.tracePixel(
            {52, 47}, count, [&](const auto& traced) { way += traced.hit.distance; });
        QCOMPARE(seen, green);
        QVERIFY(isNear(way, 2 + 5, 0.01)); // The mirror ray starts a hair off the mirror.
    }

    void walkingSlidesAlongWalls() {
        const Scene scene = scenes::gridScene("######\n#....#\n######", {});
        Vec3 eye(1.5, 1.5, 0.5);
        for (int move = 0; move < 200; ++move)
            eye = walked(scene, eye, {0.05, 0.05});
        QVERIFY(eye.x > 4.5 && eye.x < 5 && eye.y > 1.5 && eye.y < 2);
    }
};

SIGHTLINE_SUITE(ByHandTest)
#include "by_hand_test.moc"
