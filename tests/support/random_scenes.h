// Scenes for RapidCheck's properties. They may be made only inside `rc::check`.
#pragma once

#include "renderers/scene/scene.h"

namespace sightline::test {

double randomReal(double low, double high);

Scene randomGrid();
/// Slanted rooms with steps and lintels between them, and pillars within.
Scene randomRooms();
/// Free-standing walls at any angle, which may cross.
Scene randomScreens();
/// Triangles that pierce each other, and a lamp.
Scene randomTriangles();

/// Somewhere where an eye can be.
Vec3 randomPlaceIn(const Scene& scene);
Projection randomViewOf(const Scene& scene, bool mayLookUp = true);

} // namespace sightline::test
