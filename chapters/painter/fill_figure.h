// The subject of the lesson on filling: two triangles that share an edge, on a picture of few pixels.
#pragma once

#include "chapters/lesson/state.h"
#include "chapters/lesson/view.h"
#include "renderers/raster/scan.h"

namespace sightline::painter {

/// Who gets a centre that lies right on an edge.
enum class EdgeRule { TopLeft, Both, Neither };

struct FillFigure {
    /// The corners are given in pixels of this size, whatever the picture's.
    static constexpr Size usualSize{16, 10};

    struct Row {
        int triangle;
        raster::RowCrossed edges;
        Range columns;
    };

    explicit FillFigure(const State& state);

    /// ABC, or its neighbour ACD.
    std::array<Vec2, 3> triangle(int index) const { return {corners[0], corners[1 + index], corners[2 + index]}; }
    /// As the rasteriser finds them, from top to bottom.
    std::vector<Row> rowsOf(int index, EdgeRule rule) const;
    /// The pixels whose centres lie on the edge AC, between its ends.
    std::vector<Pixel> pixelsOnSharedEdge() const;

    Vec2 inPlan(Vec2 screen) const { return screen / m_scale * Vec2(1, -1); }
    Vec2 onScreen(Vec2 place) const { return place * m_scale * Vec2(1, -1); }
    std::vector<Vec2> outlineInPlan(int index) const;
    /// The magnified grid, with the pixels' centres and numbers along its sides.
    Panel grid() const;

    Size size;
    std::array<Vec2, 4> corners{}; ///< On the screen.

private:
    Vec2 m_scale;
};

} // namespace sightline::painter
