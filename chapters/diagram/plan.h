// A scene as seen from above: the ground on which the lessons draw.
#pragma once

#include "chapters/diagram/diagram.h"
#include "renderers/scene/scene.h"

#include <functional>

namespace sightline {

/// The scene in the richest form that a lesson can take. The overlay is empty.
Panel planOf(const Scene& scene, Scene::Form richest = Scene::Form::Mesh);

/// Thin lines at all multiples of the spacing.
void addSquaredPaper(Layer& layer, const Extent& extent, double spacing);
void addAxes(Layer& layer, const Extent& extent, Vec2 origin = Vec2(0));

/// A length that leads out of the plan from anywhere in it.
double reachOf(const Panel& plan, Vec2 from);

/// The left and the right edge of the view.
void addViewEdges(Panel& plan, const Projection& projection, Weight weight = Weight::Normal);
LegendEntry viewEdgesLegend();

/// The pixel whose point in the plan lies nearest to a place. Large pictures are searched on a coarser lattice.
std::optional<Pixel> pixelNearestTo(Vec2 place, Size size, const std::function<std::optional<Vec2>(Pixel)>& pointOf);

/// The names of the mesh's parts, if there are few enough to read.
void addPartNames(Panel& plan, const Mesh& mesh);

} // namespace sightline
