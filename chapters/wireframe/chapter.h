#pragma once

#include "chapters/lesson/lesson.h"

namespace sightline::wireframe {

Lesson edgesLesson();
std::vector<Exercise> edgesExercises();

inline Chapter chapter() {
    return {phrase("wireframe", "Wireframe"),
            "1980",
            {edgesLesson()},
            {phrase("wireframe", "A point lands on the screen at its offset divided by its depth."),
             phrase("wireframe", "Edges are cut at the near plane before dividing."),
             phrase("wireframe", "Lines touch few pixels, but hide nothing.")}};
}

} // namespace sightline::wireframe
