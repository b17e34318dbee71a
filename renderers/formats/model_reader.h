// OBJ and glTF, through Assimp. Both are y-up: (x, y, z) becomes (x, −z, y).
#pragma once

#include "renderers/formats/files.h"
#include "renderers/formats/scene_file.h"

namespace sightline::formats {

SceneFile readObj(const QString& text, const Folder& folder);
/// Takes the binary form, or JSON in UTF-8.
SceneFile readGltf(const QByteArray& bytes, const Folder& folder);

} // namespace sightline::formats
