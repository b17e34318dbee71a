// The rasteriser, and the orders in which it is fed, against exact arithmetic and rays.
#include "chapters/scenes/modeller.h"
#include "renderers/painter/depth_sort.h"
#include "renderers/painter/newell.h"
#include "renderers/painter/order_check.h"
#include "tests/support/brute_force.h"
#include "tests/support/random_scenes.h"
#include "tests/support/suite.h"

#include <rapidcheck.h>

using namespace sightline;
using namespace sightline::test;

namespace {

using Whole = glm::i64vec2;

/// The top-left rule by edge functions, in whole numbers. The screen's y points down.
bool coversExactly(std::array<Whole, 3> corners, Whole point) {
    const auto turn = [](Whole from, Whole to, Whole at) {
        return (to.x - from.x) * (at.y - from.y) - (to.y - from.y) * (at.x - from.x);
    };
    if (turn(corners[0], corners[1], corners[2]) < 0)
        std::swap(corners[1], corners[2]);
    for (int i = 0; i < 3; ++i) {
        const Whole from = corners[i];
        const Whole to = corners[(i + 1) % 3];
        const bool isTopOrLeft = to.y < from.y || (to.y == from.y && to.x > from.x);
        if (turn(from, to, point) < (isTopOrLeft ? 0 : 1))
            return false;
    }
    return true;
}

raster::DrawList listOf(const Mesh& mesh, const Projection& view) {
    raster::DrawList list(mesh, view);
    list.addAll();
    return list;
}

Frame pictureOf(const raster::DrawList& list, raster::Savings savings = {}) {
    raster::Canvas canvas(list.projection.size, raster::Rule::Nearest, true, savings);
    fillInBands(list, {0, list.size()}, canvas);
    return canvas.frame;
}

Projection northwards() { return {{.fovDegrees = 90}, {100, 100}, 0.01}; }

} // namespace

class RasterTest : public QObject {
    Q_OBJECT

private slots:
    void coverageEqualsExactArithmetic() {
        int ties = 0;
        QVERIFY(rc::check([&] {
            // Half pixels make many ties; 256ths are what graphics cards resolve.
            const int perPixel = *rc::gen::element(2, 16, 256);
            const Size size{12, 9};
            for (int triangle = 0; triangle < 40; ++triangle) {
                std::array<Whole, 3> corners{};
                std::array<Vec2, 3> outline{};
                for (int i = 0; i < 3; ++i) {
                    corners[i] = Vec2(randomReal(-2, 14), randomReal(-2, 11)) * (1.0 * perPixel);
                    outline[i] = Vec2(corners[i]) / (1.0 * perPixel);
                }
                Buffer<int> covered(size);
                raster::scan(outline, size.width, {0, size.height}, [&](int y, Range columns) {
                    for (int x = columns.begin; x < columns.end; ++x)
                        ++covered[{x, y}];
                });
                for (int index = 0; index < size.area(); ++index) {
                    const Vec2 centre = Vec2(size.pixelAt(index).x, size.pixelAt(index).y) + 0.5;
                    RC_ASSERT(covered.values[index] == (coversExactly(corners, centre * (1.0 * perPixel)) ? 1 : 0));
                    ties += distanceToSegment(centre, outline[0], outline[1]) < 1e-12 ? 1 : 0;
                }
            }
        }));
        QVERIFY(ties > 100);
    }

    /// From inside, the triangles of a ball fill the picture, most of them clipped or tiny.
    void closedSurfaceCoversEachPixelOnce() {
        Mesh mesh;
        scenes::Modeller(mesh).coloured(rgb(0)).ball({0, 0, -3}, 3, 24);
        for (Polygon& polygon : mesh.polygons)
            polygon.twoSided = true;
        QVERIFY(rc::check([&] {
            const bool isSquare = *rc::gen::arbitrary<bool>(); // Then edges run through pixel centres.
            const Camera camera = isSquare ? Camera{.yawDegrees = 15.0 * *rc::gen::inRange(0, 24), .fovDegrees = 90}
                                           : Camera{{randomReal(-2, 2), randomReal(-2, 2), 0},
                                                    randomReal(0, 360),
                                                    randomReal(-90, 90),
                                                    randomReal(20, 170)};
            raster::DrawList list(mesh, {camera, {41, 31}, 0.001});
            for (int polygon = 0; polygon < sizeOf(mesh.polygons); ++polygon)
                list.addAsTriangles(polygon);
            raster::Canvas canvas(list.projection.size, raster::Rule::PaintOver, false);
            fillInBands(list, {0, list.size()}, canvas);
            RC_ASSERT(std::ranges::count(canvas.writes.values, 1U) == 41 * 31);
        }));
    }

