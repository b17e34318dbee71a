#pragma once

#include "chapters/diagram/palette.h"

#include <QRectF>

class QPainter;

namespace sightline {

inline QPointF toPoint(Vec2 point) { return {point.x, point.y}; }
inline Vec2 toVec(QPointF point) { return {point.x(), point.y()}; }

/// Where a panel's coordinates land on the page.
struct Placement {
    QRectF area; ///< Nothing is painted outside.
    Vec2 origin{0};
    Vec2 scale{1};

    Vec2 pageFrom(Vec2 point) const { return origin + point * scale; }
    Vec2 panelFrom(QPointF point) const { return (toVec(point) - origin) / scale; }
    bool operator==(const Placement&) const = default;
};

/// Paints all but the labels. It clips the geometry itself, since SVG export would drop a clip region.
void paintShapes(QPainter& painter, const Layer& layer, const Placement& placement, const Look& look);

/// Paints those labels that find room beside each other and beside what is `taken`.
void paintLabels(QPainter& painter, const Layer& layer, const Placement& placement, const Look& look,
                 QList<QRectF> taken = {});

/// The id of the clickable shape at a point of the page, or `none`.
int shapeAt(const Layer& layer, const Placement& placement, QPointF point, const Look& look);

/// A view of the frame's memory; undrawn pixels are transparent.
QImage imageOf(const Frame& frame);

} // namespace sightline
