#pragma once

#include "chapters/lesson/lesson.h"

namespace sightline::wireframe {

Lesson transformLesson();
Lesson projectLesson();
Lesson edgesLesson();
std::vector<Exercise> transformExercises();
std::vector<Exercise> projectExercises();
std::vector<Exercise> edgesExercises();

inline Chapter chapter() {
    return {phrase("wireframe", "Wireframe"),
            "1980",
            {transformLesson(), projectLesson(), edgesLesson()},
            {phrase("wireframe", "To turn or move a body, change its corners. The order of the two matters."),
             phrase("wireframe", "A point lands on the screen at its offset divided by its depth."),
             phrase("wireframe", "Edges are cut at the near plane before dividing."),
             phrase("wireframe", "Lines touch few pixels, but hide nothing.")}};
}

} // namespace sightline::wireframe
