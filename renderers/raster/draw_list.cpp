#include "renderers/raster/draw_list.h"

#include "renderers/raster/scan.h"

namespace sightline::raster {
namespace {

DrawList::Entry entryFor(int polygon, std::span<const Vec2> corners, int first) {
    const auto [top, bottom] = std::ranges::minmax(corners.subspan(first), [](Vec2 a, Vec2 b) { return a.y < b.y; });
    return {polygon, {first, sizeOf(corners)}, {firstRowFrom(top.y), firstRowFrom(bottom.y)}};
}

} // namespace

int appendProjected(std::vector<Vec2>& outline, Corners corners, const Projection& projection) {
    Winding cut;
    for (const Plane& plane : projection.frustum) {
        const Side side = sideOf(corners, plane, 0);
        if (side == Side::Back || side == Side::On)
            return 0;
        if (side == Side::Both) {
            cut = clipped(corners, plane, 0);
            corners = cut;
        }
    }
    for (const Vec3& corner : corners)
        outline.push_back(projection.screenFromView(projection.viewFromWorld(corner)));
    return sizeOf(corners);
}

void DrawList::add(int polygon) {
    if (!mesh->polygons[polygon].faces(projection.eye))
        return;
    const int first = sizeOf(corners);
    if (appendProjected(corners, mesh->cornersOf(polygon), projection) == 0)
        return;
    entries.push_back(entryFor(polygon, corners, first));
}

void DrawList::addAsTriangles(int polygon) {
    std::vector<Vec2> outline;
    if (mesh->polygons[polygon].faces(projection.eye))
        appendProjected(outline, mesh->cornersOf(polygon), projection);
    for (std::size_t last = 2; last < outline.size(); ++last) {
        corners.insert(corners.end(), {outline[0], outline[last - 1], outline[last]});
        entries.push_back(entryFor(polygon, corners, sizeOf(corners) - 3));
    }
}

void DrawList::addAll() {
    entries.reserve(mesh->polygons.size());
    corners.reserve(mesh->corners.size());
    for (int polygon = 0; polygon < sizeOf(mesh->polygons); ++polygon)
        add(polygon);
}

} // namespace sightline::raster
