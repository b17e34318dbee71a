// The chapter's practice scenes.
#pragma once

#include "chapters/lesson/lesson.h"

namespace sightline::painter {

QList<PracticeScene> sortScenes();
QList<PracticeScene> failureScenes();
Scene gallery();

/// Three long triangles that cross at their ends. At each crossing, either the tip of one lies on top, or the base of
/// the next.
Scene sticks(std::array<bool, 3> tipsOnTop, double turnDegrees);
/// Two triangles that pass through each other, so far to the right of the middle.
Scene piercingPair(double offset);

} // namespace sightline::painter
