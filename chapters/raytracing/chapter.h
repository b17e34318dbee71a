#pragma once

#include "chapters/lesson/lesson.h"

namespace sightline::raytracer {

Lesson raysLesson();

inline Chapter chapter() { return {phrase("raytracing", "Ray tracing"), "2018", {raysLesson()}}; }

} // namespace sightline::raytracer
