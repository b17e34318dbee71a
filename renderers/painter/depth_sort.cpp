#include "renderers/painter/depth_sort.h"

namespace sightline::painter {
namespace {

void addDiced(Mesh& mesh, const Polygon& polygon, Winding rest, double spacing, int axis) {
    if (axis == 3) {
        mesh.addPiece(rest, polygon);
        return;
    }
    Plane cut{.normal = Vec3(0)};
    cut.normal[axis] = 1;
    const double tolerance = spacing / 1000;
    cut.offset = spacing * (std::floor((Box::around(rest).low[axis] + 2 * tolerance) / spacing) + 1);
    for (; sideOf(rest, cut, tolerance) == Side::Both; cut.offset += spacing) {
        addDiced(mesh, polygon, clipped(rest, cut.flipped(), tolerance), spacing, axis + 1);
        rest = clipped(rest, cut, tolerance);
    }
    addDiced(mesh, polygon, std::move(rest), spacing, axis + 1);
}

} // namespace

Vec3 farthestCorner(Corners corners, Vec3 eye) {
    return *std::ranges::max_element(corners, {}, [&](Vec3 corner) { return glm::dot(corner - eye, corner - eye); });
}

Vec3 keyPointOf(Corners corners, Vec3 eye, Key key) {
    if (key == Key::NearestCorner)
        return *std::ranges::min_element(corners, {},
                                         [&](Vec3 corner) { return glm::dot(corner - eye, corner - eye); });
    return key == Key::Centre ? centreOf(corners) : farthestCorner(corners, eye);
}

std::vector<Measured> measure(const raster::DrawList& list, Key key) {
    const Vec3 eye = list.projection.eye;
    std::vector<Measured> items;
    items.reserve(list.entries.size());
    for (int entry = 0; entry < list.size(); ++entry)
        items.push_back({glm::distance(keyPointOf(list.mesh->cornersOf(list.polygonOf(entry)), eye, key), eye), entry});
    return items;
}

std::int64_t mergeSort(std::vector<Measured>& items, int rounds) {
    std::int64_t comparisons = 0;
    std::vector<Measured> merged;
    merged.reserve(items.size());
    for (int round = 0; round < rounds; ++round) {
        comparisons += mergeRuns(items, 1 << round, merged);
        items.swap(merged);
    }
    return comparisons;
}

std::int64_t sortFarToNear(raster::DrawList& list, Key key) {
    std::vector<Measured> items = measure(list, key);
    const std::int64_t comparisons = mergeSort(items, roundsFor(list.size()));
    putInOrder(list, items);
    return comparisons;
}

void putInOrder(raster::DrawList& list, std::span<const Measured> order) {
    std::vector<raster::DrawList::Entry> sorted;
    sorted.reserve(order.size());
    for (const Measured& item : order)
        sorted.push_back(list.entries[item.entry]);
    list.entries = std::move(sorted);
}

Mesh diced(const Mesh& mesh, double spacing) {
    Mesh pieces = mesh.emptied();
    for (const Polygon& polygon : mesh.polygons) {
        const Corners corners = mesh.cornersOf(polygon);
        if (polygon.isStructure())
            addDiced(pieces, polygon, {corners.begin(), corners.end()}, spacing, 0);
        else
            pieces.addPiece(corners, polygon);
    }
    return pieces;
}

} // namespace sightline::painter
