#pragma once

#include "app/window/errands.h"
#include "app/window/prompter.h"
#include "app/window/rows.h"

namespace sightline {

/// The tools with which a grid is painted, resized and saved, in every lesson that draws one.
class MapEditor : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It belongs to the App.")
    Q_PROPERTY(bool available READ isAvailable NOTIFY changed FINAL)
    Q_PROPERTY(bool active READ isActive NOTIFY changed FINAL)
    Q_PROPERTY(sightline::Rows* brushes MEMBER m_brushes CONSTANT FINAL)
    Q_PROPERTY(QSize size MEMBER m_size NOTIFY changed FINAL)

public:
    MapEditor(Session& session, Prompter& prompter, Errands& errands);

    bool isAvailable() const;
    bool isActive() const { return m_isOpen && isAvailable(); }

    Q_INVOKABLE void toggle();
    /// 0 erases.
    Q_INVOKABLE void chooseBrush(int kind);
    /// Between two places of the scene. Strokes count as one change until the session's gesture ends.
    Q_INVOKABLE void paint(QPointF from, QPointF to);

    Q_INVOKABLE void enterSize(const QString& width, const QString& height);
    Q_INVOKABLE void save();

signals:
    void changed();

private:
    /// Whether the state's grid is there, so that asking for it takes no time.
    bool isReady() const;
    void update();

    Session& m_session;
    Prompter& m_prompter;
    Errands& m_errands;
    bool m_isOpen = false;
    int m_brush = 2;
    QSize m_size;
    Rows* m_brushes = new Rows({"kind", "colour", "chosen"}, this);
};

} // namespace sightline
