#pragma once

#include "chapters/lesson/lesson.h"

namespace sightline::bsp {

Lesson traverseLesson();

inline Chapter chapter() { return {phrase("bsp", "BSP"), "1993", {traverseLesson()}}; }

} // namespace sightline::bsp
