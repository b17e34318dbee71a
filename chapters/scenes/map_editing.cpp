#include "chapters/scenes/map_editing.h"

namespace sightline::scenes {
namespace {

QString colourLine(char letter, Rgb colour) {
    const glm::ivec3 bytes(glm::round(channelsOf(colour) * 255.0));
    return QString("%1 %2,%3,%4\n").arg(letter).arg(bytes.r).arg(bytes.g).arg(bytes.b);
}

} // namespace

Scene rebuiltAs(Grid grid, const Scene& before, const Camera& camera) {
    Scene::Setting setting = before.setting();
    if (grid.isWall(grid.cellAt(setting.start.eye)))
        setting.start = camera;
    setting.eyeHeight = grid.wallHeight / 2;
    setting.start.eye.z = grid.origin.z + setting.eyeHeight;
    setting.start.pitchDegrees = 0;
    return {std::move(grid), std::move(setting)};
}

State painted(const State& state, Vec2 from, Vec2 to, Grid::Kind kind) {
    Grid grid = state.scene().grid();
    // Cell by cell, and never across a corner, so that a quick stroke leaves no gap.
    const Cell first = grid.cellAt(from);
    const Cell way = grid.cellAt(to) - first;
    for (Cell gone(0);;) {
        if (const Cell cell = first + gone; grid.contains(cell) && cell != grid.cellAt(state.camera.eye))
            grid.set(cell, kind);
        if (gone == way)
            break;
        const Vec2 share = (Vec2(glm::abs(gone)) + 0.5) / Vec2(glm::abs(way));
        const int axis = share.x < share.y ? 0 : 1;
        gone[axis] += glm::sign(way[axis]);
    }
    if (grid.cells == state.scene().grid().cells)
        return state;
    return state.withScene(rebuiltAs(std::move(grid), state.scene(), state.camera));
}

std::optional<State> toggleWall(const State& state, const Gesture& click) {
    if (click.kind != Gesture::Kind::Click || !click.place || click.id != none)
        return {};
    const Grid& grid = state.scene().grid();
    const auto kind =
        static_cast<Grid::Kind>(grid.isWall(grid.cellAt(*click.place)) ? 0 : std::min(2, sizeOf(grid.walls)));
    const State edited = painted(state, *click.place, *click.place, kind);
    return edited != state ? std::optional(edited) : std::nullopt;
}

Grid resized(const Grid& grid, Size size) {
    const Cell oldLast(grid.width() - 1, grid.height() - 1);
    const Cell last(size.width - 1, size.height - 1);
    Grid changed = grid;
    changed.cells = Buffer<Grid::Kind>(size);
    for (int y = 0; y <= last.y; ++y) {
        for (int x = 0; x <= last.x; ++x) {
            const bool isBorder = x == 0 || y == 0 || x == last.x || y == last.y;
            const bool isNew = (x >= oldLast.x && x < last.x) || (y >= oldLast.y && y < last.y);
            const Cell source(x == last.x ? oldLast.x : x, y == last.y ? oldLast.y : y);
            changed.set({x, y}, isNew ? Grid::Kind{isBorder} : grid.kindAt(source));
        }
    }
    return changed;
}

State resized(State state, Size size) {
    size = {std::clamp(size.width, smallestMapSide, Grid::largestSide),
            std::clamp(size.height, smallestMapSide, Grid::largestSide)};
    if (size == state.scene().grid().cells.size)
        return state;
    Grid grid = resized(state.scene().grid(), size);
    if (grid.isWall(grid.cellAt(state.camera.eye))) {
        const Cell inside = glm::clamp(grid.cellAt(state.camera.eye), Cell(1), Cell(size.width, size.height) - 2);
        grid.set(inside, 0);
        state.camera.eye = {grid.worldFromCells(Vec2(inside) + 0.5), state.camera.eye.z};
    }
    return state.withScene(rebuiltAs(std::move(grid), state.scene(), state.camera));
}

QStringList rowsOf(const Grid& grid) {
    constexpr QStringView walls = u"#23456789";
    QStringList rows(grid.height(), QString(grid.width(), '.'));
    for (int y = 0; y < grid.height(); ++y)
        for (int x = 0; x < grid.width(); ++x)
            if (grid.isWall({x, y}))
                rows[grid.height() - 1 - y][x] = walls[(grid.kindAt({x, y}) - 1) % walls.size()];
    return rows;
}

QString mapTextOf(const State& state) {
    const Grid& grid = state.scene().grid();
    QStringList rows = rowsOf(grid);
    if (const Cell eye = grid.cellAt(state.camera.eye); !grid.isWall(eye)) {
        const auto quarter = static_cast<int>(std::lround(std::remainder(state.camera.yawDegrees, 360) / 90) + 4) % 4;
        rows[grid.height() - 1 - eye.y][eye.x] = QStringView(u"ENWS")[quarter];
    }
    return rows.join('\n') + "\n\n" + colourLine('F', grid.floor.colour) + colourLine('C', grid.ceiling.colour);
}

} // namespace sightline::scenes
