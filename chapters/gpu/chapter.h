#pragma once

#include "chapters/lesson/lesson.h"

namespace sightline::gpu {

Lesson parallelLesson();
std::vector<Exercise> parallelExercises();

inline Chapter chapter() {
    return {phrase("gpu", "GPU"),
            "1996+",
            {parallelLesson()},
            {phrase("gpu", "Pixels do not depend on each other, so many units can shade them at once."),
             phrase("gpu", "The ticks are the pixels divided by the units, rounded up."),
             phrase("gpu", "Work that waits for other work gains little from more units.")}};
}

} // namespace sightline::gpu
