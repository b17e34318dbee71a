#pragma once

#include "chapters/lesson/lesson.h"
#include "renderers/pvs/visibility.h"

namespace sightline::pvs {

/// A scene's tree, portals and visible sets, and their look on the plan.
struct CompiledLevel {
    explicit CompiledLevel(const Setup& setup);

    /// The settings that the constructor reads.
    static QList<Option> options();

    int leafCount() const { return sizeOf(level.leaves); }
    /// The leaf whose footprint holds the place; of several, the first.
    std::optional<int> leafAt(Vec2 place) const;

    Level level;
    Visibility visibility;
    std::vector<std::vector<Vec2>> footprints;
    Panel plan;
    QList<Text> notes;
};

} // namespace sightline::pvs
