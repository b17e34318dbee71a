#include "chapters/bsp/five_ways.h"

#include "renderers/painter/depth_sort.h"
#include "renderers/raster/fill.h"
#include "renderers/scene/conversions.h"

namespace sightline::bsp {
namespace {

// As a program of 1993 would store them.
constexpr std::int64_t bytesOfDepth = 2;
constexpr std::int64_t bytesOfListEntry = 8;
constexpr std::int64_t bytesOfNode = 28;
constexpr std::int64_t bytesOfRowPair = 2;

Drawing filled(const raster::DrawList& list, raster::Rule rule) {
    raster::Canvas canvas(list.projection.size, rule, true);
    const raster::FillCount count = raster::fillInBands(list, {0, list.size()}, canvas);
    raster::fillSky(canvas.frame, list.projection);
    return {.frame = std::move(canvas.frame),
            .writes = std::move(canvas.writes),
            .pixels = count.written,
            .tests = rule == raster::Rule::Nearest ? count.written + count.rejected : 0,
            .inverseDepths = std::move(canvas.inverseDepths)};
}

Drawing drawAllPolygons(const WaysStage& stage, const Projection& projection, bool sorts) {
    raster::DrawList list(stage.mesh, projection);
    list.addAll();
    const std::int64_t comparisons = sorts ? painter::sortFarToNear(list) : 0;
    Drawing drawing = filled(list, sorts ? raster::Rule::PaintOver : raster::Rule::Nearest);
    drawing.walls = stage.wallSides;
    drawing.tests += comparisons;
    drawing.bytes = sorts ? list.size() * bytesOfListEntry : projection.size.area() * bytesOfDepth;
    return drawing;
}

Drawing drawFarToNear(const Level& level, const Projection& projection) {
    raster::DrawList list(level.mesh, projection);
    listLevel(level, Order::FarToNear, true, list);
    Drawing drawing = filled(list, raster::Rule::PaintOver);
    drawing.walls = sizeOf(level.tree.nodes);
    drawing.bytes = sizeOf(level.tree.nodes) * bytesOfNode;
    return drawing;
}

Drawing drawInColumns(const FrameStage& stage, const State& state, bool byPortals) {
    doom::Screen screen(stage.level.map, state.projection(), {.eyeHeight = state.scene().setting().eyeHeight});
    if (byPortals)
        drawByPortals(screen, stage.sectors, stage.level.sectorAt(screen.eye()));
    else
        drawFrame(screen, stage.level, {});
    // The clip arrays take as much as one more visplane.
    const std::int64_t bytes = (sizeOf(screen.planes) + 1) * bytesOfRowPair * screen.size().width +
                               (byPortals ? 0 : sizeOf(stage.level.tree.nodes) * bytesOfNode);
    return {.frame = std::move(screen.frame),
            .writes = std::move(screen.writes),
            .walls = screen.counts.wallsTouched,
            .pixels = screen.counts.pixels,
            .bytes = bytes,
            .seen = std::move(screen.silhouettes)};
}

} // namespace

WaysStage::WaysStage(const Setup& setup)
    : frame(setup), level(buildLevel(setup.scene.sectors(), Splitter::Weighted, setup.progress)),
      mesh(meshOf(setup.scene.sectors())), wallSides(sizeOf(segmentsOf(setup.scene.sectors(), Form::WallsInLeaves))) {}

Text nameOf(Way way) {
    return std::array{phrase("bsp", "Depth buffer"), phrase("bsp", "Sorting"), phrase("bsp", "Portals"),
                      phrase("bsp", "BSP, far to near"), phrase("bsp", "Doom")}[way];
}

Drawing drawIn(Way way, const WaysStage& stage, const State& state) {
    if (way == DepthBuffer || way == Sorting)
        return drawAllPolygons(stage, state.projection(), way == Sorting);
    return way == FarToNear ? drawFarToNear(stage.level, state.projection())
                            : drawInColumns(stage.frame, state, way == Portals);
}

} // namespace sightline::bsp
