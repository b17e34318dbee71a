// The last pass: what has holes in it is painted from far to near, clipped by the walls' silhouettes.
#pragma once

#include "renderers/core/billboard.h"
#include "renderers/doom/screen.h"

namespace sightline::doom {

/// A flat picture that faces the eye.
struct Thing {
    const Frame* picture;
    Vec3 foot;
    double size;
    int light;
};

struct Masked {
    int thing = none; ///< Otherwise it is the middle of a wall.
    int silhouette = none;
    Range columns;
    std::vector<Range> open; ///< For each of those.
};

/// All that is not wholly hidden, from far to near.
std::vector<Masked> maskedInOrder(const Screen& screen, std::span<const Thing> things);
/// Returns the depth.
double drawMaskedColumn(Screen& screen, const Masked& masked, std::span<const Thing> things, int column);

} // namespace sightline::doom
