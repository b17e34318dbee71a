#pragma once

#include "chapters/lesson/lesson.h"

namespace sightline::wireframe {

Lesson edgesLesson();

inline Chapter chapter() { return {phrase("wireframe", "Wireframe"), "1980", {edgesLesson()}}; }

} // namespace sightline::wireframe
