#include "chapters/scenes/modeller.h"

namespace sightline::scenes {
namespace {

/// Counter-clockwise, from the south-west.
Winding baseOf(Vec3 foot, Vec3 size, double turnDegrees) {
    const Vec3 x(directionAt(turnDegrees) * (size.x / 2), 0);
    const Vec3 y(leftOf(directionAt(turnDegrees)) * (size.y / 2), 0);
    return {foot - x - y, foot + x - y, foot + x + y, foot - x + y};
}

} // namespace

Modeller& Modeller::part(std::string name) {
    m_surface.part = m_mesh.addPart(std::move(name));
    return *this;
}

Modeller& Modeller::madeOf(int material) {
    m_surface.material = material;
    return *this;
}

Modeller& Modeller::polygon(const Winding& corners) {
    m_mesh.add(corners, m_surface);
    return *this;
}

Modeller& Modeller::ground(Vec2 low, Vec2 high) {
    m_mesh.add(baseOf({(low + high) / 2.0, 0}, {high - low, 0}, 0),
               {.material = m_surface.material, .kind = Surface::Kind::Flat});
    return *this;
}

Modeller& Modeller::box(Vec3 foot, Vec3 size, double turnDegrees) {
    const Winding low = baseOf(foot, size, turnDegrees);
    const Winding high = baseOf(foot + worldUp * size.z, size, turnDegrees);
    for (int i = 0; i < 4; ++i)
        polygon({low[i], low[(i + 1) % 4], high[(i + 1) % 4], high[i]});
    return polygon(high).polygon({low.rbegin(), low.rend()});
}

Modeller& Modeller::pyramid(Vec3 foot, Vec3 size, double turnDegrees) {
    const Winding base = baseOf(foot, size, turnDegrees);
    for (int i = 0; i < 4; ++i)
        polygon({base[i], base[(i + 1) % 4], foot + worldUp * size.z});
    return polygon({base.rbegin(), base.rend()});
}

Modeller& Modeller::roof(Vec3 foot, Vec3 size, double turnDegrees) {
    const Winding base = baseOf(foot, size, turnDegrees);
    const Vec3 west = (base[0] + base[3]) / 2.0 + worldUp * size.z;
    const Vec3 east = (base[1] + base[2]) / 2.0 + worldUp * size.z;
    polygon({base[0], base[1], east, west}).polygon({base[2], base[3], west, east});
    return polygon({base[1], base[2], east}).polygon({base[3], base[0], west});
}

void Modeller::addPatch(std::vector<Corner> corners, bool smooth) {
    // At a pole, two corners of a patch are one.
    const auto coincide = [](const Corner& a, const Corner& b) { return glm::distance(a.point, b.point) < 1e-9; };
    corners.erase(std::unique(corners.begin(), corners.end(), coincide), corners.end());
    Winding points;
    Winding normals;
    for (const Corner& corner : corners) {
        points.push_back(corner.point);
        normals.push_back(corner.normal);
    }
    if (m_mesh.add(points, m_surface) && smooth)
        m_mesh.setNormals(normals);
}

Modeller& Modeller::turned(Vec3 foot, const std::vector<Vec2>& profile, int sides, bool smooth) {
    const int last = sizeOf(profile) - 1;
    const auto cornerAt = [&](int level, int side) {
        const Vec2 outward = directionAt(360.0 * (side % sides) / sides);
        const Vec2 slope = glm::normalize(profile[std::min(level + 1, last)] - profile[std::max(level - 1, 0)]);
        const bool isPole = profile[level].x < 1e-9;
        return Corner{foot + Vec3(outward * profile[level].x, profile[level].y),
                      isPole ? Vec3(0, 0, level == 0 ? -1 : 1) : Vec3(outward * slope.y, -slope.x)};
    };
    for (int level = 0; level < last; ++level)
        for (int side = 0; side < sides; ++side)
            addPatch({cornerAt(level, side), cornerAt(level, side + 1), cornerAt(level + 1, side + 1),
                      cornerAt(level + 1, side)},
                     smooth);
    return *this;
}

Modeller& Modeller::ball(Vec3 foot, double radius, int sides) {
    std::vector<Vec2> profile;
    for (int level = 0; level <= sides / 2; ++level)
        profile.push_back((directionAt(360.0 * level / sides - 90) + Vec2(0, 1)) * radius);
    return turned(foot, profile, sides, true);
}

Modeller& Modeller::ring(Vec3 centre, double radius, double thickness) {
    constexpr int around = 20;
    constexpr int across = 6;
    const auto cornerAt = [&](int i, int j) {
        const Vec2 spoke = directionAt(360.0 * (i % around) / around);
        const Vec2 tube = directionAt(360.0 * (j % across) / across);
        const Vec3 outward(spoke.x, 0, spoke.y);
        const Vec3 normal = outward * tube.x + Vec3(0, -tube.y, 0);
        return Corner{centre + outward * radius + normal * (thickness / 2), normal};
    };
    for (int i = 0; i < around; ++i)
        for (int j = 0; j < across; ++j)
            addPatch({cornerAt(i, j), cornerAt(i + 1, j), cornerAt(i + 1, j + 1), cornerAt(i, j + 1)}, true);
    return *this;
}

Modeller& Modeller::picture(Vec3 centre, Vec2 size, double facingDegrees) {
    const Vec3 right(leftOf(directionAt(facingDegrees)) * (size.x / 2), 0);
    const Vec3 up = worldUp * (size.y / 2);
    const Winding corners{centre - right - up, centre + right - up, centre + right + up, centre - right + up};
    m_mesh.add(corners, m_surface, TextureAxes::fitted(corners, {Vec2(0, 1), Vec2(1, 1), Vec2(1, 0)}));
    return *this;
}

} // namespace sightline::scenes
