#pragma once

#include "chapters/lesson/wording.h"
#include "renderers/wireframe/body.h"

namespace sightline::wireframe {

/// A body with the names that captions, plans and lists give to its parts.
struct NamedBody : Body {
    explicit NamedBody(const Mesh& mesh) : Body(bodyOf(mesh)) {}

    /// Whether there is room to name every corner in a plan.
    bool isSmall() const { return corners.size() <= 26; }
    Text nameOfCorner(int corner) const { return nameInList(corner, sizeOf(corners)); }
    Text nameOfEdge(int edge) const {
        return (isSmall() ? pattern("%1%2") : pattern("%1–%2"))
            .with(nameOfCorner(edges[edge].from), nameOfCorner(edges[edge].to));
    }
};

/// The place in the list of the corner that lies nearest as seen from above. There must be one.
inline int cornerNearestTo(Vec2 place, std::span<const Vec3> corners) {
    const auto distance = [&](Vec2 corner) { return glm::distance(corner, place); };
    return static_cast<int>(std::ranges::min_element(corners, {}, distance) - corners.begin());
}

} // namespace sightline::wireframe
