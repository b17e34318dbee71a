#include "chapters/pvs/rooms.h"

#include "chapters/scenes/textures.h"

namespace sightline::pvs {
namespace {

constexpr Vec2 roomSize(6, 4);
constexpr double wallThickness = 1.5;

enum Stuff : std::uint8_t { Floor, Ceiling, Stone, FirstRoom };

const std::vector<Material>& materials() {
    static const std::vector<Material> all{scenes::tiles(rgb(0xD6CFBD), rgb(0xA39C8C), 2),
                                           scenes::coffers(rgb(0xEDE7D8), 2.5),
                                           scenes::bricks(scenes::sand, 1.5),
                                           scenes::bricks(scenes::teal, 2),
                                           scenes::bricks(scenes::straw, 2),
                                           scenes::bricks(scenes::rose, 2),
                                           scenes::bricks(scenes::olive, 2),
                                           scenes::bricks(scenes::violet, 2)};
    return all;
}

Extent extentOf(const Passage& passage) {
    const Extent room = roomAt(passage.from);
    const Vec2 corner = passage.leadsEast ? Vec2(room.high.x, room.low.y + passage.start)
                                          : Vec2(room.low.x + passage.start, room.high.y);
    return {corner,
            corner + (passage.leadsEast ? Vec2(wallThickness, passage.width) : Vec2(passage.width, wallThickness))};
}

} // namespace

Extent roomAt(Pixel place) {
    const Vec2 corner = Vec2(place.x, place.y) * (roomSize + wallThickness);
    return {corner, corner + roomSize};
}

Scene roomsWith(Size rooms, const std::vector<Passage>& passages, const Camera& start, void (*detail)(Mesh&)) {
    SectorMapBuilder builder(materials());
    for (int room = 0; room < rooms.area(); ++room)
        builder.addRoom(roomAt(rooms.pixelAt(room)).corners(),
                        {0, 3, Floor, Ceiling, FirstRoom + room % (sizeOf(materials()) - FirstRoom)});
    for (const Passage& passage : passages)
        builder.addRoom(extentOf(passage).corners(), {0, 2.4, Floor, Stone, Stone});
    Mesh exhibits{.materials = materials()};
    if (detail != nullptr)
        detail(exhibits);
    return {builder.build(), std::move(exhibits), {.start = start, .eyeHeight = start.eye.z}};
}

} // namespace sightline::pvs
