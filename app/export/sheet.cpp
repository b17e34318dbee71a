#include "app/export/sheet.h"

#include "app/export/paragraph.h"
#include "chapters/diagram/diagram_painter.h"

#include <QPainter>

namespace sightline {
namespace {

constexpr QSize slide(1600, 900);
constexpr double margin = 32;
constexpr double lineScale = 1.3;

QSize inQt(Size size) { return {size.width, size.height}; }

void paintWords(QPainter& painter, const Text& text, const QRectF& area, const QFont& font, const QColor& colour,
                const Look& look) {
    Paragraph(text, area.width(), font, colour, look).paint(painter, area.topLeft());
}

void paintCounters(QPainter& painter, const View& view, const QRectF& area, const Look& look) {
    constexpr double gap = 10;
    QRectF tile(area.topLeft(), QSizeF((area.width() + gap) / View::countersShown - gap, area.height()));
    for (const Counter& counter : view.shownCounters()) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(look.palette->well);
        painter.drawRoundedRect(tile, 10, 10);
        paintWords(painter, counter.text(), tile.adjusted(14, 12, 0, 0), look.font(24, QFont::Bold), look.palette->ink,
                   look);
        paintWords(painter, counter.label, tile.adjusted(14, 58, -4, 0), look.font(14, QFont::Medium),
                   look.palette->ink, look);
        paintWords(painter, counter.detail, tile.adjusted(14, 84, -4, 0), look.font(12), look.palette->mutedInk, look);
        tile.translate(tile.width() + gap, 0);
    }
}

void paintSlide(QPainter& painter, const Shown& shown, const Viewport& viewport, const Look& look) {
    const QRectF page = QRectF({0, 0}, slide).adjusted(margin, margin - 6, -margin, 0);
    const double paneWidth = (page.width() - margin) / 2;
    const QRectF left(page.left(), 92, paneWidth, 660);
    const QRectF right = left.translated(paneWidth + margin, 0);
    constexpr double counterHeight = 130;

    paintWords(painter, shown.state.lesson->title, page, look.font(26, QFont::Bold), look.palette->ink, look);
    paintDiagram(painter, shown.view.diagram, shown.state.camera, left, look, viewport);
    const QRectF room = right.adjusted(0, 0, 0, -counterHeight - 50);
    QRectF image({}, QSizeF(inQt(shown.view.imageSize())).scaled(room.size(), Qt::KeepAspectRatio));
    image.moveCenter(room.center());
    paintImage(painter, shown.view, image.toRect(), look);
    paintWords(painter, shown.run ? shown.outline.labelOf(shown.state.position.step) : Text(),
               right.translated(0, room.height() + 12), look.font(15, QFont::DemiBold), look.palette->mutedInk, look);
    paintCounters(painter, shown.view, right.adjusted(0, right.height() - counterHeight, 0, 0), look);
    paintWords(painter, shown.view.caption, page.translated(0, left.bottom() - 2), look.font(20), look.palette->ink,
               look);
}

} // namespace

QSize Sheet::sizeFor(const Shown& shown) const {
    const QSize frame = inQt(shown.state.size);
    switch (part) {
    case Part::Both: return slide;
    case Part::OnlyDiagram: return {900, 800};
    // By a whole factor, so that all pixels are equally wide.
    case Part::OnlyImage:
        return inQt(shown.view.imageSize()) * std::max(1, 960 / std::max(frame.width(), frame.height()));
    case Part::BarePixels: break;
    }
    return frame;
}

void Sheet::paint(QPainter& painter, const Shown& shown) const {
    const QRectF whole({0, 0}, sizeFor(shown));
    const Look large{look.palette, look.language, lineScale};
    painter.fillRect(whole, part == Part::BarePixels ? Qt::black : look.palette->card);
    painter.setRenderHint(QPainter::Antialiasing, part != Part::BarePixels);
    switch (part) {
    case Part::Both: paintSlide(painter, shown, viewport, large); break;
    case Part::OnlyDiagram:
        paintDiagram(painter, shown.view.diagram, shown.state.camera, whole.adjusted(16, 16, -16, -12), large,
                     viewport);
        break;
    case Part::OnlyImage: paintImage(painter, shown.view, whole, large); break;
    case Part::BarePixels: painter.drawImage(0, 0, sightline::imageOf(shown.view.frame)); break;
    }
}

QImage Sheet::imageOf(const Shown& shown) const {
    constexpr int largestSide = 16'384;
    const QSize size = pixelsFor(shown);
    if (std::max(size.width(), size.height()) > largestSide)
        throw Refusal{
            phrase("export", "A picture may have at most %1 pixels a side. Choose a smaller scale.").with(largestSide)};
    QImage image(size, QImage::Format_RGB32);
    if (image.isNull())
        throw std::bad_alloc();
    QPainter painter(&image);
    painter.scale(1.0 * size.width() / sizeFor(shown).width(), 1.0 * size.height() / sizeFor(shown).height());
    paint(painter, shown);
    painter.end();
    return image;
}

} // namespace sightline
