#include "chapters/diagram/layer_painter.h"

#include <QPainter>

namespace sightline {
namespace {

constexpr std::array<std::array<double, 2>, 8> directions{
    {{1, 0}, {0, 1}, {0, -1}, {-1, 0}, {1, 1}, {1, -1}, {-1, 1}, {-1, -1}}};

class LabelPainter {
public:
    LabelPainter(QPainter& painter, const Layer& layer, const Placement& placement, const Look& look,
                 QList<QRectF> taken)
        : m_painter(painter), m_placement(placement), m_look(look), m_taken(std::move(taken)) {
        for (const Shape& shape : layer.shapes)
            noteBoldLines(shape);
    }

    void paint(const Shape& shape) {
        const QPointF anchor = toPoint(m_placement.pageFrom(shape.points.front()));
        if (!m_placement.area.adjusted(-1, -1, 1, 1).contains(anchor))
            return;
        const QString text = shape.label.in(m_look.language);
        const bool isSmall = shape.weight == Weight::Faint;
        const double size = shape.kind == Shape::Kind::Name ? 16 : 13.5;
        const QFont font = m_look.font(isSmall ? 12 : size, isSmall ? QFont::Medium : QFont::Bold);
        const QSizeF words(QFontMetricsF(font).horizontalAdvance(text), font.pixelSize());

        const bool sitsOnPoint = shape.kind == Shape::Kind::Badge || shape.kind == Shape::Kind::Word;
        const QSizeF room = sizeAround(words, shape.kind);
        const std::optional<QRectF> box = sitsOnPoint ? placeOn(anchor, room, shape) : placeBeside(anchor, room, shape);
        if (!box)
            return;
        m_taken.append(*box);
        const QColor ink = paintGround(shape, *box);
        m_painter.setFont(font);
        m_painter.setPen(ink);
        m_painter.drawText(box->center() + QPointF(-words.width() / 2, 0.36 * words.height()), text);
    }

private:
    void noteBoldLines(const Shape& shape) {
        const bool isLines = shape.kind == Shape::Kind::Lines || shape.kind == Shape::Kind::Arrow;
        if (!isLines || (shape.weight < Weight::Strong && shape.role != Role::Current) || shape.points.size() > 40)
            return;
        for (const Vec2& point : shape.points)
            m_boldLines.push_back(m_placement.pageFrom(point));
    }

    QSizeF sizeAround(QSizeF words, Shape::Kind kind) const {
        if (kind == Shape::Kind::Tag)
            return words + QSizeF(16, 11) * m_look.scale;
        if (kind != Shape::Kind::Badge)
            return words + QSizeF(4, 3) * m_look.scale;
        const double diameter = words.height() + 12 * m_look.scale;
        return {std::max(diameter, words.width() + 8 * m_look.scale), diameter};
    }

    QRectF boxAt(QPointF centre, QSizeF size) const {
        const QRectF& area = m_placement.area;
        return {QPointF(std::max(area.left(), std::min(centre.x() - size.width() / 2, area.right() - size.width())),
                        std::max(area.top(), std::min(centre.y() - size.height() / 2, area.bottom() - size.height()))),
                size};
    }

    bool isFree(const QRectF& box) const {
        const QRectF core = box.adjusted(1.5, 1.5, -1.5, -1.5);
        return std::ranges::none_of(m_taken, [&](const QRectF& other) { return other.intersects(core); });
    }

    bool crossesBoldLine(const QRectF& box) const {
        const double margin = 3 * m_look.scale;
        for (std::size_t i = 0; i + 1 < m_boldLines.size(); i += 2)
            if (clippedLine(m_boldLines[i], m_boldLines[i + 1], toVec(box.topLeft()) - margin,
                            toVec(box.bottomRight()) + margin))
                return true;
        return false;
    }

    std::optional<QRectF> placeOn(QPointF anchor, QSizeF size, const Shape& shape) const {
        const QRectF box = boxAt(anchor, size);
        if (isFree(box))
            return box;
        // A badge is still understood if it just touches its point.
        for (const double shift : {0.5, 0.9})
            for (const auto& [x, y] : directions)
                if (const QRectF moved = boxAt(anchor + QPointF(x, y) * shift * size.height(), size);
                    shape.kind == Shape::Kind::Badge && isFree(moved))
                    return moved;
        return shape.role == Role::Current ? std::optional(box) : std::nullopt;
    }

    std::optional<QRectF> placeBeside(QPointF anchor, QSizeF size, const Shape& shape) const {
        auto sides = directions;
        std::ranges::stable_sort(sides, std::greater(), [&](const auto& side) {
            return glm::dot(glm::normalize(Vec2(side[0], side[1])), shape.lean * m_placement.scale);
        });
        std::optional<QRectF> secondBest;
        for (const double gap : {9 * m_look.scale, 18 * m_look.scale}) {
            for (const auto& [x, y] : sides) {
                const QRectF box =
                    boxAt(anchor + QPointF(x * (size.width() / 2 + gap), y * (size.height() / 2 + gap)), size);
                if (!isFree(box) || box.contains(anchor))
                    continue;
                if (!crossesBoldLine(box))
                    return box;
                secondBest = secondBest.value_or(box);
            }
        }
        return secondBest ? secondBest : placeOn(anchor, size, shape);
    }

    /// Paints what lies beneath the words, and returns their colour.
    QColor paintGround(const Shape& shape, const QRectF& box) {
        const Palette& palette = *m_look.palette;
        const QColor colour = palette.colourOf(shape.role);
        if (shape.kind == Shape::Kind::Tag) {
            m_painter.setPen(QPen(colour, 1.2 * m_look.scale));
            m_painter.setBrush(palette.card);
            m_painter.drawRoundedRect(box, 6 * m_look.scale, 6 * m_look.scale);
        }
        if (shape.kind != Shape::Kind::Badge)
            return shape.weight == Weight::Heavy ? palette.onColour : colour;

        const bool isHollow = shape.role == Role::Pending || shape.role == Role::Rejected;
        const bool isTinted = shape.tint != undrawn && !isHollow;
        const Rgb tint = palette.isForPrint ? rgb(0xFFFFFF) : shape.tint;
        const QColor fill = isHollow ? palette.card : colour;
        m_painter.setPen(QPen(colour, (shape.role == Role::Current ? 3.2 : 1.6) * m_look.scale));
        m_painter.setBrush(isTinted ? QColor(tint) : fill);
        m_painter.drawRoundedRect(box, box.height() / 2, box.height() / 2);
        if (isTinted)
            return qGray(tint) > 118 ? Qt::black : Qt::white;
        return isHollow ? colour : palette.onColour;
    }

    QPainter& m_painter;
    const Placement& m_placement;
    const Look& m_look;
    QList<QRectF> m_taken;
    std::vector<Vec2> m_boldLines;
};

} // namespace

void paintLabels(QPainter& painter, const Layer& layer, const Placement& placement, const Look& look,
                 QList<QRectF> taken) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    LabelPainter labels(painter, layer, placement, look, std::move(taken));
    for (const bool current : {true, false})
        for (const Shape& shape : layer.shapes)
            if (shape.isLabel() && (shape.role == Role::Current) == current)
                labels.paint(shape);
    painter.restore();
}

} // namespace sightline
