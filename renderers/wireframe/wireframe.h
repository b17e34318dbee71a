// Wireframe drawing, about 1980: transform each edge into view space, clip it at the near plane, divide by depth, and
// draw the line. Nothing hides anything.
#pragma once

#include "renderers/core/camera.h"
#include "renderers/core/stepping.h"
#include "renderers/wireframe/edges.h"

namespace sightline::wireframe {

struct Lens {
    bool clipping = true; ///< Without it, points behind the eye are projected too, and land on the wrong side.
    std::optional<double> parallelAt; ///< Divides by this depth in place of each point's own.

    bool cutsOff(Vec3 view, const Projection& projection) const { return clipping && view.z < projection.nearDepth; }
    /// Nothing where the depth is zero: not even a careless program can divide by that.
    std::optional<Vec2> screenFromView(Vec3 view, const Projection& projection) const {
        view.z = parallelAt.value_or(view.z);
        return std::abs(view.z) < 1e-9 * projection.nearDepth ? std::nullopt
                                                              : std::optional(projection.screenFromView(view));
    }
};

/// The two end pixels of a line.
struct Stroke {
    Pixel first;
    Pixel last;

    int pixelCount() const { return 1 + std::max(std::abs(last.x - first.x), std::abs(last.y - first.y)); }
};

/// What the three stages before drawing make of an edge.
struct Line {
    enum class Fate { Behind, Beside, Drawn };

    Fate fate = Fate::Behind;
    bool cutAtNearPlane = false;
    bool isParallel = false;
    std::array<Vec3, 2> view{};   ///< The ends in view space, after the cut.
    std::array<Vec2, 2> screen{}; ///< Their projections, which may lie outside the picture.
    Stroke stroke;                ///< The part within the picture.

    int pixelCount() const { return fate == Fate::Drawn ? stroke.pixelCount() : 0; }
    /// The depth of the line's point that is nearest to the pixel on the screen.
    double depthAt(Pixel pixel) const;
};

Line projectEdge(const Edge& edge, const Projection& projection, const Lens& lens = {});

struct PixelSet {
    Pixel pixel;
};

// Bresenham (1965). `error` says how far the pixel is off the true line, scaled so that it stays a whole number.
template <class Observer = Unobserved>
void drawLine(const Stroke& line, Rgb colour, Frame& frame, const Observer& observe = {}) {
    const int width = std::abs(line.last.x - line.first.x);
    const int height = std::abs(line.last.y - line.first.y);
    const int stepX = line.first.x < line.last.x ? 1 : -1;
    const int stepY = line.first.y < line.last.y ? 1 : -1;
    Pixel pixel = line.first;
    int error = width - height;
    for (int left = line.pixelCount(); left > 0; --left) {
        frame[pixel] = colour;
        observe(PixelSet{pixel});
        const int doubled = 2 * error;
        if (doubled >= -height) {
            error -= height;
            pixel.x += stepX;
        }
        if (doubled <= width) {
            error += width;
            pixel.y += stepY;
        }
    }
}

} // namespace sightline::wireframe
