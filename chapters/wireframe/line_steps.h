#pragma once

#include "chapters/lesson/state.h"
#include "chapters/lesson/view.h"
#include "chapters/lesson/wording.h"
#include "renderers/wireframe/wireframe.h"

#include <functional>

namespace sightline::wireframe {

inline constexpr Rgb screenColour = rgb(0x0D1117);
inline constexpr Rgb phosphor = rgb(0x9CF2B8);

/// A polygon's colour, bright enough for the dark screen.
Rgb lineColourOf(const Mesh& mesh, int polygon);

/// One step for each edge, and a sub-step for each pixel of its line: how all wireframe lessons end.
struct LineSteps {
    struct Count {
        int finished = 0;
        int cut = 0;
        std::int64_t pixels = 0;
    };

    /// The edge of a step, or `none` in the steps before.
    int edgeAt(int step) const { return step > stepsBefore ? step - stepsBefore - 1 : none; }
    /// Gives the view its frame and, within an edge's step, its sub-steps and the line's highlight.
    Count draw(View& view, Position at) const;
    std::vector<Touch> touchesOf(Pixel pixel, const Ruler& ruler) const;
    Phase phase() const { return {phrase("wireframe", "Edge %1 of %2"), count}; }

    int stepsBefore;
    int count;
    Size size;
    std::function<Line(int edge)> lineOf;
    std::function<Rgb(int edge)> colourOf;
};

/// What the line has come to: how many pixels it takes, or why it has none.
Text fateOf(const Line& line, Substeps pixels);

} // namespace sightline::wireframe
