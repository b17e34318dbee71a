#pragma once

#include "chapters/lesson/lesson.h"

namespace sightline::wireframe {

QList<PracticeScene> edgesScenes();

} // namespace sightline::wireframe
