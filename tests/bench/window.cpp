// The real window, from a change until its page is on the screen, beside a bare Qt Quick window.
#include "app/window/main_window.h"
#include "chapters/catalogue.h"
#include "tests/bench/budget.h"

#include <QCoreApplication>
#include <QProcess>
#include <QQuickWindow>
#include <QTemporaryDir>

namespace sightline::bench {
namespace {

void waitForFrame(QQuickWindow& window, const std::function<bool()>& isFinal) {
    QEventLoop loop;
    QObject::connect(&window, &QQuickWindow::frameSwapped, &loop, [&] {
        if (isFinal())
            loop.quit();
    });
    window.update();
    loop.exec();
}

class BareWindow {
public:
    BareWindow() {
        m_engine.loadData(
            "import QtQuick; Window { id: root; property bool lit; width: 1920; height: 1080; visible: true; "
            "Row { Repeater { model: 2; Rectangle { width: 680; height: 540; color: root.lit ? 'red' : 'blue' } } } }");
        change();
    }

    void change() {
        auto& window = *static_cast<QQuickWindow*>(m_engine.rootObjects().first());
        window.setProperty("lit", !window.property("lit").toBool());
        waitForFrame(window, [] { return true; });
    }

private:
    QQmlApplicationEngine m_engine;
};

class RealWindow {
public:
    explicit RealWindow(const State& state) : m_preferences(m_folder.filePath("preferences.ini")) {
        m_preferences.remember("window", QRect(0, 0, 1920, 1080));
        m_main.emplace(m_preferences, m_logbook, state);
        show(state);
    }

    Session& session() { return *m_main->app().session(); }
    void show(const State& state) {
        session().show(state);
        waitForFrame(m_main->window(), [this] { return session().isUpToDate(); });
    }

private:
    QTemporaryDir m_folder;
    Preferences m_preferences;
    Logbook m_logbook{m_folder.filePath("progress.json")};
    std::optional<MainWindow> m_main;
};

double medianOf(const std::function<void()>& work) {
    std::array<double, 15> times{};
    for (double& time : times) {
        QElapsedTimer timer;
        timer.start();
        work();
        time = static_cast<double>(timer.nsecsElapsed()) / 1e6;
    }
    std::ranges::sort(times);
    return times[times.size() / 2];
}

double scrub(benchmark::State& bench, State state) {
    const double bare = medianOf([window = std::make_shared<BareWindow>()] { window->change(); });
    RealWindow window(state);
    const int steps = window.session().shown()->outline.steps();
    const Milliseconds times = measure(bench, [&] {
        state.position.step = (state.position.step + 1 + steps / 50) % steps;
        window.show(state);
    });
    return bench.counters["timesBare"] = times.median / bare;
}

double switchLessons(benchmark::State& bench) {
    RealWindow window(openingState(*allLessons().back()));
    std::size_t lesson = 0;
    return measure(bench, [&] { window.show(openingState(*allLessons()[lesson++ % allLessons().size()])); }).p95;
}

double start(benchmark::State& bench) {
    const auto startChild = [](const QString& which) {
        QProcess child;
        child.start(QCoreApplication::applicationFilePath(), {which});
        if (!child.waitForFinished() || child.exitStatus() != QProcess::NormalExit || child.exitCode() != 0)
            misses().append("The " + which + " window did not start.");
    };
    const double bare = medianOf([&] { startChild("bare"); });
    return bench.counters["timesBare"] = measure(bench, [&] { startChild("real"); }).median / bare;
}

} // namespace

void addWindowBenchmarks() {
    for (const auto& [name, state] : builtInStates())
        add("scrub/" + name, 60, 3, std::bind(scrub, std::placeholders::_1, state));
    add("switch", 3 * sizeOf(allLessons()), 100, switchLessons);
    add("start", 15, 6, start);
}

void showFirstFrame(const QString& which) {
    if (which == "bare")
        const BareWindow window;
    else
        const RealWindow window(openingState(*allLessons().front()));
}

} // namespace sightline::bench
