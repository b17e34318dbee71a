#include "renderers/pvs/visibility.h"

#include "renderers/core/parallel.h"

#include <numeric>

namespace sightline::pvs {
namespace {

bool reachesInFront(const Winding& outline, const Plane& plane, double tolerance) {
    return std::ranges::any_of(outline, [&](Vec3 corner) { return plane.distanceTo(corner) > tolerance; });
}

/// A line of sight through `first` can only go on through portals that lie beyond it and lead away from it.
BitRow flood(const Level& level, const Portal& first) {
    BitRow reached(sizeOf(level.leaves));
    reached.set(first.to);
    for (std::vector<int> open{first.to}; !open.empty();) {
        const Leaf& leaf = level.leaves[open.back()];
        open.pop_back();
        for (const int index : leaf.portals) {
            const Portal& next = level.portals[index];
            if (!reached.has(next.to) && reachesInFront(next.outline, first.plane, level.tolerance) &&
                reachesInFront(first.outline, next.plane.flipped(), level.tolerance)) {
                reached.set(next.to);
                open.push_back(next.to);
            }
        }
    }
    return reached;
}

/// A plane through an edge of one outline and a corner of the other separates them if they lie on its opposite sides.
/// Past `pass`, all lines of sight run on the side of `pass`, so the rest of `target` is cut away.
void clipToSeparators(Winding& target, const Winding& source, const Winding& pass, bool edgesOfSource,
                      double tolerance) {
    const Winding& edges = edgesOfSource ? source : pass;
    const Winding& corners = edgesOfSource ? pass : source;
    for (std::size_t i = 0; i < edges.size() && !target.empty(); ++i) {
        const Vec3 edge = edges[(i + 1) % edges.size()] - edges[i];
        for (const Vec3& corner : corners) {
            const Vec3 normal = glm::cross(edge, corner - edges[i]);
            if (glm::dot(normal, normal) <= tolerance * tolerance * glm::dot(edge, edge))
                continue;
            const Plane plane = Plane::through(corner, glm::normalize(normal));
            const Side sourceSide = sideOf(source, plane, tolerance);
            if (sourceSide != Side::Front && sourceSide != Side::Back)
                continue;
            if (sideOf(pass, plane, tolerance) != (sourceSide == Side::Front ? Side::Back : Side::Front))
                continue;
            target = clipped(target, sourceSide == Side::Back ? plane : plane.flipped(), tolerance);
            break;
        }
    }
}

/// Follows all chains of portals that a straight line through one portal can pass.
class Flow {
public:
    /// `beyond` holds, for each portal, the best that is known so far of what can be seen through it.
    Flow(const Level& level, const std::vector<BitRow>& beyond, std::int64_t budget, const Progress& progress)
        : m_level(level), m_beyond(beyond), m_budget(budget), m_progress(progress), m_seen(sizeOf(level.leaves)),
          m_onChain(level.leaves.size()) {}

    /// Nothing, if the budget ran out.
    std::optional<BitRow> through(int portal) {
        m_first = &m_level.portals[portal];
        enter(*m_first, m_first->outline, m_first->outline, m_beyond[portal]);
        return m_budget >= 0 ? std::optional(m_seen) : std::nullopt;
    }

private:
    /// `source` and `pass` are what is still of use of the chain's first and latest portal.
    void enter(const Portal& latest, const Winding& source, const Winding& pass, const BitRow& possible) {
        m_progress.throwIfCancelled();
        const double tolerance = m_level.tolerance;
        m_seen.set(latest.to);
        m_onChain[latest.to] = true;
        for (const int index : m_level.leaves[latest.to].portals) {
            const Portal& next = m_level.portals[index];
            if (!possible.has(next.to) || m_onChain[next.to])
                continue;
            const BitRow stillPossible = possible & m_beyond[index];
            if (stillPossible.isWithin(m_seen))
                continue; // Nothing new lies this way.
            if (--m_budget < 0)
                break;

            Winding target = clipped(clipped(next.outline, m_first->plane, tolerance), latest.plane, tolerance);
            const Winding usefulSource = clipped(source, next.plane.flipped(), tolerance);
            if (usefulSource.empty())
                continue;
            if (&latest != m_first) {
                clipToSeparators(target, usefulSource, pass, true, tolerance);
                clipToSeparators(target, usefulSource, pass, false, tolerance);
            }
            if (!target.empty())
                enter(next, usefulSource, target, stillPossible);
        }
        m_onChain[latest.to] = false;
    }

    const Level& m_level;
    const std::vector<BitRow>& m_beyond;
    std::int64_t m_budget;
    const Progress& m_progress;
    const Portal* m_first = nullptr;
    BitRow m_seen;
    std::vector<bool> m_onChain;
};

/// Narrows the estimates, the smallest first, since each result prunes the later flows. They work in batches of a fixed
/// size, so that the outcome does not depend on the threads. Returns how many ran out of budget.
int narrow(const Level& level, std::vector<BitRow>& beyond, std::int64_t budget, Progress& progress) {
    std::vector<int> order(beyond.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](int portal) { return beyond[portal].count(); });

    constexpr int batchSize = 16;
    int unfinished = 0;
    for (int first = 0; first < sizeOf(order); first += batchSize) {
        progress.report(first, sizeOf(order));
        std::vector<std::optional<BitRow>> results(std::min(batchSize, sizeOf(order) - first));
        inParallel({0, sizeOf(results)}, 1, [&](Range one) {
            results[one.begin] = Flow(level, beyond, budget, progress).through(order[first + one.begin]);
        });
        for (int i = 0; i < sizeOf(results); ++i) {
            BitRow& row = beyond[order[first + i]];
            unfinished += results[i] ? 0 : 1;
            row = results[i].value_or(row);
        }
    }
    return unfinished;
}

} // namespace

Visibility computeVisibility(const Level& level, Effort effort, Progress& progress) {
    constexpr int boundedPortalLimit = 2 * 3000;
    constexpr std::int64_t boundedSteps = 6'000'000;
    const int portalCount = sizeOf(level.portals);

    std::vector<BitRow> beyond(portalCount);
    std::atomic<int> flooded = 0;
    inParallel({0, portalCount}, 32, [&](Range portals) {
        for (int portal = portals.begin; portal < portals.end; ++portal)
            beyond[portal] = flood(level, level.portals[portal]);
        progress.report(flooded += portals.count(), portalCount);
    });

    Visibility visibility{.estimatedPortals = portalCount};
    if (effort == Effort::Thorough)
        visibility.estimatedPortals = narrow(level, beyond, std::numeric_limits<std::int64_t>::max(), progress);
    else if (effort == Effort::Bounded && portalCount <= boundedPortalLimit)
        visibility.estimatedPortals = narrow(level, beyond, boundedSteps / std::max(1, portalCount), progress);

    for (int leaf = 0; leaf < sizeOf(level.leaves); ++leaf) {
        BitRow& row = visibility.rows.emplace_back(sizeOf(level.leaves));
        row.set(leaf);
        for (const int portal : level.leaves[leaf].portals)
            row |= beyond[portal];
    }
    return visibility;
}

} // namespace sightline::pvs
