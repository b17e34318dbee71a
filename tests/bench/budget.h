// The benchmarks time what users wait for, and fail where a budget is missed. docs/speed.md describes the method.
#pragma once

#include "chapters/lesson/state.h"

#include <benchmark/benchmark.h>

#include <functional>

namespace sightline::bench {

/// `run` returns the figure that must stay within the budget.
void add(const QString& name, int iterations, double budget, const std::function<double(benchmark::State&)>& run);
/// One line for each budget that was missed.
QStringList& misses();

struct Milliseconds {
    double median;
    double p95;
};
Milliseconds measure(benchmark::State& bench, const std::function<void()>& work);

/// Each lesson on its prepared scene and in the museum, by name.
QList<std::pair<QString, State>> builtInStates();

void addPageBenchmarks();
void addLargeSceneBenchmarks();
void addExerciseBenchmarks();
void addWindowBenchmarks();
/// For the child processes whose start is timed: shows the "bare" or the "real" window for one frame.
void showFirstFrame(const QString& which);

} // namespace sightline::bench
