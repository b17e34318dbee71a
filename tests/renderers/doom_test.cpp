#include "renderers/bsp/priority.h"
#include "renderers/doom/portals.h"
#include "renderers/formats/scene_file.h"
#include "tests/support/brute_force.h"
#include "tests/support/random_scenes.h"
#include "tests/support/suite.h"

#include <rapidcheck.h>

#include <bitset>

using namespace sightline;
using namespace sightline::test;

namespace {

/// Notes the depth that the renderer gives to each pixel as it writes it. The sky's is infinite.
struct DepthWatcher {
    explicit DepthWatcher(const doom::Screen& watched)
        : screen(watched), depths(watched.size(), infinity), seen(watched.size()) {}

    auto observer(bool withMasked) {
        return On{[this, withMasked](const doom::ColumnDrawn& drawn) {
                      for (Pixel pixel{drawn.column, 0}; pixel.y < screen.size().height; ++pixel.y)
                          if (std::exchange(seen[pixel], screen.writes[pixel]) != screen.writes[pixel] &&
                              (withMasked || seen[pixel] == 1))
                              depths[pixel] = drawn.depth;
                  },
                  [this](const doom::PlaneReached& reached) { plane = &screen.planes[reached.plane]; },
                  [this](const doom::FlatDrawn& drawn) {
                      for (int y = drawn.rows.begin; y < drawn.rows.end; ++y) {
                          for (Pixel pixel{drawn.columns.begin, y}; pixel.x < drawn.columns.end; ++pixel.x) {
                              seen[pixel] = screen.writes[pixel];
                              depths[pixel] = screen.map.materials[plane->key.material].isSky()
                                                  ? infinity
                                                  : depthOfRow(screen, *plane, y);
                          }
                      }
                  },
                  [](const auto&) {}};
    }

    const doom::Screen& screen;
    Buffer<double> depths;
    Buffer<std::uint32_t> seen;
    const doom::Visplane* plane = nullptr;
};

/// Where a ray crosses a line of the map, with the sectors before and behind it.
struct Crossing {
    double depth;
    int near;
    int far;
};

/// By trying all lines, with no tree and no clipping.
std::vector<Crossing> crossingsOf(const SectorMap& map, Vec2 eye, Vec2 ray) {
    std::vector<Crossing> crossings;
    for (const Wall& wall : map.walls) {
        const Vec2 along = wall.to - wall.from;
        const double depth = cross(wall.from - eye, along) / cross(ray, along);
        const double share = cross(wall.from - eye, ray) / cross(ray, along);
        const bool isFront = cross(along, eye - wall.from) > 0;
        if (depth > 0 && share >= 0 && share <= 1 && (isFront || wall.back != none))
            crossings.push_back({depth, isFront ? wall.front : wall.back, isFront ? wall.back : wall.front});
    }
    std::ranges::sort(crossings, {}, &Crossing::depth);
    return crossings;
}

/// Follows a ray from sector to sector. Nothing where it meets the sky, or where the sectors do not fit together, since
/// map makers use that for tricks.
std::optional<double> depthAlong(const SectorMap& map, const std::vector<Crossing>& crossings, double eyeHeight,
                                 double slope) {
    for (std::size_t i = 0; i < crossings.size(); ++i) {
        const auto [depth, near, far] = crossings[i];
        if ((i > 0 && near != crossings[i - 1].far) ||
            (i + 1 < crossings.size() && crossings[i + 1].depth - depth < 1e-6))
            return {};
        const Sector& sector = map.sectors[near];
        const double height = eyeHeight + slope * depth;
        if (height < sector.floor || height > sector.ceiling) {
            const bool isFloor = height < sector.floor;
            if (map.materials[isFloor ? sector.floorMaterial : sector.ceilingMaterial].isSky())
                return {};
            return ((isFloor ? sector.floor : sector.ceiling) - eyeHeight) / slope;
        }
        if (far == none || height < map.sectors[far].floor)
            return depth;
        if (height > map.sectors[far].ceiling)
            return map.materials[map.sectors[far].ceilingMaterial].isSky() ? std::nullopt : std::optional(depth);
    }
    return {};
}

} // namespace

