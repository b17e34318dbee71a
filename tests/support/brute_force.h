// Independent answers: every polygon is tried, with no tree, no clipping and none of the renderers' arithmetic.
#pragma once

#include "renderers/raster/fill.h"

namespace sightline::test {

struct Meeting {
    double distance = infinity; ///< In multiples of the direction.
    bool isClear = true;        ///< False where the ray grazes an edge, so that two answers would be right.
};

Meeting firstMeeting(const Mesh& mesh, Vec3 origin, Vec3 direction);

/// The depth that is left in each pixel when the list is filled by the rule.
Buffer<double> depthsOf(const raster::DrawList& list, raster::Rule rule);
int wrongDepths(const Buffer<double>& depths, const Mesh& mesh, const Projection& projection);

} // namespace sightline::test
