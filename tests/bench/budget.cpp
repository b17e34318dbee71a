#include "tests/bench/budget.h"

#include "chapters/catalogue.h"
#include "chapters/scenes/worlds.h"

#include <QElapsedTimer>

namespace sightline::bench {

QStringList& misses() {
    static QStringList all;
    return all;
}

void add(const QString& name, int iterations, double budget, const std::function<double(benchmark::State&)>& run) {
    const auto runAndCheck = [=](benchmark::State& bench) {
        if (const double figure = run(bench); figure > budget)
            misses().append(QString("%1: %2, but the budget is %3").arg(name).arg(figure, 0, 'f', 1).arg(budget));
    };
    benchmark::RegisterBenchmark(qPrintable(name), runAndCheck)
        ->Iterations(iterations)
        ->Unit(benchmark::kMillisecond)
        ->UseRealTime();
}

Milliseconds measure(benchmark::State& bench, const std::function<void()>& work) {
    std::vector<double> times;
    for ([[maybe_unused]] const auto iteration : bench) {
        QElapsedTimer timer;
        timer.start();
        work();
        times.push_back(static_cast<double>(timer.nsecsElapsed()) / 1e6);
    }
    std::ranges::sort(times);
    const Milliseconds result{times[times.size() / 2], times[times.size() * 95 / 100]};
    bench.counters["p95"] = result.p95;
    return result;
}

QList<std::pair<QString, State>> builtInStates() {
    QList<std::pair<QString, State>> states;
    for (const Lesson* lesson : allLessons())
        states.append({"prepared/" + lesson->id, openingState(*lesson)});
    for (const Lesson* lesson : allLessons())
        states.append({"museum/" + lesson->id, openingState(*lesson, scenes::museumWorld())});
    return states;
}

} // namespace sightline::bench
