#pragma once

#include "chapters/diagram/plan.h"
#include "chapters/lesson/lesson.h"
#include "renderers/raycaster/renderer.h"

namespace sightline::raycaster {

struct GridPlan {
    explicit GridPlan(const Setup& setup) : plan(planOf(setup.scene, Scene::Form::Grid)) {}

    Panel plan;
};

/// What the chapter's lessons share: one step for each ray, from left to right.
class RayRun : public Run {
public:
    RayRun(const Panel& plan, const State& state, Settings settings);

    Outline outline() const override;
    std::vector<Touch> touchesOf(Pixel pixel) const override;
    /// The ray that points at the place.
    std::optional<int> stepOf(const Gesture& gesture) const override;

protected:
    const Renderer& renderer() const { return m_renderer; }
    const Grid& grid() const { return m_renderer.grid; }
    const Projection& projection() const { return m_renderer.projection; }
    Size size() const { return projection().size; }
    std::span<const Hit> hits() const { return m_hits; }
    Vec2 endOf(int ray) const { return m_renderer.pointOf(ray, m_hits[ray].depth); }
    Extent extentOf(Cell cell) const { return {grid().worldFromCells(cell), grid().worldFromCells(cell + 1)}; }

    /// The picture and the plan with the first so many rays.
    View viewAfter(int rays) const;
    /// The current ray up to a depth, with a handle at its tip.
    void addRay(View& view, int ray, double depth) const;
    /// Draws its strip, and says there how high it is.
    void addStrip(View& view, int ray, const Text& height) const;
    /// The height that follows from a divisor as it is shown, with two decimals.
    int heightFor(double divisor) const;
    /// "246 ÷ 6.37 ≈ 39 pixels"
    Text divisionBy(double divisor) const;
    /// The finished rays, given the step and its sub-steps.
    static int finishedRays(int step, Substeps substeps) { return step - (substeps.areComplete() ? 0 : 1); }

private:
    const Panel& m_plan;
    Renderer m_renderer;
    std::vector<Hit> m_hits;
};

} // namespace sightline::raycaster
