#include "renderers/bsp/subsectors.h"
#include "renderers/scene/conversions.h"
#include "renderers/scene/skin.h"

#include <map>

namespace sightline {
namespace {

void addPart(Mesh& mesh, const Facing& facing, Facing::Part part, double bottom, double top,
             Surface surface = {.kind = Surface::Kind::Wall}) {
    if (top <= bottom)
        return;
    const auto [from, to] =
        facing.isBack ? std::pair(facing.wall.to, facing.wall.from) : std::pair(facing.wall.from, facing.wall.to);
    const Facing::Skin skin = facing.skinOf(part).value();
    surface.material = skin.material;
    mesh.add(std::array{Vec3(to, bottom), Vec3(from, bottom), Vec3(from, top), Vec3(to, top)}, surface,
             facing.wall.dress != none ? std::optional(skin.axes) : std::nullopt);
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

void addFlatsOfLeaves(Mesh& mesh, const SectorMap& map) {
    Progress progress;
    const bsp::Subsectors leaves(map, progress);
    for (int leaf = 0; Winding & outline : leaves.outlines())
        leaves.addFlats(mesh, leaf++, std::move(outline));
}

} // namespace

void addWallSide(Mesh& mesh, const SectorMap& map, const Wall& wall, bool isBack) {
    const Facing facing(map, wall, isBack);
    const Sector& near = facing.near;
    if (wall.isScreen()) {
        if (!isBack)
            addPart(mesh, facing, Facing::Part::Middle, near.floor, near.floor + wall.screenHeight,
                    {.part = mesh.addPart(wall.name), .twoSided = true});
    } else if (facing.far == nullptr) {
        addPart(mesh, facing, Facing::Part::Middle, near.floor, near.ceiling);
    } else {
        addPart(mesh, facing, Facing::Part::Lower, near.floor, std::min(facing.far->floor, near.ceiling));
        addPart(mesh, facing, Facing::Part::Upper, std::max(facing.far->ceiling, near.floor), near.ceiling);
    }
}

void addWall(Mesh& mesh, const SectorMap& map, const Wall& wall) {
    addWallSide(mesh, map, wall, false);
    if (wall.back != none)
        addWallSide(mesh, map, wall, true);
}

// A line sweeps north and stops at every corner. The floor between two neighbouring walls is a trapezoid, which grows
// for as long as they stay neighbours. No outline is traced, so holes and concave rooms need no special care.
void addFlats(Mesh& mesh, const SectorMap& map) {
    if (map.mayLeak) {
        addFlatsOfLeaves(mesh, map);
        return;
    }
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
