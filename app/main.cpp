#include "app/cli/commands.h"
#include "app/window/graphics.h"
#include "app/window/main_window.h"
#include "chapters/catalogue.h"

#include <QApplication>
#include <QLoggingCategory>
#include <QProcess>
#include <QQuickWindow>
#include <QTextStream>

using namespace sightline;

namespace {

#if defined(Q_OS_WIN) || defined(Q_OS_MACOS)
constexpr bool alwaysHasDisplay = true;
#else
constexpr bool alwaysHasDisplay = false;
#endif

bool hasDisplay() {
    return alwaysHasDisplay || !qEnvironmentVariableIsEmpty("DISPLAY") ||
           !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") || !qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM");
}

State firstState(const cli::Arguments& arguments, const Preferences& preferences) {
    arguments.check(cli::Arguments::stateOptions() + QStringList{"lesson", "theme", "software", "present"}, 0,
                    arguments.has("scene") ? 0 : 1);
    const Lesson* lesson = arguments.has("lesson") ? &cli::Arguments::lessonNamed(arguments.value("lesson"))
                                                   : findLesson(preferences.value("lesson").toString());
    State state = openingState(lesson != nullptr ? *lesson : *allLessons().front());
    if (const QString scene = arguments.operands().value(0, arguments.value("scene"));
        !scene.isEmpty() && !talk::isTalkFile(scene))
        state = arguments.inScene(state, scene);
    arguments.applyTo(state);
    return state;
}

int showWindow(const cli::Arguments& arguments, bool displayIsThere) {
    Preferences preferences(Preferences::usualPath());
    preferences.impose(arguments.language(), arguments.isDark());
    State state = firstState(arguments, preferences);
    const QString file = arguments.operands().value(0, arguments.value("scene"));
    std::optional<talk::Talk> talk = talk::isTalkFile(file) ? std::optional(talk::readTalk(file)) : std::nullopt;
    if (!displayIsThere)
        throw Refusal{phrase("cli", "There is no display for the window. Pictures can still be made: ./run render "
                                    "raycaster/columns -o picture.png")};
    if (arguments.has("software") || !hasGraphicsCard(preferences))
        QQuickWindow::setGraphicsApi(QSGRendererInterface::Software);

    Logbook logbook(Logbook::usualPath());
    MainWindow window(preferences, logbook, std::move(state));
    if (talk)
        window.app().talkFiles()->take(std::move(*talk), file);
    else
        window.app().talkFiles()->rescue();
    if (arguments.has("present"))
        window.app().presenter()->start();
    // The card that was remembered may be gone.
    QObject::connect(&window.window(), &QQuickWindow::sceneGraphError, &window, [&] {
        forgetGraphicsCard(preferences);
        QProcess::startDetached(QCoreApplication::applicationFilePath(), QCoreApplication::arguments().mid(1)
                                                                             << "--software");
        QCoreApplication::quit();
    });
    return QGuiApplication::exec();
}

} // namespace

int main(int argc, char* argv[]) {
    // Fonts need a platform, but pictures need no display.
    const bool displayIsThere = hasDisplay();
    if (!displayIsThere || cli::isCommand(cli::Arguments({argv, argv + argc}))) {
        QLoggingCategory::setFilterRules("*.warning=false"); // Standard error is for our one line.
        if (!alwaysHasDisplay)
            qputenv("QT_QPA_PLATFORM", "offscreen");
    }
    const QApplication application(argc, argv);
    QGuiApplication::setApplicationName("Sightline");

    QTextStream out(stdout);
    QTextStream errors(stderr);
    if (QGuiApplication::arguments().contains(probeArgument)) {
        out << openGlRenderer() << Qt::endl;
        return cli::Done;
    }
    const cli::Arguments arguments(QGuiApplication::arguments());
    if (cli::isCommand(arguments))
        return cli::runCommand(arguments, out, errors);
    try {
        return showWindow(arguments, displayIsThere);
    } catch (const Refusal& refusal) {
        return cli::report(refusal.reason, arguments, errors);
    }
}
