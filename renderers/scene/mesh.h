// The richest form of a scene: convex polygons anywhere in space.
#pragma once

#include "renderers/scene/material.h"

#include <array>
#include <optional>
#include <string>

namespace sightline {

/// Texture coordinates as a linear function of the position, so that a polygon can be cut without touching them.
struct TextureAxes {
    Vec3 u{0};
    Vec3 v{0};
    Vec2 offset{0};

    /// Upright on walls, aligned with north on floors, and continuous from one polygon to the next.
    static TextureAxes aligned(Vec3 normal, double textureSize);
    /// Gives the first three corners these coordinates.
    static TextureAxes fitted(Corners corners, const std::array<Vec2, 3>& uv);
    Vec2 at(Vec3 point) const { return Vec2(glm::dot(u, point), glm::dot(v, point)) + offset; }
};

inline constexpr int none = -1;

/// All about a polygon but its shape.
struct Surface {
    /// Walls and flats are the structure: they split trees and block sight. The edges of a flat, a piece of floor or
    /// ceiling, are mere seams.
    enum class Kind : std::uint8_t { Wall, Flat, Detail };

    int material = 0;
    int part = none;
    Kind kind = Kind::Detail;
    bool twoSided = false;
};

struct Polygon : Surface {
    int firstCorner = 0;
    int cornerCount = 0;
    Plane plane;
    TextureAxes textureAxes;

    bool isStructure() const { return kind != Kind::Detail; }
    bool faces(Vec3 eye) const { return twoSided || plane.distanceTo(eye) > 0; }
};

struct Mesh {
    std::vector<Polygon> polygons;
    std::vector<Vec3> corners;
    std::vector<glm::vec3> normals; ///< For each corner of a curved surface; zero or missing on flat ones.
    std::vector<Material> materials;
    std::vector<std::string> parts; ///< The names of the things in the scene; they may be empty.

    Corners cornersOf(const Polygon& polygon) const {
        return Corners(corners).subspan(polygon.firstCorner, polygon.cornerCount);
    }
    Corners cornersOf(int polygon) const { return cornersOf(polygons[polygon]); }
    const Material& materialOf(const Polygon& polygon) const { return materials[polygon.material]; }
    Box bounds() const { return Box::around(corners); }
    int triangleCount() const { return sizeOf(corners) - 2 * sizeOf(polygons); }

    int addMaterial(Material material);
    int addPart(std::string name);
    /// Returns false, and adds nothing, for a polygon without area.
    bool add(Corners shape, const Surface& surface, const std::optional<TextureAxes>& axes = {});
    /// Curves the polygon that was added last.
    void setNormals(std::span<const Vec3> cornerNormals);
    /// Adds a piece cut from a polygon of a mesh with the same materials and parts.
    void addPiece(Corners shape, Polygon whole);
    /// The same materials and parts, without polygons.
    Mesh emptied() const { return {.materials = materials, .parts = parts}; }
};

/// Whether the polygons enclose a space and face into it, as the rooms of a level do.
bool isInterior(const Mesh& mesh);

} // namespace sightline
