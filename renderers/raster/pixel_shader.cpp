#include "renderers/raster/pixel_shader.h"

namespace sightline::raster {
namespace {

/// A ray meets the plane at the depth (distance of the plane) / (normal · ray).
Vec3 inverseDepthVector(const Plane& plane, Vec3 eye) {
    const double distance = -plane.distanceTo(eye);
    return distance == 0 ? Vec3(0) : plane.normal / distance;
}

std::uint32_t lightOn(const Polygon& polygon, const Material& material, Vec3 eye) {
    if (material.finish == Material::Finish::Glowing)
        return 256;
    return flatLight(polygon.plane.distanceTo(eye) > 0 ? polygon.plane.normal : -polygon.plane.normal);
}

} // namespace

PixelShader::Gradient::Gradient(Vec3 vector, const Projection& projection)
    : atOrigin(glm::dot(vector, projection.rayThrough(Pixel{0, 0}))),
      perX(glm::dot(vector, projection.right) / projection.focalLength),
      perY(-glm::dot(vector, projection.up) / projection.focalLength) {}

PixelShader::Gradient::Gradient(std::span<const Vec2> triangle, Vec3 valuesAtCorners) {
    const Vec2 first = triangle[1] - triangle[0];
    const Vec2 second = triangle[2] - triangle[0];
    const Vec2 slope = (leftOf(first) * (valuesAtCorners[2] - valuesAtCorners[0]) -
                        leftOf(second) * (valuesAtCorners[1] - valuesAtCorners[0])) /
                       cross(first, second);
    atOrigin = valuesAtCorners[0] + glm::dot(slope, 0.5 - triangle[0]);
    perX = slope.x;
    perY = slope.y;
}

PixelShader::PixelShader(const Mesh& mesh, const Polygon& polygon, const Projection& projection, bool textured)
    : m_inverseDepth(inverseDepthVector(polygon.plane, projection.eye), projection),
      m_uPerDepth(polygon.textureAxes.u, projection), m_vPerDepth(polygon.textureAxes.v, projection),
      m_rise(worldUp, projection), m_uvAtEye(polygon.textureAxes.at(projection.eye)),
      m_texture(textured && polygon.plane.distanceTo(projection.eye) != 0 ? mesh.materialOf(polygon).texture.get()
                                                                          : nullptr),
      m_isSky(mesh.materialOf(polygon).isSky()), m_light(lightOn(polygon, mesh.materialOf(polygon), projection.eye)),
      m_flatColour(dimmed(mesh.materialOf(polygon).colour, m_light)) {
    if (m_texture == nullptr)
        return;
    // A pixel spans more of a texture the farther away it is, and more still on a slant.
    const double picturesPerUnit = std::max(glm::length(polygon.textureAxes.u), glm::length(polygon.textureAxes.v));
    m_footprint = picturesPerUnit / projection.focalLength;
    m_slantFootprint = picturesPerUnit * glm::length(Vec2(m_inverseDepth.perX, m_inverseDepth.perY)) / 2;
}

void PixelShader::makeAffine(std::span<const Vec2> triangle) {
    const auto atCorners = [&](const Gradient& gradient) {
        return Vec3(gradient.at(triangle[0]), gradient.at(triangle[1]), gradient.at(triangle[2]));
    };
    m_uPerDepth = {triangle, atCorners(m_uPerDepth) / atCorners(m_inverseDepth)};
    m_vPerDepth = {triangle, atCorners(m_vPerDepth) / atCorners(m_inverseDepth)};
    m_isAffine = true;
}

} // namespace sightline::raster
