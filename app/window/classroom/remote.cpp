#include "app/window/classroom/remote.h"

#include "app/window/classroom/presenter.h"

#include <QKeyEvent>
#include <QQuickItem>
#include <QQuickWindow>

namespace sightline {
namespace {

bool isInPopup(const QQuickItem* item) {
    return item != nullptr && (item->inherits("QQuickPopupItem") || isInPopup(item->parentItem()));
}

} // namespace

Remote::Remote(QQuickWindow& window, Presenter& presenter)
    : QObject(&window), m_window(window), m_presenter(presenter) {
    window.installEventFilter(this);
}

bool Remote::eventFilter(QObject* /*watched*/, QEvent* event) {
    return event->type() == QEvent::KeyPress && press(*static_cast<QKeyEvent*>(event));
}

bool Remote::press(const QKeyEvent& key) {
    const QQuickItem* focused = m_window.activeFocusItem();
    const bool isPresenting = m_presenter.isPresenting();
    const auto once = [&](void (Presenter::*action)()) {
        if (!key.isAutoRepeat())
            (m_presenter.*action)();
        return true;
    };
    if (key.key() == Qt::Key_F5)
        return once(&Presenter::start);
    if ((key.modifiers() & (Qt::ControlModifier | Qt::AltModifier)) != 0 || (!isPresenting && isInPopup(focused)))
        return false;
    if (key.key() == Qt::Key_PageDown || key.key() == Qt::Key_PageUp)
        return once(key.key() == Qt::Key_PageDown ? &Presenter::next : &Presenter::previous);
    if (!isPresenting)
        return false;

    switch (key.key()) {
    case Qt::Key_Escape: return once(&Presenter::stop) && !isInPopup(focused);
    case Qt::Key_Period:
    case Qt::Key_B: return once(&Presenter::toggleBlank);
    case Qt::Key_L: return once(&Presenter::toggleSpotlight);
    case Qt::Key_X: return once(&Presenter::ask);
    case Qt::Key_1:
    case Qt::Key_2:
        if (focused != nullptr && focused->inherits("QQuickTextInput"))
            return false;
        m_presenter.toggleEnlarged(key.key() == Qt::Key_1 ? Presenter::DiagramPane : Presenter::ImagePane);
        return true;
    default: return false;
    }
}

} // namespace sightline
