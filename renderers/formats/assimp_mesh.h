#pragma once

#include "renderers/formats/files.h"
#include "renderers/scene/mesh.h"
#include "words/text.h"

#include <assimp/scene.h>

namespace sightline::formats {

/// Assimp's scene as our mesh, with its textures loaded. Throws a `Refusal` if nothing can be drawn.
Mesh meshOf(const aiScene& scene, bool isGltf, const Folder& folder, QList<Text>& notes);

} // namespace sightline::formats
