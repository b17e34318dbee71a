#include "renderers/scene/conversions.h"

#include <map>

namespace sightline {
namespace {

/// A quad that faces to the left of the way from `from` to `to`.
void addUpright(Mesh& mesh, Vec2 from, Vec2 to, double bottom, double top, const Surface& surface) {
    if (top > bottom)
        mesh.add(std::array{Vec3(to, bottom), Vec3(from, bottom), Vec3(from, top), Vec3(to, top)}, surface);
}

/// The step and the lintel that are seen from `near`. A step wears the floor that it leads up to.
void addOpeningSide(Mesh& mesh, Vec2 from, Vec2 to, const Sector& near, const Sector& far) {
    addUpright(mesh, from, to, near.floor, std::min(far.floor, near.ceiling),
               {.material = far.floorMaterial, .kind = Surface::Kind::Wall});
    addUpright(mesh, from, to, std::max(far.ceiling, near.floor), near.ceiling,
               {.material = near.wallMaterial, .kind = Surface::Kind::Wall});
}

/// A wall as the sweep meets it.
struct Border {
    Vec2 south;
    Vec2 north;
    int sectorToTheEast;

    double xAt(double y) const { return std::lerp(south.x, north.x, (y - south.y) / (north.y - south.y)); }
};

void addTrapezoid(Mesh& mesh, const Sector& sector, const Border& west, const Border& east, double south,
                  double north) {
    std::vector<Vec2> outline{
        {west.xAt(south), south}, {east.xAt(south), south}, {east.xAt(north), north}, {west.xAt(north), north}};
    outline.erase(std::unique(outline.begin(), outline.end()), outline.end());
    Winding floor;
    Winding ceiling;
    for (const Vec2& corner : outline) {
        floor.emplace_back(corner, sector.floor);
        ceiling.emplace(ceiling.begin(), corner, sector.ceiling);
    }
    mesh.add(floor, {.material = sector.floorMaterial, .kind = Surface::Kind::Flat});
    mesh.add(ceiling, {.material = sector.ceilingMaterial, .kind = Surface::Kind::Flat});
}

} // namespace

void addWall(Mesh& mesh, const SectorMap& map, const Wall& wall) {
    const Sector& front = map.sectors[wall.front];
    if (wall.isScreen()) {
        addUpright(mesh, wall.from, wall.to, front.floor, front.floor + wall.screenHeight,
                   {.material = wall.material, .part = mesh.addPart(wall.name), .twoSided = true});
    } else if (wall.back == none) {
        addUpright(mesh, wall.from, wall.to, front.floor, front.ceiling,
                   {.material = wall.material, .kind = Surface::Kind::Wall});
    } else {
        addOpeningSide(mesh, wall.from, wall.to, front, map.sectors[wall.back]);
        addOpeningSide(mesh, wall.to, wall.from, map.sectors[wall.back], front);
    }
}

// A line sweeps north and stops at every corner. The floor between two neighbouring walls is a trapezoid, which grows
// for as long as they stay neighbours. No outline is traced, so holes and concave rooms need no special care.
void addFlats(Mesh& mesh, const SectorMap& map) {
    std::map<double, std::vector<Border>> startingAt;
    for (const Wall& wall : map.walls) {
        if (wall.isScreen() || wall.from.y == wall.to.y)
            continue;
        const Border border =
            wall.from.y < wall.to.y ? Border{wall.from, wall.to, wall.back} : Border{wall.to, wall.from, wall.front};
        startingAt[border.south.y].push_back(border);
        startingAt.try_emplace(border.north.y);
    }

    struct Growing {
        const Border* west;
        const Border* east;
        double south;
    };
    std::vector<const Border*> crossed;
    std::vector<Growing> growing;
    for (auto stop = startingAt.begin(); stop != startingAt.end(); ++stop) {
        const double y = stop->first;
        const double middle = std::next(stop) == startingAt.end() ? y : (y + std::next(stop)->first) / 2;
        std::erase_if(crossed, [&](const Border* border) { return border->north.y <= y; });
        for (const Border& border : stop->second)
            crossed.push_back(&border);
        std::ranges::sort(crossed, {}, [&](const Border* border) { return border->xAt(middle); });

        std::map<const Border*, std::size_t> placeOf;
        std::vector<Growing> next;
        for (std::size_t i = 1; i < crossed.size(); ++i) {
            if (crossed[i - 1]->sectorToTheEast != none) {
                placeOf[crossed[i - 1]] = next.size();
                next.push_back({crossed[i - 1], crossed[i], y});
            }
        }
        for (const Growing& piece : growing) {
            const auto place = placeOf.find(piece.west);
            if (place != placeOf.end() && next[place->second].east == piece.east)
                next[place->second].south = piece.south;
            else
                addTrapezoid(mesh, map.sectors[piece.west->sectorToTheEast], *piece.west, *piece.east, piece.south, y);
        }
        growing = std::move(next);
    }
}

Mesh meshOf(const SectorMap& map, const Mesh& detail) {
    Mesh mesh = detail;
    if (mesh.materials.empty())
        mesh.materials = map.materials;
    for (const Wall& wall : map.walls)
        addWall(mesh, map, wall);
    addFlats(mesh, map);
    return mesh;
}

} // namespace sightline
