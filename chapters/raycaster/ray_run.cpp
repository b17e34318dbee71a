#include "chapters/raycaster/ray_run.h"

namespace sightline::raycaster {
namespace {

constexpr int rayTipHandle = 0;

double shownDivisor(double divisor) { return std::max(0.01, rounded(divisor, 2)); }

} // namespace

RayRun::RayRun(const Panel& plan, const State& state, Settings settings)
    : m_plan(plan), m_renderer{state.scene().grid(), state.projection(), std::move(settings)},
      m_hits(m_renderer.castAll()) {}

Outline RayRun::outline() const {
    return {.phases = {{m_renderer.rayCount() == size().width ? phrase("raycaster", "Column %1 of %2")
                                                              : phrase("raycaster", "Ray %1 of %2"),
                        m_renderer.rayCount()}},
            .facts = {{"rays", m_renderer.rayCount()}}};
}

std::vector<Touch> RayRun::touchesOf(Pixel pixel) const {
    const int ray = m_renderer.rayFor(pixel.x);
    const Hit& hit = m_hits[ray];
    const Range rows = m_renderer.wallRows(ray, hit);
    const int step = ray + 1;
    if (pixel.y >= rows.begin && pixel.y < rows.end)
        return {
            {step, true, hit.depth * grid().cellSize,
             phrase("raycaster", "[Ray %1](current) met a wall %2 cells deep. This pixel lies in that wall’s strip.")
                 .with(step, Text::number(hit.depth, 2))}};
    const bool isFloor = pixel.y >= rows.end;
    const double rise = grid().origin.z + (isFloor ? 0 : grid().wallHeight) - projection().eye.z;
    const double slope = projection().rayThrough(pixel).z;
    return {
        {step, true, slope != 0 ? std::optional(rise / slope) : std::nullopt,
         (isFloor
              ? phrase(
                    "raycaster",
                    "This pixel lies below the wall strip of [ray %1](current), so it simply gets the floor’s colour.")
              : phrase("raycaster", "This pixel lies above the wall strip of [ray %1](current), so it simply gets the "
                                    "ceiling’s colour."))
             .with(step)}};
}

std::optional<int> RayRun::stepOf(const Gesture& gesture) const {
    if (!gesture.place)
        return {};
    const Vec2 towards = *gesture.place - Vec2(projection().eye);
    const auto alignmentOf = [&](int ray) { return glm::dot(glm::normalize(m_renderer.directionOf(ray)), towards); };
    int best = 0;
    for (int ray = 1; ray < m_renderer.rayCount(); ++ray)
        best = alignmentOf(ray) > alignmentOf(best) ? ray : best;
    return best + 1;
}

View RayRun::viewAfter(int rays) const {
    View view{.frame = Frame(size()),
              .diagram = {.plan = m_plan,
                          .legend = {{Role::Current, phrase("raycaster", "this ray")},
                                     {Role::Done, phrase("raycaster", "finished rays")},
                                     viewEdgesLegend()}},
              .codeLine = 1};
    m_renderer.drawStrips(hits().first(rays), view.frame);

    Layer& plan = view.diagram.plan.overlay;
    const Vec2 eye = projection().eye;
    const int count = m_renderer.rayCount();
    std::vector<Vec2> swept{eye};
    for (int ray = 0; ray < rays && count > 32; ray += strideFor(count, 400))
        swept.push_back(endOf(ray));
    plan.area(Role::Done, swept).faint();
    Shape& finished = plan.lines(Role::Done).weighted(count > 32 ? Weight::Faint : Weight::Normal);
    for (int ray = 0; ray < rays; ray += count > 32 ? strideFor(count, 27) : 1)
        finished.addLine(eye, endOf(ray));
    for (const int column : {0, size().width}) {
        const Vec2 edge = projection().rayThrough(Vec2(column, 0));
        plan.line(Role::Guide, eye, eye + edge * (castRay(grid(), eye, edge).depth * grid().cellSize));
    }
    return view;
}

void RayRun::addRay(View& view, int ray, double depth) const {
    const Vec2 tip = m_renderer.pointOf(ray, depth);
    const double x = m_renderer.screenXOf(ray);
    view.diagram.plan.overlay.line(Role::Current, projection().eye, tip).strong();
    view.diagram.handles = {{rayTipHandle, tip, Role::Current, phrase("raycaster", "Tip of the ray")}};
    view.highlights.line(Role::Current, {x, 0}, {x, size().height}).faint();
}

void RayRun::addStrip(View& view, int ray, const Text& height) const {
    m_renderer.drawStrip(ray, m_hits[ray], view.frame);
    const Range rows = m_renderer.wallRows(ray, m_hits[ray]);
    const double x = m_renderer.screenXOf(ray);
    view.highlights.line(Role::Current, {x, rows.begin}, {x, rows.end}).strong();
    view.highlights.tag(Role::Current, {x, projection().centre.y}, phrase("raycaster", "%1 pixels").with(height));
}

int RayRun::heightFor(double divisor) const {
    return static_cast<int>(
        std::min(1e9, std::round(rounded(m_renderer.heightAtDepthOne(), 0) / shownDivisor(divisor))));
}

Text RayRun::divisionBy(double divisor) const {
    return phrase("raycaster", "%1 ÷ %2 ≈ [%3 pixels](current)")
        .with(Text::number(m_renderer.heightAtDepthOne(), 0), Text::number(shownDivisor(divisor), 2),
              heightFor(divisor));
}

} // namespace sightline::raycaster
