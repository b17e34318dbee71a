// The parts from which insets are built.
#pragma once

#include "chapters/diagram/diagram.h"
#include "renderers/core/parallel.h"

namespace sightline {

struct TreeItem {
    Text label;
    Role role = Role::Pending;
    Rgb tint = undrawn;
    Text note; ///< Beneath the node.
    int id = none;
    std::array<int, 2> children{none, none}; ///< Places in the list of items.
    Role branchRole = Role::Pending;         ///< Of the line from its parent.
};

/// A binary tree whose root is the first item.
Panel treeInset(const std::vector<TreeItem>& items);

struct CellItem {
    Role role = Role::Pending; ///< A pending cell is empty, all others are filled.
    Rgb tint = undrawn;
    Text label;
    Text heading; ///< Above the cell, if all fit in one row.
    int id = none;
};

/// Cells in reading order, in as many rows as make them about square at this ratio of width to height.
Panel cellInset(const std::vector<CellItem>& cells, double aspect);

struct BarItem {
    double value;
    Role role;
    Text heading;
    int id;
};

/// There is room for `highest`, or for the highest bar.
Panel barInset(const std::vector<BarItem>& bars, double highest = 0);

struct MeterItem {
    double value;
    Role role;
    Text label;
};

/// Lying bars, each with its words above it. A limit is drawn across them.
Panel meterInset(const std::vector<MeterItem>& bars, std::optional<double> limit = {});

struct TableColumn {
    Role role;
    QList<Text> cells; ///< The first is the heading.
    int id = none;
};

/// The places of at most `room` items of a list, among which the current one is.
Range windowAround(int current, int count, int room);
/// The rows' names, if there are any, come first.
Panel tableInset(const QList<Text>& rowNames, const std::vector<TableColumn>& columns);

/// Sharp pixels, with the picture's top left corner at the origin.
Panel pictureInset(Frame picture);

/// A vertical cut through the scene. Its x runs from `origin` along `direction`, and its y is the height.
struct SideView {
    Vec2 origin;
    Vec2 direction;

    Vec2 operator()(Vec3 point) const { return {glm::dot(Vec2(point) - origin, direction), point.z}; }
    /// Shows at least the given points.
    Panel inset(const Mesh& mesh, Corners points) const;
};

} // namespace sightline
