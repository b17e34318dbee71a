#include "renderers/bsp/subsectors.h"

namespace sightline::bsp {
namespace {

void share(const Tree& tree, Link link, Winding region, double tolerance, std::vector<Winding>& outlines) {
    if (isLeaf(link)) {
        for (const Segment& wall : tree.wallsOf(leafOf(link)))
            region = clipped(region, wall.plane(), tolerance);
        outlines[leafOf(link)] = std::move(region);
        return;
    }
    const Node& node = tree.nodes[link];
    share(tree, node.front, clipped(region, node.segment.plane(), tolerance), tolerance, outlines);
    share(tree, node.back, clipped(region, node.segment.plane().flipped(), tolerance), tolerance, outlines);
}

} // namespace

Subsectors::Subsectors(const SectorMap& sectorMap, Progress& progress) : map(sectorMap) {
    std::vector<Segment> segments = segmentsOf(map, Form::WallsInLeaves);
    m_tolerance = toleranceFor(segments);
    tree = buildTree(std::move(segments), {Form::WallsInLeaves, Splitter::Weighted, m_tolerance}, progress);
    m_nodeBoxes.resize(tree.nodes.size());
    m_leafBoxes.resize(tree.leaves.size());
    measure(tree.root);
}

Box Subsectors::measure(Link link) {
    Box box;
    if (isLeaf(link)) {
        for (const Segment& wall : tree.wallsOf(leafOf(link)))
            box.add(Box::around(std::array{Vec3(wall.from, 0), Vec3(wall.to, 0)}).grown(m_tolerance));
        return m_leafBoxes[leafOf(link)] = box;
    }
    box.add(measure(tree.nodes[link].front));
    box.add(measure(tree.nodes[link].back));
    return m_nodeBoxes[link] = box;
}

int Subsectors::sectorOf(int leaf) const {
    // Map makers put walls with one sector on both sides into another sector, for tricks. Those are asked last.
    int sector = none;
    for (const Segment& segment : tree.wallsOf(leaf)) {
        const Wall& wall = map.walls[segment.wall];
        if (wall.front != wall.back)
            return segment.isBack ? wall.back : wall.front;
        sector = wall.front;
    }
    return sector;
}

std::vector<Winding> Subsectors::outlines() const {
    std::vector<Winding> all(tree.leaves.size());
    if (const Box& box = boxOf(tree.root); !box.isEmpty())
        share(tree, tree.root,
              {{Vec2(box.low), 0}, {box.high.x, box.low.y, 0}, {Vec2(box.high), 0}, {box.low.x, box.high.y, 0}},
              m_tolerance, all);
    return all;
}

void Subsectors::addFlats(Mesh& mesh, int leaf, Winding outline) const {
    if (outline.size() < 3)
        return;
    const Sector& sector = map.sectors[sectorOf(leaf)];
    for (const auto& [height, material] :
         {std::pair(sector.floor, sector.floorMaterial), std::pair(sector.ceiling, sector.ceilingMaterial)}) {
        for (Vec3& corner : outline)
            corner.z = height;
        mesh.add(outline, {.material = material, .kind = Surface::Kind::Flat},
                 TextureAxes::aligned(worldUp, map.materials[material].textureSize));
        std::ranges::reverse(outline);
    }
}

} // namespace sightline::bsp
