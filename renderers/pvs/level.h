// A level as Quake (1996) kept it: a tree of planes whose leaves are convex volumes, open or solid, and the portals
// between the open ones.
#pragma once

#include "renderers/core/progress.h"
#include "renderers/scene/mesh.h"

namespace sightline::pvs {

/// A node's number, `solid`, or else an open leaf.
using Link = int;
inline constexpr Link solid = std::numeric_limits<int>::min();
inline bool isNode(Link link) { return link >= 0; }
inline int leafOf(Link link) { return link == solid ? none : -1 - link; }

struct Node {
    Plane plane;
    Link front = solid;
    Link back = solid;
    Winding section; ///< The plane, as far as it lies within the node's volume.
};

struct Leaf {
    std::vector<int> polygons; ///< Its own faces, then the detail that reaches into it.
    int faceCount = 0;
    std::vector<int> portals; ///< Those that lead out of it.
    Box bounds;
};

/// An opening, seen one way: its plane faces into the leaf that it leads to. Portals 2n and 2n + 1 are the same
/// opening.
struct Portal {
    Winding outline;
    Plane plane;
    int to;
};

struct Level {
    /// Why all polygons were put into one leaf, as detail in a box.
    enum class Fallback { None, NoInterior, TooLarge };
    static constexpr int structureLimit = 20'000;

    Mesh mesh;
    std::vector<Node> nodes;
    std::vector<Leaf> leaves;
    std::vector<Portal> portals;
    Link root = solid;
    double tolerance = 0;
    Fallback fallback = Fallback::None;
};

/// `start` is a point that a fallback box has to contain.
Level buildLevel(const Mesh& mesh, Vec3 start, Progress& progress);

} // namespace sightline::pvs
