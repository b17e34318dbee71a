#pragma once

#include <QQuickPaintedItem>

namespace sightline {

/// A small sign that is sharp at any size.
class Icon : public QQuickPaintedItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(Sign sign MEMBER m_sign NOTIFY changed FINAL)
    Q_PROPERTY(QColor colour MEMBER m_colour NOTIFY changed FINAL)

public:
    enum Sign : std::uint8_t {
        None,
        Play,
        Pause,
        Back,
        Forward,
        Down,
        Up,
        Close,
        Check,
        Undo,
        Redo,
        Reset,
        Fit,
        More,
        Info,
        Screen,
        Delete,
        LeftPane,
        RightPane,
        Spot,
        Ask,
        Plus,
        Minus,
        Left,
        Right,
        Pencil,
        Eraser,
    };
    Q_ENUM(Sign)

    explicit Icon(QQuickItem* parent = nullptr);
    void paint(QPainter* painter) override;

signals:
    void changed();

private:
    Sign m_sign = None;
    QColor m_colour;
};

} // namespace sightline
