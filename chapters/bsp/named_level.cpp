#include "chapters/bsp/named_level.h"

#include "chapters/bsp/tree_figure.h"
#include "chapters/diagram/plan.h"

namespace sightline::bsp {
NamedLevel::NamedLevel(const Setup& setup)
    : plan(planOf(setup.scene, Scene::Form::Sectors)), m_map(setup.scene.sectors()),
      m_piecesOfWall(m_map.walls.size()) {
    level = buildLevel(m_map, m_map.walls.size() <= 12 ? Splitter::First : Splitter::Weighted, setup.progress);
    const std::vector<Node>& nodes = level.tree.nodes;
    for (int node = 0; node < sizeOf(nodes); ++node)
        m_piecesOfWall[nodes[node].segment.wall].push_back(node);
    for (std::vector<int>& pieces : m_piecesOfWall)
        std::ranges::sort(pieces, {}, [&](int node) {
            return glm::distance(nodes[node].segment.from, m_map.walls[nodes[node].segment.wall].from);
        });
}

QString NamedLevel::nameOf(int node) const {
    const int wall = level.tree.nodes[node].segment.wall;
    const QString name = nameOfWall(m_map, wall);
    const std::vector<int>& pieces = m_piecesOfWall[wall];
    return pieces.size() == 1 ? name : name + QString::number(std::ranges::find(pieces, node) - pieces.begin() + 1);
}

Rgb NamedLevel::colourOf(int node) const {
    return m_map.materials[m_map.walls[level.tree.nodes[node].segment.wall].material].colour;
}

int NamedLevel::cutWalls() const {
    return static_cast<int>(
        std::ranges::count_if(m_piecesOfWall, [](const std::vector<int>& pieces) { return pieces.size() > 1; }));
}

Panel NamedLevel::treeAround(const std::vector<int>& path, const std::function<TreeItem(int)>& style) const {
    return foldedTree(level.tree, path, [&](Link link) -> std::optional<TreeItem> {
        if (isLeaf(link))
            return {};
        TreeItem item = style(link);
        item.label = nameOf(link);
        item.tint = colourOf(link);
        if (!isSmall())
            item.note = {};
        return item;
    });
}

} // namespace sightline::bsp
