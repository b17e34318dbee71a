#include "chapters/scenes/worlds.h"

#include "chapters/scenes/model_setting.h"
#include "chapters/scenes/museum.h"
#include "chapters/scenes/textures.h"
#include "renderers/formats/scene_file.h"

#include <QFileInfo>

namespace sightline::scenes {
namespace {

Grid furnished(formats::GridFile file) {
    static const std::vector<Material> walls{
        bricks(rgb(0x94866F), 1), bricks(rgb(0x8573B8), 1, 8), bricks(rgb(0x579568), 1),
        planks(rgb(0xA98253), 1), bricks(rgb(0xB26A85), 1, 8), tiles(teal, rgb(0xBFDDD5), 0.5),
        bricks(rgb(0xC2AE5B), 1), coffers(rgb(0x8FA35C), 1),   planks(rgb(0x8A5A6A), 1)};
    return {.cells = std::move(file.cells),
            .walls = walls,
            .floor = {.colour = file.floor.value_or(rgb(0xB8B1A0))},
            .ceiling = {.colour = file.ceiling.value_or(rgb(0x3B4259))}};
}

/// A grid map has no lamps, so it gets one every few cells, as far as the ray tracer's picture is likely to reach.
std::vector<Lamp> lampsFor(const Grid& grid, Cell start) {
    constexpr int radius = 24;
    constexpr std::size_t mostLamps = 24;
    std::vector<Vec2> free;
    for (int y = start.y - radius; y <= start.y + radius; ++y)
        for (int x = start.x - radius; x <= start.x + radius; ++x)
            if (!grid.isWall({x, y}))
                free.emplace_back(x + 0.5, y + 0.5);
    // A lamp right over the eye would cast no shadow that the eye can see.
    std::ranges::stable_sort(free, {},
                             [&](Vec2 place) { return std::abs(glm::distance(place, Vec2(start) + 0.5) - 2); });

    std::vector<Lamp> lamps;
    for (const Vec2& place : free)
        if (lamps.size() < mostLamps && std::ranges::none_of(lamps, [&](const Lamp& lamp) {
                return glm::distance(Vec2(lamp.position), place) < 4.4;
            }))
            lamps.push_back({{place, 0.8}, {1.35, 1.2, 0.95}, 5});
    return lamps;
}

Scene sceneOf(formats::GridFile file, const std::optional<Camera>& camera = {}, std::vector<Vec2> props = {}) {
    const Camera start = camera.value_or(Camera{.eye = {Vec2(file.start) + 0.5, 0.5}, .yawDegrees = file.startYaw});
    Grid grid = furnished(std::move(file));
    std::vector<Lamp> lamps = lampsFor(grid, grid.cellAt(start.eye));
    return {std::move(grid), {.start = start, .lamps = std::move(lamps), .props = std::move(props)}};
}

Scene sceneOf(Mesh mesh) {
    const bool interior = isInterior(mesh);
    if (interior) {
        for (Polygon& polygon : mesh.polygons) {
            polygon.kind = Surface::Kind::Wall;
            polygon.twoSided = false;
        }
    }
    Scene::Setting setting = settingFor(mesh, interior);
    return {std::move(mesh), std::move(setting)};
}

/// A level has no lamps either, but its things mark places that are in the open.
std::vector<Lamp> lampsFor(const SectorMap& map, Vec2 start) {
    constexpr std::size_t mostLamps = 12;
    constexpr double spacing = 280;
    std::vector<Vec2> places{start + Vec2(9, 5)};
    std::ranges::transform(map.things, std::back_inserter(places), &Prop::place);
    std::ranges::stable_sort(places, {}, [&](Vec2 place) { return glm::distance(place, start); });
    std::vector<Lamp> lamps;
    for (const Vec2& place : places) {
        if (lamps.size() == mostLamps || std::ranges::any_of(lamps, [&](const Lamp& lamp) {
                return glm::distance(Vec2(lamp.position), place) < spacing;
            }))
            continue;
        if (const int sector = map.sectorAt(place); sector != none)
            lamps.push_back({{place, std::min(glm::mix(map.sectors[sector].floor, map.sectors[sector].ceiling, 0.85),
                                              map.sectors[sector].floor + 160)},
                             {1.9, 1.75, 1.5},
                             3 * spacing});
    }
    return lamps;
}

Scene sceneOf(formats::LevelFile file) {
    const SectorMap& map = file.map;
    const auto [start, yaw] = file.starts.front();
    const int sector = map.sectorAt(start);
    const Vec3 eye(start, (sector != none ? map.sectors[sector].floor : 0) + formats::LevelFile::eyeHeight);
    Box focus;
    for (const Wall& wall : map.walls)
        focus.add(Box::around(std::array{Vec3(wall.from, eye.z), Vec3(wall.to, eye.z)}));
    // A plan of all of a large level would show nothing of what the eye sees.
    const Vec3 ahead = eye + Vec3(directionAt(yaw) * 600.0, 0);
    focus = {glm::max(focus.low, ahead - 1100.0), glm::min(focus.high, ahead + 1100.0)};
    focus.add(eye);
    Scene::Setting setting{{eye, yaw, 0, 90}, formats::LevelFile::eyeHeight, lampsFor(map, start), focus};
    return {std::move(file.map), {}, std::move(setting)};
}

std::shared_ptr<const World> worldOf(formats::SceneFile file, const Text& name, World::Source source) {
    if (auto* level = std::get_if<formats::LevelFile>(&file.content)) {
        source.map = level->name;
        const formats::LevelFile about{.names = level->names, .lacksTextures = level->lacksTextures};
        return std::make_shared<const World>(World{.scene = sceneOf(std::move(*level)),
                                                   .name = name,
                                                   .kind = file.kind,
                                                   .notes = file.notes,
                                                   .source = source,
                                                   .maps = about.names,
                                                   .lacksTextures = about.lacksTextures});
    }
    Scene scene = std::visit([](auto& content) { return sceneOf(std::move(content)); }, file.content);
    return std::make_shared<const World>(
        World{std::move(scene), name, World::Origin::Own, file.kind, file.notes, source});
}

} // namespace

std::shared_ptr<const World> museumWorld() {
    static const auto world = std::make_shared<const World>(
        World{museum(), phrase("scenes", "Museum"), World::Origin::Museum, "museum", {}, {"museum"}});
    return world;
}

std::shared_ptr<const World> worldFromFile(const QString& path, const formats::Choice& choice) {
    return worldOf(formats::readSceneFile(path, choice), QFileInfo(path).fileName(),
                   {.file = QFileInfo(path).absoluteFilePath(),
                    .with = choice.with.isEmpty() ? QString() : QFileInfo(choice.with).absoluteFilePath()});
}

std::shared_ptr<const World> worldFromText(const QString& text) {
    return worldOf(formats::readPastedText(text), phrase("scenes", "Pasted map"), {.pasted = text});
}

std::shared_ptr<const World> worldFromGrid(formats::GridFile grid, const QString& name) {
    return worldOf({"grid", std::move(grid), {}}, name.isEmpty() ? phrase("scenes", "Pasted map") : name, {});
}

Scene gridScene(const QString& text, const Camera& start, std::vector<Vec2> props) {
    return sceneOf(std::get<formats::GridFile>(formats::readPastedText(text).content), start, std::move(props));
}

} // namespace sightline::scenes
