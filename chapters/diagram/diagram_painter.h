// The one painter: for the screen, PNG, SVG and PDF.
#pragma once

#include "chapters/diagram/layer_painter.h"
#include "renderers/core/camera.h"

namespace sightline {

struct View;

/// How the plan is panned and zoomed.
struct Viewport {
    Vec2 shift{0}; ///< Of the middle, in the plan's own units.
    double zoom = 1;

    bool operator==(const Viewport&) const = default;
};

struct DiagramLayout {
    QList<Placement> panels; ///< The plan, then the insets.
    QList<QPointF> legend;   ///< Where each entry begins.

    bool operator==(const DiagramLayout&) const = default;
};

/// What a click in the diagram hit.
struct Pick {
    int id = none;
    std::optional<Vec2> place; ///< If it was in the plan.
};

DiagramLayout layOut(const Diagram& diagram, const QRectF& area, const Viewport& viewport, const Look& look);
Placement placementOf(const Panel& panel, const QRectF& area, const Viewport& viewport = {});
Pick pickAt(const Diagram& diagram, const DiagramLayout& layout, QPointF point, const Look& look);

/// The place in the plan by which the eye is turned.
Vec2 gazeHandleOf(const Camera& camera, const Placement& plan, const Look& look);

/// What stays the same from step to step.
void paintBase(QPainter& painter, const Diagram& diagram, const DiagramLayout& layout, const Look& look);
/// Labels keep clear of the eye.
void paintOverlay(QPainter& painter, const Diagram& diagram, const DiagramLayout& layout, const Camera& camera,
                  const Look& look);
/// For exports: base, overlay and handles. The window draws handles itself, so that they follow the mouse at once.
void paintDiagram(QPainter& painter, const Diagram& diagram, const Camera& camera, const QRectF& area, const Look& look,
                  const Viewport& viewport = {});

/// The frame with sharp pixels, hatched where it is undrawn, and highlights in its screen coordinates on top.
/// The area has the shape of `View::imageSize`.
void paintImage(QPainter& painter, const View& view, const QRectF& area, const Look& look);

} // namespace sightline
