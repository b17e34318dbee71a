// The worlds that come along from lesson to lesson: the museum, and what users bring.
#pragma once

#include "chapters/lesson/state.h"
#include "renderers/formats/scene_file.h"

namespace sightline::scenes {

std::shared_ptr<const World> museumWorld();
/// Both throw a `Refusal`.
std::shared_ptr<const World> worldFromFile(const QString& path, const formats::Choice& choice = {});
std::shared_ptr<const World> worldFromText(const QString& text);

/// Without a name, it counts as pasted.
std::shared_ptr<const World> worldFromGrid(formats::GridFile grid, const QString& name);

/// A scene of a grid map's text, seen from the given camera.
Scene gridScene(const QString& text, const Camera& start, std::vector<Vec2> props = {});

} // namespace sightline::scenes
