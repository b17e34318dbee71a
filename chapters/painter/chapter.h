#pragma once

#include "chapters/lesson/lesson.h"

namespace sightline::painter {

Lesson sortLesson();
std::vector<Exercise> sortExercises();

inline Chapter chapter() {
    return {phrase("painter", "Painter"),
            "1984",
            {sortLesson()},
            {phrase("painter", "Polygons are sorted by distance and painted from far to near."),
             phrase("painter", "Sorting takes about n · log₂ n comparisons, and many pixels are painted over."),
             phrase("painter", "One distance for a whole polygon can give a wrong order.")}};
}

} // namespace sightline::painter
