#include "renderers/painter/newell.h"

#include <set>

namespace sightline::painter {
namespace {

/// The part of a piece that is in view.
struct Seen {
    Winding corners;
    std::vector<Vec2> outline;
    Box box;     ///< On the screen, with the depth as z.
    Plane plane; ///< The eye is in front of it.
};

constexpr double hair = 1e-7; // In pixels. Neighbours touch, but do not overlap.

/// Whether one edge of a convex outline has all of the other outline outside.
bool hasPartingEdge(std::span<const Vec2> outline, std::span<const Vec2> other) {
    double area = 0;
    for (std::size_t i = 2; i < outline.size(); ++i)
        area += cross(outline[i - 1] - outline[0], outline[i] - outline[0]);
    for (std::size_t i = 0; i < outline.size(); ++i) {
        const Vec2 edge = (outline[(i + 1) % outline.size()] - outline[i]) * (area < 0 ? -1.0 : 1.0);
        const double slack = hair * glm::length(edge);
        if (glm::length(edge) > hair &&
            std::ranges::all_of(other, [&](Vec2 point) { return cross(edge, point - outline[i]) <= slack; }))
            return true;
    }
    return false;
}

class Mender {
public:
    explicit Mender(const raster::DrawList& list)
        : m_projection(list.projection), m_tolerance(m_projection.nearDepth / 1000), m_result{list.mesh->emptied()} {
        for (int entry = 0; entry < list.size(); ++entry)
            addPiece(list.mesh->cornersOf(list.polygonOf(entry)), list.polygonOf(entry), entry);
    }

    Mended mend(int mostRepairs) {
        while (!m_unpainted.empty()) {
            if (m_waiting.empty())
                m_waiting.push_back(m_unpainted.begin()->second);
            const int rearmost = m_waiting.back();
            m_result.isComplete = sizeOf(m_result.repairs) < mostRepairs;
            const int other = m_result.isComplete ? oneThatMayBeHiddenBy(rearmost) : none;
            if (other == none) {
                paint(rearmost);
            } else if (std::ranges::find(m_waiting, other) == m_waiting.end()) {
                m_waiting.push_back(other);
                m_result.repairs.push_back({rearmost, other});
            } else {
                breakRing(rearmost, other);
            }
        }
        return std::move(m_result);
    }

private:
    /// The five tests, cheapest first. One that succeeds is enough.
    bool cannotHide(const Seen& p, const Seen& q) const {
        const auto areApartAlong = [&](int axis) {
            return p.box.high[axis] <= q.box.low[axis] + hair || q.box.high[axis] <= p.box.low[axis] + hair;
        };
        const auto liesWholly = [&](const Seen& seen, const Plane& plane, Side wanted) {
            const Side side = sideOf(seen.corners, plane, m_tolerance);
            return side == wanted || side == Side::On;
        };
        return areApartAlong(0) || areApartAlong(1) || liesWholly(p, q.plane, Side::Back) ||
               liesWholly(q, p.plane, Side::Front) || hasPartingEdge(p.outline, q.outline) ||
               hasPartingEdge(q.outline, p.outline);
    }

    int oneThatMayBeHiddenBy(int piece) const {
        for (const auto& [key, other] : m_unpainted) {
            if (m_seen[other].box.high.z <= m_seen[piece].box.low.z)
                break; // It is wholly nearer, and so are all after it.
            if (other != piece && !cannotHide(m_seen[piece], m_seen[other]))
                return other;
        }
        return none;
    }

    void breakRing(int rearmost, int other) {
        const std::vector ring(std::ranges::find(m_waiting, other), m_waiting.end());
        for (auto piece = ring.rbegin(); piece != ring.rend(); ++piece) {
            for (const int cutter : ring) {
                if (cutter != *piece &&
                    sideOf(m_seen[*piece].corners, m_seen[cutter].plane, m_tolerance) == Side::Both) {
                    m_result.repairs.push_back({rearmost, other, *piece, cutter, cut(*piece, m_seen[cutter].plane)});
                    m_waiting.clear();
                    return;
                }
            }
        }
        paint(rearmost); // Only rounding can make a ring in which no plane cuts a polygon.
    }

    Range cut(int piece, Plane plane) {
        const Polygon whole = m_result.pieces.polygons[piece];
        const Corners corners = m_result.pieces.cornersOf(whole);
        const int first = sizeOf(m_seen);
        m_unpainted.erase(keyOf(piece));
        for (const Winding& half :
             {clipped(corners, plane.flipped(), m_tolerance), clipped(corners, plane, m_tolerance)})
            addPiece(half, whole, m_result.origins[piece]);
        return {first, sizeOf(m_seen)};
    }

    void paint(int piece) {
        m_result.order.push_back(piece);
        m_unpainted.erase(keyOf(piece));
        m_waiting.pop_back();
    }

    void addPiece(Corners corners, const Polygon& whole, int origin) {
        Seen seen{.corners = {corners.begin(), corners.end()},
                  .plane = whole.plane.distanceTo(m_projection.eye) > 0 ? whole.plane : whole.plane.flipped()};
        for (const Plane& side : m_projection.frustum)
            seen.corners = clipped(seen.corners, side, 0);
        for (const Vec3& corner : seen.corners) {
            const Vec3 view = m_projection.viewFromWorld(corner);
            seen.outline.push_back(m_projection.screenFromView(view));
            seen.box.add({seen.outline.back(), view.z});
        }
        m_result.pieces.addPiece(corners, whole);
        m_result.origins.push_back(origin);
        m_seen.push_back(std::move(seen));
        m_unpainted.insert(keyOf(sizeOf(m_seen) - 1));
    }

    std::pair<double, int> keyOf(int piece) const { return {-m_seen[piece].box.high.z, piece}; }

    Projection m_projection;
    double m_tolerance;
    Mended m_result;
    std::vector<Seen> m_seen;
    std::set<std::pair<double, int>> m_unpainted; ///< By the depth of the farthest corner, farthest first.
    std::vector<int> m_waiting;                   ///< Each waits for the next to be painted.
};

} // namespace

Mended mendOrder(const raster::DrawList& list, int mostRepairs) { return Mender(list).mend(mostRepairs); }

} // namespace sightline::painter
