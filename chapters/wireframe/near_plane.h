#pragma once

#include "chapters/diagram/diagram.h"
#include "chapters/lesson/state.h"

namespace sightline::wireframe {

/// Its near plane is farther out than in the other eras, so that it can be seen in the diagram.
inline Projection projectionOf(const State& state) {
    return {state.camera, state.size, state.scene().setting().eyeHeight / 4};
}

inline void addNearPlane(Layer& plan, const Projection& projection) {
    const Vec2 middle = projection.worldFromView({0, 0, projection.nearDepth});
    const Vec2 half = projection.right * (2.5 * projection.nearDepth);
    plan.line(Role::Ink, middle - half, middle + half).strong();
}

inline LegendEntry nearPlaneLegend() { return {Role::Ink, phrase("wireframe", "near plane")}; }

} // namespace sightline::wireframe
