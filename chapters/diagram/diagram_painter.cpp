#include "chapters/diagram/diagram_painter.h"

#include "chapters/lesson/view.h"
#include <QPainter>

namespace sightline {
namespace {

constexpr double legendSize = 13;
constexpr double legendLine = 21;
constexpr double swatchWidth = 20;
constexpr double panelGap = 8;
constexpr double titleHeight = 22;

const Panel& panelAt(const Diagram& diagram, qsizetype index) {
    return index == 0 ? diagram.plan : diagram.insets[index - 1];
}

/// Relative to the legend's top left corner, wrapped like words.
QList<QPointF> legendPlaces(const Diagram& diagram, double width, const Look& look) {
    const QFontMetricsF metrics(look.font(legendSize));
    QList<QPointF> places;
    QPointF next(0, legendLine * look.scale / 2);
    for (const LegendEntry& entry : diagram.legend) {
        const double length = (swatchWidth + 7) * look.scale + metrics.horizontalAdvance(entry.text.in(look.language));
        if (next.x() > 0 && next.x() + length > width)
            next = {0, next.y() + legendLine * look.scale};
        places.append(next);
        next.rx() += length + 18 * look.scale;
    }
    return places;
}

void paintLegendEntry(QPainter& painter, const LegendEntry& entry, QPointF place, const Look& look) {
    Layer swatch;
    if (entry.kind == Shape::Kind::Area)
        swatch.area(entry.role, Extent{{2, -6}, {swatchWidth - 2, 6}}.corners()).strong();
    else if (entry.kind == Shape::Kind::Dots)
        swatch.dot(entry.role, {swatchWidth / 2, 0}).strong();
    else
        swatch.line(entry.role, {2, 0}, {swatchWidth - 2, 0})
            .weighted(entry.role == Role::Guide ? Weight::Normal : Weight::Strong);
    const QRectF area(place - QPointF(0, 10 * look.scale), QSizeF(swatchWidth, 20) * look.scale);
    paintShapes(painter, swatch, {area, toVec(place), Vec2(look.scale)}, look);
    painter.setFont(look.font(legendSize));
    painter.setPen(look.palette->mutedInk);
    painter.drawText(place + QPointF(swatchWidth + 7, 0.36 * legendSize) * look.scale, entry.text.in(look.language));
}

void paintHatching(QPainter& painter, const QRectF& area, const Look& look) {
    painter.fillRect(area, look.palette->well);
    QList<QLineF> lines;
    const double spacing = 12 * look.scale;
    for (int i = 0; i * spacing < area.width() + area.height(); ++i) {
        const Vec2 top = toVec(area.topLeft()) + Vec2(i * spacing, 0);
        if (const auto ends = clippedLine(top, top + Vec2(-1, 1) * area.height(), toVec(area.topLeft()),
                                          toVec(area.bottomRight()) - 1.0))
            lines.append({toPoint(ends->front()), toPoint(ends->back())});
    }
    painter.setPen(QPen(look.palette->border, 0));
    painter.drawLines(lines);
}

} // namespace

Vec2 gazeHandleOf(const Camera& camera, const Placement& plan, const Look& look) {
    return Vec2(camera.eye) + directionAt(camera.yawDegrees) * (36 * look.scale / plan.scale.x);
}

Placement placementOf(const Panel& panel, const QRectF& area, const Viewport& viewport) {
    Vec2 scale = Vec2(area.width(), area.height()) / panel.extent.size();
    if (panel.keepsShape)
        scale = Vec2(std::min(scale.x, scale.y));
    scale *= Vec2(viewport.zoom, -viewport.zoom);
    const Vec2 middle = (panel.extent.low + panel.extent.high) / 2.0 + viewport.shift;
    return {area, toVec(area.center()) - middle * scale, scale};
}

DiagramLayout layOut(const Diagram& diagram, const QRectF& area, const Viewport& viewport, const Look& look) {
    DiagramLayout layout{.legend = legendPlaces(diagram, area.width(), look)};
    const double legendHeight = layout.legend.isEmpty() ? 0 : layout.legend.last().y() + legendLine * look.scale / 2;
    for (QPointF& place : layout.legend)
        place += area.bottomLeft() - QPointF(0, legendHeight);

    const double height = std::max(1.0, area.height() - legendHeight - panelGap * look.scale);
    double planShare = 1;
    for (const Panel& inset : diagram.insets)
        planShare -= inset.share;
    double top = area.top() + std::round(planShare * height);
    layout.panels.append(placementOf(diagram.plan, {area.topLeft(), QPointF(area.right(), top)}, viewport));
    for (const Panel& inset : diagram.insets) {
        const double heading = (panelGap + (inset.title.isEmpty() ? 0 : titleHeight)) * look.scale;
        const QRectF room(area.left(), top + heading, area.width(), std::max(1.0, inset.share * height - heading));
        layout.panels.append(placementOf(inset, room.toRect()));
        top += inset.share * height;
    }
    return layout;
}

Pick pickAt(const Diagram& diagram, const DiagramLayout& layout, QPointF point, const Look& look) {
    for (qsizetype i = 0; i < layout.panels.size(); ++i) {
        const Placement& placement = layout.panels[i];
        if (placement.area.contains(point))
            return {shapeAt(panelAt(diagram, i).overlay, placement, point, look),
                    i == 0 ? std::optional(placement.panelFrom(point)) : std::nullopt};
    }
    return {};
}

void paintBase(QPainter& painter, const Diagram& diagram, const DiagramLayout& layout, const Look& look) {
    painter.fillRect(layout.panels.first().area, look.palette->well);
    for (qsizetype i = 0; i < layout.panels.size(); ++i)
        if (const auto& base = panelAt(diagram, i).base)
            paintShapes(painter, *base, layout.panels[i], look);
}

void paintOverlay(QPainter& painter, const Diagram& diagram, const DiagramLayout& layout, const Camera& camera,
                  const Look& look) {
    QList<QRectF> handles;
    const auto keepClear = [&](Vec2 place) {
        const QPointF radius = QPointF(11, 11) * look.scale;
        const QPointF centre = toPoint(layout.panels.first().pageFrom(place));
        handles.append({centre - radius, centre + radius});
    };
    if (diagram.hasEye) {
        keepClear(camera.eye);
        keepClear(gazeHandleOf(camera, layout.panels.first(), look));
    }
    for (const Handle& handle : diagram.handles)
        keepClear(handle.place);

    for (qsizetype i = 0; i < layout.panels.size(); ++i) {
        const Panel& panel = panelAt(diagram, i);
        const Placement& placement = layout.panels[i];
        paintShapes(painter, panel.overlay, placement, look);
        paintLabels(painter, panel.overlay, placement, look, i == 0 ? handles : QList<QRectF>());
        painter.setFont(look.font(legendSize, QFont::DemiBold));
        painter.setPen(look.palette->mutedInk);
        painter.drawText(placement.area.topLeft() - QPointF(0, 7 * look.scale), panel.title.in(look.language));
    }
    for (int i = 0; i < sizeOf(diagram.legend); ++i)
        paintLegendEntry(painter, diagram.legend[i], layout.legend[i], look);
}

void paintDiagram(QPainter& painter, const Diagram& diagram, const Camera& camera, const QRectF& area, const Look& look,
                  const Viewport& viewport) {
    const DiagramLayout layout = layOut(diagram, area, viewport, look);
    paintBase(painter, diagram, layout, look);
    paintOverlay(painter, diagram, layout, camera, look);

    const Placement& plan = layout.panels.first();
    Layer layer;
    for (const Handle& handle : diagram.handles)
        layer.dot(handle.role, handle.place).heavy().tinted(handle.tint);
    if (diagram.hasEye) {
        const Vec2 gaze = gazeHandleOf(camera, plan, look);
        layer.line(Role::Ink, camera.eye, gaze);
        layer.dot(Role::Ink, gaze);
        layer.dot(Role::Ink, camera.eye).heavy();
    }
    paintShapes(painter, layer, plan, look);
}

void paintImage(QPainter& painter, const View& view, const QRectF& area, const Look& look) {
    const Frame& frame = view.frame;
    const Vec2 pixelSize(area.width() / frame.size.width, area.height() / view.imageSize().height);
    const QRectF picture = area.adjusted(0, 0, 0, -std::round(pixelSize.y * view.marginBelow));
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing, false);
    if (view.marginBelow > 0)
        painter.fillRect(area, look.palette->card);
    if (std::ranges::find(frame.values, undrawn) != frame.values.end())
        paintHatching(painter, picture, look);
    painter.setRenderHint(QPainter::SmoothPixmapTransform,
                          area.width() * painter.deviceTransform().m11() < frame.size.width - 1);
    painter.drawImage(picture, imageOf(frame));
    painter.restore();

    const Placement placement{area, toVec(area.topLeft()), pixelSize};
    paintShapes(painter, view.highlights, placement, look);
    paintLabels(painter, view.highlights, placement, look);
}

} // namespace sightline
