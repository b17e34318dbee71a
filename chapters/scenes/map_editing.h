// What the map editor does to a grid. A scene that is no grid is edited as its slice.
#pragma once

#include "chapters/lesson/lesson.h"

namespace sightline::scenes {

inline constexpr int smallestMapSide = 3;

/// The edited grid is now the scene itself. If the start has been walled in, it moves to the camera.
Scene rebuiltAs(Grid grid, const Scene& before, const Camera& camera);

/// Gives a kind to the cells along a stroke, except to the eye's own. Returns the very state if no cell changes.
State painted(const State& state, Vec2 from, Vec2 to, Grid::Kind kind);
/// For `Lesson::edit`: a click builds a wall, or removes one.
std::optional<State> toggleWall(const State& state, const Gesture& click);

/// The east and the north border move, so that a closed room stays closed.
Grid resized(const Grid& grid, Size size);
/// The eye moves in with the border.
State resized(State state, Size size);

/// From north to south: a dot for a free cell, # or a digit for a wall.
QStringList rowsOf(const Grid& grid);
/// A map file that starts where the eye is.
QString mapTextOf(const State& state);

} // namespace sightline::scenes
