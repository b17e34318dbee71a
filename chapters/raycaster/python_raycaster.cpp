#include "chapters/raycaster/chapter.h"
#include "chapters/scenes/map_editing.h"

#include <QColor>

namespace sightline::raycaster {
namespace {

constexpr const char* program = R"py(# %1
import math, tkinter

MAP = [
%2]
COLOURS = {%3}
WIDTH, HEIGHT, RAYS, WALL, VIEW = 960, 600, 320, %4, math.radians(%5)
x, y, angle = %6, %7, math.radians(%8)

def cell(i, j):  # %9
    return MAP[-1 - j][i] if 0 <= j < len(MAP) and 0 <= i < len(MAP[-1 - j]) else "#"

def cast(dx, dy):  # %10
    i, j = math.floor(x), math.floor(y)
    while True:
        depth_x = (i + (dx > 0) - x) / dx if dx else math.inf
        depth_y = (j + (dy > 0) - y) / dy if dy else math.inf
        i, j = (i + (1 if dx > 0 else -1), j) if depth_x < depth_y else (i, j + (1 if dy > 0 else -1))
        if cell(i, j) != ".":
            return min(depth_x, depth_y), cell(i, j), 0.75 if depth_x < depth_y else 1

def draw():
    canvas.delete("all")
    canvas.create_rectangle(0, HEIGHT / 2, WIDTH, HEIGHT, fill="%12", width=0)
    f, strip = WIDTH / 2 / math.tan(VIEW / 2), WIDTH / RAYS
    for ray in range(RAYS):
        side = ((ray + 0.5) * strip - WIDTH / 2) / f  # %11
        depth, wall, light = cast(math.cos(angle) + side * math.sin(angle), math.sin(angle) - side * math.cos(angle))
        height = f * WALL / max(depth, 0.01)
        colour = "#" + bytes(int(part * light) for part in COLOURS.get(wall, COLOURS["#"])).hex()
        canvas.create_rectangle(ray * strip, (HEIGHT - height) / 2, (ray + 1) * strip, (HEIGHT + height) / 2, fill=colour, width=0)

def walk(event):
    global x, y, angle
    angle += {"Left": 0.08, "Right": -0.08}.get(event.keysym, 0)
    step = {"Up": 0.15, "Down": -0.15}.get(event.keysym, 0)
    if cell(math.floor(x + step * math.cos(angle)), math.floor(y + step * math.sin(angle))) == ".":
        x, y = x + step * math.cos(angle), y + step * math.sin(angle)
    draw()

canvas = tkinter.Canvas(width=WIDTH, height=HEIGHT, background="%13")
canvas.pack()
canvas.bind_all("<Key>", walk)
draw()
canvas.mainloop()

%14)py";

QList<Text> thingsToTry() {
    return {phrase("raycaster", "Build a room of your own in MAP."),
            phrase("raycaster", "Set RAYS to 20. What happens to the picture, and what to the speed?"),
            phrase("raycaster", "Add fog: in draw(), divide light by 1 + depth / 4.")};
}

QString write(const State& state, Language language) {
    const Grid& grid = state.scene().grid();
    const QStringList rows = scenes::rowsOf(grid);
    QStringList colours;
    for (Grid::Kind kind = 1; kind <= 9; ++kind) {
        const QChar sign = kind == 1 ? QChar('#') : QChar('0' + kind);
        const QColor colour(grid.materialOf(kind).colour);
        if (kind == 1 || !rows.filter(sign).isEmpty())
            colours.append(
                QString("\"%1\": (%2, %3, %4)").arg(sign).arg(colour.red()).arg(colour.green()).arg(colour.blue()));
    }
    QString tasks;
    for (int number = 1; const Text& task : thingsToTry())
        tasks += QString("# %1. %2\n").arg(number++).arg(task.in(language));

    const Vec2 eye = grid.cellsFromWorld(state.camera.eye);
    const auto number = [](double value) { return QString::number(value, 'g', 8); };
    return QString(program).arg(
        phrase("raycaster", "A raycaster. Run it with Python 3, and walk with the arrow keys.").in(language),
        "    \"" + rows.join("\",\n    \"") + "\",\n", colours.join(", "), number(grid.wallHeight / grid.cellSize),
        number(state.camera.fovDegrees), number(eye.x), number(eye.y), number(state.camera.yawDegrees),
        phrase("raycaster", "i counts eastwards, j northwards; all around is wall").in(language),
        phrase("raycaster", "jumps from grid line to grid line, until it enters a wall").in(language),
        phrase("raycaster", "so far to the right for each step ahead").in(language), QColor(grid.floor.colour).name(),
        QColor(grid.ceiling.colour).name(), tasks);
}

} // namespace

Keepsake pythonRaycaster() {
    return {phrase("raycaster", "Your own raycaster"),
            phrase("raycaster", "Its core fits into some 35 lines of Python. The program has the map that is open now; "
                                "if you have painted one, choose it above the diagram first."),
            thingsToTry(), "raycaster.py", write};
}

} // namespace sightline::raycaster
