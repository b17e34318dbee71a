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

    /// The tree as an inset: all of a small one, else the part around the end of the path. `style` gives a node its
    /// role, note and id.
    Panel treeAround(const std::vector<int>& path, const std::function<TreeItem(int node)>& style) const;

    Level level;
    Panel plan;

private:
    const SectorMap& m_map;
    std::vector<std::vector<int>> m_piecesOfWall; ///< Nodes, in their order along the wall.
};

} // namespace sightline::bsp
