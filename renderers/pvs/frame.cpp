#include "renderers/pvs/frame.h"

namespace sightline::pvs {
namespace {

void collect(const Level& level, Link link, const BitRow& row, Vec3 eye, std::vector<int>& leaves) {
    if (!isNode(link)) {
        if (link != solid && row.has(leafOf(link)))
            leaves.push_back(leafOf(link));
        return;
    }
    const Node& node = level.nodes[link];
    const bool eyeInFront = node.plane.distanceTo(eye) >= 0;
    collect(level, eyeInFront ? node.front : node.back, row, eye, leaves);
    collect(level, eyeInFront ? node.back : node.front, row, eye, leaves);
}

} // namespace

std::vector<int> leavesInOrder(const Level& level, const BitRow& row, Vec3 eye) {
    std::vector<int> leaves;
    collect(level, level.root, row, eye, leaves);
    return leaves;
}

} // namespace sightline::pvs
