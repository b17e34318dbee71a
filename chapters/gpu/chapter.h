#pragma once

#include "chapters/lesson/lesson.h"

namespace sightline::gpu {

Lesson parallelLesson();

inline Chapter chapter() { return {phrase("gpu", "GPU"), "1996+", {parallelLesson()}}; }

} // namespace sightline::gpu
