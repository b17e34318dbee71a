// What the lessons share in showing a tree and its walls.
#pragma once

#include "chapters/diagram/insets.h"
#include "renderers/bsp/tree.h"
#include "renderers/scene/sector_map.h"

#include <functional>

namespace sightline::bsp {

/// Its own name, or else A to Z, then AA to BZ, and then its number.
QString nameOfWall(const SectorMap& map, int wall);

/// Pale, and unlike those of the numbers before and after it.
Rgb colourOfPart(int number);

/// How a node or a leaf looks; nothing for one that is left out, with all below it.
using LinkStyle = std::function<std::optional<TreeItem>(Link)>;

/// All of a small tree. A large one is folded around the end of the path, and each branch beside that says how many
/// nodes it hides.
Panel foldedTree(const Tree& tree, std::span<const Link> path, const LinkStyle& style);

/// The part of the plan that the path's last link is in charge of.
Winding regionOf(const Tree& tree, std::span<const Link> path, const Panel& plan, Vec2 eye);

/// A tick on the wall's front, whose branch is on the left in the tree.
void addSideMark(Panel& plan, const Segment& wall, Role role);

} // namespace sightline::bsp
