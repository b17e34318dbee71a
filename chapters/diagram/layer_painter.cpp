#include "chapters/diagram/layer_painter.h"

#include <QPainter>

namespace sightline {
namespace {

template <class Value> Value byWeight(Weight weight, const std::array<Value, 4>& values) {
    return values[static_cast<int>(weight)];
}

QColor withOpacity(QColor colour, double opacity) {
    colour.setAlphaF(static_cast<float>(opacity));
    return colour;
}

class ShapePainter {
public:
    ShapePainter(QPainter& painter, const Placement& placement, const Look& look)
        : m_painter(painter), m_placement(placement), m_look(look), m_low(toVec(placement.area.topLeft())),
          m_high(toVec(placement.area.bottomRight())) {}

    void paintPicture(const Layer& layer) {
        const QRectF whole = QRectF(toPoint(m_placement.pageFrom(layer.pictureExtent.low)),
                                    toPoint(m_placement.pageFrom(layer.pictureExtent.high)))
                                 .normalized();
        const QRectF shown = whole & m_placement.area;
        if (layer.picture.values.empty() || shown.isEmpty())
            return;
        const QImage image = imageOf(layer.picture);
        const QTransform toImage =
            QTransform::fromTranslate(-whole.x(), -whole.y()) *
            QTransform::fromScale(image.width() / whole.width(), image.height() / whole.height());
        m_painter.setRenderHint(QPainter::SmoothPixmapTransform, whole.width() < image.width());
        m_painter.drawImage(shown, image, toImage.mapRect(shown));
    }

    void paint(const Shape& shape) {
        if (shape.kind == Shape::Kind::Area)
            paintArea(shape);
        else if (shape.kind == Shape::Kind::Dots)
            paintDots(shape);
        else if (!shape.isLabel())
            paintLines(shape);
    }

private:
    QColor colourOf(const Shape& shape) const {
        return shape.tint != undrawn ? QColor(shape.tint) : m_look.palette->colourOf(shape.role);
    }

    QPen penOf(const Shape& shape, qsizetype lineCount) const {
        const bool isFaint = shape.weight == Weight::Faint;
        // Wide or dashed lines cost ten times as much, and a crowd of them is no clearer.
        const bool isCrowd = lineCount > 400;
        const double width = (m_look.hasThickLines ? byWeight<double>(shape.weight, {1.6, 2.5, 4, 6.5})
                                                   : byWeight<double>(shape.weight, {1, 1.8, 3.2, 6})) *
                             m_look.scale;
        const bool isForPrint = m_look.palette->isForPrint;
        const bool isScaled = m_painter.transform().isScaling() &&
                              m_painter.transform().m11() > 1.01 * m_painter.device()->devicePixelRatio();
        const bool isHairline = !isForPrint && !isScaled && (isCrowd || (isFaint && width < 1.6));
        QPen pen(withOpacity(colourOf(shape), isFaint && !isForPrint ? 0.55 : 1), isHairline ? 0 : width, Qt::SolidLine,
                 Qt::RoundCap, Qt::RoundJoin);
        if (!isCrowd && !isFaint && (shape.role == Role::Pending || shape.role == Role::Guide))
            pen.setDashPattern(shape.weight == Weight::Normal ? QList<qreal>{3, 3} : QList<qreal>{0.8, 1.8});
        if (!isCrowd && !isFaint && shape.role == Role::Rejected)
            pen.setDashPattern({0.1, 2.2});
        return pen;
    }

    void paintLines(const Shape& shape) {
        const bool isLoop = shape.kind == Shape::Kind::Loop;
        const int count = sizeOf(shape.points);
        QList<QLineF> lines;
        for (int i = 0; i < count; i += isLoop ? 1 : 2)
            if (const auto ends = clippedLine(m_placement.pageFrom(shape.points[i]),
                                              m_placement.pageFrom(shape.points[(i + 1) % count]), m_low, m_high))
                lines.append({toPoint(ends->front()), toPoint(ends->back())});
        if (lines.isEmpty())
            return;
        if (shape.role == Role::Current && shape.weight == Weight::Strong && lines.size() < 40) {
            // A halo sets it off from any picture beneath.
            m_painter.setPen(
                QPen(withOpacity(m_look.palette->card, 0.8), 5.6 * m_look.scale, Qt::SolidLine, Qt::RoundCap));
            m_painter.drawLines(lines);
        }
        m_painter.setPen(penOf(shape, lines.size()));
        m_painter.drawLines(lines);
        if (shape.kind == Shape::Kind::Arrow)
            paintArrowHead(lines.first(), colourOf(shape));
    }

