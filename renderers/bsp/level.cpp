#include "renderers/bsp/level.h"

#include "renderers/scene/conversions.h"

#include <utility>

namespace sightline::bsp {
namespace {

/// An opening without a step or a lintel shows nothing.
bool isVisible(const SectorMap& map, const Wall& wall) {
    if (wall.isScreen() || wall.back == none)
        return !isHorizon(map, wall);
    const Sector& front = map.sectors[wall.front];
    const Sector& back = map.sectors[wall.back];
    return front.floor != back.floor || front.ceiling != back.ceiling;
}

void fileFlat(Level& level, Link link, const Polygon& flat, Winding piece, double tolerance, Progress& progress) {
    if (piece.empty())
        return;
    if (isLeaf(link)) {
        level.flats[leafOf(link)].push_back(sizeOf(level.mesh.polygons));
        level.mesh.addPiece(piece, flat);
        return;
    }
    progress.throwIfCancelled();
    const Node& node = level.tree.nodes[link];
    Winding front = clipped(piece, node.segment.plane(), tolerance);
    Winding back = clipped(std::exchange(piece, {}), node.segment.plane().flipped(), tolerance);
    fileFlat(level, node.front, flat, std::move(front), tolerance, progress);
    fileFlat(level, node.back, flat, std::move(back), tolerance, progress);
}

} // namespace

Level buildLevel(const SectorMap& map, Splitter splitter, Progress& progress) {
    Mesh flats{.materials = map.materials};
    addFlats(flats, map);
    const Box bounds = flats.bounds();
    const double tolerance = flats.polygons.empty() ? 0 : 1e-9 * bounds.diagonal();

    std::vector<Segment> segments;
    for (int wall = 0; wall < sizeOf(map.walls); ++wall)
        if (isVisible(map, map.walls[wall]))
            segments.push_back({map.walls[wall].from, map.walls[wall].to, wall});
    Level level{.mesh = flats.emptied(), .wallCount = sizeOf(segments)};
    level.tree = buildTree(std::move(segments), {.splitter = splitter, .tolerance = tolerance}, progress);

    for (const Node& node : level.tree.nodes) {
        Wall piece = map.walls[node.segment.wall];
        piece.from = node.segment.from;
        piece.to = node.segment.to;
        const int first = sizeOf(level.mesh.polygons);
        addWall(level.mesh, map, piece);
        level.wallPolygons.push_back({first, sizeOf(level.mesh.polygons)});
    }

    for (const Wall& wall : map.walls) {
        if (isHorizon(map, wall)) {
            level.backdrop.push_back(sizeOf(level.mesh.polygons));
            addWall(level.mesh, map, wall);
        }
    }

    level.flats.resize(level.tree.leaves.size());
    for (const Polygon& flat : flats.polygons) {
        const Corners corners = flats.cornersOf(flat);
        if (corners[0].z == (flat.plane.normal.z > 0 ? bounds.low.z : bounds.high.z)) {
            level.backdrop.push_back(sizeOf(level.mesh.polygons));
            level.mesh.addPiece(corners, flat);
        } else {
            fileFlat(level, level.tree.root, flat, {corners.begin(), corners.end()}, tolerance, progress);
        }
    }
    return level;
}

void shiftWall(Level& level, int wall, Vec2 by) {
    const Vec3 shift(by, 0);
    for (int node = 0; node < sizeOf(level.tree.nodes); ++node) {
        const Range polygons = level.tree.nodes[node].segment.wall == wall ? level.wallPolygons[node] : Range{};
        for (Polygon& polygon : std::span(level.mesh.polygons).subspan(polygons.begin, polygons.count())) {
            polygon.plane.offset += glm::dot(polygon.plane.normal, shift);
            for (Vec3& corner : std::span(level.mesh.corners).subspan(polygon.firstCorner, polygon.cornerCount))
                corner += shift;
        }
    }
}

} // namespace sightline::bsp
