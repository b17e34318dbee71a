#include "chapters/bsp/scenes.h"

#include "chapters/scenes/textures.h"

namespace sightline::bsp {
namespace {

using Builder = SectorMapBuilder;

constexpr double eyeHeight = 1.6;

enum Stuff : std::uint8_t { Tiles, Boards, Lawn, Stone, Plaster, Sky, Sandstone, Bricks, Violet, Door, Bars };

const std::vector<Material>& materials() {
    static const std::vector<Material> all{scenes::tiles(rgb(0xD9D2BF), rgb(0x8A9A94), 2),
                                           scenes::planks(rgb(0xB48D5E), 2),
                                           scenes::speckled(rgb(0x7FA858), 2, 0.14),
                                           scenes::speckled(rgb(0xA9A59B), 1, 0.1),
                                           scenes::coffers(rgb(0xE6E0D0), 2),
                                           {.colour = skyColour(0.4), .finish = Material::Finish::Sky},
                                           scenes::bricks(scenes::sand, 2),
                                           scenes::bricks(rgb(0xA8705C), 2, 8),
                                           scenes::bricks(scenes::violet, 2),
                                           scenes::planks(rgb(0x9A6433), 1.6),
                                           scenes::grating(1.6)};
    return all;
}

Scene sceneOf(SectorMap map, Vec2 start, double yawDegrees, double fovDegrees = 90) {
    const Vec3 eye(start, map.sectors[map.sectorAt(start)].floor + eyeHeight);
    return {std::move(map), {}, {.start = {eye, yawDegrees, 0, fovDegrees}, .eyeHeight = eyeHeight}};
}

/// Gives both sides of all openings between two sectors an upper or a middle material.
void dress(SectorMap& map, int one, int other, std::array<int, 3> stuff) {
    for (Wall& wall : map.walls) {
        if (std::minmax(wall.front, wall.back) == std::minmax(one, other)) {
            wall.dress = sizeOf(map.dresses);
            map.dresses.push_back({{{{stuff, Vec2(0), wall.to}, {stuff, Vec2(0), wall.from}}}});
        }
    }
}

Builder::Outline ring(Vec2 centre, double radius, int corners, double turnDegrees) {
    Builder::Outline outline;
    for (int corner = 0; corner < corners; ++corner)
        outline.push_back(centre + directionAt(turnDegrees + 360.0 * corner / corners) * radius);
    return outline;
}

void addWindingStair(Builder& builder, int hall, Vec2 centre) {
    constexpr int treads = 10;
    const auto at = [&](int edge, double radius) { return centre + directionAt(190 + 30 * edge) * radius; };
    Builder::Outline whole;
    for (int edge = 0; edge <= treads; ++edge)
        whole.push_back(at(edge, 2.3));
    for (int edge = treads; edge >= 0; --edge)
        whole.push_back(at(edge, 0.6));
    builder.addHole(hall, whole, Sandstone);
    for (int tread = 0; tread < treads; ++tread)
        builder.addRoom({at(tread, 0.6), at(tread, 2.3), at(tread + 1, 2.3), at(tread + 1, 0.6)},
                        {0.22 * (tread + 1), 4.4, tread % 2 == 0 ? Boards : Door, Plaster, Sandstone});
}

} // namespace

Scene house() {
    Builder builder(materials());
    const int hall =
        builder.addRoom({{0, 0}, {5.5, 0}, {7, 1}, {7, 7}, {0, 7}}, {0, 3.4, Tiles, Plaster, Sandstone, 192});
    builder.addHole(hall, {{4.3, 3.75}, {4.9, 3.4}, {5, 4.25}}, Violet);
    builder.addRoom(Builder::rectangle({7, 1.5}, {7.8, 3.3}), {0.3, 2.6, Stone, Stone, Sandstone, 208});
    const int window =
        builder.addRoom(Builder::rectangle({7, 4.4}, {7.8, 6.4}), {1, 2.6, Stone, Stone, Sandstone, 208});
    builder.addRoom({{7.8, 0}, {14, 0}, {14, 5}, {12, 7}, {7.8, 7}}, {0.5, 2.8, Lawn, Sky, Bricks, 240});
    const int door = builder.addRoom(Builder::rectangle({4.9, 7}, {6.5, 7.4}), {0, 0, Stone, Stone, Sandstone, 192});
    const int study = builder.addRoom(Builder::rectangle({2, 7.4}, {8.5, 10}), {0, 3, Boards, Plaster, Violet, 160});
    builder.addRoom({{8.5, 8}, {14, 8}, {14, 10}, {8.5, 10}}, {0.3, 2.6, Stone, Plaster, Bricks, 144});
    builder.addRoom(Builder::rectangle({-2.4, 2}, {0, 5}), {0.3, 2.8, Boards, Plaster, Violet, 176});

    SectorMap map = builder.build();
    dress(map, hall, window, {none, Bars, none});
    dress(map, hall, door, {Door, none, none});
    dress(map, study, door, {Door, none, none});
    map.things = {{{4.6, 1.2}, 0}, {{10.5, 6}, 1}, {{10, 1.5}, 2}, {{6.2, 3.9}, 4}, {{4, 9}, 3}};
    return sceneOf(std::move(map), {1, 3.2}, 6);
}

Scene nestedRooms() {
    Builder builder(materials());
    int outer = builder.addRoom(Builder::rectangle({0, 0}, {14, 9}), {0, 4.4, Tiles, Plaster, Sandstone});
    addWindingStair(builder, outer, {11, 6});
    for (int level = 1; level <= 5; ++level) {
        const Builder::Outline outline = ring({6, 3.6}, 3.5 - 0.55 * level, 10, 13 * level);
        builder.addHole(outer, outline, Sandstone);
        outer = builder.addRoom(outline, {0.16 * level, 4.4, level % 2 == 0 ? Lawn : Stone, Plaster, Sandstone});
    }
    return sceneOf(builder.build(), {0.8, 2.2}, 16, 80);
}

Scene crookedRoom() {
    Builder builder(materials());
    const int room =
        builder.addRoom({{6.5, 4}, {6.5, 7}, {0, 7}, {0, 0}, {9, 0}, {11, 4}}, {0, 3, Stone, Plaster, Sandstone, 240});
    builder.addHole(room, {{3.8, 2.2}, {5.4, 1.6}, {4.8, 3.2}}, Sandstone);
    return sceneOf(builder.build(), {0.7, 3.2}, 4, 100);
}

Scene manyRooms() {
    constexpr Size town{7, 5};
    constexpr double pitch = 5;
    Builder builder(materials());
    for (int index = 0; index < town.area(); ++index) {
        const Pixel place = town.pixelAt(index);
        const Vec2 corner(pitch * place.x, pitch * place.y);
        const int floor = std::array{Tiles, Boards, Stone}[index % 3];
        const int walls = std::array{Sandstone, Bricks, Violet, Sandstone}[index % 4];
        builder.addRoom(Builder::rectangle(corner, corner + 4.5, 0.5), {0, 3.2, floor, Plaster, walls, 240});
        const double shift = 0.75 + 0.5 * ((place.x + 2 * place.y) % 4);
        const Sector doorway{0, 2.5, Stone, Stone, Sandstone, 240};
        if (place.x + 1 < town.width)
            builder.addRoom(Builder::rectangle(corner + Vec2(4.5, shift), corner + Vec2(pitch, shift + 1.5)), doorway);
        if (place.y + 1 < town.height && index % 3 != 2)
            builder.addRoom(Builder::rectangle(corner + Vec2(shift, 4.5), corner + Vec2(shift + 1.5, pitch)), doorway);
    }
    return sceneOf(builder.build(), {1, 11}, 28);
}

Scene roomWith(const std::vector<Vec2>& things) {
    Builder builder(materials());
    builder.addRoom(Builder::rectangle({-6, -1}, {6, 10}), {0, 3.4, Tiles, Plaster, Sandstone, 240});
    SectorMap map = builder.build();
    for (const Vec2& place : things)
        map.things.push_back({place, sizeOf(map.things)});
    return sceneOf(std::move(map), {0, 0}, 90);
}

Scene seenFrom(const Scene& scene, Vec2 place, double yawDegrees) {
    return sceneOf(scene.sectors(), place, yawDegrees, scene.setting().start.fovDegrees);
}

} // namespace sightline::bsp
