#pragma once

#include "renderers/core/frame.h"
#include "renderers/core/geometry.h"

#include <array>

namespace sightline {

struct Camera {
    Vec3 eye{0};
    double yawDegrees = 90;  ///< Counter-clockwise from east.
    double pitchDegrees = 0; ///< Positive looks up.
    double fovDegrees = 66;  ///< Horizontal.

    bool operator==(const Camera&) const = default;
};

/// A camera in front of a picture. View space has x to the right, y up and z, the depth, along the view axis.
/// Screen space has y down, and pixel centres at +0.5.
struct Projection {
    Projection(const Camera& camera, Size pictureSize, double near);

    Vec3 viewFromWorld(Vec3 point) const { return viewFromDirection(point - eye); }
    Vec3 viewFromDirection(Vec3 direction) const {
        return {glm::dot(direction, right), glm::dot(direction, up), glm::dot(direction, forward)};
    }
    Vec3 worldFromView(Vec3 view) const { return eye + right * view.x + up * view.y + forward * view.z; }
    Vec2 screenFromView(Vec3 view) const { return centre + Vec2(view.x, -view.y) * (focalLength / view.z); }

    /// The forward part of a ray is 1, so the ray's parameter is the depth.
    Vec3 rayThrough(Vec2 screen) const {
        const Vec2 offset = (screen - centre) / focalLength;
        return forward + right * offset.x - up * offset.y;
    }
    Vec3 rayThrough(Pixel pixel) const { return rayThrough(Vec2(pixel.x + 0.5, pixel.y + 0.5)); }

    bool maySee(const Box& box) const;

    Vec3 eye;
    Vec3 forward;
    Vec3 right;
    Vec3 up;
    Size size;
    Vec2 centre;
    double focalLength; ///< How many pixels a thing of size 1 covers at depth 1.
    double nearDepth;
    std::array<Plane, 5> frustum; ///< The near plane and the four sides, in world space, facing inwards.
};

} // namespace sightline
