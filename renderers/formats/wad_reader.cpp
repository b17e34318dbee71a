#include "renderers/formats/wad_reader.h"

#include "renderers/formats/doom_map.h"
#include "renderers/formats/files.h"
#include "renderers/formats/wad_pictures.h"

#include <QColor>
#include <QFileInfo>
#include <QRegularExpression>

namespace sightline::formats {
namespace {

bool isSound(Vec2 place) { return std::abs(place.x) <= 1e7 && std::abs(place.y) <= 1e7; }

QByteArray skyOf(const QString& map) {
    const QRegularExpressionMatch match = QRegularExpression(R"(^(?:E(\d)M\d+|MAP(\d+))$)").match(map);
    const int number = match.captured(2).toInt();
    return "SKY" + (match.hasCaptured(1) ? match.captured(1).toLatin1() : number < 12 ? "1" : number < 21 ? "2" : "3");
}

/// Gives each name one material: its picture, or else a colour that stands in for it.
class Wardrobe {
public:
    Wardrobe(WadPictures& pictures, QByteArray sky, std::vector<Material>& materials)
        : m_pictures(pictures), m_sky(std::move(sky)), m_materials(materials) {}

    int flat(const QByteArray& name) {
        return materialFor("flat " + name, [&] {
            if (name != "F_SKY1" && name != "F_SKY")
                return orStandIn(m_pictures.flat(name), name);
            std::optional<Material> picture = m_pictures.wall(m_sky);
            Material sky = (picture ? picture : m_pictures.wall("SKY1")).value_or(Material{.colour = skyColour(0.4)});
            sky.finish = Material::Finish::Sky;
            return sky;
        });
    }

    /// A plain colour would wall up an opening that only has a grating.
    int wall(const QByteArray& name, bool needsPicture) {
        if (name.isEmpty() || name == "-")
            return none;
        const int material = materialFor(name, [&] { return orStandIn(m_pictures.wall(name), name); });
        return needsPicture && !m_materials[material].texture ? none : material;
    }

    QStringList missing;

private:
    template <class Make> int materialFor(const QByteArray& key, const Make& make) {
        if (!m_known.contains(key)) {
            m_known[key] = sizeOf(m_materials);
            m_materials.push_back(make());
        }
        return m_known[key];
    }

    Material orStandIn(const std::optional<Material>& picture, const QByteArray& name) {
        if (picture)
            return *picture;
        missing.append(QString::fromLatin1(name));
        const int number = qChecksum(name);
        return {.colour = QColor::fromHsv(number % 360, 45 + number / 360 % 50, 175 + number / 7 % 60).rgb()};
    }

