#include "app/window/loupe_item.h"

#include <QPainter>

namespace sightline {
namespace {

QImage magnified(const Frame& frame, Pixel centre, int side, const Look& look) {
    constexpr int radius = 4;
    constexpr int across = 2 * radius + 1;
    Frame part({across, across});
    Layer marks;
    Shape& grid = marks.lines(Role::Ink).faint().tinted(rgb(0x808080));
    for (int y = 0; y < across; ++y) {
        grid.addLine({0, y}, {across, y});
        grid.addLine({y, 0}, {y, across});
        for (int x = 0; x < across; ++x)
            if (const Pixel source{centre.x + x - radius, centre.y + y - radius}; frame.size.contains(source))
                part[{x, y}] = frame[source];
    }
    marks.loop(Role::Current, Extent{Vec2(radius - 0.1), Vec2(radius + 1.1)}.corners()).strong();

    QImage image(side, side, QImage::Format_RGB32);
    QPainter painter(&image);
    paintImage(painter, {.frame = part, .highlights = marks}, image.rect(),
               {look.palette, look.language, side / 150.0});
    painter.end();
    return image;
}

} // namespace

void LoupeItem::refresh() {
    const Page& page = session()->page();
    const std::optional<Pixel> pixel = page.request.pixel;
    m_isActive = pixel.has_value();
    if (pixel) {
        m_place = session()->say(phrase("app", "column %1, row %2").with(pixel->x + 1, pixel->y + 1));
        m_story = htmlOf(storyOf(*pixel, page.touches, *page.shown).text, session()->display().look);
        polish();
    }
    emit changed();
}

void LoupeItem::updatePolish() {
    const Page& page = session()->page();
    const int side = qRound(width() * page.request.display.pixelRatio);
    if (page.request.pixel && side > 0)
        setPicture(magnified(page.shown->view.frame, *page.request.pixel, side, page.request.display.look));
}

} // namespace sightline
