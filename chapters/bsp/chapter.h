#pragma once

#include "chapters/lesson/lesson.h"

namespace sightline::bsp {

Lesson portalsLesson();
Lesson priorityLesson();
Lesson buildLesson();
Lesson traverseLesson();
Lesson wallsLesson();
Lesson floorsLesson();
Lesson doomLesson();
Lesson whyLesson();

std::vector<Exercise> portalsExercises();
std::vector<Exercise> priorityExercises();
std::vector<Exercise> buildExercises();
std::vector<Exercise> traverseExercises();
std::vector<Exercise> wallsExercises();
std::vector<Exercise> floorsExercises();
std::vector<Exercise> doomExercises();
std::vector<Exercise> whyExercises();

inline Chapter chapter() {
    return {phrase("bsp", "BSP"),
            "1993",
            {portalsLesson(), priorityLesson(), buildLesson(), traverseLesson(), wallsLesson(), floorsLesson(),
             doomLesson(), whyLesson()},
            {phrase("bsp", "The hard problem is to find out what hides what. Portals find it anew for each picture."),
             phrase("bsp", "Each node’s line divides the plan; walls that cross it are cut."),
             phrase("bsp", "Far side, wall, eye’s side is a right order for any eye, with no sorting."),
             phrase("bsp", "Doom goes from near to far and notes what is finished, so it skips whole branches."),
             phrase("bsp", "Near to far writes each pixel only once. The walls must stand still.")}};
}

} // namespace sightline::bsp
