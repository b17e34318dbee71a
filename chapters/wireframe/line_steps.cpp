#include "chapters/wireframe/line_steps.h"

#include "renderers/core/parallel.h"

namespace sightline::wireframe {
namespace {

Vec2 centreOf(Pixel pixel) { return {pixel.x + 0.5, pixel.y + 0.5}; }

void drawPartly(View& view, const Stroke& line, Rgb colour) {
    Pixel tip = line.first;
    int drawn = 0;
    if (view.substeps.done > 0)
        runUntil([&] {
            drawLine(line, colour, view.frame, [&](const PixelSet& set) {
                tip = set.pixel;
                if (++drawn == view.substeps.done)
                    throw Stop{};
            });
        });
    view.substepLabel = phrase("wireframe", "Pixel %1 of %2");
    view.highlights.line(Role::Current, centreOf(line.first), centreOf(tip)).strong();
    view.highlights.dot(Role::Current, centreOf(tip));
}

} // namespace

Rgb lineColourOf(const Mesh& mesh, int polygon) {
    return mixed(mesh.materialOf(mesh.polygons[polygon]).colour, rgb(0xFFFFFF), 0.3);
}

LineSteps::LineSteps(int stepsBefore, int count, Size size, std::function<Line(int)> project,
                     std::function<Rgb(int)> colourOf)
    : m_stepsBefore(stepsBefore), m_count(count), m_size(size), m_project(std::move(project)),
      m_colourOf(std::move(colourOf)) {
    constexpr int pieceSize = 8192;
    std::vector<std::vector<Outcome>> pieces(count / pieceSize + 1);
    inParallel({0, count}, pieceSize, [&](Range edges) {
        for (int edge = edges.begin; edge < edges.end; ++edge)
            if (const Line line = lineOf(edge); line.fate == Line::Fate::Drawn || line.cutAtNearPlane)
                pieces[edge / pieceSize].push_back(
                    {edge, line.stroke, line.fate == Line::Fate::Drawn, line.cutAtNearPlane});
    });
    for (const std::vector<Outcome>& piece : pieces)
        m_outcomes.insert(m_outcomes.end(), piece.begin(), piece.end());
}

LineSteps::Count LineSteps::draw(View& view, Position at) const {
    view.frame = Frame(m_size, screenColour);
    const int current = edgeAt(at.step);
    if (current == none)
        return {};
    Count counted{.finished = current};
    for (auto earlier = m_outcomes.begin(); earlier != m_outcomes.end() && earlier->edge < current; ++earlier) {
        counted.cut += earlier->isCut ? 1 : 0;
        if (earlier->isDrawn) {
            drawLine(earlier->stroke, m_colourOf(earlier->edge), view.frame);
            counted.pixels += earlier->stroke.pixelCount();
        }
    }

    const Line line = lineOf(current);
    view.substeps = Substeps::upTo(at.substep, std::max(1, line.pixelCount()));
    if (line.fate == Line::Fate::Drawn)
        drawPartly(view, line.stroke, m_colourOf(current));
    else
        view.highlights.tag(Role::Current, Vec2(m_size.width / 2.0, m_size.height / 20.0),
                            line.fate == Line::Fate::Behind ? phrase("wireframe", "behind the eye")
                                                            : phrase("wireframe", "outside the picture"));
    counted.pixels += std::min(view.substeps.done, line.pixelCount());
    if (view.substeps.areComplete()) {
        ++counted.finished;
        counted.cut += line.cutAtNearPlane ? 1 : 0;
    }
    return counted;
}

std::vector<Touch> LineSteps::touchesOf(Pixel pixel, const Ruler& ruler) const {
    std::vector<Touch> touches;
    Frame scratch(m_size);
    for (const Outcome& outcome : m_outcomes) {
        if (!outcome.isDrawn)
            continue;
        drawLine(outcome.stroke, phosphor, scratch, [&](const PixelSet& set) {
            if (set.pixel != pixel)
                return;
            const double depth = lineOf(outcome.edge).depthAt(pixel);
            touches.push_back(
                {stepOf(outcome.edge), true, depth,
                 phrase("wireframe", "The line of [edge %1](current) lit this pixel. The edge passes it at depth %2.")
                     .with(outcome.edge + 1, ruler(depth))});
        });
    }
    return touches;
}

Text fateOf(const Line& line, Substeps pixels) {
    if (line.fate == Line::Fate::Behind)
        return phrase("wireframe", "Neither end is in front of the near plane, so it is skipped.");
    if (line.fate == Line::Fate::Beside)
        return phrase("wireframe", "Its line lands outside the picture.");
    return pixels.areComplete()
               ? plural("wireframe", "The line takes %1 pixel(s).").with(pixels.total)
               : phrase("wireframe", "The line has reached pixel %1 of %2.").with(pixels.done, pixels.total);
}

} // namespace sightline::wireframe
