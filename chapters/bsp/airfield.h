// The subject of the lesson on priority: three long halls in a pinwheel, with a plane between each two.
#pragma once

#include "chapters/diagram/diagram.h"
#include "renderers/bsp/priority.h"
#include "renderers/scene/scene.h"

namespace sightline::bsp {

struct Airfield {
    static constexpr int halls = 3;
    static constexpr int eyeHandle = 0;
    static constexpr Vec2 usualEye{5.2, -5.6};

    /// Each hall is the part of its number.
    static const Scene& scene();
    static const std::vector<Separation>& separations();
    static Rgb colourOf(int hall);
    /// It looks at the middle, and rises near there to keep all halls in view.
    static Camera cameraAt(Vec2 eye);

    /// The halls from above, and the planes with their numbers.
    static Panel plan();
    static std::vector<Vec2> outlineOf(int hall);
    static std::array<Vec2, 2> lineOf(int plane);
};

} // namespace sightline::bsp
