#include "renderers/pvs/level.h"

#include "renderers/pvs/tree_builder.h"

#include <numeric>

namespace sightline::pvs {
namespace {

void listInLeaves(Level& level, Link link, int polygon) {
    if (!isNode(link)) {
        if (link != solid)
            level.leaves[leafOf(link)].polygons.push_back(polygon);
        return;
    }
    const Node& node = level.nodes[link];
    const Side side = sideOf(level.mesh.cornersOf(polygon), node.plane, level.tolerance);
    if (side != Side::Back)
        listInLeaves(level, node.front, polygon);
    if (side != Side::Front)
        listInLeaves(level, node.back, polygon);
}

/// The tree makes its leaves in no order that a reader of the plan could follow.
void numberInReadingOrder(Level& level) {
    const double extent = level.mesh.bounds().diagonal();
    std::vector<int> order(level.leaves.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](int leaf) {
        const Box& box = level.leaves[leaf].bounds;
        return std::pair(-std::round(box.high.y / (1e-5 * extent)), box.low.x);
    });
    std::vector<Leaf> leaves;
    std::vector<int> numberOf(order.size());
    for (const int leaf : order) {
        numberOf[leaf] = sizeOf(leaves);
        leaves.push_back(std::move(level.leaves[leaf]));
    }
    level.leaves = std::move(leaves);
    for (Portal& portal : level.portals)
        portal.to = numberOf[portal.to];
    for (Node& node : level.nodes)
        for (Link* link : {&node.front, &node.back})
            if (!isNode(*link) && *link != solid)
                *link = -1 - numberOf[leafOf(*link)];
}

/// Nothing, if the mesh's structure is not sealed.
std::optional<Level> sealedLevel(const Mesh& mesh, Progress& progress) {
    Level level;
    const auto sealsWith = [&](double precision) {
        level = {.mesh = mesh.emptied(), .tolerance = precision * mesh.bounds().diagonal()};
        buildTree(level, mesh, progress);
        return findPortals(level);
    };
    // The first forgives the rounding in files; the second tells apart walls that are all but parallel.
    if (!sealsWith(2e-6) && !sealsWith(1e-10))
        return {};
    numberInReadingOrder(level);
    for (const Polygon& polygon : mesh.polygons) {
        if (!polygon.isStructure()) {
            level.mesh.addPiece(mesh.cornersOf(polygon), polygon);
            listInLeaves(level, level.root, sizeOf(level.mesh.polygons) - 1);
        }
    }
    return level;
}

Mesh asDetailInBox(Mesh mesh, Vec3 start) {
    Box box = mesh.bounds();
    box.add(start);
    box = box.grown(box.diagonal() / 4 + 1e-6);
    for (Polygon& polygon : mesh.polygons)
        polygon.kind = Surface::Kind::Detail;

    const Surface sky{.material = mesh.addMaterial({.finish = Material::Finish::Sky}), .kind = Surface::Kind::Wall};
    for (int axis = 0; axis < 3; ++axis) {
        Winding low(4, box.low);
        low[1][(axis + 1) % 3] = low[2][(axis + 1) % 3] = box.high[(axis + 1) % 3];
        low[2][(axis + 2) % 3] = low[3][(axis + 2) % 3] = box.high[(axis + 2) % 3];
        Winding high(low.rbegin(), low.rend());
        for (Vec3& corner : high)
            corner[axis] = box.high[axis];
        mesh.add(low, sky);
        mesh.add(high, sky);
    }
    return mesh;
}

} // namespace

Level buildLevel(const Mesh& mesh, Vec3 start, Progress& progress) {
    const bool tooLarge = std::ranges::count_if(mesh.polygons, &Polygon::isStructure) > Level::structureLimit;
    if (!tooLarge)
        if (std::optional<Level> level = sealedLevel(mesh, progress))
            return std::move(*level);

    Level level = sealedLevel(asDetailInBox(mesh, start), progress).value_or(Level{});
    level.fallback = tooLarge ? Level::Fallback::TooLarge : Level::Fallback::NoInterior;
    return level;
}

} // namespace sightline::pvs
