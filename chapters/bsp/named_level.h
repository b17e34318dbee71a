#pragma once

#include "chapters/diagram/insets.h"
#include "chapters/lesson/lesson.h"
#include "renderers/bsp/level.h"

#include <functional>

namespace sightline::bsp {

/// A scene's tree, with a name for each wall and each piece.
class NamedLevel {
public:
    explicit NamedLevel(const Setup& setup);

    /// Few enough walls to show them all by name, and to follow the building by hand.
    bool isSmall() const { return level.wallCount <= 12; }
    /// A, B, … for walls; D1, D2, … for the pieces of a wall that was cut.
    QString nameOf(int node) const;
    Rgb colourOf(int node) const;
    int cutWalls() const;
    /// A tick on the side whose branch is on the left in the tree.
    void addSideMark(Layer& layer, int node, Role role) const;

    /// The tree as an inset: all of a small one, else the part around the end of the path. `style` gives a node its
    /// role, note and id.
    Panel treeAround(const std::vector<int>& path, const std::function<TreeItem(int node)>& style) const;

    Level level;
    Panel plan;

private:
    int addItem(std::vector<TreeItem>& items, Link link, int levelsLeft,
                const std::function<TreeItem(int)>& style) const;
    int subtreeSize(Link link) const;

    const SectorMap& m_map;
    std::vector<std::vector<int>> m_piecesOfWall; ///< Nodes, in their order along the wall.
};

} // namespace sightline::bsp
