#include "app/window/theme.h"

#include <QSize>

namespace sightline {

Theme::Theme(QQmlEngine& engine, const Look& look) : QObject(&engine), m_look(look) {}

Theme* Theme::create(QQmlEngine* engine, QJSEngine* /*scripts*/) {
    auto* theme = engine->findChild<Theme*>();
    QJSEngine::setObjectOwnership(theme, QJSEngine::CppOwnership);
    return theme;
}

double Theme::unitFor(QSize window) {
    // In steps, so that resizing does not lay out all text again at every pixel.
    const double fitting = std::min(window.width() / 1440.0, window.height() / 810.0);
    return std::max(0.875, std::floor(16 * fitting) / 16);
}

void Theme::setLook(const Look& look) {
    const Look before = std::exchange(m_look, look);
    if (look.palette != before.palette)
        emit coloursChanged();
    if (look.scale != before.scale)
        emit unitChanged();
}

} // namespace sightline
