// The BSP tree of Fuchs, Kedem and Naylor (1980), for a floor plan. Each node holds one wall, whose line divides the
// others into those in front and those behind. Walls that straddle the line are cut.
#pragma once

#include "renderers/core/geometry.h"
#include "renderers/core/parallel.h"
#include "renderers/core/stepping.h"

namespace sightline::bsp {

/// A wall, or a piece of one. Its front is on the left.
struct Segment {
    Vec2 from;
    Vec2 to;
    int wall;
    bool isBack = false; ///< The other side of an opening.

    Vec2 middle() const { return (from + to) / 2.0; }
    bool hasInFront(Vec2 point) const { return cross(to - from, point - from) > 0; }
    Plane plane() const { return Plane::through({from, 0}, {glm::normalize(leftOf(to - from)), 0}); }
};

/// A node's number, or, if negative, a leaf: a convex region.
using Link = int;
inline bool isLeaf(Link link) { return link < 0; }
inline int leafOf(Link link) { return -1 - link; }

struct Node {
    Segment segment;
    Link front = -1;
    Link back = -1;
    int chosen = 0; ///< The segment's place in the list that it divided.
    int level = 1;  ///< The root's is 1.
    int cuts = 0;   ///< Of segments in that list.
    int size = 1;   ///< How many nodes its branch has. They follow each other in the tree's list.
};

struct Tree {
    std::span<const Segment> wallsOf(int leaf) const {
        return std::span(segments).subspan(leaves[leaf].begin, leaves[leaf].count());
    }
    /// From the root to a node or a leaf, with both.
    std::vector<Link> pathTo(Link link) const;
    /// How many walls the leaves of a branch hold.
    int wallsIn(Link link) const;
    /// From the root to the leaf in which a point lies.
    std::vector<Link> locate(Vec2 point) const;

    std::vector<Node> nodes;
    std::vector<Range> leaves; ///< Their walls, if they hold any.
    std::vector<Segment> segments;
    Link root = -1;
    int depth = 0; ///< In nodes.
    int cuts = 0;
};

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
    const bool eyeInFront = node.segment.hasInFront(eye);
    visit(SideTested{link, eyeInFront});
    const Link nearSide = eyeInFront ? node.front : node.back;
    const Link farSide = eyeInFront ? node.back : node.front;

    walk(tree, order == Order::FarToNear ? farSide : nearSide, eye, order, path, visit);
    visit(WallReached{link, eyeInFront});
    walk(tree, order == Order::FarToNear ? nearSide : farSide, eye, order, path, visit);
    path.pop_back();
}

} // namespace sightline::bsp
