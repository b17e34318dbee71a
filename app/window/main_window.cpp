#include "app/window/main_window.h"

#include "app/window/classroom/remote.h"
#include "app/window/theme.h"

#include <QGuiApplication>
#include <QQmlExtensionPlugin>
#include <QQuickStyle>
#include <QQuickWindow>
#include <QScreen>

Q_IMPORT_QML_PLUGIN(Sightline_AppPlugin)

namespace sightline {
namespace {

/// The remembered place, fitted to the screens that are there today.
QRect geometryFrom(QRect remembered) {
    const QScreen* screen = remembered.isValid() ? QGuiApplication::screenAt(remembered.center()) : nullptr;
    const QRect room = (screen != nullptr ? screen : QGuiApplication::primaryScreen())->availableGeometry();
    QRect geometry({}, (remembered.isValid() ? remembered.size() : QSize(1440, 810).expandedTo(room.size() * 0.8))
                           .boundedTo(room.size()));
    geometry.moveCenter(room.center());
    return room.contains(remembered) ? remembered : geometry;
}

} // namespace

MainWindow::MainWindow(Preferences& preferences, Logbook& logbook, State state)
    : m_preferences(preferences), m_geometry(geometryFrom(preferences.value("window").toRect())),
      m_language(preferences.language()), m_app(preferences, logbook, std::move(state), lookFor(m_geometry.size())) {
    if (QQuickStyle::name() != "Basic")
        QQuickStyle::setStyle("Basic");
    m_engine.addImportPath("qrc:/qt/qml");
    m_theme = new Theme(m_engine, m_app.session()->display().look);
    m_engine.setInitialProperties(
        {{"app", QVariant::fromValue(&m_app)}, {"width", m_geometry.width()}, {"height", m_geometry.height()}});
    m_engine.load(QUrl("qrc:/qt/qml/Sightline/Views/Main.qml"));
    m_window = qobject_cast<QQuickWindow*>(m_engine.rootObjects().value(0));
    if (m_window == nullptr)
        throw Refusal{
            phrase("app", "The window cannot be built. Qt’s QML modules may be missing; the README lists them.")};

    connect(&preferences, &Preferences::changed, this, &MainWindow::applyLook);
    for (const auto resized : {&QWindow::widthChanged, &QWindow::heightChanged})
        connect(m_window, resized, this, &MainWindow::applyLook);
    connect(m_app.navigator(), &Navigator::changed, this,
            [this] { m_preferences.remember("lesson", m_app.navigator()->lessonId()); });
    connect(m_app.presenter(), &Presenter::presentingChanged, this, &MainWindow::followPresenter);
    new Remote(*m_window, *m_app.presenter());
    qGuiApp->installEventFilter(this);
    m_window->setPosition(m_geometry.topLeft());
    m_window->setVisibility(preferences.value("maximised").toBool() ? QWindow::Maximized : QWindow::Windowed);
}

MainWindow::~MainWindow() {
    if (!m_isFullScreen)
        rememberGeometry();
}

/// On macOS, this is how a double click on a file arrives.
bool MainWindow::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::FileOpen)
        m_app.scenes()->openFile(static_cast<QFileOpenEvent*>(event)->url());
    return event->type() == QEvent::FileOpen;
}

void MainWindow::followPresenter() {
    if (m_isFullScreen == m_app.presenter()->isPresenting())
        return;
    if (!m_isFullScreen)
        rememberGeometry();
    m_isFullScreen = !m_isFullScreen;
    m_window->setWindowStates(m_window->windowStates().setFlag(Qt::WindowFullScreen, m_isFullScreen));
    applyLook();
}

Look MainWindow::lookFor(QSize size) const {
    return {&Palette::of(m_preferences.isDark()), m_preferences.language(),
            Theme::unitFor(size, m_preferences.zoom(), m_isFullScreen), m_isFullScreen};
}

void MainWindow::applyLook() {
    Display display = m_app.session()->display();
    const Look before = std::exchange(display.look, lookFor(m_window->size()));
    m_app.session()->setDisplay(display);
    m_theme->setLook(display.look);
    if (display.look.language != before.language) {
        m_language.switchTo(display.look.language);
        m_engine.retranslate();
    }
}

void MainWindow::rememberGeometry() {
    m_preferences.remember("maximised", m_window->windowStates().testFlag(Qt::WindowMaximized));
    if (m_window->windowStates() == Qt::WindowNoState)
        m_preferences.remember("window", m_window->geometry());
}

} // namespace sightline
