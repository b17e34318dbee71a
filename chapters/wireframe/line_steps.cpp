#include "chapters/wireframe/line_steps.h"

namespace sightline::wireframe {
namespace {

Vec2 centreOf(Pixel pixel) { return {pixel.x + 0.5, pixel.y + 0.5}; }

void drawPartly(View& view, const Line& line, Rgb colour) {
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

LineSteps::Count LineSteps::draw(View& view, Position at) const {
    view.frame = Frame(size, screenColour);
    const int current = edgeAt(at.step);
    Count counted;
    const auto finish = [&](const Line& line) {
        ++counted.finished;
        counted.cut += line.cutAtNearPlane ? 1 : 0;
        counted.pixels += line.pixelCount();
    };
    for (int edge = 0; edge < current; ++edge) {
        const Line line = lineOf(edge);
        if (line.fate == Line::Fate::Drawn)
            drawLine(line, colourOf(edge), view.frame);
        finish(line);
    }
    if (current == none)
        return counted;

    const Line line = lineOf(current);
    view.substeps = Substeps::upTo(at.substep, std::max(1, line.pixelCount()));
    if (line.fate == Line::Fate::Drawn)
        drawPartly(view, line, colourOf(current));
    else
        view.highlights.tag(Role::Current, Vec2(size.width / 2.0, size.height / 20.0),
                            line.fate == Line::Fate::Behind ? phrase("wireframe", "behind the eye")
                                                            : phrase("wireframe", "outside the picture"));
    if (view.substeps.areComplete())
        finish(line);
    else
        counted.pixels += view.substeps.done;
    return counted;
}

std::vector<Touch> LineSteps::touchesOf(Pixel pixel, const Ruler& ruler) const {
    std::vector<Touch> touches;
    Frame scratch(size);
    for (int edge = 0; edge < count; ++edge) {
        const Line line = lineOf(edge);
        drawLine(line, phosphor, scratch, [&](const PixelSet& set) {
            if (set.pixel == pixel)
                touches.push_back(
                    {stepsBefore + edge + 1, true, line.depthAt(pixel),
                     phrase("wireframe",
                            "The line of [edge %1](current) lit this pixel. The edge passes it at depth %2.")
                         .with(edge + 1, ruler(line.depthAt(pixel)))});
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
