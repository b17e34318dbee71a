// A body as the first 3D programs kept it: a list of corners, and a list of which corners are joined.
#pragma once

#include "renderers/wireframe/edges.h"

namespace sightline::wireframe {

struct Body {
    struct Link {
        int from; ///< Places in the list of corners.
        int to;
        int polygon;
    };

    std::vector<Vec3> corners;
    std::vector<Link> edges;

    Edge edgeBetween(std::span<const Vec3> places, int edge) const {
        return {places[edges[edge].from], places[edges[edge].to], edges[edge].polygon};
    }
};

/// The corners are in the order in which the mesh first names them.
Body bodyOf(const Mesh& mesh);

/// A turn about the upright line through the origin, counter-clockwise as seen from above.
struct Turn {
    explicit Turn(double degrees) : cosine(directionAt(degrees).x), sine(directionAt(degrees).y) {}

    Vec3 operator()(Vec3 corner) const {
        return {corner.x * cosine - corner.y * sine, corner.x * sine + corner.y * cosine, corner.z};
    }

    double cosine;
    double sine;
};

struct Move {
    Vec3 by;

    Vec3 operator()(Vec3 corner) const { return corner + by; }
};

} // namespace sightline::wireframe
