#pragma once

#include "chapters/lesson/lesson.h"

namespace sightline::raycaster {

Lesson columnsLesson();
std::vector<Exercise> columnsExercises();

inline Chapter chapter() {
    return {phrase("raycaster", "Raycasting"),
            "1992",
            {columnsLesson()},
            {phrase("raycaster", "One ray for each column walks from grid line to grid line."),
             phrase("raycaster", "A wall’s height is divided by its depth, not by the ray’s length."),
             phrase("raycaster",
                    "It is fast because the world is a flat grid, and for the same reason it has no stairs.")}};
}

} // namespace sightline::raycaster
