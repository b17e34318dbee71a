#include "chapters/bsp/named_level.h"

#include "chapters/diagram/plan.h"

namespace sightline::bsp {
namespace {

/// A to Z, then AA, AB, …
QString lettersOf(int index) {
    QString letters;
    for (; index >= 0; index = index / 26 - 1)
        letters.prepend(QChar('A' + index % 26));
    return letters;
}

} // namespace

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
    const std::string& given = m_map.walls[wall].name;
    const QString name = given.empty() ? lettersOf(wall) : QString::fromStdString(given);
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

void NamedLevel::addSideMark(Layer& layer, int node, Role role) const {
    const Segment& wall = level.tree.nodes[node].segment;
    const Vec2 foot = glm::mix(wall.from, wall.to, 0.12); // The wall's name is in the middle.
    layer.line(role, foot, foot + Vec2(wall.plane().normal) * (plan.extent.size().y / 18));
}

int NamedLevel::subtreeSize(Link link) const {
    return isLeaf(link) ? 0 : 1 + subtreeSize(level.tree.nodes[link].front) + subtreeSize(level.tree.nodes[link].back);
}

int NamedLevel::addItem(std::vector<TreeItem>& items, Link link, int levelsLeft,
                        const std::function<TreeItem(int)>& style) const {
    if (isLeaf(link))
        return none;
    const int index = sizeOf(items);
    items.push_back(style(link));
    items[index].label = nameOf(link);
    items[index].tint = colourOf(link);
    if (!isSmall())
        items[index].note = {};
    if (levelsLeft > 0) {
        const int front = addItem(items, level.tree.nodes[link].front, levelsLeft - 1, style);
        const int back = addItem(items, level.tree.nodes[link].back, levelsLeft - 1, style);
        items[index].children = {front, back};
    } else if (const int hidden = subtreeSize(link) - 1; hidden > 0) {
        items[index].note = pattern("+%1").with(hidden);
    }
    return index;
}

Panel NamedLevel::treeAround(const std::vector<int>& path, const std::function<TreeItem(int)>& style) const {
    const bool showsAll = level.tree.nodes.size() <= 12;
    const int skipped = showsAll ? 0 : std::max(0, sizeOf(path) - 3);
    std::vector<TreeItem> items;
    addItem(items, skipped > 0 ? path[skipped] : level.tree.root, showsAll ? 12 : 2, style);
    Panel inset = treeInset(items);
    inset.share = showsAll ? 0.42 : 0.3;
    inset.title = showsAll ? phrase("bsp", "The tree: a wall’s marked side is on the left")
                           : phrase("bsp", "Part of the tree, from level %1").with(skipped + 1);
    return inset;
}

} // namespace sightline::bsp
