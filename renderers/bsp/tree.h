// The BSP tree of Fuchs, Kedem and Naylor (1980), for a floor plan. Each node holds one wall, whose line divides the
// others into those in front and those behind. Walls that straddle the line are cut.
#pragma once

#include "renderers/core/geometry.h"
#include "renderers/core/progress.h"
#include "renderers/core/stepping.h"

namespace sightline::bsp {

/// A wall, or a piece of one. Its front is on the left.
struct Segment {
    Vec2 from;
    Vec2 to;
    int wall;

    Plane plane() const { return Plane::through({from, 0}, {glm::normalize(leftOf(to - from)), 0}); }
};

/// A node's number, or, if negative, a leaf: a convex region without walls.
using Link = int;
inline bool isLeaf(Link link) { return link < 0; }
inline int leafOf(Link link) { return -1 - link; }

struct Node {
    Segment segment;
    Link front;
    Link back;
};

struct Tree {
    std::vector<Node> nodes;
    int leafCount = 0;
    Link root = -1;
};

enum class Splitter {
    First, ///< The first wall of the list.
    Best,  ///< Few cuts and even halves.
};

Tree buildTree(std::vector<Segment> walls, Splitter splitter, double tolerance, Progress& progress);

enum class Order { FarToNear, NearToFar };

struct SideTested {
    int node;
    bool eyeInFront;
};
struct WallReached {
    int node;
    bool eyeInFront;
};
struct LeafReached {
    int leaf;
};

/// Nothing on the eye's side of a line can be hidden by anything beyond it. So far side, wall, near side is a right
/// order for painting, from wherever we look. `path` holds the nodes from the root to where the walk stands.
template <class Visitor>
void walk(const Tree& tree, Link link, Vec2 eye, Order order, std::vector<int>& path, const Visitor& visit) {
    if (isLeaf(link)) {
        visit(LeafReached{leafOf(link)});
        return;
    }
    const Node& node = tree.nodes[link];
    path.push_back(link);
    const bool eyeInFront = cross(node.segment.to - node.segment.from, eye - node.segment.from) > 0;
    visit(SideTested{link, eyeInFront});
    const Link nearSide = eyeInFront ? node.front : node.back;
    const Link farSide = eyeInFront ? node.back : node.front;

    walk(tree, order == Order::FarToNear ? farSide : nearSide, eye, order, path, visit);
    visit(WallReached{link, eyeInFront});
    walk(tree, order == Order::FarToNear ? nearSide : farSide, eye, order, path, visit);
    path.pop_back();
}

} // namespace sightline::bsp
