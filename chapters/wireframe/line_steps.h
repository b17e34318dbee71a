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
class LineSteps {
public:
    struct Count {
        int finished = 0;
        int cut = 0;
        std::int64_t pixels = 0;
    };

    /// Projects all edges at once, on all cores.
    LineSteps(int stepsBefore, int count, Size size, std::function<Line(int edge)> project,
              std::function<Rgb(int edge)> colourOf);

    int count() const { return m_count; }
    Line lineOf(int edge) const { return m_project(edge); }
    int stepOf(int edge) const { return m_stepsBefore + edge + 1; }
    /// The edge of a step, or `none` in the steps before.
    int edgeAt(int step) const { return step > m_stepsBefore ? step - m_stepsBefore - 1 : none; }
    Phase phase() const { return {phrase("wireframe", "Edge %1 of %2"), m_count}; }

    /// Gives the view its frame and, within an edge's step, its sub-steps and the line's highlight.
    Count draw(View& view, Position at) const;
    std::vector<Touch> touchesOf(Pixel pixel, const Ruler& ruler) const;

private:
    /// Of an edge that is drawn or cut. In a large scene, most are neither.
    struct Outcome {
        int edge;
        Stroke stroke;
        bool isDrawn;
        bool isCut;
    };

    int m_stepsBefore;
    int m_count;
    Size m_size;
    std::function<Line(int)> m_project;
    std::function<Rgb(int)> m_colourOf;
    std::vector<Outcome> m_outcomes;
};

/// What the line has come to: how many pixels it takes, or why it has none.
Text fateOf(const Line& line, Substeps pixels);

} // namespace sightline::wireframe
