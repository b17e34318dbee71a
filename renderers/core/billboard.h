#pragma once

#include "renderers/core/camera.h"
#include "renderers/core/parallel.h"

namespace sightline {

/// The pixels, of so many, whose centres lie between two places.
inline Range pixelsBetween(double from, double to, int count) {
    const auto firstFrom = [&](double place) {
        return static_cast<int>(std::clamp<double>(std::ceil(place - 0.5), 0, count));
    };
    return {firstFrom(from), firstFrom(to)};
}

/// A square picture that stands on a point and faces a level eye. It has no columns if it is out of view.
struct Billboard {
    /// `undrawn` texels let through what is behind them.
    Billboard(const Frame& image, Vec3 foot, double size, const Projection& projection);

    Rgb colourAt(Pixel pixel) const;

    const Frame* picture;
    double depth;
    Vec2 topLeft{0};
    double side = 1;
    Range columns;
    Range rows;
};

} // namespace sightline
