#pragma once

#include "words/text.h"

namespace sightline {

class Dice;
struct Lesson;
struct Question;

struct Exercise {
    /// The three Anforderungsbereiche of German schools.
    enum class Level { Recall, Apply, Judge };

    QString name; ///< With the lesson's id it keys the learners' progress, so it never changes.
    Text title;
    Level level;
    /// Throws the dice once. Returns nothing if the outcome has no clear answer, and is then called again.
    std::optional<Question> (*tryToMake)(const Lesson&, Dice&);
};

Text nameOf(Exercise::Level level);

/// An exercise in its lesson.
struct Task {
    QString id() const;
    /// Variant 0 is the one that every learner meets first.
    Question variant(quint32 number) const;
    bool operator==(const Task&) const = default;

    const Lesson* lesson = nullptr;
    const Exercise* exercise = nullptr;
};

QList<Task> tasksOf(const Lesson& lesson);

} // namespace sightline
