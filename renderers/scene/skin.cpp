#include "renderers/scene/skin.h"

namespace sightline {
namespace {

Vec2 extentOf(const Material& material) {
    const Size texels = material.texture ? material.texture->texels().size : Size{1, 1};
    return Vec2(texels.width, texels.height) * (material.textureSize / texels.width);
}

} // namespace

Facing::Facing(const SectorMap& sectorMap, const Wall& seen, bool fromBehind)
    : map(sectorMap), wall(seen), isBack(fromBehind), near(map.sectors[isBack ? wall.back : wall.front]),
      far(wall.back == none ? nullptr : &map.sectors[isBack ? wall.front : wall.back]) {}

// Doom's rules. "Unpegged" textures stay where they are while a door or a lift moves.
double Facing::topOf(Part part, double textureHeight) const {
    const Dress& dress = map.dresses[wall.dress];
    if (far == nullptr)
        return dress.isLowerUnpegged ? near.floor + textureHeight : near.ceiling;
    if (part == Part::Upper)
        return dress.isUpperUnpegged ? near.ceiling : far->ceiling + textureHeight;
    if (part == Part::Lower)
        return dress.isLowerUnpegged ? (joinsSkies() ? *far : near).ceiling : far->floor;
    return dress.isLowerUnpegged ? std::max(near.floor, far->floor) + textureHeight
                                 : std::min(near.ceiling, far->ceiling);
}

std::optional<Facing::Skin> Facing::skinOf(Part part) const {
    const Vec3 normal(glm::normalize(leftOf(wall.to - wall.from)) * (isBack ? -1.0 : 1.0), 0);
    const auto plain = [&](int material) {
        return Skin{material, TextureAxes::aligned(normal, map.materials[material].textureSize)};
    };
    if (part == Part::Upper && side() != nullptr && joinsSkies())
        return plain(near.ceilingMaterial);
    if (const int material = side() != nullptr ? side()->materials[static_cast<int>(part)] : none; material != none) {
        const Vec2 extent = extentOf(map.materials[material]);
        const Vec3 rightwards = glm::cross(worldUp, normal);
        const Vec2 start(side()->offset.x - glm::dot(Vec2(rightwards), side()->leftEnd),
                         topOf(part, extent.y) + side()->offset.y);
        return Skin{material, {rightwards / extent.x, -worldUp / extent.y, start / extent}};
    }
    if (part == Part::Middle)
        return far == nullptr || wall.isScreen() ? std::optional(plain(wall.material)) : std::nullopt;
    if (part == Part::Lower)
        return plain(far->floorMaterial); // A step wears the floor that it leads up to.
    return plain(near.wallMaterial);
}

std::array<double, 2> Facing::middleSpan() const {
    if (wall.isScreen())
        return {near.floor, near.floor + wall.screenHeight};
    const double height = extentOf(map.materials[side()->materials[static_cast<int>(Part::Middle)]]).y;
    const double top = topOf(Part::Middle, height) + side()->offset.y;
    return {top - height, top};
}

} // namespace sightline
