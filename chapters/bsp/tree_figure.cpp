#include "chapters/bsp/tree_figure.h"

#include "chapters/diagram/plan.h"

namespace sightline::bsp {
namespace {

constexpr std::size_t mostUnfolded = 12;
constexpr int levelsShown = 4;

struct Folder {
    int add(Link link) {
        std::optional<TreeItem> item = style(link);
        if (!item)
            return none;
        const int index = sizeOf(items);
        items.push_back(std::move(*item));
        if (isLeaf(link))
            return index;
        const Node& node = tree.nodes[link];
        if (tree.nodes.size() <= mostUnfolded || std::ranges::find(unfolded, link) != unfolded.end()) {
            const std::array children{add(node.front), add(node.back)};
            items[index].children = children;
        } else if (node.size > 1 && style(link + 1)) {
            items[index].note = pattern("+%1").with(node.size - 1);
        }
        return index;
    }

    const Tree& tree;
    std::span<const Link> unfolded;
    const LinkStyle& style;
    std::vector<TreeItem> items;
};

} // namespace

QString nameOfWall(const SectorMap& map, int wall) {
    if (wall < sizeOf(map.walls) && !map.walls[wall].name.empty())
        return QString::fromStdString(map.walls[wall].name);
    constexpr int mostLettered = 3 * 26;
    if (wall >= mostLettered)
        return '#' + QString::number(wall + 1);
    QString letters;
    for (; wall >= 0; wall = wall / 26 - 1)
        letters.prepend(QChar('A' + wall % 26));
    return letters;
}

Rgb colourOfPart(int number) {
    constexpr std::array colours{rgb(0x8FD3C7), rgb(0xEBD987), rgb(0xC3B1EE), rgb(0xB4D686),
                                 rgb(0xEFA9C4), rgb(0xD9C2A3), rgb(0x6FB59A), rgb(0xD3A2DC),
                                 rgb(0xF5EFB8), rgb(0xC98F9B), rgb(0xC6EBC9)};
    return colours[number % colours.size()];
}

Panel foldedTree(const Tree& tree, std::span<const Link> path, const LinkStyle& style) {
    const bool showsAll = tree.nodes.size() <= mostUnfolded;
    if (path.empty())
        path = {&tree.root, 1};
    const int skipped = showsAll ? 0 : std::max(0, sizeOf(path) - levelsShown + (isLeaf(path.back()) ? 0 : 1));
    Folder folder{tree, path, style, {}};
    folder.add(path[skipped]);
    Panel inset = treeInset(folder.items);
    inset.extent.low.y = std::min(inset.extent.low.y, showsAll ? 0 : 0.55 - levelsShown);
    inset.share = showsAll ? 0.42 : 0.36;
    inset.title = showsAll ? phrase("bsp", "The tree: a wall’s marked side is on the left")
                           : phrase("bsp", "Part of the tree, from level %1").with(skipped + 1);
    return inset;
}

Winding regionOf(const Tree& tree, std::span<const Link> path, const Panel& plan, Vec2 eye) {
    Winding region = sectionOf(Box{{plan.extent.low, 0}, {plan.extent.high, 0}}.grown(reachOf(plan, eye)), {});
    for (std::size_t i = 1; i < path.size(); ++i) {
        const Node& parent = tree.nodes[path[i - 1]];
        region =
            clipped(region, parent.front == path[i] ? parent.segment.plane() : parent.segment.plane().flipped(), 0);
    }
    return region;
}

void addSideMark(Panel& plan, const Segment& wall, Role role) {
    const Vec2 foot = glm::mix(wall.from, wall.to, 0.12); // The wall's name is in the middle.
    plan.overlay.line(role, foot, foot + Vec2(wall.plane().normal) * (plan.extent.size().y / 18));
}

} // namespace sightline::bsp
