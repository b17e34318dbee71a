// Reads what users bring. A file is recognised by its content, drawn as far as it can be, or refused with the cause.
#pragma once

#include "renderers/scene/grid.h"
#include "renderers/scene/mesh.h"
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

struct SceneFile {
    QString kind; ///< "grid", "obj" or "gltf".
    std::variant<GridFile, Mesh> content;
    QList<Text> notes; ///< What was repaired or left out.
};

/// Both throw a `Refusal`; the first names the file in it.
SceneFile readSceneFile(const QString& path);
SceneFile readPastedText(const QString& text);

} // namespace sightline::formats
