#include "renderers/wireframe/body.h"

#include <oneapi/tbb/parallel_sort.h>

#include <numeric>
#include <tuple>

namespace sightline::wireframe {
namespace {

/// For each corner of the mesh, the first that lies in the same place.
std::vector<int> firstTwins(const Mesh& mesh) {
    std::vector<int> sorted(mesh.corners.size());
    std::iota(sorted.begin(), sorted.end(), 0);
    tbb::parallel_sort(sorted, [&](int a, int b) {
        const Vec3& one = mesh.corners[a];
        const Vec3& other = mesh.corners[b];
        return std::tie(one.x, one.y, one.z, a) < std::tie(other.x, other.y, other.z, b);
    });
    std::vector<int> twins(sorted.size());
    for (std::size_t i = 0; i < sorted.size(); ++i)
        twins[sorted[i]] =
            i > 0 && mesh.corners[sorted[i]] == mesh.corners[sorted[i - 1]] ? twins[sorted[i - 1]] : sorted[i];
    return twins;
}

} // namespace

Body bodyOf(const Mesh& mesh) {
    const std::vector<int> twins = firstTwins(mesh);
    const std::vector<Use> edges = usesKept(mesh);
    std::vector<int> places(twins.size(), none);
    for (const Use& edge : edges)
        places[twins[edge.lower]] = places[twins[edge.upper]] = 0;

    Body body;
    for (std::size_t corner = 0; corner < places.size(); ++corner) {
        if (places[corner] != none) {
            places[corner] = sizeOf(body.corners);
            body.corners.push_back(mesh.corners[corner]);
        }
    }
    for (const Use& edge : edges) {
        const auto [from, to] = std::minmax(places[twins[edge.lower]], places[twins[edge.upper]]);
        body.edges.push_back({from, to, edge.polygon});
    }
    std::ranges::sort(body.edges, {}, [](const Body::Link& link) { return std::pair(link.from, link.to); });
    return body;
}

} // namespace sightline::wireframe
