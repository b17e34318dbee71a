#pragma once

#include "app/window/picture_item.h"
#include "app/window/rows.h"

namespace sightline {

/// The diagram, and what the mouse does in it. All points are in the item's coordinates.
class DiagramItem : public sightline::PictureItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QRectF plan MEMBER m_plan NOTIFY changed FINAL)
    Q_PROPERTY(bool hasEye MEMBER m_hasEye NOTIFY changed FINAL)
    Q_PROPERTY(QPointF eye MEMBER m_eye NOTIFY changed FINAL)
    Q_PROPERTY(QPointF gaze MEMBER m_gaze NOTIFY changed FINAL)
    Q_PROPERTY(QPointF cursor MEMBER m_cursor NOTIFY changed FINAL)
    Q_PROPERTY(bool moved MEMBER m_isMoved NOTIFY changed FINAL)
    Q_PROPERTY(sightline::Rows* handles MEMBER m_handles CONSTANT FINAL)

public:
    using PictureItem::PictureItem;

    Q_INVOKABLE void dragEye(QPointF to);
    Q_INVOKABLE void turnEye(QPointF towards);
    Q_INVOKABLE void dragHandle(int id, QPointF to);
    Q_INVOKABLE void endDrag();
    /// In the scene's coordinates, and no farther out than the plan shows.
    Q_INVOKABLE QPointF placeOf(QPointF point) const { return isLive() ? toPoint(placeAt(point)) : QPointF(); }
    Q_INVOKABLE void click(QPointF at);
    /// The keyboard's pointer. In a grid it goes from cell to cell.
    Q_INVOKABLE void moveCursor(int right, int up);
    Q_INVOKABLE void pan(QPointF by);
    Q_INVOKABLE void zoom(QPointF around, double factor);
    Q_INVOKABLE void showAll() { setViewport({}); }

signals:
    void changed();

private:
    void refresh() override;
    void describe(Display& display) const override { display.diagramSize = size().toSize(); }

    /// Whether the page is of the state's lesson, so that its diagram means something.
    bool isLive() const;
    const Placement& placement() const { return session()->page().layout.panels.first(); }
    Vec2 placeAt(QPointF point) const;
    /// An edit, if the lesson makes one of it; else it selects a step.
    void apply(const Gesture& gesture);
    void setViewport(const Viewport& viewport);
    void followEye();

    QRectF m_plan;
    bool m_hasEye = false;
    QPointF m_eye;
    QPointF m_gaze;
    QPointF m_cursor;
    std::optional<Vec2> m_cursorPlace;
    bool m_isMoved = false;
    Vec3 m_lastEye{0};
    std::optional<Gesture> m_editDrag;
    Rows* m_handles = new Rows({"handle", "place", "colour", "fill", "name"}, this);
};

} // namespace sightline
