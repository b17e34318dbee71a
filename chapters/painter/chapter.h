#pragma once

#include "chapters/lesson/lesson.h"

namespace sightline::painter {

Lesson fillLesson();
Lesson sortLesson();
Lesson failuresLesson();
Lesson zbufferLesson();
std::vector<Exercise> fillExercises();
std::vector<Exercise> sortExercises();
std::vector<Exercise> failuresExercises();
std::vector<Exercise> zbufferExercises();

inline Chapter chapter() {
    return {phrase("painter", "Painter"),
            "1984",
            {fillLesson(), sortLesson(), failuresLesson(), zbufferLesson()},
            {phrase("painter", "A triangle gets the pixels whose centres lie inside it, row by row."),
             phrase("painter", "Polygons are sorted by distance and painted from far to near."),
             phrase("painter", "Sorting takes about n · log₂ n comparisons, and many pixels are painted over."),
             phrase("painter", "One distance for a whole polygon can give a wrong order."),
             phrase("painter", "A depth buffer decides pixel by pixel, in any order, at the price of memory.")}};
}

} // namespace sightline::painter
