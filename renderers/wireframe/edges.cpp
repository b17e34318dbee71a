#include "renderers/wireframe/edges.h"

#include <oneapi/tbb/parallel_sort.h>

#include <tuple>

namespace sightline::wireframe {
namespace {

auto keyOf(const Vec3& point) { return std::tie(point.x, point.y, point.z); }

std::vector<Use> usesIn(const Mesh& mesh) {
    std::vector<Use> uses;
    for (int index = 0; index < sizeOf(mesh.polygons); ++index) {
        const Polygon& polygon = mesh.polygons[index];
        if (polygon.kind == Surface::Kind::Flat || mesh.materialOf(polygon).isSky())
            continue;
        for (int i = 0; i < polygon.cornerCount; ++i) {
            const int a = polygon.firstCorner + i;
            const int b = polygon.firstCorner + (i + 1) % polygon.cornerCount;
            uses.push_back(keyOf(mesh.corners[a]) < keyOf(mesh.corners[b]) ? Use{a, b, index} : Use{b, a, index});
        }
    }
    return uses;
}

bool continuesFlat(const Polygon& a, const Polygon& b) {
    return a.material == b.material && glm::dot(a.plane.normal, b.plane.normal) > 1 - 1e-9;
}

} // namespace

std::vector<Use> usesKept(const Mesh& mesh) {
    const auto ends = [&](const Use& use) {
        return std::tuple_cat(keyOf(mesh.corners[use.lower]), keyOf(mesh.corners[use.upper]));
    };
    std::vector<Use> uses = usesIn(mesh);
    tbb::parallel_sort(uses, [&](const Use& a, const Use& b) {
        return std::pair(ends(a), a.polygon) < std::pair(ends(b), b.polygon);
    });

    std::vector<Use> kept;
    for (auto first = uses.begin(); first != uses.end();) {
        const auto last = std::find_if(first, uses.end(), [&](const Use& use) { return ends(use) != ends(*first); });
        if (last - first != 2 || !continuesFlat(mesh.polygons[first[0].polygon], mesh.polygons[first[1].polygon]))
            kept.push_back(*first);
        first = last;
    }
    std::ranges::sort(kept, {}, [](const Use& use) { return std::pair(use.lower, use.upper); });

    return kept;
}

std::vector<Edge> edgesOf(const Mesh& mesh) {
    const std::vector<Use> kept = usesKept(mesh);
    std::vector<Edge> edges;
    edges.reserve(kept.size());
    for (const Use& use : kept)
        edges.push_back({mesh.corners[use.lower], mesh.corners[use.upper], use.polygon});
    return edges;
}

} // namespace sightline::wireframe
