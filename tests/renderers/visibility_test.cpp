// Every era has to see what brute force sees.
#include "renderers/bsp/level.h"
#include "renderers/gpu/shading_units.h"
#include "renderers/pvs/frame.h"
#include "renderers/pvs/visibility.h"

#include "renderers/raytracer/tracer.h"
#include "tests/support/brute_force.h"
#include "tests/support/random_scenes.h"
#include "tests/support/suite.h"

#include <rapidcheck.h>

using namespace sightline;
using namespace sightline::test;

namespace {

Scene randomInterior() { return *rc::gen::arbitrary<bool>() ? randomGrid() : randomRooms(); }

} // namespace

class VisibilityTest : public QObject {
    Q_OBJECT

private slots:
    void bspOrderNeedsNoDepthBuffer() {
        QVERIFY(rc::check([] {
            const Scene scene = *rc::gen::arbitrary<bool>() ? randomScreens() : randomInterior();
            Progress progress;
            const bsp::Level level =
                buildLevel(scene.sectors(), *rc::gen::element(bsp::Splitter::First, bsp::Splitter::Weighted), progress);
            const Projection view = randomViewOf(scene);
            for (const bool farFirst : {true, false}) {
                raster::DrawList list(level.mesh, view);
                listLevel(level, farFirst ? bsp::Order::FarToNear : bsp::Order::NearToFar, farFirst, list);
                RC_ASSERT(wrongDepths(depthsOf(list, farFirst ? raster::Rule::PaintOver : raster::Rule::OnlyEmpty),
                                      scene.mesh(), view) == 0);
            }
        }));
    }

    void pvsFrameLosesNoPixel() {
        QVERIFY(rc::check([] {
            const Scene scene = randomInterior();
            Progress progress;
            const pvs::Level level = pvs::buildLevel(scene.mesh(), scene.setting().start.eye, progress);
            RC_ASSERT(level.fallback == pvs::Level::Fallback::None);
            const pvs::Visibility table = computeVisibility(level, pvs::Effort::Thorough, progress);
            const Projection view = randomViewOf(scene);
            const int leaf = findLeaf(level, view.eye);
            RC_ASSERT(leaf != none);
            raster::DrawList list(level.mesh, view);
            listLeaves(level, leavesInView(level, leavesInOrder(level, table.rows[leaf], view.eye), view), list);
            RC_ASSERT(wrongDepths(depthsOf(list, raster::Rule::Nearest), scene.mesh(), view) == 0);
        }));
    }

    void pvsNeverOmitsAVisibleLeaf() {
        int sightLines = 0;
        int leftOut = 0;
        QVERIFY(rc::check([&] {
            const Scene scene = randomInterior();
            Progress progress;
            const pvs::Level level = pvs::buildLevel(scene.mesh(), scene.setting().start.eye, progress);
            const pvs::Visibility exact = computeVisibility(level, pvs::Effort::Thorough, progress);
            const pvs::Visibility flood = computeVisibility(level, pvs::Effort::Flood, progress);
            std::vector<Vec3> places(40);
            std::ranges::generate(places, [&] { return randomPlaceIn(scene) + worldUp * randomReal(-0.45, 0.25); });
            for (const Vec3 from : places) {
                const int leaf = findLeaf(level, from);
                RC_ASSERT(leaf != none && exact.rows[leaf].isWithin(flood.rows[leaf]));
                leftOut += flood.rows[leaf].count() - exact.rows[leaf].count();
                for (const Vec3 to : places) {
                    const Meeting meeting = firstMeeting(scene.mesh(), from, to - from);
                    if (meeting.isClear && meeting.distance > 1) {
                        ++sightLines;
                        RC_ASSERT(exact.rows[leaf].has(findLeaf(level, to)));
                    }
                }
            }
        }));
        // A table of nothing but ones would pass the property too.
        QVERIFY(sightLines > 1000);
        QVERIFY(leftOut > 1000);
    }

    void depthBufferKeepsTheNearest() {
        QVERIFY(rc::check([] {
            const Scene scene = randomTriangles();
            const Projection view = randomViewOf(scene);
            raster::DrawList list(scene.mesh(), view);
            list.addAll();
            const gpu::Fragments fragments(list);
            Buffer<double> depths(view.size);
            for (int index = 0; index < view.size.area(); ++index)
                depths.values[index] = fragments.depthAt(view.size.pixelAt(index)).value_or(infinity);
            RC_ASSERT(wrongDepths(depths, scene.mesh(), view) == 0);
        }));
    }

    void tracerFindsHitsAndShadows() {
        int shadows = 0;
        QVERIFY(rc::check([&] {
            const Scene scene = randomTriangles();
            const raytracer::Bvh bvh(scene.mesh(), true, Progress());
            const raytracer::Tracer tracer{scene.mesh(), bvh, scene.setting().lamps, randomViewOf(scene)};
            const auto compare = [&](const raytracer::RayTraced& traced) {
                const Meeting expected = firstMeeting(scene.mesh(), traced.ray.origin, traced.ray.direction);
                if (!expected.isClear)
                    return;
                RC_ASSERT(static_cast<bool>(traced.hit) == (expected.distance < traced.ray.length));
                if (traced.hit && traced.kind == raytracer::RayKind::Shadow)
                    ++shadows;
                else if (traced.hit)
                    RC_ASSERT(isNear(traced.hit.distance, expected.distance));
            };
            raytracer::RayCount count;
            for (int index = 0; index < tracer.projection.size.area(); ++index)
                tracer.tracePixel(tracer.projection.size.pixelAt(index), count, compare);
        }));
        QVERIFY(shadows > 1000);
    }

    void bandsEqualTheWatchedFill() {
        QVERIFY(rc::check([] {
            const Scene scene = randomTriangles();
            const Size size{61, 97};
            raster::DrawList list(scene.mesh(), scene.project({.eye = {0, -7, 0}}, size));
            list.addAll();
            const raster::Rule rule =
                *rc::gen::element(raster::Rule::PaintOver, raster::Rule::OnlyEmpty, raster::Rule::Nearest);
            raster::Canvas bulk(size, rule, true);
            raster::Canvas watched(size, rule, true);
            std::int64_t events = 0;
            const raster::FillCount count =
                fill(list, {0, list.size()}, watched, {0, size.height}, [&](const auto&) { ++events; });
            RC_ASSERT((fillInBands(list, {0, list.size()}, bulk) == count) && (bulk.frame == watched.frame));
            RC_ASSERT(events == count.written + count.rejected);
        }));
    }
};

SIGHTLINE_SUITE(VisibilityTest)
#include "visibility_test.moc"
