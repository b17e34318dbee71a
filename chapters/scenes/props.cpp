#include "chapters/scenes/props.h"

#include "chapters/scenes/textures.h"

namespace sightline::scenes {
namespace {

// Each motif gives the colour at a point: x from −0.5 to 0.5, and y from 0 on the floor up to 1.

bool isInBox(Vec2 at, double halfWidth, double low, double high) {
    return std::abs(at.x) < halfWidth && at.y >= low && at.y < high;
}
bool isInOval(Vec2 at, Vec2 centre, Vec2 radii) { return glm::length((at - centre) / radii) < 1; }
/// Lit from the left, as if it were round.
Rgb roundedOff(Rgb colour, double share) {
    return rgb(channelsOf(colour) * (1.05 - 0.4 * std::pow((share + 0.35) / 1.35, 2)));
}

Rgb plant(Vec2 at) {
    if (isInBox(at, 0.11 + 0.2 * at.y, 0, 0.2) || isInBox(at, 0.17, 0.2, 0.25))
        return roundedOff(rgb(0xB9694A), at.x / 0.17);
    for (const Vec2 leaves : {Vec2(0.13, 0.52), Vec2(-0.13, 0.55), Vec2(0, 0.7)})
        if (isInOval(at, leaves, Vec2(0.17)))
            return roundedOff(olive, (at.x - leaves.x - at.y + leaves.y) / 0.24);
    return isInBox(at, 0.025, 0, 0.5) ? rgb(0x5E4530) : undrawn;
}

Rgb robot(Vec2 at) {
    const Vec2 mirrored(std::abs(at.x), at.y);
    if (isInOval(mirrored, {0.06, 0.63}, Vec2(0.033)) || isInOval(at, {0, 0.82}, Vec2(0.035)) ||
        isInBox(at, 0.08, 0.33, 0.43))
        return rgb(0xFFF0A0);
    if (isInBox(at, 0.13, 0.54, 0.71) || isInBox(at, 0.17, 0.2, 0.51))
        return roundedOff(teal, at.x / 0.17);
    const bool isLimb =
        isInBox(mirrored - Vec2(0.08, 0), 0.045, 0, 0.2) || isInBox(mirrored - Vec2(0.215, 0), 0.03, 0.24, 0.49);
    return isLimb || isInBox(at, 0.016, 0.5, 0.8) ? rgb(0x4B5563) : undrawn;
}

Rgb lamp(Vec2 at) {
    if (isInBox(at, 0.66 - 0.62 * at.y, 0.7, 0.92))
        return roundedOff(rgb(0xFFE27A), at.x / 0.25);
    return isInBox(at, 0.018, 0, 0.7) || isInBox(at, 0.12, 0, 0.035) ? rgb(0x3A3F4B) : undrawn;
}

Rgb vase(Vec2 at) {
    const double radius = 0.125 + 0.075 * std::sin(11 * at.y - 0.7);
    if (!isInBox(at, radius, 0, 0.62))
        return undrawn;
    return roundedOff(std::abs(at.y - 0.22) < 0.03 || at.y > 0.58 ? rgb(0xF2EEE2) : rose, at.x / radius);
}

Rgb barrel(Vec2 at) {
    const double radius = 0.21 - 0.7 * std::pow(at.y - 0.25, 2);
    if (!isInBox(at, radius, 0, 0.5))
        return undrawn;
    return roundedOff(std::abs(std::abs(at.y - 0.25) - 0.14) < 0.02 ? rgb(0x4B5563) : rgb(0xB48D5E), at.x / radius);
}

Frame pictureOf(Rgb (*motif)(Vec2)) {
    constexpr int side = 64;
    Frame picture({side, side});
    for (int y = 0; y < side; ++y)
        for (int x = 0; x < side; ++x)
            picture[{x, y}] = motif({(x + 0.5) / side - 0.5, 1 - (y + 0.5) / side});
    return picture;
}

} // namespace

const PropLook& propLookOf(int kind) {
    static const std::array<PropLook, propKinds> looks{{{pictureOf(robot), teal},
                                                        {pictureOf(plant), olive},
                                                        {pictureOf(lamp), straw},
                                                        {pictureOf(vase), rose},
                                                        {pictureOf(barrel), rgb(0xB48D5E)}}};
    return looks[kind % propKinds];
}

} // namespace sightline::scenes
