#include "chapters/exercise/exercise.h"

#include "chapters/exercise/dice.h"
#include "chapters/exercise/question.h"
#include "chapters/lesson/lesson.h"

namespace sightline {
namespace {

/// Whether each target has room for its letter, even in the smallest window and on paper.
bool hasClearTargets(const Question& question) {
    if (!question.hasTargets())
        return true;
    const Diagram& diagram = question.view.diagram;
    Vec2 room(300, 280);
    for (const Panel& inset : diagram.insets)
        room.y *= 1 - inset.share;
    const Vec2 pixelsPerUnit = room / diagram.plan.extent.size();
    const double letter = 26 / std::min(pixelsPerUnit.x, pixelsPerUnit.y);

    const Camera& camera = question.showMe.camera;
    std::vector<Vec2> taken{camera.eye, Vec2(camera.eye) + directionAt(camera.yawDegrees) * (0.9 * letter)};
    for (const Item& item : question.items) {
        const Vec2 place = item.place();
        const Extent& plan = diagram.plan.extent;
        if (glm::clamp(place, plan.low + letter / 2, plan.high - letter / 2) != place ||
            std::ranges::any_of(taken, [&](Vec2 other) { return glm::distance(place, other) < letter; }))
            return false;
        taken.push_back(place);
    }
    return true;
}

/// A typical mistake that happens to give the right number teaches nothing, and a half could be rounded either way.
bool hasClearNumbers(const Question& question) {
    return std::ranges::none_of(question.blanks, [](const Blank& blank) {
        const bool isTie = blank.decimals != Blank::exact &&
                           std::abs(blank.value - blank.shown(blank.value)) > 0.9 * blank.tolerance();
        return isTie || std::ranges::any_of(blank.mistakes, [&](const Blank::Mistake& mistake) {
                   return std::abs(blank.shown(mistake.value) - blank.shown(blank.value)) <= 2 * blank.tolerance();
               });
    });
}

} // namespace

Text nameOf(Exercise::Level level) {
    switch (level) {
    case Exercise::Level::Recall: return phrase("exercise", "Recall");
    case Exercise::Level::Apply: return phrase("exercise", "Apply");
    case Exercise::Level::Judge: break;
    }
    return phrase("exercise", "Judge");
}

QString Task::id() const { return lesson->id + '/' + exercise->name; }

Question Task::variant(quint32 number) const {
    Dice dice(number * 65'537 + qChecksum(id().toUtf8()), number == 0);
    for (int attempt = 0; attempt < 100'000; ++attempt) {
        std::optional<Question> question = exercise->tryToMake(*lesson, dice);
        if (!question || !hasClearTargets(*question) || !hasClearNumbers(*question))
            continue;
        World world = *question->showMe.world;
        world.source = {.builtIn = id(), .variant = number};
        question->showMe.world = std::make_shared<const World>(std::move(world));
        return std::move(*question);
    }
    qFatal("The exercise %s never comes out clear.", qPrintable(id()));
}

QList<Task> tasksOf(const Lesson& lesson) {
    QList<Task> tasks;
    for (const Exercise& exercise : lesson.exercises)
        tasks.append({&lesson, &exercise});
    return tasks;
}

} // namespace sightline
