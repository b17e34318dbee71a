#pragma once

#include "renderers/formats/scene_file.h"

namespace sightline::formats {

/// Reads only lines, sides, sectors and things: the tree is always our own. Throws a `Refusal`.
SceneFile readWad(QByteArray bytes, const Choice& choice);

} // namespace sightline::formats
