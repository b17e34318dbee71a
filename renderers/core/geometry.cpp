#include "renderers/core/geometry.h"

#include <algorithm>
#include <numeric>
#include <tuple>

namespace sightline {

double distanceToSegment(Vec2 point, Vec2 from, Vec2 to) {
    const Vec2 along = to - from;
    const double lengthSquared = glm::dot(along, along);
    const double share = lengthSquared > 0 ? glm::dot(point - from, along) / lengthSquared : 0;
    return glm::distance(point, from + along * std::clamp(share, 0.0, 1.0));
}

Vec2 middleOf(std::span<const Vec2> points) {
    return std::accumulate(points.begin(), points.end(), Vec2(0)) / static_cast<double>(points.size());
}

bool encloses(std::span<const Vec2> outline, Vec2 point) {
    for (std::size_t i = 0; i < outline.size(); ++i)
        if (cross(outline[(i + 1) % outline.size()] - outline[i], point - outline[i]) < 0)
            return false;
    return outline.size() > 2;
}

// Liang and Barsky (1984): narrows the share of the line that is left, border by border.
std::optional<std::array<Vec2, 2>> clippedLine(Vec2 from, Vec2 to, Vec2 low, Vec2 high) {
    const Vec2 along = to - from;
    double enter = 0;
    double leave = 1;
    for (int axis = 0; axis < 2; ++axis) {
        if (along[axis] == 0) {
            if (from[axis] < low[axis] || from[axis] >= high[axis])
                return {};
            continue;
        }
        const double atLow = (low[axis] - from[axis]) / along[axis];
        const double atHigh = (high[axis] - from[axis]) / along[axis];
        enter = std::max(enter, std::min(atLow, atHigh));
        leave = std::min(leave, std::max(atLow, atHigh));
    }
    if (enter > leave)
        return {};
    return std::array{from + along * enter, from + along * leave};
}

Box Box::around(std::span<const Vec3> points) {
    Box box;
    for (const Vec3& point : points)
        box.add(point);
    return box;
}

Side sideOf(Corners corners, const Plane& plane, double tolerance) {
    bool front = false;
    bool back = false;
    for (const Vec3& corner : corners) {
        const double distance = plane.distanceTo(corner);
        front |= distance > tolerance;
        back |= distance < -tolerance;
    }
    if (front)
        return back ? Side::Both : Side::Front;
    return back ? Side::Back : Side::On;
}

Winding clipped(Corners corners, const Plane& plane, double tolerance) {
    const Side side = sideOf(corners, plane, tolerance);
    if (side != Side::Both)
        return side == Side::Front ? Winding(corners.begin(), corners.end()) : Winding();

    Winding kept;
    kept.reserve(corners.size() + 1);
    Vec3 from = corners.back();
    double fromDistance = plane.distanceTo(from);
    for (const Vec3& to : corners) {
        const double toDistance = plane.distanceTo(to);
        // Always measured from the front corner, so that both polygons at an edge get the very same point.
        if (fromDistance > tolerance && toDistance < -tolerance)
            kept.push_back(from + (to - from) * (fromDistance / (fromDistance - toDistance)));
        else if (toDistance > tolerance && fromDistance < -tolerance)
            kept.push_back(to + (from - to) * (toDistance / (toDistance - fromDistance)));
        if (toDistance >= -tolerance)
            kept.push_back(to);
        from = to;
        fromDistance = toDistance;
    }
    return kept;
}

std::optional<std::array<Vec3, 2>> cutThrough(Corners corners, const Plane& plane) {
    if (corners.empty())
        return {};
    std::optional<Vec3> firstEnd;
    Vec3 from = corners.back();
    double fromDistance = plane.distanceTo(from);
    for (const Vec3& to : corners) {
        const double toDistance = plane.distanceTo(to);
        if ((fromDistance > 0) != (toDistance > 0)) {
            const Vec3 crossing = glm::mix(from, to, fromDistance / (fromDistance - toDistance));
            if (firstEnd)
                return std::array{*firstEnd, crossing};
            firstEnd = crossing;
        }
        from = to;
        fromDistance = toDistance;
    }
    return {};
}

Vec3 areaVector(Corners corners) {
    Vec3 sum{0};
    for (std::size_t i = 2; i < corners.size(); ++i)
        sum += glm::cross(corners[i - 1] - corners[0], corners[i] - corners[0]);
    return sum / 2.0;
}

Vec3 centreOf(Corners corners) {
    Vec3 sum{0};
    for (const Vec3& corner : corners)
        sum += corner;
    return sum / static_cast<double>(corners.size());
}

Winding sectionOf(const Box& box, const Plane& plane) {
    const Vec3 helper = std::abs(plane.normal.z) < 0.9 ? worldUp : Vec3(1, 0, 0);
    const Vec3 across = glm::normalize(glm::cross(helper, plane.normal)) * box.diagonal();
    const Vec3 upward = glm::cross(plane.normal, across);
    const Vec3 middle = box.centre() - plane.normal * plane.distanceTo(box.centre());
    Winding section{middle - across - upward, middle + across - upward, middle + across + upward,
                    middle - across + upward};
    for (int axis = 0; axis < 3; ++axis) {
        Vec3 inward{0};
        inward[axis] = 1;
        section = clipped(section, Plane::through(box.low, inward), 0);
        section = clipped(section, Plane::through(box.high, -inward), 0);
    }
    return section;
}

// Andrew's monotone chain (1979): the lower half of the outline from left to right, then the upper half back.
std::vector<Vec2> footprintOf(Corners points) {
    std::vector<Vec2> sorted(points.begin(), points.end());
    std::ranges::sort(sorted, [](Vec2 a, Vec2 b) { return std::tie(a.x, a.y) < std::tie(b.x, b.y); });
    std::vector<Vec2> outline;
    for (int half = 0; half < 2 && !sorted.empty(); ++half) {
        const std::size_t start = outline.size();
        for (const Vec2& point : sorted) {
            while (outline.size() >= start + 2 &&
                   cross(outline.back() - outline[outline.size() - 2], point - outline.back()) <= 0)
                outline.pop_back();
            outline.push_back(point);
        }
        outline.pop_back();
        std::ranges::reverse(sorted);
    }
    return outline;
}

} // namespace sightline
