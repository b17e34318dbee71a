#pragma once

#include "renderers/bsp/tree.h"
#include "renderers/core/camera.h"
#include "renderers/scene/mesh.h"

namespace sightline::bsp {

/// The colour of the part in front of a node's line, or behind it.
Rgb colourOfHalf(int node, bool isFront);

/// A view in which each pixel is tinted by the part of the plan that it shows.
class PartsPicture {
public:
    PartsPicture(const Mesh& scene, const Mesh& drawn, const Projection& projection);

    /// With the parts that the tree's first so many nodes make.
    Frame tinted(const Tree& tree, int nodes) const;
    /// Nothing for the sky.
    std::optional<double> depthAt(Pixel pixel) const;
    /// A hair before the surface, so that a wall counts to the side from which it is seen.
    Vec2 placeAt(Pixel pixel) const;

private:
    Projection m_projection;
    Frame m_plain;
    Buffer<float> m_inverseDepths;
};

} // namespace sightline::bsp
