// A bounding volume hierarchy: boxes within boxes, with a few triangles in the smallest. A ray that misses a box is
// spared all that is in it.
#pragma once

#include "renderers/core/progress.h"
#include "renderers/scene/mesh.h"

namespace sightline::raytracer {

struct Ray {
    Vec3 origin;
    Vec3 direction;
    double length = infinity; ///< In multiples of `direction`.

    Vec3 at(double distance) const { return origin + direction * distance; }
};

struct Triangle {
    Vec3 corner;
    Vec3 firstEdge;
    Vec3 secondEdge;
    int polygon;
    int fanIndex; ///< It joins the polygon's corners 0, fanIndex and fanIndex + 1.
    bool twoSided;
    bool castsShadow;
};

struct Hit {
    const Triangle* triangle = nullptr;
    double distance = infinity;
    Vec2 weights{0}; ///< Of the second and the third corner.

    explicit operator bool() const { return triangle != nullptr; }
};

struct TestCount {
    std::int64_t boxes = 0;
    std::int64_t triangles = 0;
};

class Bvh {
public:
    /// Without `subdivided`, all triangles share one box, and every ray tests them all.
    Bvh(const Mesh& mesh, bool subdivided, const Progress& progress);

    Hit nearestHit(const Ray& ray, TestCount& tests) const;
    /// Any one thing that casts a shadow will do, so this search can stop early.
    Hit anyShadowCaster(const Ray& ray, TestCount& tests) const;
    int triangleCount() const { return sizeOf(m_triangles); }

private:
    struct Node {
        Box box;
        int first = 0; ///< The first of two children or, in a leaf, of its triangles.
        int count = 0; ///< Above 0 in a leaf.
    };
    struct Item {
        Box box;
        int triangle;
    };

    void build(int node, std::span<Item> items, int first, int depthLeft, const Progress& progress);
    template <bool forShadow> Hit search(const Ray& ray, TestCount& tests) const;

    std::vector<Node> m_nodes;
    std::vector<Triangle> m_triangles;
};

} // namespace sightline::raytracer
