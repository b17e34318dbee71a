#pragma once

#include "chapters/exercise/exercise.h"
#include "chapters/lesson/state.h"

namespace sightline {

/// A stop that is ready to be shown: a view, or else a variant of an exercise.
struct Slide {
    bool isExercise() const { return task.exercise != nullptr; }
    const Lesson& lesson() const { return isExercise() ? *task.lesson : *state.lesson; }

    Text title;
    QString note;
    State state;
    std::optional<int> playsTo; ///< From the state's step on.
    Task task;
    quint32 variant = 0;
};

/// The lesson's own stops.
QList<Slide> tourOf(const Lesson& lesson);

} // namespace sightline
