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

/// Built once for each lesson.
std::shared_ptr<const World> preparedWorldOf(const Lesson& lesson);
/// The lesson as it opens in a world; by default, in its prepared one.
State openingState(const Lesson& lesson, std::shared_ptr<const World> world = nullptr);

} // namespace sightline
