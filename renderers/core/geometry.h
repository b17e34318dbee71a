// Points, boxes, planes and convex polygons. The world is right-handed: x east, y north, z up.
#pragma once

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

#include <array>
#include <limits>
#include <optional>
#include <span>
#include <vector>

namespace sightline {

using Vec2 = glm::dvec2;
using Vec3 = glm::dvec3;

inline constexpr double infinity = std::numeric_limits<double>::infinity();
inline constexpr Vec3 worldUp{0, 0, 1};

template <class Container> int sizeOf(const Container& container) { return static_cast<int>(container.size()); }

/// Positive where b turns left from a.
inline double cross(Vec2 a, Vec2 b) { return a.x * b.y - a.y * b.x; }
inline Vec2 leftOf(Vec2 direction) { return {-direction.y, direction.x}; }
inline Vec2 directionAt(double degrees) { return {std::cos(glm::radians(degrees)), std::sin(glm::radians(degrees))}; }
inline double degreesOf(Vec2 direction) { return glm::degrees(std::atan2(direction.y, direction.x)); }
double distanceToSegment(Vec2 point, Vec2 from, Vec2 to);

Vec2 middleOf(std::span<const Vec2> points);

/// For a convex outline that runs counter-clockwise.
bool encloses(std::span<const Vec2> outline, Vec2 point);
/// The part of a line within the rectangle from `low` to `high`.
std::optional<std::array<Vec2, 2>> clippedLine(Vec2 from, Vec2 to, Vec2 low, Vec2 high);

struct Box {
    Vec3 low{infinity};
    Vec3 high{-infinity};

    static Box around(std::span<const Vec3> points);
    void add(Vec3 point) { add(Box{point, point}); }
    void add(const Box& other) {
        low = glm::min(low, other.low);
        high = glm::max(high, other.high);
    }
    bool isEmpty() const { return low.x > high.x; }
    Vec3 centre() const { return (low + high) / 2.0; }
    Vec3 size() const { return high - low; }
    double diagonal() const { return glm::length(size()); }
    Box grown(double margin) const { return {low - margin, high + margin}; }
};

/// The front is the side that the unit normal points to.
struct Plane {
    Vec3 normal{worldUp};
    double offset = 0;

    static Plane through(Vec3 point, Vec3 normal) { return {normal, glm::dot(normal, point)}; }
    double distanceTo(Vec3 point) const { return glm::dot(normal, point) - offset; }
    Plane flipped() const { return {-normal, -offset}; }
    bool hasBehind(const Box& box) const {
        const Vec3 foremost{normal.x > 0 ? box.high.x : box.low.x, normal.y > 0 ? box.high.y : box.low.y,
                            normal.z > 0 ? box.high.z : box.low.z};
        return distanceTo(foremost) < 0;
    }
};

/// The corners of a flat convex polygon, counter-clockwise as seen from its front.
using Winding = std::vector<Vec3>;
using Corners = std::span<const Vec3>;

enum class Side { Front, Back, On, Both };

/// Corners within `tolerance` of the plane count as lying on it.
Side sideOf(Corners corners, const Plane& plane, double tolerance);
/// The part in front of the plane (Sutherland and Hodgman, 1974); empty if no corner is in front.
Winding clipped(Corners corners, const Plane& plane, double tolerance);
/// The line in which the polygon crosses the plane.
std::optional<std::array<Vec3, 2>> cutThrough(Corners corners, const Plane& plane);
/// The normal times the area.
Vec3 areaVector(Corners corners);
Vec3 centreOf(Corners corners);
/// Where the plane cuts the box.
Winding sectionOf(const Box& box, const Plane& plane);
/// The convex outline of the points as seen from above.
std::vector<Vec2> footprintOf(Corners points);

} // namespace sightline
