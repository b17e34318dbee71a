#include "renderers/raytracer/tracer.h"

namespace sightline::raytracer {
namespace {

/// On a curved surface the corners' normals are blended; elsewhere this is zero.
Vec3 blendedNormal(const Mesh& mesh, const Polygon& polygon, const Hit& hit) {
    if (polygon.firstCorner >= sizeOf(mesh.normals))
        return Vec3(0);
    const auto normal = [&](int corner) { return Vec3(mesh.normals[polygon.firstCorner + corner]); };
    return normal(0) * (1 - hit.weights.x - hit.weights.y) + normal(hit.triangle->fanIndex) * hit.weights.x +
           normal(hit.triangle->fanIndex + 1) * hit.weights.y;
}

} // namespace

Tracer::Spot Tracer::spotOf(const Ray& ray, const Hit& hit) const {
    const Polygon& polygon = mesh.polygons[hit.triangle->polygon];
    const double incidence = glm::dot(polygon.plane.normal, ray.direction);
    const Vec3 outward = incidence < 0 ? polygon.plane.normal : -polygon.plane.normal;
    const Vec3 blended = blendedNormal(mesh, polygon, hit);
    const double agreement = glm::dot(blended, outward);

    const Vec3 point = ray.at(hit.distance);
    const double unitsPerPixel = hit.distance / (projection.focalLength * std::max(std::abs(incidence), 0.2));
    const Vec3 colour = channelsOf(mesh.materialOf(polygon).colourAt(
        polygon.textureAxes.at(point), unitsPerPixel * glm::length(polygon.textureAxes.u)));
    return {point + outward * (projection.nearDepth / 10),
            std::abs(agreement) > 0.5 ? glm::normalize(blended * agreement) : outward, colour * colour};
}

Vec3 Tracer::ambientLight(Vec3 normal) {
    const double brightness = flatLight(normal) / 256.0;
    return Vec3(0.27, 0.28, 0.33) * (brightness * brightness);
}

Vec3 Tracer::lampLight(const Lamp& lamp, const Spot& spot) {
    const Vec3 towards = lamp.position - spot.point;
    const double distanceSquared = glm::dot(towards, towards);
    const double facing = glm::dot(towards, spot.normal);
    if (facing <= 0 || distanceSquared >= lamp.reach * lamp.reach)
        return Vec3(0);
    // Real light never ends. Fading it out spares the shadow rays to distant lamps.
    const double fade = 1 - distanceSquared / (lamp.reach * lamp.reach);
    return lamp.colour * (fade * fade * facing / std::sqrt(distanceSquared));
}

} // namespace sightline::raytracer
