#pragma once

#include "chapters/lesson/lesson.h"

namespace sightline::raycaster {

Lesson columnsLesson();

inline Chapter chapter() { return {phrase("raycaster", "Raycasting"), "1992", {columnsLesson()}}; }

} // namespace sightline::raycaster
