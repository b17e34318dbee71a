#pragma once

#include "renderers/scene/mesh.h"

namespace sightline::wireframe {

struct Edge {
    Vec3 from;
    Vec3 to;
    int polygon; ///< The first that has this edge.
};

/// An edge as one polygon has it, by the numbers of its corners.
struct Use {
    int lower; ///< The end that sorts first, so that both polygons at an edge name it alike.
    int upper;
    int polygon;
};

/// Each edge of the mesh once, in the order of its polygons. Seams within a flat face are left out.
std::vector<Use> usesKept(const Mesh& mesh);
/// The same, by the places of their ends.
std::vector<Edge> edgesOf(const Mesh& mesh);

} // namespace sightline::wireframe
