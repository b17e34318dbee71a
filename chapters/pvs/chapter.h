#pragma once

#include "chapters/lesson/lesson.h"

namespace sightline::pvs {

Lesson frameLesson();
std::vector<Exercise> frameExercises();

inline Chapter chapter() {
    return {phrase("pvs", "PVS"),
            "1996",
            {frameLesson()},
            {phrase("pvs", "The level is cut into convex leaves beforehand."),
             phrase("pvs", "A row of bits says what may be seen from anywhere in a leaf."),
             phrase("pvs", "It trades memory and preparation for time, and the walls must never move.")}};
}

} // namespace sightline::pvs
