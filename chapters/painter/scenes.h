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
/// A long triangle that passes through a wide one. The offset moves its tip to the right.
Scene piercingPair(double offset);

} // namespace sightline::painter
