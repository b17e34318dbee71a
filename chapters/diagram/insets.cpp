#include "chapters/diagram/insets.h"

namespace sightline {
namespace {

/// Nodes get their columns in the order left subtree, node, right subtree, so that no two branches cross.
void placeNodes(const std::vector<TreeItem>& items, int item, int depth, int& column, std::vector<Vec2>& places) {
    if (item == none)
        return;
    placeNodes(items, items[item].children[0], depth + 1, column, places);
    places[item] = {column++, -depth};
    placeNodes(items, items[item].children[1], depth + 1, column, places);
}

void paintCells(Panel& panel, const std::vector<CellItem>& cells, Size table) {
    constexpr int side = 4; // Three pixels and a gap.
    Frame& picture = panel.overlay.picture;
    picture = Frame({side * table.width, side * table.height});
    panel.overlay.pictureExtent = {{0, -table.height}, {table.width, 0}};
    constexpr Rgb faintGrey = 0x40202226;
    for (int index = 0; index < sizeOf(cells); ++index) {
        const CellItem& cell = cells[index];
        const Rgb filled = cell.tint != undrawn ? cell.tint : rgb(0x4585DD);
        const Pixel place = table.pixelAt(index);
        for (int y = 0; y < side - 1; ++y)
            std::fill_n(&picture[{side * place.x, side * place.y + y}], side - 1,
                        cell.role == Role::Pending ? faintGrey : filled);
    }
}

} // namespace

Panel treeInset(const std::vector<TreeItem>& items) {
    std::vector<Vec2> places(items.size());
    int columns = 0;
    placeNodes(items, items.empty() ? none : 0, 0, columns, places);
    double lowest = -1;
    for (const Vec2& place : places)
        lowest = std::min(lowest, place.y);

    Panel panel{.extent = {{-0.7, lowest - 0.45}, {columns + 0.0, 0.45}}, .keepsShape = false, .share = 0.38};
    for (std::size_t i = 0; i < items.size(); ++i) {
        const TreeItem& item = items[i];
        for (const int child : item.children)
            if (child != none)
                panel.overlay.line(items[child].branchRole, places[i], places[child]);
        panel.overlay.badge(item.role, places[i], item.label).tinted(item.tint).standingFor(item.id);
    }
    for (std::size_t i = 0; i < items.size(); ++i)
        if (!items[i].note.isEmpty())
            panel.overlay.name(Role::Done, places[i], items[i].note).faint();
    return panel;
}

Panel cellInset(const std::vector<CellItem>& cells, double aspect) {
    const int count = std::max(1, sizeOf(cells));
    const int rows = std::max(1, static_cast<int>(std::lround(std::sqrt(count / aspect) - 0.2)));
    const Size table{(count + rows - 1) / rows, rows};
    const bool hasHeadings = rows == 1 && !cells.empty() && !cells.front().heading.isEmpty();
    Panel panel{.extent = {{0, -rows}, {std::max<double>(table.width, aspect), hasHeadings ? 0.7 : 0}},
                .keepsShape = false};
    if (count > 600) {
        paintCells(panel, cells, table);
        return panel;
    }
    for (int index = 0; index < sizeOf(cells); ++index) {
        const CellItem& cell = cells[index];
        const Vec2 middle = Vec2(table.pixelAt(index).x + 0.5, -table.pixelAt(index).y - 0.5);
        const std::vector<Vec2> corners = Extent{middle - 0.44, middle + 0.44}.corners();
        const bool isEmpty = cell.role == Role::Pending;
        panel.overlay.area(cell.role, corners)
            .weighted(isEmpty ? Weight::Faint : Weight::Heavy)
            .tinted(cell.tint)
            .standingFor(cell.id);
        if (cell.tint != undrawn && count <= 128)
            panel.overlay.loop(cell.role, corners);
        if (rows <= 2 && !cell.label.isEmpty())
            panel.overlay.word(cell.role, middle, cell.label).weighted(isEmpty ? Weight::Normal : Weight::Heavy);
        if (hasHeadings)
            panel.overlay.word(Role::Pending, {middle.x, 0.35}, cell.heading).faint();
    }
    return panel;
}

Panel barInset(const std::vector<BarItem>& bars, double highest) {
    highest = std::max(highest, 1e-12);
    for (const BarItem& bar : bars)
        highest = std::max(highest, bar.value);
    const bool hasHeadings = !bars.empty() && !bars.front().heading.isEmpty();
    Panel panel{
        .extent = {{0, hasHeadings ? -0.36 : 0}, {std::max(1, sizeOf(bars)), 1}}, .keepsShape = false, .share = 0.23};
    for (int index = 0; index < sizeOf(bars); ++index) {
        const BarItem& bar = bars[index];
        panel.overlay.area(bar.role, Extent{{index + 0.1, 0}, {index + 0.9, bar.value / highest}}.corners())
            .weighted(bar.role == Role::Pending ? Weight::Normal : Weight::Heavy)
            .standingFor(bar.id);
        if (hasHeadings)
            panel.overlay.word(bar.role, {index + 0.5, -0.2}, bar.heading).faint();
    }
    return panel;
}

Panel meterInset(const std::vector<MeterItem>& bars, std::optional<double> limit) {
    double longest = std::max(1.0, limit.value_or(0));
    for (const MeterItem& bar : bars)
        longest = std::max(longest, bar.value);
    Panel panel{.extent = {{0, -sizeOf(bars)}, {1.01, 0}}, .keepsShape = false, .share = 0.07 + 0.1 * sizeOf(bars)};
    for (int row = 0; row < sizeOf(bars); ++row) {
        const MeterItem& bar = bars[row];
        panel.overlay.area(bar.role, Extent{{0, -row - 0.94}, {bar.value / longest, -row - 0.62}}.corners()).heavy();
        panel.overlay.word(bar.role, {0, -row - 0.28}, bar.label);
        if (limit)
            panel.overlay.line(Role::Ink, {*limit / longest, -row - 0.62}, {*limit / longest, -row - 1}).strong();
    }
    return panel;
}

Range windowAround(int current, int count, int room) {
    const int begin = std::max(0, std::min(current - room / 2, count - room));
    return {begin, std::min(count, begin + room)};
}

Panel tableInset(const QList<Text>& rowNames, const std::vector<TableColumn>& columns) {
    const int rows = std::max(sizeOf(rowNames), columns.empty() ? 1 : sizeOf(columns.front().cells));
    Panel panel{.extent = {{rowNames.isEmpty() ? 0 : -0.4, -rows}, {std::max(1, sizeOf(columns)), 0}},
                .keepsShape = false,
                .share = 0.07 + 0.052 * rows};
    for (int row = 0; row < rowNames.size(); ++row)
        panel.overlay.word(Role::Pending, {-0.2, -row - 0.5}, rowNames[row]);
    for (int place = 0; place < sizeOf(columns); ++place) {
        const TableColumn& column = columns[place];
        const bool isCurrent = column.role == Role::Current;
        panel.overlay.area(column.role, Extent{{place + 0.03, -rows}, {place + 0.97, 0}}.corners())
            .weighted(isCurrent ? Weight::Heavy : Weight::Faint)
            .standingFor(column.id);
        for (int row = 0; row < column.cells.size(); ++row)
            panel.overlay.word(isCurrent ? Role::Current : Role::Ink, {place + 0.5, -row - 0.5}, column.cells[row])
                .weighted(isCurrent ? Weight::Heavy : Weight::Normal);
    }
    return panel;
}

Panel pictureInset(Frame picture) {
    Panel panel{.extent = {{0, -picture.size.height}, {picture.size.width, 0}}, .share = 0.42};
    panel.overlay.picture = std::move(picture);
    panel.overlay.pictureExtent = panel.extent;
    return panel;
}

Panel SideView::inset(const Mesh& mesh, Corners points) const {
    Box box;
    for (const Vec3& point : points)
        box.add({(*this)(point), 0});
    box = box.grown(0.07 * box.diagonal() + 1e-9);
    Panel panel{.extent = {box.low, box.high}, .share = 0.32, .title = phrase("lesson", "From the side")};

    const Plane cut = Plane::through({origin, 0}, {leftOf(direction), 0});
    Shape& section = panel.overlay.lines(Role::Solid).strong();
    for (const Polygon& polygon : mesh.polygons)
        if (const auto ends = cutThrough(mesh.cornersOf(polygon), cut); ends && !mesh.materialOf(polygon).isSky())
            if (sizeOf(section.points) < 2 * Layer::shapeLimit)
                section.addLine((*this)(ends->front()), (*this)(ends->back()));
    return panel;
}

} // namespace sightline
