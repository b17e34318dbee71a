#include "app/window/theme.h"

#include <QSize>

namespace sightline {

Theme::Theme(QQmlEngine& engine, const Look& look) : QObject(&engine), m_look(look) {}

Theme* Theme::create(QQmlEngine* engine, QJSEngine* /*scripts*/) {
    auto* theme = engine->findChild<Theme*>();
    QJSEngine::setObjectOwnership(theme, QJSEngine::CppOwnership);
    return theme;
}

double Theme::unitFor(QSize window, double zoom, bool isPresenting) {
    const auto fitting = [&](double width, double height) {
        return std::min(window.width() / width, window.height() / height);
    };
    const double usual = std::max(0.875, fitting(1440, 810)) * (isPresenting ? 1.25 : 1);
    // Beyond this, the page would no longer fit.
    const double largest = std::max(0.875, isPresenting ? fitting(780, 560) : fitting(1150, 660));
    // In steps, so that resizing does not lay out all text again at every pixel.
    return std::floor(32 * std::min(usual * zoom, largest)) / 32;
}

void Theme::setLook(const Look& look) {
    const Look before = std::exchange(m_look, look);
    if (look.palette != before.palette)
        emit coloursChanged();
    if (look.scale != before.scale)
        emit unitChanged();
}

} // namespace sightline
