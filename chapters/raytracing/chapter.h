#pragma once

#include "chapters/lesson/lesson.h"

namespace sightline::raytracer {

Lesson raysLesson();
std::vector<Exercise> raysExercises();

inline Chapter chapter() {
    return {
        phrase("raytracing", "Ray tracing"),
        "2018",
        {raysLesson()},
        {phrase("raytracing", "Every pixel sends a camera ray to the nearest surface."),
         phrase("raytracing", "Shadow rays ask the lamps, and mirror rays carry the question on."),
         phrase("raytracing", "Boxes within boxes spare most tests, but it is still the most work for each pixel.")}};
}

} // namespace sightline::raytracer
