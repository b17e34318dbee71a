#include "chapters/bsp/open_field.h"

#include "chapters/scenes/textures.h"

namespace sightline::bsp {

Scene openField(const std::vector<Stretch>& walls, const Camera& start, const Extent& shown) {
    enum Stuff : std::uint8_t { Ground, Sky, FirstWall };
    static const Material ground = scenes::tiles(rgb(0x8B9199), rgb(0x838992), 2);
    std::vector<Material> materials{ground, {.finish = Material::Finish::Sky}};
    for (int wall = 0; wall < sizeOf(walls); ++wall)
        materials.push_back({.colour = colourOf(wall)});
    SectorMapBuilder builder(materials);

    for (int wall = 0; wall < sizeOf(walls); ++wall)
        builder.addScreen({walls[wall].from, walls[wall].to, 0, 0, FirstWall + wall, 2.4,
                           std::string(1, static_cast<char>('A' + wall))});
    builder.addRoom(SectorMapBuilder::rectangle({-200, -200}, {200, 200}), {0, 200, Ground, Sky, Sky});
    return {
        builder.build(), {}, {.start = start, .eyeHeight = start.eye.z, .focus = {{shown.low, 0}, {shown.high, 0}}}};
}

Scene fieldAhead(const std::vector<Stretch>& walls, double halfWidth, double eyeHeight) {
    return openField(walls, {.eye = {0, 0, eyeHeight}, .yawDegrees = 0, .fovDegrees = 90},
                     {{-0.3, -halfWidth}, {11, halfWidth}});
}

bool hasEndNearFirstLine(const std::vector<Stretch>& walls, double gap) {
    return std::any_of(walls.begin() + 1, walls.end(), [&](const Stretch& wall) {
        return std::min(std::abs(walls[0].sideOf(wall.from)), std::abs(walls[0].sideOf(wall.to))) < gap;
    });
}

} // namespace sightline::bsp