    void depthBufferAgreesWithRaysInAnyOrder() {
        QVERIFY(rc::check([] {
            const Scene scene = randomTriangles();
            raster::DrawList list = listOf(scene.mesh(), randomViewOf(scene));
            const Frame asListed = pictureOf(list);
            std::ranges::reverse(list.entries);
            RC_ASSERT(wrongDepths(depthsOf(list, raster::Rule::Nearest), scene.mesh(), list.projection) == 0);
            RC_ASSERT((pictureOf(list) == asListed));
        }));
    }

    void fewBitsCannotPartCloseSurfaces() {
        Mesh mesh{.materials = {{.colour = rgb(0x0000FF)}, {.colour = rgb(0xFF0000)}}};
        for (const double north : {10.1, 10.0})
            mesh.add(Winding{{-1, north, -1}, {1, north, -1}, {0, north, 1}}, {.material = north == 10 ? 1 : 0});
        const auto showsTheNearer = [&](double levels) {
            return channelsOf(pictureOf(listOf(mesh, northwards()), {.depthLevels = levels})[{50, 50}]).r > 0;
        };
        QVERIFY(!showsTheNearer(255)); // 25.2 and 25.5 are both stored as 26.
        QVERIFY(showsTheNearer(4095));
    }

    void affineTexturesAreEvenOnTheScreen() {
        Frame halves({2, 1});
        halves.values = {rgb(0x0000FF), rgb(0xFF0000)};
        Mesh mesh{.materials = {{.texture = std::make_shared<const Texture>(halves)}}};
        const Winding wall{
            {-0.8, 1, -0.5}, {2.4, 3, -0.5}, {2.4, 3, 2}, {-0.8, 1, 2}}; // From x = 10 to 90 on the screen.
        mesh.add(wall, {}, TextureAxes::fitted(wall, {Vec2(0, 0), Vec2(1, 0), Vec2(1, 1)}));
        raster::DrawList list(mesh, northwards());
        list.addAsTriangles(0);
        const auto firstRedColumn = [&](bool affine) {
            const Frame picture = pictureOf(list, {.affineTextures = affine});
            int x = 11;
            while (x < 99 && channelsOf(picture[{x, 50}]).r == 0)
                ++x;
            return x;
        };
        QCOMPARE(firstRedColumn(false), 70); // The wall's middle is 0.8 to the right, at depth 2.
        QVERIFY(std::abs(firstRedColumn(true) - 50) <= 5);
    }

    void mergingSortsLikeTheLibrary() {
        QVERIFY(rc::check([](const std::vector<std::uint8_t>& distances) {
            std::vector<painter::Measured> items;
            items.reserve(distances.size());
            for (const std::uint8_t distance : distances)
                items.push_back({1.0 * (distance % 16), sizeOf(items)});
            std::vector<painter::Measured> expected = items;
            std::ranges::stable_sort(expected, std::greater(), &painter::Measured::distance);
            const int rounds = painter::roundsFor(sizeOf(items));
            RC_ASSERT(mergeSort(items, rounds) <= rounds * sizeOf(items));
            RC_ASSERT(std::ranges::equal(items, expected, {}, &painter::Measured::entry, &painter::Measured::entry));
        }));
    }

    void newellNeedsNoDepthBuffer() {
        int cuts = 0;
        int wrongWhenOnlySorted = 0;
        QVERIFY(rc::check([&] {
            const Scene scene = *rc::gen::arbitrary<bool>() ? randomTriangles() : randomRooms();
            raster::DrawList list = listOf(scene.mesh(), randomViewOf(scene));
            const painter::Mended mended = painter::mendOrder(list, 100'000);
            raster::DrawList pieces(mended.pieces, list.projection);
            for (const int piece : mended.order)
                pieces.add(piece);
            RC_ASSERT(wrongDepths(depthsOf(pieces, raster::Rule::PaintOver), scene.mesh(), list.projection) == 0);
            cuts += sizeOf(mended.pieces.polygons) - list.size();

            painter::sortFarToNear(list, painter::Key::Centre);
            const auto marked = std::ranges::count(painter::OrderCheck(list).wrongPixels(list).values, 1);
            const int wrong = wrongDepths(depthsOf(list, raster::Rule::PaintOver), scene.mesh(), list.projection);
            RC_ASSERT(std::abs(marked - wrong) <= 2); // Brute force passes over rays that graze an edge.
            wrongWhenOnlySorted += wrong;
        }));
        QVERIFY(cuts > 100 && wrongWhenOnlySorted > 100);
    }
};

SIGHTLINE_SUITE(RasterTest)
#include "raster_test.moc"
