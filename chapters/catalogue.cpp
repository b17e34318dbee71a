#include "chapters/catalogue.h"

#include "chapters/bsp/chapter.h"
#include "chapters/gpu/chapter.h"
#include "chapters/painter/chapter.h"
#include "chapters/pvs/chapter.h"
#include "chapters/raycaster/chapter.h"
#include "chapters/raytracing/chapter.h"
#include "chapters/wireframe/chapter.h"

#include <mutex>

namespace sightline {

const std::vector<Chapter>& chapters() {
    static const std::vector<Chapter> all{wireframe::chapter(), painter::chapter(), raycaster::chapter(),
                                          bsp::chapter(),       pvs::chapter(),     gpu::chapter(),
                                          raytracer::chapter()};
    return all;
}

const std::vector<const Lesson*>& allLessons() {
    static const std::vector<const Lesson*> all = [] {
        std::vector<const Lesson*> lessons;
        for (const Chapter& chapter : chapters())
            for (const Lesson& lesson : chapter.lessons)
                lessons.push_back(&lesson);
        return lessons;
    }();
    return all;
}

const Lesson* findLesson(const QString& id) {
    const auto found = std::ranges::find(allLessons(), id, &Lesson::id);
    return found == allLessons().end() ? nullptr : *found;
}

std::shared_ptr<const World> preparedWorldOf(const Lesson& lesson, const QString& name) {
    const auto scene =
        name.isEmpty() ? lesson.scenes.begin() : std::ranges::find(lesson.scenes, name, &PracticeScene::name);
    if (scene == lesson.scenes.end())
        return nullptr;

    static std::mutex mutex;
    static QMap<const PracticeScene*, std::shared_ptr<const World>> worlds;
    const std::scoped_lock lock(mutex);
    std::shared_ptr<const World>& world = worlds[&*scene];
    if (!world)
        world = std::make_shared<const World>(
            World{.scene = scene->make(),
                  .name = nameOf(*scene),
                  .origin = World::Origin::Prepared,
                  .source = {lesson.id, scene == lesson.scenes.begin() ? QString() : name}});
    return world;
}

Text nameOf(const PracticeScene& scene) {
    return scene.label.isEmpty() ? phrase("scenes", "Practice scene") : scene.label;
}

int practiceSceneOf(const State& state) {
    const World::Source& source = state.world->source;
    const QList<PracticeScene>& scenes = state.lesson->scenes;
    if (source.builtIn != state.lesson->id)
        return none;
    return source.practice.isEmpty()
               ? 0
               : static_cast<int>(std::ranges::find(scenes, source.practice, &PracticeScene::name) - scenes.begin());
}

State withSetting(State state, const Option& option, int value) {
    state.settings[option.name] = value;
    const bool isThere = state.world->source.practice == option.scene;
    if (option.scene.isEmpty() || practiceSceneOf(state) == none || isThere == (value != 0))
        return state;
    return state.in(preparedWorldOf(*state.lesson, value != 0 ? option.scene : QString()), Position::last);
}

State openingState(const Lesson& lesson, std::shared_ptr<const World> world) {
    return lesson.stateIn(world ? std::move(world) : preparedWorldOf(lesson));
}

const Chapter& chapterOf(const Lesson& lesson) {
    return *std::ranges::find(chapters(), lesson.id.section('/', 0, 0), &Chapter::id);
}

QList<Task> tasksOf(const Chapter& chapter) {
    QList<Task> tasks;
    for (const Lesson& lesson : chapter.lessons)
        tasks += tasksOf(lesson);
    return tasks;
}

std::optional<Task> findTask(const QString& id) {
    for (const Task& task : allTasks())
        if (task.id() == id)
            return task;
    return {};
}

QList<Task> allTasks() {
    QList<Task> tasks;
    for (const Chapter& chapter : chapters())
        tasks += tasksOf(chapter);
    return tasks;
}

} // namespace sightline
