// Which pixels does a convex polygon cover? Those whose centre is inside; row by row they form spans.
#pragma once

#include "renderers/core/geometry.h"
#include "renderers/core/parallel.h"
#include "renderers/core/stepping.h"

#include <algorithm>

namespace sightline::raster {

// The top-left rule gives a centre that lies right on an edge to exactly one of the two polygons there. We get it by
// sampling a hair right of and below the centre, which also holds where rounding has nudged the edge.
inline constexpr Vec2 samplePoint{0.5 + 1e-6, 0.5 + 1e-10};

inline int firstColumnFrom(double x) { return static_cast<int>(std::ceil(x - samplePoint.x)); }
inline int firstRowFrom(double y) { return static_cast<int>(std::ceil(y - samplePoint.y)); }

/// Follows one side of a polygon downwards from its top corner.
class SideWalk {
public:
    SideWalk(std::span<const Vec2> corners, int top, int direction)
        : m_corners(corners), m_index(top), m_direction(direction), m_upper(corners[top]), m_lower(corners[top]) {}

    /// Rows must come in order, and lie within the polygon.
    double xInRow(int row) {
        while (row >= m_endRow) {
            m_index = (m_index + m_direction + sizeOf(m_corners)) % sizeOf(m_corners);
            m_upper = m_lower;
            m_lower = m_corners[m_index];
            m_endRow = firstRowFrom(m_lower.y);
            m_slope = m_lower.y > m_upper.y ? (m_lower.x - m_upper.x) / (m_lower.y - m_upper.y) : 0;
        }
        return m_upper.x + (row + samplePoint.y - m_upper.y) * m_slope;
    }

private:
    std::span<const Vec2> m_corners;
    int m_index;
    int m_direction;
    Vec2 m_upper;
    Vec2 m_lower;
    int m_endRow = std::numeric_limits<int>::min();
    double m_slope = 0;
};

/// Where the line through a row's centres meets the polygon's edges.
struct RowCrossed {
    int y;
    double left;
    double right;
};

/// Calls `span(y, columns)` for each of the rows in which the polygon covers a pixel.
template <class SpanHandler, class Observer = Unobserved>
void scan(std::span<const Vec2> corners, int width, Range rows, const SpanHandler& span, const Observer& observe = {}) {
    const auto [top, bottom] = std::ranges::minmax_element(corners, [](Vec2 a, Vec2 b) { return a.y < b.y; });
    const int topIndex = static_cast<int>(top - corners.begin());
    SideWalk one(corners, topIndex, 1);
    SideWalk other(corners, topIndex, -1);
    const int endRow = std::min(rows.end, firstRowFrom(bottom->y));
    for (int y = std::max(rows.begin, firstRowFrom(top->y)); y < endRow; ++y) {
        const double a = one.xInRow(y);
        const double b = other.xInRow(y);
        observe(RowCrossed{y, std::min(a, b), std::max(a, b)});
        const Range columns{std::max(0, firstColumnFrom(std::min(a, b))),
                            std::min(width, firstColumnFrom(std::max(a, b)))};
        if (columns.count() > 0)
            span(y, columns);
    }
}

} // namespace sightline::raster
