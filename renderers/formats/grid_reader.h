#pragma once

#include "renderers/formats/scene_file.h"

namespace sightline::formats {

/// Reads a grid map as people write it: typed, as a .cub file, saved from a spreadsheet, or as an array in a program.
SceneFile readGrid(QString text);

} // namespace sightline::formats
