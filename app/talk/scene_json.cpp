#include "app/talk/scene_json.h"

#include "app/talk/json_values.h"
#include "chapters/catalogue.h"
#include "chapters/exercise/question.h"
#include "chapters/scenes/map_editing.h"
#include "chapters/scenes/worlds.h"

#include <QColor>
#include <QJsonDocument>

namespace sightline::talk {
namespace {

using WorldPointer = std::shared_ptr<const World>;

/// Maps up to this size are held in the talk even if they came from a file.
constexpr int mostCellsHeld = 128 * 128;

QJsonObject jsonOfMap(const Scene& scene) {
    const Grid& grid = scene.grid();
    QJsonArray rows;
    for (int y = grid.height() - 1; y >= 0; --y) {
        QString row;
        for (int x = 0; x < grid.width(); ++x)
            row += QChar('0' + grid.kindAt({x, y}));
        rows.append(row);
    }
    const Camera& start = scene.setting().start;
    return {{"map", rows},
            {"start", QJsonArray{grid.cellAt(start.eye).x, grid.cellAt(start.eye).y, start.yawDegrees}},
            {"floor", QColor(grid.floor.colour).name()},
            {"ceiling", QColor(grid.ceiling.colour).name()}};
}

QJsonObject jsonOfOriginal(const World& world) {
    const World::Source& source = world.source;
    if (!source.practice.isEmpty())
        return {{"builtIn", source.builtIn}, {"practice", source.practice}};
    if (!source.builtIn.isEmpty())
        return source.variant ? QJsonObject{{"exercise", source.builtIn}, {"variant", qint64{*source.variant}}}
                              : QJsonObject{{"builtIn", source.builtIn}};
    if (!source.map.isEmpty()) {
        QJsonObject level{{"file", source.file}, {"level", source.map}};
        if (!source.with.isEmpty())
            level["with"] = source.with;
        return level;
    }
    const bool isMap = world.scene.form() == Scene::Form::Grid;
    if (!source.file.isEmpty() && (!isMap || world.scene.grid().cells.size.area() > mostCellsHeld))
        return {{"file", source.file}};
    QJsonObject json = isMap ? jsonOfMap(world.scene) : QJsonObject{{"model", source.pasted}};
    if (!source.file.isEmpty())
        json["name"] = world.name.in(Language::English);
    return json;
}

WorldPointer mapIn(const QJsonObject& json) {
    const QJsonArray rows = json["map"].toArray();
    const Size size{sizeOf(rows.at(0).toString()), sizeOf(rows)};
    if (size.area() == 0 || std::max(size.width, size.height) > Grid::largestSide)
        throw damaged("map");
    formats::GridFile file{.cells = Buffer<Grid::Kind>(size)};
    for (int y = 0; y < size.height; ++y) {
        const QString row = rows.at(size.height - 1 - y).toString();
        for (int x = 0; x < size.width; ++x) {
            if (row.size() != size.width || row[x] < '0' || row[x] > '9')
                throw damaged("map");
            file.cells[{x, y}] = static_cast<Grid::Kind>(row[x].digitValue());
        }
    }
    file.start = {wholeNumberIn(json["start"][0], "start", 0, size.width - 1),
                  wholeNumberIn(json["start"][1], "start", 0, size.height - 1)};
    file.startYaw = numberIn(json["start"][2], "start", -360, 360);
    file.floor = QColor(json["floor"].toString()).rgb();
    file.ceiling = QColor(json["ceiling"].toString()).rgb();
    return scenes::worldFromGrid(std::move(file), json["name"].toString());
}

WorldPointer originalIn(const QJsonObject& json) {
    if (json.contains("map"))
        return mapIn(json);
    if (json.contains("model"))
        return scenes::worldFromText(json["model"].toString());
    if (json.contains("file"))
        return scenes::worldFromFile(json["file"].toString(), {json["level"].toString(), json["with"].toString()});
    if (json["builtIn"] == "museum")
        return scenes::museumWorld();
    if (const Lesson* lesson = findLesson(json["builtIn"].toString()))
        if (WorldPointer world = preparedWorldOf(*lesson, json["practice"].toString()))
            return world;
    if (const std::optional<Task> task = findTask(json["exercise"].toString()))
        return task->variant(static_cast<quint32>(numberIn(json["variant"], "variant", 0, UINT32_MAX))).showMe.world;
    throw Refusal{phrase("talk", "This version of Sightline does not know its scene.")};
}

Scene edited(Scene scene, const QJsonObject& json, const Camera& camera) {
    if (json.contains("doors") && scene.form() == Scene::Form::Sectors) {
        SectorMap map = scene.sectors();
        for (const QJsonValue door : json["doors"].toArray())
            map.sectors[wholeNumberIn(door[0], "doors", 0, sizeOf(map.sectors) - 1)].ceiling =
                numberIn(door[1], "doors", -1e7, 1e7);
        scene = scene.withSectors(std::move(map));
    }
    if (json.contains("cells")) {
        Grid grid = scene.grid();
        if (json.contains("size"))
            grid = scenes::resized(grid, {wholeNumberIn(json["size"][0], "size", 1, Grid::largestSide),
                                          wholeNumberIn(json["size"][1], "size", 1, Grid::largestSide)});
        for (const QJsonValue change : json["cells"].toArray())
            grid.set({wholeNumberIn(change[0], "cells", 0, grid.width() - 1),
                      wholeNumberIn(change[1], "cells", 0, grid.height() - 1)},
                     static_cast<Grid::Kind>(wholeNumberIn(change[2], "cells", 0, UINT16_MAX)));
        scene = scenes::rebuiltAs(std::move(grid), scene, camera);
    }
    std::vector<Lamp> lamps = scene.setting().lamps;
    for (const QJsonValue change : json["lamps"].toArray())
        lamps[wholeNumberIn(change["lamp"], "lamps", 0, sizeOf(lamps) - 1)].position = pointIn(change["at"], "lamps");
    return scene.withLamps(std::move(lamps));
}

} // namespace

QJsonObject jsonOf(const World& world) {
    if (!world.isEdited())
        return jsonOfOriginal(world);
    const Scene& before = world.original->scene;
    QJsonObject json = jsonOfOriginal(*world.original);
    if (world.scene.form() == Scene::Form::Grid) {
        const Buffer<Grid::Kind>& cells = world.scene.grid().cells;
        const Grid unpainted = scenes::resized(before.grid(), cells.size);
        if (cells.size != before.grid().cells.size)
            json["size"] = QJsonArray{cells.size.width, cells.size.height};
        QJsonArray changes;
        for (int index = 0; index < cells.size.area(); ++index)
            if (cells.values[index] != unpainted.cells.values[index])
                changes.append(
                    QJsonArray{cells.size.pixelAt(index).x, cells.size.pixelAt(index).y, cells.values[index]});
        json["cells"] = changes;
    }
    if (world.scene.form() == Scene::Form::Sectors) {
        const std::vector<Sector>& sectors = world.scene.sectors().sectors;
        QJsonArray doors;
        for (int sector = 0; sector < sizeOf(sectors); ++sector)
            if (sectors[sector].ceiling != before.sectors().sectors[sector].ceiling)
                doors.append(QJsonArray{sector, sectors[sector].ceiling});
        if (!doors.isEmpty())
            json["doors"] = doors;
    }
    QJsonArray moved;
    for (int lamp = 0; lamp < sizeOf(before.setting().lamps); ++lamp)
        if (const Vec3 at = world.scene.setting().lamps[lamp].position; at != before.setting().lamps[lamp].position)
            moved.append(QJsonObject{{"lamp", lamp}, {"at", jsonOf(at)}});
    if (!moved.isEmpty())
        json["lamps"] = moved;
    return json;
}

std::shared_ptr<const World> WorldCache::worldOf(const QJsonObject& json, const Camera& camera) {
    const QByteArray key = QJsonDocument(json).toJson(QJsonDocument::Compact);
    if (!m_worlds.contains(key)) {
        QJsonObject unedited = json;
        unedited.remove("cells");
        unedited.remove("size");
        unedited.remove("lamps");
        unedited.remove("doors");
        WorldPointer world = unedited == json ? originalIn(json) : worldOf(unedited, camera);
        if (unedited != json)
            world = State{.world = world}.withScene(edited(world->scene, json, camera)).world;
        m_worlds[key] = world;
    }
    return m_worlds[key];
}

} // namespace sightline::talk
