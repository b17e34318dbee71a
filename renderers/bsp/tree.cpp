#include "renderers/bsp/tree.h"

namespace sightline::bsp {

// A branch of n nodes has n + 1 leaves, and both are numbered front first.
std::vector<Link> Tree::pathTo(Link link) const {
    std::vector<Link> path{root};
    for (int firstLeaf = 0; path.back() != link;) {
        const Node& node = nodes[path.back()];
        const int nodesInFront = isLeaf(node.front) ? 0 : nodes[node.front].size;
        const bool isInFront =
            isLeaf(link) ? leafOf(link) <= firstLeaf + nodesInFront : link <= path.back() + nodesInFront;
        firstLeaf += isInFront ? 0 : nodesInFront + 1;
        path.push_back(isInFront ? node.front : node.back);
    }
    return path;
}

int Tree::wallsIn(Link link) const {
    Link first = link;
    Link last = link;
    while (!isLeaf(first))
        first = nodes[first].front;
    while (!isLeaf(last))
        last = nodes[last].back;
    return leaves[leafOf(last)].end - leaves[leafOf(first)].begin;
}

std::vector<Link> Tree::locate(Vec2 point) const {
    std::vector<Link> path{root};
    while (!isLeaf(path.back())) {
        const Node& node = nodes[path.back()];
        path.push_back(node.segment.hasInFront(point) ? node.front : node.back);
    }
    return path;
}

} // namespace sightline::bsp
