#include "tests/bench/budget.h"

#include <QApplication>
#include <QQuickWindow>

#include <iostream>

#ifdef Q_OS_LINUX
#include <sys/resource.h>
#endif

using namespace sightline::bench;

namespace {

double peakMegabytes(benchmark::State& bench) {
#ifdef Q_OS_LINUX
    rusage usage{};
    measure(bench, [&] { getrusage(RUSAGE_SELF, &usage); });
    return bench.counters["megabytes"] = static_cast<double>(usage.ru_maxrss) * 1024 / 1e6;
#else
    bench.SkipWithError("Memory is measured on Linux only.");
    return 0;
#endif
}

} // namespace

int main(int argc, char* argv[]) {
    benchmark::Initialize(&argc, argv);
    const QApplication application(argc, argv);
    QGuiApplication::setQuitOnLastWindowClosed(false);
    QQuickWindow::setGraphicsApi(QSGRendererInterface::Software);
    if (argc > 1) {
        showFirstFrame(argv[1]);
        return 0;
    }

    addPageBenchmarks();
    addExerciseBenchmarks();
    addWindowBenchmarks();
    add("memory", 1, 250, peakMegabytes); // The budget is for the built-in scenes, so the large one comes after.
    addLargeSceneBenchmarks();
    benchmark::RunSpecifiedBenchmarks();
    for (const QString& miss : misses())
        std::cerr << "Missed: " << qPrintable(miss) << '\n';
    return misses().isEmpty() ? 0 : 1;
}
