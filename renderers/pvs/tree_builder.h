#pragma once

#include "renderers/pvs/level.h"

namespace sightline::pvs {

/// Splits the mesh's structure until every leaf is convex. Fills the level's nodes and leaves, and adds the faces,
/// cut as needed, to its mesh.
void buildTree(Level& level, const Mesh& mesh, Progress& progress);

/// Finds the openings between open leaves. Returns whether the level is sealed: whether every border between open and
/// solid is covered by a face.
bool findPortals(Level& level);

} // namespace sightline::pvs
