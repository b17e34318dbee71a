#include "renderers/raytracer/bvh.h"

namespace sightline::raytracer {
namespace {

constexpr int deepest = 60;
constexpr int binCount = 12;

double surfaceOf(const Box& box) {
    const Vec3 size = box.size();
    return box.isEmpty() ? 0 : size.x * size.y + size.y * size.z + size.z * size.x;
}

struct Split {
    int axis = 0;
    double position = 0;
    double cost = infinity;
};

/// The surface area heuristic (MacDonald and Booth, 1990): a box is hit about as often as its surface is large.
template <class Item> Split cheapestSplit(std::span<Item> items, const Box& centres) {
    Split best;
    for (int axis = 0; axis < 3; ++axis) {
        const double binWidth = centres.size()[axis] / binCount;
        if (binWidth <= 0)
            continue;
        std::array<Box, binCount> boxes;
        std::array<int, binCount> counts{};
        for (const Item& item : items) {
            const int bin =
                std::min(binCount - 1, static_cast<int>((item.box.centre()[axis] - centres.low[axis]) / binWidth));
            boxes[bin].add(item.box);
            ++counts[bin];
        }
        std::array<Box, binCount> fromHereUp = boxes;
        for (int bin = binCount - 2; bin > 0; --bin)
            fromHereUp[bin].add(fromHereUp[bin + 1]);
        Box below;
        int countBelow = 0;
        for (int bin = 1; bin < binCount; ++bin) {
            below.add(boxes[bin - 1]);
            countBelow += counts[bin - 1];
            const double cost =
                surfaceOf(below) * countBelow + surfaceOf(fromHereUp[bin]) * (sizeOf(items) - countBelow);
            if (cost < best.cost)
                best = {axis, centres.low[axis] + bin * binWidth, cost};
        }
    }
    return best;
}

/// The slab test. Returns where the ray enters the box, or infinity.
inline double entryInto(const Box& box, Vec3 origin, Vec3 inverseDirection, double length) {
    const Vec3 a = (box.low - origin) * inverseDirection;
    const Vec3 b = (box.high - origin) * inverseDirection;
    const double enter = std::max(std::max(std::min(a.x, b.x), std::min(a.y, b.y)), std::max(std::min(a.z, b.z), 0.0));
    const double leave =
        std::min(std::min(std::max(a.x, b.x), std::max(a.y, b.y)), std::min(std::max(a.z, b.z), length));
    return enter <= leave ? enter : infinity;
}

/// Möller and Trumbore (1997). Replaces `hit` if the triangle is nearer.
inline bool intersect(const Triangle& triangle, const Ray& ray, bool fromBehindToo, Hit& hit) {
    constexpr double overlap = 1e-9; // Lest a ray slip between two neighbours.
    const Vec3 p = glm::cross(ray.direction, triangle.secondEdge);
    const double determinant = glm::dot(triangle.firstEdge, p);
    if (determinant == 0 || (determinant < 0 && !fromBehindToo))
        return false;
    const double inverse = 1 / determinant;
    const Vec3 offset = ray.origin - triangle.corner;
    const Vec3 q = glm::cross(offset, triangle.firstEdge);
    const Vec2 weights{glm::dot(offset, p) * inverse, glm::dot(ray.direction, q) * inverse};
    if (std::min(std::min(weights.x, weights.y), 1 - weights.x - weights.y) < -overlap)
        return false;
    const double distance = glm::dot(triangle.secondEdge, q) * inverse;
    if (distance <= 0 || distance >= hit.distance)
        return false;
    hit = {&triangle, distance, weights};
    return true;
}

} // namespace

Bvh::Bvh(const Mesh& mesh, bool subdivided, const Progress& progress) {
    std::vector<Triangle> triangles;
    std::vector<Item> items;
    for (int index = 0; index < sizeOf(mesh.polygons); ++index) {
        const Polygon& polygon = mesh.polygons[index];
        const Corners corners = mesh.cornersOf(polygon);
        for (int i = 1; i + 1 < polygon.cornerCount; ++i) {
            const Box box = Box::around(std::array{corners[0], corners[i], corners[i + 1]});
            items.push_back({box.grown(1e-9 * box.diagonal()), sizeOf(triangles)});
            triangles.push_back({corners[0], corners[i] - corners[0], corners[i + 1] - corners[0], index, i,
                                 polygon.twoSided, mesh.materialOf(polygon).finish == Material::Finish::Matte});
        }
    }
    if (items.empty())
        return;
    m_nodes.emplace_back();
    build(0, items, 0, subdivided ? deepest : 0, progress);
    m_triangles.reserve(items.size());
    for (const Item& item : items)
        m_triangles.push_back(triangles[item.triangle]);
}

void Bvh::build(int node, std::span<Item> items, int first, int depthLeft, const Progress& progress) {
    progress.throwIfCancelled();
    Box box;
    Box centres;
    for (const Item& item : items) {
        box.add(item.box);
        centres.add(item.box.centre());
    }
    m_nodes[node] = {box, first, sizeOf(items)};
    if (depthLeft == 0 || items.size() <= 2)
        return;

    const Split split = cheapestSplit(items, centres);
    if (split.cost >= surfaceOf(box) * (sizeOf(items) - 1) && items.size() <= 8)
        return;
    const auto above = std::partition(items.begin(), items.end(),
                                      [&](const Item& item) { return item.box.centre()[split.axis] < split.position; });
    const int countBelow = static_cast<int>(above - items.begin());
    if (countBelow == 0 || above == items.end())
        return;

    const int children = sizeOf(m_nodes);
    m_nodes[node] = {box, children, 0};
    m_nodes.resize(children + 2);
    build(children, items.first(countBelow), first, depthLeft - 1, progress);
    build(children + 1, items.subspan(countBelow), first + countBelow, depthLeft - 1, progress);
}

template <bool forShadow> Hit Bvh::search(const Ray& ray, TestCount& tests) const {
    struct Waiting {
        int node;
        double entry;
    };
    std::array<Waiting, deepest + 2> stack; // NOLINT(*-member-init): each place is written before it is read
    int waiting = 0;
    if (!m_nodes.empty())
        stack[waiting++] = {0, 0};

    Hit hit{.distance = ray.length};
    const Vec3 inverseDirection = 1.0 / ray.direction;
    while (waiting > 0) {
        const Waiting next = stack[--waiting];
        if (next.entry >= hit.distance)
            continue;
        const Node& node = m_nodes[next.node];
        for (const Triangle& triangle : std::span(m_triangles).subspan(node.count > 0 ? node.first : 0, node.count)) {
            ++tests.triangles;
            if (!forShadow)
                intersect(triangle, ray, triangle.twoSided, hit);
            else if (triangle.castsShadow && intersect(triangle, ray, true, hit))
                return hit;
        }
        if (node.count > 0)
            continue;

        tests.boxes += 2;
        Waiting nearer{node.first, entryInto(m_nodes[node.first].box, ray.origin, inverseDirection, hit.distance)};
        Waiting farther{node.first + 1,
                        entryInto(m_nodes[node.first + 1].box, ray.origin, inverseDirection, hit.distance)};
        if (farther.entry < nearer.entry)
            std::swap(nearer, farther);
        // The nearer box is opened first: a hit in it may spare us the other.
        if (farther.entry < infinity)
            stack[waiting++] = farther;
        if (nearer.entry < infinity)
            stack[waiting++] = nearer;
    }
    return hit;
}

Hit Bvh::nearestHit(const Ray& ray, TestCount& tests) const { return search<false>(ray, tests); }

Hit Bvh::anyShadowCaster(const Ray& ray, TestCount& tests) const { return search<true>(ray, tests); }

} // namespace sightline::raytracer
