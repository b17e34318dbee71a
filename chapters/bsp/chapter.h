#pragma once

#include "chapters/lesson/lesson.h"

namespace sightline::bsp {

Lesson traverseLesson();
std::vector<Exercise> traverseExercises();

inline Chapter chapter() {
    return {phrase("bsp", "BSP"),
            "1993",
            {traverseLesson()},
            {phrase("bsp", "Each node’s line divides the plan; walls that cross it are cut."),
             phrase("bsp", "Far side, wall, eye’s side is a right order for any eye, with no sorting."),
             phrase("bsp", "Near to far writes each pixel only once. The walls must stand still.")}};
}

} // namespace sightline::bsp