    WadPictures& m_pictures;
    QByteArray m_sky;
    std::vector<Material>& m_materials;
    QHash<QByteArray, int> m_known;
};

/// Returns false for a line that cannot be made sense of.
bool addWall(SectorMap& map, const DoomMap& file, const DoomMap::Line& line, Wardrobe& wardrobe) {
    const auto sideAt = [&](int index) -> const DoomMap::Side* {
        const bool isThere = index >= 0 && index < sizeOf(file.sides);
        return isThere && file.sides[index].sector >= 0 && file.sides[index].sector < sizeOf(file.sectors)
                   ? &file.sides[index]
                   : nullptr;
    };
    if (std::min(line.from, line.to) < 0 || std::max(line.from, line.to) >= sizeOf(file.vertices))
        return false;
    // Doom's front is on the right, and ours on the left.
    std::array ends{file.vertices[line.to], file.vertices[line.from]};
    std::array sides{sideAt(line.right), sideAt(line.left)};
    if (sides[0] == nullptr) {
        std::swap(sides[0], sides[1]);
        std::swap(ends[0], ends[1]);
    }
    if (sides[0] == nullptr || !isSound(ends[0]) || !isSound(ends[1]) || glm::distance(ends[0], ends[1]) < 1e-3)
        return false;

    const bool isOpening = sides[1] != nullptr;
    Dress dress{
        .isUpperUnpegged = line.isUpperUnpegged, .isLowerUnpegged = line.isLowerUnpegged, .isBarrier = line.blocks};
    for (int side = 0; side < (isOpening ? 2 : 1); ++side) {
        const auto& [upper, middle, lower] = sides[side]->textures;
        dress.sides[side] = {{isOpening ? wardrobe.wall(upper, false) : none, wardrobe.wall(middle, isOpening),
                              isOpening ? wardrobe.wall(lower, false) : none},
                             sides[side]->offset,
                             ends[1 - side]};
    }
    map.walls.push_back({.from = ends[0],
                         .to = ends[1],
                         .front = sides[0]->sector,
                         .back = isOpening ? sides[1]->sector : none,
                         .material = std::max(0, *std::ranges::max_element(dress.sides[0].materials)),
                         .dress = sizeOf(map.dresses)});
    map.dresses.push_back(dress);
    return true;
}

std::vector<LevelFile::Start> startsIn(const DoomMap& file, const SectorMap& map) {
    constexpr std::size_t mostStarts = 64;
    std::vector<LevelFile::Start> starts;
    constexpr std::array playerStarts{1, 2, 3, 4, 11};
    // Of several first starts, the last is the player's.
    const std::vector lastFirst(file.things.rbegin(), file.things.rend());
    for (const int type : playerStarts)
        for (const DoomMap::Thing& thing : lastFirst)
            if (thing.type == type && starts.size() < mostStarts && isSound(thing.place) &&
                map.sectorAt(thing.place) != none)
                starts.push_back({thing.place, std::remainder(thing.degrees, 360)});
    return starts;
}

/// Just inside the longest wall that has headroom, with the back to it.
LevelFile::Start somewhereIn(const SectorMap& map) {
    const Wall& wall = *std::ranges::max_element(map.walls, {}, [&](const Wall& each) {
        return std::pair(map.sectors[each.front].ceiling - map.sectors[each.front].floor >= 56,
                         glm::distance(each.from, each.to));
    });
    const Vec2 inwards = glm::normalize(leftOf(wall.to - wall.from));
    const Vec2 middle = (wall.from + wall.to) / 2.0;
    return {middle + inwards * (map.sectorAt(middle + inwards * 24.0) == wall.front ? 24.0 : 0.5), degreesOf(inwards)};
}

WadArchive gameIn(const QString& path) {
    try {
        QByteArray bytes = bytesOf(path);
        if (!WadArchive::isWad(bytes))
            throw Refusal{phrase("formats", "It is no WAD.")};
        return WadArchive(std::move(bytes));
    } catch (const Refusal& cause) {
        throw Refusal{phrase("formats", "Its textures cannot be taken from “%1”. %2")
                          .with(QFileInfo(path).fileName(), cause.reason)};
    }
}

DoomMap readMap(const WadArchive& wad, const Choice& choice, LevelFile& level) {
    int chosen = none;
    for (const int marker : wad.maps()) {
        const QString name = QString::fromLatin1(wad.lumps()[marker].name);
        level.names.append(name);
        if (name.compare(choice.map.isEmpty() ? level.names.first() : choice.map, Qt::CaseInsensitive) == 0)
            chosen = marker;
    }
    level.names.removeDuplicates();
    if (level.names.isEmpty())
        throw Refusal{
            phrase("formats", "This WAD holds no map. If it holds textures, open a map first and add them to it.")};
    if (chosen == none)
        throw Refusal{
            phrase("formats", "It has no map “%1”, only %2.").with(choice.map, level.names.mid(0, 40).join(", "))};
    level.name = QString::fromLatin1(wad.lumps()[chosen].name);
    const Lump* text = wad.lumpOfMap(chosen, "TEXTMAP");
    return text != nullptr ? readUdmf(text->bytes) : readBinaryMap(wad, chosen);
}

} // namespace

SceneFile readWad(QByteArray bytes, const Choice& choice) {
    const WadArchive wad(std::move(bytes));
    LevelFile level;
    const DoomMap file = readMap(wad, choice, level);
    const std::optional<WadArchive> game = choice.with.isEmpty() ? std::nullopt : std::optional(gameIn(choice.with));
    WadPictures pictures(game ? QList{&*game, &wad} : QList{&wad});

    SectorMap& map = level.map = {.materials = {Material()}, .shades = pictures.shades(), .mayLeak = true};
    Wardrobe wardrobe(pictures, skyOf(level.name), map.materials);
    for (const DoomMap::Sector& sector : file.sectors) {
        const int ceiling = wardrobe.flat(sector.ceilingFlat);
        map.sectors.push_back({sector.floor, std::max(sector.floor, sector.ceiling), wardrobe.flat(sector.floorFlat),
                               ceiling, ceiling, std::clamp(sector.light, 0, 255)});
    }
    const auto dropped = std::ranges::count_if(
        file.lines, [&](const DoomMap::Line& line) { return !addWall(map, file, line, wardrobe); });
    if (map.walls.empty())
        throw Refusal{phrase("formats", "Its map %1 has no line that could be drawn.").with(level.name)};
    for (const DoomMap::Thing& thing : file.things)
        if (isSound(thing.place) && thing.type > 4 && thing.type != 11 && thing.type != 14) // Those only mark places.
            map.things.push_back({thing.place, thing.type});

    QList<Text> notes;
    level.starts = startsIn(file, map);
    level.lacksTextures = !pictures.hasPalette();
    if (level.lacksTextures)
        notes.append(phrase("formats", "Colours stand in for the textures, which are in a game’s IWAD."));
    else if (!wardrobe.missing.isEmpty())
        notes.append(plural("formats", "Colours stand in for %1 missing texture(s), such as %2.")
                         .with(wardrobe.missing.size(), wardrobe.missing.first()));
    if (dropped > 0)
        notes.append(plural("formats", "%1 line(s) without a length or a side were left out.").with(dropped));
    if (wad.brokenLumps() > 0)
        notes.append(plural("formats", "%1 lump(s) reach beyond the end of the file and were left out.")
                         .with(wad.brokenLumps()));
    if (level.starts.empty()) {
        level.starts = {somewhereIn(map)};
        notes.append(phrase("formats", "The map has no start, so one was chosen."));
    }
    return {"wad", std::move(level), notes};
}

} // namespace sightline::formats
