#pragma once

#include "chapters/lesson/lesson.h"

namespace sightline {

/// The eras, oldest first.
const std::vector<Chapter>& chapters();
const std::vector<const Lesson*>& allLessons();
/// Null if there is none.
const Lesson* findLesson(const QString& id);

const Chapter& chapterOf(const Lesson& lesson);

QList<Task> tasksOf(const Chapter& chapter);
QList<Task> allTasks();
std::optional<Task> findTask(const QString& id);

/// A practice scene, by default the first; null if there is none of that name. Each is built once.
std::shared_ptr<const World> preparedWorldOf(const Lesson& lesson, const QString& name = {});
Text nameOf(const PracticeScene& scene);
/// The place of the state's world among the lesson's practice scenes, or `none`.
int practiceSceneOf(const State& state);
/// A switch that needs a certain practice scene goes there and back, but never leaves a scene that the user has chosen.
State withSetting(State state, const Option& option, int value);
/// The lesson as it opens in a world; by default, in its prepared one.
State openingState(const Lesson& lesson, std::shared_ptr<const World> world = nullptr);

} // namespace sightline