class DoomTest : public QObject {
    Q_OBJECT

private slots:
    void solidListEqualsASetOfColumns() {
        QVERIFY(rc::check([] {
            doom::SolidList list;
            std::bitset<64> solid;
            for (int turn = 0; turn < 12; ++turn) {
                const int begin = *rc::gen::inRange(0, 63);
                const Range columns{begin, std::min(64, begin + *rc::gen::inRange(1, 14))};
                std::bitset<64> asked;
                std::bitset<64> gaps;
                for (int column = columns.begin; column < columns.end; ++column) {
                    asked[column] = true;
                    gaps[column] =
                        std::ranges::any_of(list.gapsIn(columns), [&](Range gap) { return gap.contains(column); });
                }
                RC_ASSERT(gaps == (asked & ~solid));
                RC_ASSERT(list.covers(columns) == gaps.none());
                list.add(columns);
                solid |= asked;
            }
        }));
    }

    void treeAndPortalsSeeWhatBruteForceSees() {
        QVERIFY(rc::check([] {
            const Scene scene = *rc::gen::arbitrary<bool>() ? randomGrid() : randomRooms();
            Progress progress;
            const bsp::Subsectors level(scene.sectors(), progress);
            const Projection view = randomViewOf(scene, false);
            for (const bool byPortals : {false, true}) {
                doom::Screen screen(level.map, view,
                                    {*rc::gen::arbitrary<bool>(), *rc::gen::arbitrary<bool>(),
                                     *rc::gen::arbitrary<bool>(), true, scene.setting().eyeHeight});
                DepthWatcher watcher(screen);
                if (byPortals)
                    drawByPortals(screen, doom::wallsBySector(level.map), level.sectorAt(screen.eye()),
                                  watcher.observer(true));
                else
                    drawFrame(screen, level, {}, watcher.observer(true));
                RC_ASSERT(wrongDepths(watcher.depths, scene.mesh(), screen.projection) == 0);
                RC_ASSERT(std::ranges::count(screen.writes.values, 1) == view.size.area());
            }
        }));
    }

    void everyRuleBuildsConvexLeavesOfAllTheWalls() {
        QVERIFY(rc::check([] {
            const Scene scene = randomRooms();
            const std::vector<bsp::Segment> segments = segmentsOf(scene.sectors(), bsp::Form::WallsInLeaves);
            Progress progress;
            const bsp::Tree tree = buildTree(
                segments,
                {bsp::Form::WallsInLeaves, static_cast<bsp::Splitter>(*rc::gen::inRange(0, 5)), toleranceFor(segments)},
                progress);
            const auto lengthOf = [](const std::vector<bsp::Segment>& all) {
                return std::accumulate(all.begin(), all.end(), 0.0, [](double sum, const bsp::Segment& one) {
                    return sum + glm::distance(one.from, one.to);
                });
            };
            RC_ASSERT(isNear(lengthOf(tree.segments), lengthOf(segments)));
            RC_ASSERT(sizeOf(tree.segments) == sizeOf(segments) + tree.cuts);
            RC_ASSERT(tree.wallsIn(tree.root) == sizeOf(tree.segments));
            for (int leaf = 0; leaf < sizeOf(tree.leaves); ++leaf) {
                RC_ASSERT(tree.pathTo(-1 - leaf).size() <= tree.depth + 1U);
                for (const bsp::Segment& one : tree.wallsOf(leaf))
                    for (const bsp::Segment& other : tree.wallsOf(leaf))
                        RC_ASSERT(one.plane().distanceTo({(other.from + other.to) / 2.0, 0}) > -1e-6);
            }
        }));
    }

