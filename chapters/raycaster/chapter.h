#pragma once

#include "chapters/lesson/lesson.h"

namespace sightline::raycaster {

Lesson columnsLesson();
Lesson steppingLesson();
Lesson fisheyeLesson();
Lesson texturesLesson();
Lesson spritesLesson();
std::vector<Exercise> columnsExercises();
std::vector<Exercise> steppingExercises();
std::vector<Exercise> fisheyeExercises();
std::vector<Exercise> texturesExercises();
std::vector<Exercise> spritesExercises();
Keepsake pythonRaycaster();

inline Chapter chapter() {
    return {
        phrase("raycaster", "Raycasting"),
        "1992",
        {columnsLesson(), steppingLesson(), fisheyeLesson(), texturesLesson(), spritesLesson()},
        {phrase("raycaster", "One ray for each column walks from grid line to grid line."),
         phrase("raycaster", "A wall’s height is divided by its depth, not by the ray’s length."),
         phrase("raycaster", "The hit picks a column of the texture, and its depth decides whether a sprite shows."),
         phrase("raycaster", "It is fast because the world is a flat grid, and for the same reason it has no stairs.")},
        pythonRaycaster()};
}

} // namespace sightline::raycaster
