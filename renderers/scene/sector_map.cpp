#include "renderers/scene/sector_map.h"

namespace sightline {
namespace {

/// The wall in pieces, cut wherever another wall begins on it.
std::vector<Wall> cutAtJunctions(const Wall& wall, const std::vector<Wall>& all) {
    std::vector<Vec2> stops{wall.from, wall.to};
    for (const Wall& other : all)
        if (!other.isScreen() && distanceToSegment(other.from, wall.from, wall.to) < 1e-9)
            stops.push_back(other.from);
    std::ranges::sort(stops, {}, [&](Vec2 stop) { return glm::distance(wall.from, stop); });

    std::vector<Wall> pieces;
    for (std::size_t i = 1; i < stops.size(); ++i) {
        if (stops[i - 1] == stops[i])
            continue;
        pieces.push_back(wall);
        pieces.back().from = stops[i - 1];
        pieces.back().to = stops[i];
    }
    return pieces;
}

} // namespace

// Looks east: the first wall there shows us one of its two sides.
int SectorMap::sectorAt(Vec2 point) const {
    double nearest = infinity;
    int sector = none;
    for (const Wall& wall : walls) {
        if ((wall.from.y > point.y) == (wall.to.y > point.y))
            continue;
        const double x = glm::mix(wall.from.x, wall.to.x, (point.y - wall.from.y) / (wall.to.y - wall.from.y));
        if (x > point.x && x < nearest) {
            nearest = x;
            sector = wall.to.y > wall.from.y ? wall.front : wall.back;
        }
    }
    return sector;
}

SectorMapBuilder::Outline SectorMapBuilder::rectangle(Vec2 low, Vec2 high, double bevel) {
    if (bevel == 0)
        return {low, {high.x, low.y}, high, {low.x, high.y}};
    return {{low.x + bevel, low.y},   {high.x - bevel, low.y}, {high.x, low.y + bevel}, {high.x, high.y - bevel},
            {high.x - bevel, high.y}, {low.x + bevel, high.y}, {low.x, high.y - bevel}, {low.x, low.y + bevel}};
}

int SectorMapBuilder::addRoom(const Outline& outline, const Sector& sector) {
    const int index = sizeOf(m_map.sectors);
    m_map.sectors.push_back(sector);
    addLoop(outline, index, sector.wallMaterial);
    return index;
}

void SectorMapBuilder::addHole(int sector, Outline outline, int material) {
    std::ranges::reverse(outline);
    addLoop(outline, sector, material);
}

void SectorMapBuilder::addLoop(const Outline& outline, int sector, int material) {
    for (std::size_t i = 0; i < outline.size(); ++i)
        m_map.walls.push_back(
            {.from = outline[i], .to = outline[(i + 1) % outline.size()], .front = sector, .material = material});
}

SectorMap SectorMapBuilder::build() const {
    SectorMap map{.sectors = m_map.sectors, .materials = m_map.materials};
    for (const Wall& wall : m_map.walls) {
        for (const Wall& piece : cutAtJunctions(wall, m_map.walls)) {
            const auto twin = std::ranges::find_if(
                map.walls, [&](const Wall& other) { return other.from == piece.to && other.to == piece.from; });
            if (twin == map.walls.end())
                map.walls.push_back(piece);
            else
                twin->back = piece.front;
        }
    }
    return map;
}

} // namespace sightline