    void portalsStopBeforeTheStackDoes() {
        constexpr int strips = 50'000;
        SectorMap map{.sectors = std::vector<Sector>(strips + 1), .materials = {Material()}};
        for (int strip = 0; strip < strips; ++strip)
            map.walls.push_back({{strip + 1, -1e6}, {strip + 1, 1e6}, strip, strip + 1});
        doom::Screen screen(map, {{.eye = {0, 0, 0.5}, .yawDegrees = 0}, {4, 3}, 0.01}, {});
        drawByPortals(screen, doom::wallsBySector(map), 0);
        QVERIFY(screen.counts.visits == 1001 && screen.counts.pixels == 12);
    }

    void priorityListFollowsTheMatrixOrBreaksOff() {
        QCOMPARE(bsp::priorityList({{false, true, true}, {false, false, false}, {false, true, false}}),
                 std::vector({1, 2, 0}));
        QVERIFY(bsp::priorityList({{false, true, false}, {false, false, true}, {true, false, false}}).empty());
    }

    void allFreedoomMapsAgreeWithBruteForce() {
        if (freedoom(1).isEmpty() || freedoom(2).isEmpty())
            QSKIP("Freedoom is not installed.");
        std::vector<std::pair<QString, QString>> maps;
        for (const QString& path : {freedoom(1), freedoom(2)})
            for (const QString& name :
                 QStringList(std::get<formats::LevelFile>(formats::readSceneFile(path).content).names))
                maps.emplace_back(path, name);
        QCOMPARE(maps.size(), 68);
        std::vector<Tally> tallies(maps.size());
        inParallel({0, sizeOf(maps)}, 1,
                   [&](Range one) { tallies[one.begin] = check(maps[one.begin].first, maps[one.begin].second); });
        Tally all;
        for (std::size_t map = 0; map < maps.size(); ++map) {
            const Tally& tally = tallies[map];
            QVERIFY2(
                tally.views > 0 && tally.faults == 0,
                qPrintable(
                    QString("%1: %2 faults in %3 pixels").arg(maps[map].second).arg(tally.faults).arg(tally.compared)));
            all = {all.views + tally.views, all.compared + tally.compared};
        }
        qInfo("%d views, %d depths compared", all.views, all.compared);
        QVERIFY(all.compared > all.views * size.area() * 0.8);
    }

private:
    static constexpr Size size{80, 50};
    struct Tally {
        int views = 0;
        int compared = 0;
        int faults = 0;
    };

    /// From every start, each pixel is written once, with the depth that a ray finds.
    static Tally check(const QString& path, const QString& name) {
        const auto file = std::get<formats::LevelFile>(formats::readSceneFile(path, {name, {}}).content);
        Progress progress;
        const bsp::Subsectors level(file.map, progress);
        Tally tally;
        for (const auto& [place, yaw] : file.starts) {
            const Camera camera{
                {place, file.map.sectors[level.sectorAt(place)].floor + formats::LevelFile::eyeHeight}, yaw, 0, 90};
            doom::Screen screen(file.map, {camera, size, 0.01}, {});
            DepthWatcher watcher(screen);
            drawFrame(screen, level, {}, watcher.observer(false));
            ++tally.views;
            tally.faults += static_cast<int>(std::ranges::count(screen.writes.values, 0));
            for (int x = 0; x < size.width; ++x) {
                const std::vector<Crossing> crossings = crossingsOf(file.map, screen.eye(), screen.rayOf(x));
                for (Pixel pixel{x, 0}; pixel.y < size.height; ++pixel.y) {
                    if (const std::optional<double> depth =
                            depthAlong(file.map, crossings, camera.eye.z, screen.projection.rayThrough(pixel).z)) {
                        ++tally.compared;
                        tally.faults += isNear(watcher.depths[pixel], *depth, 1e-4) ? 0 : 1;
                    }
                }
            }
        }
        return tally;
    }
};

SIGHTLINE_SUITE(DoomTest)
#include "doom_test.moc"
