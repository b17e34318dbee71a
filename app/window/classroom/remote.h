#pragma once

#include <QObject>

class QKeyEvent;
class QQuickWindow;

namespace sightline {

class Presenter;

/// Takes the keys that a presenter's remote sends from the window, before any control can.
class Remote : public QObject {
public:
    Remote(QQuickWindow& window, Presenter& presenter);

private:
    bool eventFilter(QObject* watched, QEvent* event) override;
    bool press(const QKeyEvent& key);

    QQuickWindow& m_window;
    Presenter& m_presenter;
};

} // namespace sightline
