#include "renderers/core/camera.h"

#include <algorithm>

namespace sightline {

Projection::Projection(const Camera& camera, Size pictureSize, double near)
    : eye(camera.eye), forward(directionAt(camera.yawDegrees) * std::cos(glm::radians(camera.pitchDegrees)),
                               std::sin(glm::radians(camera.pitchDegrees))),
      right(-leftOf(directionAt(camera.yawDegrees)), 0), up(glm::cross(right, forward)), size(pictureSize),
      centre(size.width / 2.0, size.height / 2.0),
      focalLength(centre.x / std::tan(glm::radians(camera.fovDegrees) / 2)), nearDepth(near) {
    const auto side = [&](Vec3 inward, double halfExtent) {
        return Plane::through(eye, glm::normalize(inward * focalLength + forward * halfExtent));
    };
    frustum = {Plane::through(eye + forward * nearDepth, forward), side(right, centre.x), side(-right, centre.x),
               side(up, centre.y), side(-up, centre.y)};
}

bool Projection::maySee(const Box& box) const {
    return std::ranges::none_of(frustum, [&](const Plane& plane) { return plane.hasBehind(box); });
}

} // namespace sightline
