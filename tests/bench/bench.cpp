// Times what users wait for, and fails where a budget is missed. docs/speed.md describes the method.
#include "app/window/main_window.h"
#include "chapters/catalogue.h"
#include "chapters/scenes/modeller.h"
#include "chapters/scenes/worlds.h"

#include <QGuiApplication>
#include <QQuickWindow>
#include <QRandomGenerator>
#include <QTemporaryDir>

#include <benchmark/benchmark.h>

#include <iostream>

#ifdef Q_OS_LINUX
#include <sys/resource.h>
#endif

using namespace sightline;

namespace {

using WorldMaker = std::shared_ptr<const World> (*)();

QStringList& misses() {
    static QStringList all;
    return all;
}

void expectWithin(double value, double budget, const QString& what) {
    if (value > budget)
        misses().append(QString("%1: %2, but the budget is %3").arg(what).arg(value, 0, 'f', 1).arg(budget));
}

/// Times each call of `work`, and returns the milliseconds within which 95% of them ended.
double measure(benchmark::State& bench, const std::function<void()>& work) {
    std::vector<double> times;
    for ([[maybe_unused]] const auto iteration : bench) {
        QElapsedTimer timer;
        timer.start();
        work();
        times.push_back(static_cast<double>(timer.nsecsElapsed()) / 1e6);
    }
    std::ranges::sort(times);
    bench.counters["worst"] = times.back();
    return bench.counters["p95"] = times[times.size() * 95 / 100];
}

/// The panes of a 1920 × 1080 window.
PageRequest requestFor(const Lesson& lesson, WorldMaker world) {
    return {openingState(lesson, world != nullptr ? world() : nullptr), {{.scale = 1.3125}, {680, 640}, {680, 425}}};
}

std::shared_ptr<const World> largeWorld() {
    static const auto world = [] {
        Mesh mesh;
        scenes::Modeller model(mesh);
        for (int ball = 0; ball < 27; ++ball)
            model.part().coloured(rgb(0x8FAE52)).ball({2.5 * (ball % 9) - 10, 16 + 3 * (ball % 4), ball % 3}, 1.1, 64);
        return std::make_shared<const World>(
            World{Scene(std::move(mesh), {.start = {.eye = {0, 0, 2}}, .eyeHeight = 2, .lamps = {{{0, 0, 20}}}})});
    }();
    return world;
}

double seek(benchmark::State& bench, PageRequest request) {
    Replayer replayer;
    PagePainter painter(replayer);
    Progress progress;
    const int steps = painter.paint(request, progress).shown->outline.steps();
    QRandomGenerator random(1);
    return measure(bench, [&] {
        request.state.position.step = random.bounded(steps + 1);
        request.state.position.substep ^= 1; // The same step twice would be answered from memory.
        painter.paint(request, progress);
    });
}

double turn(benchmark::State& bench, PageRequest request) {
    Replayer replayer;
    PagePainter painter(replayer);
    Progress progress;
    request.state.position.step = Position::last;
    painter.paint(request, progress);
    return measure(bench, [&] {
        request.state.camera.yawDegrees += 0.3;
        painter.paint(request, progress);
    });
}

/// The real window, from a change until its page is on the screen.
class TimedWindow {
public:
    TimedWindow()
        : m_preferences(m_folder.filePath("preferences.ini")),
          m_main(m_preferences, openingState(*allLessons().front())) {
        m_main.window().setGeometry(0, 0, 1920, 1080);
        QObject::connect(&m_main.window(), &QQuickWindow::frameSwapped, &m_loop, [this] {
            if (app().session()->isUpToDate())
                m_loop.quit();
        });
        waitForPage();
    }

    App& app() { return m_main.app(); }
    void waitForPage() {
        m_main.window().update();
        m_loop.exec();
    }

private:
    QTemporaryDir m_folder;
    Preferences m_preferences;
    QEventLoop m_loop;
    MainWindow m_main;
};

double scrub(benchmark::State& bench, TimedWindow& window, const State& state) {
    window.app().session()->show(state);
    window.waitForPage();
    Player& player = *window.app().player();
    return measure(bench, [&] {
        player.seek((player.step() + 1 + player.steps() / 50) % player.steps());
        window.waitForPage();
    });
}

void add(const QString& name, int iterations, double budget, const std::function<double(benchmark::State&)>& run) {
    benchmark::RegisterBenchmark(qPrintable(name),
                                 [=](benchmark::State& bench) { expectWithin(run(bench), budget, name + ", ms"); })
        ->Iterations(iterations)
        ->Unit(benchmark::kMillisecond)
        ->UseRealTime();
}

double peakMegabytes() {
#ifdef Q_OS_LINUX
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    return static_cast<double>(usage.ru_maxrss) * 1024 / 1e6;
#else
    return 0;
#endif
}

} // namespace

int main(int argc, char* argv[]) {
    benchmark::Initialize(&argc, argv);
    const QGuiApplication application(argc, argv);
    QQuickWindow::setGraphicsApi(QSGRendererInterface::Software);
    TimedWindow window;

    for (const auto& [scene, maker] :
         {std::pair<QString, WorldMaker>("prepared", nullptr), {"museum", scenes::museumWorld}}) {
        for (const Lesson* lesson : allLessons()) {
            const QString name = '/' + scene + '/' + lesson->id;
            const PageRequest request = requestFor(*lesson, maker);
            add("seek" + name, 300, 16, [=](benchmark::State& bench) { return seek(bench, request); });
            add("turn" + name, 40, infinity, [=](benchmark::State& bench) { return turn(bench, request); });
            add("window" + name, 60, infinity,
                [=, &window](benchmark::State& bench) { return scrub(bench, window, request.state); });
        }
    }
    add("window/switch", 28, 100, [&](benchmark::State& bench) {
        std::size_t lesson = 0;
        return measure(bench, [&] {
            window.app().session()->show(openingState(*allLessons()[lesson++ % allLessons().size()]));
            window.waitForPage();
        });
    });
    add("memory", 1, infinity, [](benchmark::State& bench) {
        expectWithin(bench.counters["megabytes"] = peakMegabytes(), 250, "memory, MB");
        return measure(bench, [] {});
    });
    for (const Lesson* lesson : allLessons())
        add("seek/large/" + lesson->id, 100, 33,
            [=](benchmark::State& bench) { return seek(bench, requestFor(*lesson, largeWorld)); });

    benchmark::RunSpecifiedBenchmarks();
    for (const QString& miss : misses())
        std::cerr << "Missed: " << qPrintable(miss) << '\n';
    return misses().isEmpty() ? 0 : 1;
}
