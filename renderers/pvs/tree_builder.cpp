#include "renderers/pvs/tree_builder.h"

namespace sightline::pvs {
namespace {

struct Face {
    const Polygon* whole;
    Winding corners;
    bool hasSplit = false; ///< Its plane is in the tree already.
};

class TreeBuilder {
public:
    TreeBuilder(Level& level, Progress& progress) : m_level(level), m_progress(progress) {}

    Link build(std::vector<Face> faces) {
        m_progress.throwIfCancelled();
        // Only the back of a plane can be without faces, and behind a face is solid.
        if (faces.empty())
            return solid;
        const std::optional<Plane> plane = bestSplitter(faces);
        if (!plane)
            return addLeaf(faces);

        std::vector<Face> front;
        std::vector<Face> back;
        for (Face& face : faces) {
            if (liesIn(face, *plane)) {
                face.hasSplit = true;
                (glm::dot(face.whole->plane.normal, plane->normal) > 0 ? front : back).push_back(std::move(face));
                continue;
            }
            addPart(front, face, *plane);
            addPart(back, face, plane->flipped());
        }
        faces = {};

        const int index = sizeOf(m_level.nodes);
        m_level.nodes.emplace_back();
        const Link frontLink = build(std::move(front));
        const Link backLink = build(std::move(back));
        m_level.nodes[index] = {*plane, frontLink, backLink};
        return index;
    }

private:
    bool liesIn(const Face& face, const Plane& plane) const {
        return (face.whole->plane.normal == plane.normal && face.whole->plane.offset == plane.offset) ||
               sideOf(face.corners, plane, m_level.tolerance) == Side::On;
    }

    void addPart(std::vector<Face>& side, const Face& face, const Plane& plane) const {
        Winding part = clipped(face.corners, plane, m_level.tolerance);
        if (!part.empty())
            side.push_back({face.whole, std::move(part), face.hasSplit});
    }

    /// Few cuts and even halves. Walls come before floors, so that leaves stand side by side on the plan.
    std::optional<Plane> bestSplitter(const std::vector<Face>& faces) const {
        std::vector<const Plane*> candidates;
        for (const bool wantWalls : {true, false}) {
            for (const Face& face : faces)
                if (!face.hasSplit && (std::abs(face.whole->plane.normal.z) < 0.7) == wantWalls)
                    candidates.push_back(&face.whole->plane);
            if (!candidates.empty())
                break;
        }

        std::optional<Plane> best;
        int lowestCost = std::numeric_limits<int>::max();
        for (std::size_t candidate = 0; candidate < candidates.size(); candidate += 1 + candidates.size() / 64) {
            const Plane& plane = *candidates[candidate];
            std::array<int, 4> onSide{};
            for (std::size_t i = 0; i < faces.size(); i += 1 + faces.size() / 400)
                ++onSide[static_cast<int>(sideOf(faces[i].corners, plane, m_level.tolerance))];
            const auto [front, back, on, cuts] = onSide;
            const int cost = 16 * cuts - 4 * on + std::abs(front - back);
            if (cost < lowestCost) {
                lowestCost = cost;
                best = plane;
            }
        }
        return best;
    }

    Link addLeaf(const std::vector<Face>& faces) {
        Leaf& leaf = m_level.leaves.emplace_back();
        for (const Face& face : faces) {
            leaf.polygons.push_back(sizeOf(m_level.mesh.polygons));
            leaf.bounds.add(Box::around(face.corners));
            m_level.mesh.addPiece(face.corners, *face.whole);
        }
        leaf.faceCount = sizeOf(faces);
        return -sizeOf(m_level.leaves);
    }

    Level& m_level;
    Progress& m_progress;
};

class PortalFinder {
public:
    explicit PortalFinder(Level& level) : m_level(level), m_bounds(level.mesh.bounds()) {
        m_bounds = m_bounds.grown(m_bounds.diagonal() / 50);
    }

    /// A node's plane, cut down to the node's volume, is where its two subtrees touch.
    void visit(Link link) {
        if (!isNode(link))
            return;
        Node& node = m_level.nodes[link];
        node.section = sectionOf(m_bounds, node.plane);
        for (const Plane& border : m_borders)
            node.section = clipped(node.section, border, m_level.tolerance);
        shareOut(node.section, node.front, [&](const Winding& strip, int frontLeaf) {
            shareOut(strip, node.back,
                     [&](const Winding& piece, int backLeaf) { connect(piece, node.plane, frontLeaf, backLeaf); });
        });

        m_borders.push_back(node.plane);
        visit(node.front);
        m_borders.back() = node.plane.flipped();
        visit(node.back);
        m_borders.pop_back();
    }

    /// For each leaf, the area that borders on solid.
    std::vector<double> closedAreas;

private:
    template <class Receiver> void shareOut(const Winding& piece, Link link, const Receiver& receive) const {
        if (piece.empty())
            return;
        if (!isNode(link)) {
            receive(piece, leafOf(link));
            return;
        }
        const Node& node = m_level.nodes[link];
        shareOut(clipped(piece, node.plane, m_level.tolerance), node.front, receive);
        shareOut(clipped(piece, node.plane.flipped(), m_level.tolerance), node.back, receive);
    }

    void connect(const Winding& piece, const Plane& plane, int frontLeaf, int backLeaf) {
        if (frontLeaf != none && backLeaf != none) {
            addPortal(backLeaf, {piece, plane, frontLeaf});
            addPortal(frontLeaf, {piece, plane.flipped(), backLeaf});
        } else if (frontLeaf != none || backLeaf != none) {
            closedAreas[std::max(frontLeaf, backLeaf)] += glm::length(areaVector(piece));
        }
    }

    void addPortal(int from, Portal portal) {
        m_level.leaves[from].portals.push_back(sizeOf(m_level.portals));
        m_level.leaves[from].bounds.add(Box::around(portal.outline));
        m_level.portals.push_back(std::move(portal));
    }

    Level& m_level;
    Box m_bounds;
    std::vector<Plane> m_borders;
};

} // namespace

void buildTree(Level& level, const Mesh& mesh, Progress& progress) {
    std::vector<Face> faces;
    for (const Polygon& polygon : mesh.polygons) {
        const Corners corners = mesh.cornersOf(polygon);
        if (polygon.isStructure())
            faces.push_back({&polygon, {corners.begin(), corners.end()}});
    }
    level.root = TreeBuilder(level, progress).build(std::move(faces));
}

bool findPortals(Level& level) {
    if (level.leaves.empty())
        return false;
    PortalFinder finder(level);
    finder.closedAreas.resize(level.leaves.size());
    finder.visit(level.root);

    for (int index = 0; index < sizeOf(level.leaves); ++index) {
        const Leaf& leaf = level.leaves[index];
        double faceArea = 0;
        for (const int face : leaf.polygons)
            faceArea += glm::length(areaVector(level.mesh.cornersOf(face)));
        if (std::abs(faceArea - finder.closedAreas[index]) > 20 * level.tolerance * leaf.bounds.diagonal())
            return false;
    }
    return true;
}

} // namespace sightline::pvs
