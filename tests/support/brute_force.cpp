#include "tests/support/brute_force.h"

namespace sightline::test {

Meeting firstMeeting(const Mesh& mesh, Vec3 origin, Vec3 direction) {
    constexpr double grazing = 1e-4;
    Meeting meeting;
    double nearestGraze = infinity;
    for (const Polygon& polygon : mesh.polygons) {
        const Corners corners = mesh.cornersOf(polygon);
        const Vec3 normal = polygon.plane.normal;
        const double distance = glm::dot(corners[0] - origin, normal) / glm::dot(direction, normal);
        if (distance <= 0 || !std::isfinite(distance) || !polygon.faces(origin))
            continue;
        double inside = infinity;
        for (std::size_t i = 0; i < corners.size(); ++i) {
            const Vec3 edge = corners[(i + 1) % corners.size()] - corners[i];
            if (glm::length(edge) > 1e-9)
                inside = std::min(inside, glm::dot(origin + direction * distance - corners[i],
                                                   glm::normalize(glm::cross(normal, edge))));
        }
        if (inside > 0)
            meeting.distance = std::min(meeting.distance, distance);
        if (std::abs(inside) < grazing)
            nearestGraze = std::min(nearestGraze, distance);
    }
    constexpr double behindNearPlane = 0.002;
    meeting.isClear =
        (nearestGraze == infinity || nearestGraze > meeting.distance + grazing) && meeting.distance > behindNearPlane;
    return meeting;
}

Buffer<double> depthsOf(const raster::DrawList& list, raster::Rule rule) {
    const Size size = list.projection.size;
    Buffer<double> depths(size, infinity);
    raster::Canvas canvas(size, rule, false);
    raster::fill(list, {0, list.size()}, canvas, {0, size.height}, [&](const raster::PixelCovered& covered) {
        if (covered.written)
            depths[covered.pixel] = 1 / covered.inverseDepth;
    });
    return depths;
}

int wrongDepths(const Buffer<double>& depths, const Mesh& mesh, const Projection& projection) {
    int wrong = 0;
    for (int index = 0; index < depths.size.area(); ++index) {
        const Meeting expected = firstMeeting(mesh, projection.eye, projection.rayThrough(depths.size.pixelAt(index)));
        const double depth = depths.values[index];
        if (expected.isClear && depth != expected.distance && !(std::abs(depth / expected.distance - 1) < 1e-5))
            ++wrong;
    }
    return wrong;
}

} // namespace sightline::test
