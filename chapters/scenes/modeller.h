#pragma once

#include "renderers/scene/mesh.h"

namespace sightline::scenes {

/// Adds simple bodies to a mesh, as detail. They stand on `foot`, and belong to the part that was begun last.
class Modeller {
public:
    explicit Modeller(Mesh& mesh) : m_mesh(mesh) {}

    Modeller& part(std::string name = {});
    Modeller& madeOf(const Material& material) { return madeOf(m_mesh.addMaterial(material)); }
    Modeller& madeOf(int material);
    Modeller& coloured(Rgb colour) { return madeOf(Material{.colour = colour}); }

    Modeller& polygon(const Winding& corners);
    /// A floor, which belongs to no part.
    Modeller& ground(Vec2 low, Vec2 high);
    Modeller& box(Vec3 foot, Vec3 size, double turnDegrees = 0);
    Modeller& pyramid(Vec3 foot, Vec3 size, double turnDegrees = 0);
    /// A gabled roof whose ridge runs along x, before it is turned.
    Modeller& roof(Vec3 foot, Vec3 size, double turnDegrees = 0);
    /// A profile of (radius, height) points, bottom first, spun around the upright axis.
    Modeller& turned(Vec3 foot, const std::vector<Vec2>& profile, int sides, bool smooth = false);
    Modeller& ball(Vec3 foot, double radius, int sides = 16);
    /// An upright ring whose hole looks along y.
    Modeller& ring(Vec3 centre, double radius, double thickness);
    /// An upright rectangle that shows its material's texture exactly once.
    Modeller& picture(Vec3 centre, Vec2 size, double facingDegrees);

private:
    struct Corner {
        Vec3 point;
        Vec3 normal;
    };

    void addPatch(std::vector<Corner> corners, bool smooth);

    Mesh& m_mesh;
    Surface m_surface;
};

} // namespace sightline::scenes
