// Reads what users bring. A file is recognised by its content, drawn as far as it can be, or refused with the cause.
#pragma once

#include "renderers/scene/grid.h"
#include "renderers/scene/sector_map.h"
#include "words/text.h"

#include <variant>

namespace sightline::formats {

struct GridFile {
    Buffer<Grid::Kind> cells; ///< Row 0 is the last row of the text.
    Cell start{0};
    double startYaw = 0;
    std::optional<Rgb> floor;
    std::optional<Rgb> ceiling;
};

/// One map of a WAD.
struct LevelFile {
    static constexpr double eyeHeight = 41;
    struct Start {
        Vec2 place;
        double yawDegrees;
    };

    SectorMap map;
    std::vector<Start> starts; ///< At least one. The first is the single player's.
    QString name;
    QStringList names; ///< Of all the file's maps.
    bool lacksTextures = false;
};

/// For files with several maps, and for maps whose textures are in another file.
struct Choice {
    QString map; ///< By default, the first.
    QString with;

    bool operator==(const Choice&) const = default;
};

struct SceneFile {
    QString kind; ///< "grid", "obj", "gltf" or "wad".
    std::variant<GridFile, Mesh, LevelFile> content;
    QList<Text> notes; ///< What was repaired or left out.
};

/// Both throw a `Refusal`; the first names the file in it.
SceneFile readSceneFile(const QString& path, const Choice& choice = {});
SceneFile readPastedText(const QString& text);

} // namespace sightline::formats
