// From a state to both finished pictures.
#include "app/window/page.h"
#include "chapters/catalogue.h"
#include "chapters/exercise/question.h"
#include "chapters/scenes/modeller.h"
#include "chapters/scenes/worlds.h"
#include "tests/bench/budget.h"

#include <QRandomGenerator>
#include <QStandardPaths>

namespace sightline::bench {
namespace {

/// The panes of a 1920 × 1080 window.
PageRequest requestFor(const State& state) { return {state, {{.scale = 1.3125}, {680, 640}, {680, 425}}}; }

/// Over 100,000 triangles.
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

/// Of the largest size, with scattered pillars and long views.
std::shared_ptr<const World> largeGrid() {
    static const auto world = [] {
        formats::GridFile file{.cells = Buffer<Grid::Kind>({Grid::largestSide, Grid::largestSide}),
                               .start = {512, 512}};
        QRandomGenerator random(2);
        for (Grid::Kind& kind : file.cells.values)
            kind = static_cast<Grid::Kind>(random.bounded(100) == 0 ? random.bounded(1, 10) : 0);
        file.cells[{512, 512}] = 0;
        return scenes::worldFromGrid(std::move(file), {});
    }();
    return world;
}

/// Freedoom's largest map.
std::shared_ptr<const World> readLargeLevel() {
    return scenes::worldFromFile(
        QStandardPaths::locate(QStandardPaths::GenericDataLocation, "games/doom/freedoom2.wad"), {"MAP12", {}});
}

std::shared_ptr<const World> largeLevel() {
    static const auto world = readLargeLevel();
    return world;
}

double seek(benchmark::State& bench, PageRequest request) {
    Replayer replayer;
    PagePainter painter(replayer);
    Progress progress;
    const int steps = painter.paint(request, progress).shown->outline.steps();
    QRandomGenerator random(1);
    return measure(bench,
                   [&] {
                       request.state.position.step = random.bounded(steps + 1);
                       request.state.position.substep ^= 1; // The same step twice would be answered from memory.
                       painter.paint(request, progress);
                   })
        .p95;
}

double turn(benchmark::State& bench, PageRequest request) {
    Replayer replayer;
    PagePainter painter(replayer);
    Progress progress;
    request.state.position.step = Position::last;
    painter.paint(request, progress);
    return measure(bench,
                   [&] {
                       request.state.camera.yawDegrees += 0.3;
                       painter.paint(request, progress);
                   })
        .p95;
}

} // namespace

void addPageBenchmarks() {
    for (const auto& [name, state] : builtInStates())
        add("seek/" + name, 300, 16, std::bind(seek, std::placeholders::_1, requestFor(state)));
    for (const auto& [name, state] : builtInStates())
        add("turn/" + name, 40, infinity, std::bind(turn, std::placeholders::_1, requestFor(state)));
}

void addExerciseBenchmarks() {
    // A variant is made on the interface's thread, which may pause for 50 ms.
    for (const Task& task : allTasks())
        add("exercise/" + task.id(), 40, 50, [task, number = 0U](benchmark::State& bench) mutable {
            return measure(bench, [&] { task.variant(++number); }).p95;
        });
}

void addLargeSceneBenchmarks() {
    for (const auto& [name, world] : {std::pair("seek/large/", &largeWorld), std::pair("seek/grid/", &largeGrid),
                                      std::pair("seek/level/", &largeLevel)})
        for (const Lesson* lesson : allLessons())
            add(name + lesson->id, 100, 33, [lesson, make = world](benchmark::State& bench) {
                return seek(bench, requestFor(openingState(*lesson, make())));
            });
    add("open/level", 5, 500, [](benchmark::State& bench) {
        return measure(bench,
                       [] {
                           Replayer replayer;
                           Progress progress;
                           PagePainter(replayer).paint(
                               requestFor(openingState(*findLesson("bsp/doom"), readLargeLevel())), progress);
                       })
            .p95;
    });
}

} // namespace sightline::bench
