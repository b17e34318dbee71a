#include "renderers/scene/mesh.h"

namespace sightline {

TextureAxes TextureAxes::aligned(Vec3 normal, double textureSize) {
    const Vec3 across = std::abs(normal.z) > 0.99 ? Vec3(1, 0, 0) : glm::normalize(glm::cross(worldUp, normal));
    return {.u = across / textureSize, .v = glm::cross(across, normal) / textureSize};
}

TextureAxes TextureAxes::fitted(Corners corners, const std::array<Vec2, 3>& uv) {
    const Vec3 first = corners[1] - corners[0];
    const Vec3 second = corners[2] - corners[0];
    const Vec3 normal = glm::cross(first, second);
    // Each of these rises by 1 along its own edge and stays level along the other.
    const Vec3 alongFirst = glm::cross(second, normal) / glm::dot(normal, normal);
    const Vec3 alongSecond = glm::cross(normal, first) / glm::dot(normal, normal);
    TextureAxes axes{.u = alongFirst * (uv[1].x - uv[0].x) + alongSecond * (uv[2].x - uv[0].x),
                     .v = alongFirst * (uv[1].y - uv[0].y) + alongSecond * (uv[2].y - uv[0].y)};
    axes.offset = uv[0] - axes.at(corners[0]);
    return axes;
}

int Mesh::addMaterial(Material material) {
    materials.push_back(std::move(material));
    return sizeOf(materials) - 1;
}

int Mesh::addPart(std::string name) {
    parts.push_back(std::move(name));
    return sizeOf(parts) - 1;
}

bool Mesh::add(Corners shape, const Surface& surface, const std::optional<TextureAxes>& axes) {
    const Vec3 area = areaVector(shape);
    if (!std::isnormal(glm::length(area)))
        return false;
    Polygon polygon{surface};
    polygon.plane = Plane::through(shape[0], glm::normalize(area));
    polygon.textureAxes = axes ? *axes : TextureAxes::aligned(polygon.plane.normal, materialOf(polygon).textureSize);
    addPiece(shape, polygon);
    return true;
}

void Mesh::setNormals(std::span<const Vec3> cornerNormals) {
    normals.resize(polygons.back().firstCorner, glm::vec3(0));
    normals.insert(normals.end(), cornerNormals.begin(), cornerNormals.end());
}

void Mesh::addPiece(Corners shape, Polygon whole) {
    whole.firstCorner = sizeOf(corners);
    whole.cornerCount = sizeOf(shape);
    corners.insert(corners.end(), shape.begin(), shape.end());
    polygons.push_back(whole);
}

// The area vectors of a closed surface cancel, and the volume that they span is negative if they point inwards.
bool isInterior(const Mesh& mesh) {
    const Vec3 middle = mesh.bounds().centre();
    Vec3 opening{0};
    double area = 0;
    double volume = 0;
    for (const Polygon& polygon : mesh.polygons) {
        const Corners corners = mesh.cornersOf(polygon);
        const Vec3 vector = areaVector(corners);
        opening += vector;
        area += glm::length(vector);
        volume += glm::dot(vector, corners[0] - middle) / 3;
    }
    return glm::length(opening) < 1e-6 * area && volume < -1e-5 * area * std::sqrt(area);
}

} // namespace sightline
