#pragma once

#include "renderers/scene/mesh.h"

namespace sightline::wireframe {

struct Edge {
    Vec3 from;
    Vec3 to;
    int polygon; ///< The first that has this edge.
};

/// Each edge of the mesh once, in the order of its polygons. Seams within a flat face are left out.
std::vector<Edge> edgesOf(const Mesh& mesh);

} // namespace sightline::wireframe
