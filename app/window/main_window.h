#pragma once

#include "app/qt_language.h"
#include "app/window/app.h"

#include <QQmlApplicationEngine>

class QQuickWindow;

namespace sightline {

class Theme;

/// Loads the views, and keeps their language, theme and size in line with the preferences.
class MainWindow : public QObject {
public:
    MainWindow(Preferences& preferences, Logbook& logbook, State state);
    ~MainWindow() override;
    Q_DISABLE_COPY_MOVE(MainWindow)

    App& app() { return m_app; }
    QQuickWindow& window() { return *m_window; }

private:
    Look lookFor(QSize size) const;
    bool eventFilter(QObject* watched, QEvent* event) override;
    void followPresenter();
    void applyLook();
    void rememberGeometry();

    Preferences& m_preferences;
    QRect m_geometry;
    bool m_isFullScreen = false;
    QtLanguage m_language;
    App m_app;
    QQmlApplicationEngine m_engine;
    Theme* m_theme = nullptr;
    QQuickWindow* m_window = nullptr;
};

} // namespace sightline