    /// In the middle, since the end is where the next ray starts.
    void paintArrowHead(const QLineF& line, const QColor& colour) {
        const double size = 7 * m_look.scale;
        if (line.length() < 5 * size)
            return;
        const Vec2 along = glm::normalize(toVec(line.p2() - line.p1())) * size;
        const Vec2 middle = toVec(line.center());
        m_painter.setPen(Qt::NoPen);
        m_painter.setBrush(colour);
        m_painter.drawConvexPolygon(QPolygonF{toPoint(middle + along), toPoint(middle - along + leftOf(along) * 0.8),
                                              toPoint(middle - along - leftOf(along) * 0.8)});
    }

    void paintArea(const Shape& shape) {
        Winding outline;
        for (const Vec2& point : shape.points)
            outline.emplace_back(m_placement.pageFrom(point), 0);
        for (const Plane& border : {Plane{{1, 0, 0}, m_low.x}, Plane{{0, 1, 0}, m_low.y}, Plane{{-1, 0, 0}, -m_high.x},
                                    Plane{{0, -1, 0}, -m_high.y}})
            if (sideOf(outline, border, 0) != Side::Front)
                outline = clipped(outline, border, 0);
        QPolygonF polygon;
        for (const Vec3& corner : outline)
            polygon.append(toPoint(corner));

        const bool isGround = shape.role == Role::Floor || shape.role == Role::Solid;
        const double opacity =
            isGround && shape.weight == Weight::Normal ? 1 : byWeight<double>(shape.weight, {0.14, 0.3, 0.6, 1});
        const QColor colour = withOpacity(colourOf(shape), opacity);
        // An outline of the same colour closes the seams that smoothing leaves between neighbours.
        m_painter.setPen(isGround && opacity == 1 ? QPen(colour, 0) : QPen(Qt::NoPen));
        m_painter.setBrush(colour);
        m_painter.drawPolygon(polygon);
    }

    void paintDots(const Shape& shape) {
        const double radius = byWeight<double>(shape.weight, {1.6, 3.6, 6, 9}) * m_look.scale;
        const QColor roleColour = m_look.palette->colourOf(shape.role);
        const bool isRing = shape.weight == Weight::Normal || shape.tint != undrawn;
        m_painter.setBrush(shape.tint == undrawn && isRing ? m_look.palette->card : colourOf(shape));
        m_painter.setPen(QPen(isRing ? roleColour : m_look.palette->card, 1.7 * m_look.scale));
        const bool areSpecks = shape.weight == Weight::Faint || shape.points.size() > 100;
        const double half = std::min(radius, 2.2 * m_look.scale);
        for (const Vec2& point : shape.points) {
            const QPointF centre = toPoint(m_placement.pageFrom(point));
            if (!m_placement.area.contains(centre))
                continue;
            if (areSpecks)
                m_painter.fillRect(QRectF(centre - QPointF(half, half), QSizeF(2 * half, 2 * half)).toRect(),
                                   colourOf(shape));
            else
                m_painter.drawEllipse(centre, radius, radius);
        }
    }

    QPainter& m_painter;
    const Placement& m_placement;
    const Look& m_look;
    Vec2 m_low;
    Vec2 m_high;
};

double distanceTo(const Shape& shape, QPointF point, const Placement& placement) {
    const bool isOutline = shape.kind == Shape::Kind::Area || shape.kind == Shape::Kind::Loop;
    if (isOutline && encloses(shape.points, placement.panelFrom(point)))
        return 0;
    const int count = sizeOf(shape.points);
    const bool isLines = shape.kind == Shape::Kind::Lines || shape.kind == Shape::Kind::Arrow;
    double distance = infinity;
    for (int i = 0; i < count; i += isLines ? 2 : 1) {
        const Vec2 from = placement.pageFrom(shape.points[i]);
        const Vec2 to = isOutline || isLines ? placement.pageFrom(shape.points[(i + 1) % count]) : from;
        distance = std::min(distance, distanceToSegment(toVec(point), from, to));
    }
    return distance;
}

} // namespace

void paintShapes(QPainter& painter, const Layer& layer, const Placement& placement, const Look& look) {
    painter.save();
    ShapePainter shapePainter(painter, placement, look);
    painter.setRenderHint(QPainter::Antialiasing, false);
    shapePainter.paintPicture(layer);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const Shape& shape : layer.shapes)
        shapePainter.paint(shape);
    painter.restore();
}

int shapeAt(const Layer& layer, const Placement& placement, QPointF point, const Look& look) {
    int nearest = none;
    double nearestDistance = 12 * look.scale;
    for (const Shape& shape : layer.shapes) {
        if (shape.id == none)
            continue;
        const double radius = shape.isLabel() ? 14 * look.scale : 0;
        const double distance = distanceTo(shape, point, placement) - radius;
        if (distance <= nearestDistance && (distance <= 0 || !shape.isLabel())) {
            nearest = shape.id;
            nearestDistance = distance;
        }
    }
    return nearest;
}

QImage imageOf(const Frame& frame) {
    return {reinterpret_cast<const uchar*>(frame.values.data()), frame.size.width, frame.size.height,
            QImage::Format_ARGB32_Premultiplied};
}

} // namespace sightline
