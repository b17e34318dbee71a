#include "renderers/painter/depth_sort.h"

namespace sightline::painter {
namespace {

struct Item {
    double distance;
    int entry;
};

// Merge sort: sort each half, then keep taking the farther of the two that come next.
std::int64_t mergeSort(std::span<Item> items, std::span<Item> spare) {
    if (items.size() < 2)
        return 0;
    const std::size_t middle = items.size() / 2;
    std::int64_t comparisons = mergeSort(items.first(middle), spare) + mergeSort(items.subspan(middle), spare);

    std::ranges::copy(items.first(middle), spare.begin());
    std::size_t left = 0;
    std::size_t right = middle;
    std::size_t merged = 0;
    for (; left < middle && right < items.size(); ++comparisons)
        items[merged++] = items[right].distance > spare[left].distance ? items[right++] : spare[left++];
    while (left < middle)
        items[merged++] = spare[left++];
    return comparisons;
}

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

std::int64_t sortFarToNear(raster::DrawList& list) {
    const Vec3 eye = list.projection.eye;
    std::vector<Item> items;
    items.reserve(list.entries.size());
    for (int entry = 0; entry < list.size(); ++entry)
        items.push_back({glm::distance(farthestCorner(list.mesh->cornersOf(list.polygonOf(entry)), eye), eye), entry});

    std::vector<Item> spare(items.size() / 2);
    const std::int64_t comparisons = mergeSort(items, spare);

    std::vector<raster::DrawList::Entry> sorted;
    sorted.reserve(items.size());
    for (const Item& item : items)
        sorted.push_back(list.entries[item.entry]);
    list.entries = std::move(sorted);
    return comparisons;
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
