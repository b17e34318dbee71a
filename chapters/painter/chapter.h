#pragma once

#include "chapters/lesson/lesson.h"

namespace sightline::painter {

Lesson sortLesson();

inline Chapter chapter() { return {phrase("painter", "Painter"), "1984", {sortLesson()}}; }

} // namespace sightline::painter
