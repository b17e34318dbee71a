#pragma once

#include "chapters/lesson/lesson.h"

namespace sightline::pvs {

Lesson frameLesson();

inline Chapter chapter() { return {phrase("pvs", "PVS"), "1996", {frameLesson()}}; }

} // namespace sightline::pvs
