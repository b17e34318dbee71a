// Floors and ceilings. They are level, so all pixels in one row of a visplane have the same depth.
#pragma once

#include "renderers/core/stepping.h"
#include "renderers/doom/screen.h"

namespace sightline::doom {

/// Infinite on the horizon.
double depthOfRow(const Screen& screen, const Visplane& plane, int y);
void drawSpan(Screen& screen, const Visplane& plane, int y, Range columns);
/// Each of its pixels needs a depth of its own, unless it is sky.
void drawFlatColumn(Screen& screen, const Visplane& plane, int column);
/// Gives the sky's colour to all that no wall has closed, as where the eye is outside the map. Returns how many pixels
/// that was.
int fillVoid(Screen& screen);

/// A row or a column of a visplane.
struct FlatDrawn {
    Range columns;
    Range rows;
};

template <class Observer = Unobserved>
void drawPlane(Screen& screen, const Visplane& plane, const Observer& observe = {}) {
    const bool inColumns = !screen.settings.drawsSpans || screen.map.materials[plane.key.material].isSky();
    Range rows{screen.size().height, 0};
    for (int column = plane.columns.begin; column < plane.columns.end; ++column) {
        const Range own = plane.rows[column];
        if (own.count() == 0)
            continue;
        if (inColumns) {
            drawFlatColumn(screen, plane, column);
            observe(FlatDrawn{{column, column + 1}, own});
        } else {
            rows = {std::min(rows.begin, own.begin), std::max(rows.end, own.end)};
        }
    }
    for (int y = rows.begin; y < rows.end; ++y) {
        const auto isInside = [&](int column) { return column < plane.columns.end && plane.rows[column].contains(y); };
        for (Range span{plane.columns.begin, plane.columns.begin}; span.end < plane.columns.end;
             span.begin = ++span.end) {
            while (isInside(span.end))
                ++span.end;
            if (span.count() > 0) {
                drawSpan(screen, plane, y, span);
                observe(FlatDrawn{span, {y, y + 1}});
            }
        }
    }
}

} // namespace sightline::doom
