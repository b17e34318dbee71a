#pragma once

#include "renderers/core/camera.h"
#include "renderers/core/parallel.h"
#include "renderers/scene/mesh.h"

namespace sightline::raster {

/// Clips a polygon to the view and appends its corners on the screen. Returns how many there are: none if it is out of
/// view.
int appendProjected(std::vector<Vec2>& outline, Corners corners, const Projection& projection);

/// Polygons that have been clipped and projected, in the order in which they are to be filled.
struct DrawList {
    struct Entry {
        int polygon;
        Range corners;
        Range rows;
    };

    DrawList(const Mesh& source, const Projection& view) : mesh(&source), projection(view) {}

    /// Adds the polygon unless it faces away or lies outside the view.
    void add(int polygon);
    void addAll();
    /// Adds the same pixels as a fan of triangles.
    void addAsTriangles(int polygon);
    int size() const { return sizeOf(entries); }
    std::span<const Vec2> outlineOf(int entry) const {
        return std::span(corners).subspan(entries[entry].corners.begin, entries[entry].corners.count());
    }
    const Polygon& polygonOf(int entry) const { return mesh->polygons[entries[entry].polygon]; }

    const Mesh* mesh;
    Projection projection;
    std::vector<Entry> entries;
    std::vector<Vec2> corners;
};

} // namespace sightline::raster
