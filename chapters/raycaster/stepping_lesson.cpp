#include "chapters/lesson/wording.h"
#include "chapters/raycaster/chapter.h"
#include "chapters/raycaster/ray_run.h"
#include "chapters/scenes/map_editing.h"
#include "chapters/scenes/worlds.h"

namespace sightline::raycaster {
namespace {

enum CodeLine : std::uint8_t { StepForward = 3, UntilInWall = 4 };

Scene pillars() {
    return scenes::gridScene("111111111\n"
                             "100000001\n"
                             "100020001\n"
                             "100000001\n"
                             "100000301\n"
                             "100000001\n"
                             "111111111\n",
                             {.eye = {1.4, 1.6, 0.5}, .yawDegrees = 32, .fovDegrees = 66});
}

double stepLengthOf(const State& state) { return state.settings["step"] / 100.0; }

class SteppingRun final : public RayRun {
public:
    SteppingRun(const GridPlan& prepared, const State& state)
        : RayRun(prepared.plan, state,
                 {.fixedStep = state.settings["drawSteps"] != 0 ? std::optional(stepLengthOf(state)) : std::nullopt}),
          m_stepLength(stepLengthOf(state)), m_jumped(Renderer{grid(), projection()}.castAll()),
          m_stepped(Renderer{grid(), projection(), {.fixedStep = m_stepLength}}.castAll()) {}

    View viewAt(Position at, Progress& /*progress*/) const override {
        const int ray = at.step - 1;
        View view = viewAfter(std::max(0, ray));
        view.diagram.legend = {
            {Role::Current, phrase("raycaster", "fixed steps, and their walls in the image"), Shape::Kind::Dots},
            {Role::Done, phrase("raycaster", "jumps"), Shape::Kind::Dots},
            {Role::Rejected, phrase("raycaster", "missed by steps"), Shape::Kind::Area}};
        std::int64_t jumps = 0;
        if (at.step > 0)
            jumps = explainRay(view, ray, at.substep);
        else
            view.caption =
                phrase("raycaster", "Each ray looks for its wall in two ways: in fixed steps of %1 cells, and by "
                                    "jumping from grid line to grid line.")
                    .with(Text::number(m_stepLength, 2));

        std::int64_t steps = view.substeps.done;
        for (int earlier = 0; earlier < ray; ++earlier) {
            steps += m_stepped[earlier].tests;
            jumps += m_jumped[earlier].tests;
        }
        const int finished = finishedRays(at.step, view.substeps);
        const int begun = std::max(0, ray) + (view.substeps.done > 0 ? 1 : 0);
        const int missed = outlineSteppedWalls(view, finished);
        view.counters = {
            {"steps", steps, phrase("raycaster", "tests in steps"),
             phrase("raycaster", "%1 per ray").with(quotient(steps, begun, 1))},
            {"jumps", jumps, phrase("raycaster", "tests in jumps"),
             phrase("raycaster", "%1 per ray").with(quotient(jumps, begun, 1))},
            {"missed", missed, phrase("raycaster", "rays in steps"), phrase("raycaster", "miss a corner")}};
        return view;
    }

private:
    double lengthOf(int ray, const Hit& hit) const { return hit.depth * glm::length(renderer().directionOf(ray)); }
    /// Whether even the first step beyond the wall's face found a free cell.
    bool misses(int ray) const {
        return lengthOf(ray, m_stepped[ray]) - lengthOf(ray, m_jumped[ray]) > m_stepLength * (1 + 1e-9);
    }

    /// Where fixed steps put the walls' top and foot. Returns how many of these rays missed a corner.
    int outlineSteppedWalls(View& view, int rays) const {
        Layer outline;
        std::array<Shape, 2> edges{Shape{.role = Role::Current}, Shape{.role = Role::Current}};
        int missed = 0;
        for (int ray = 0; ray < rays; ++ray) {
            if (misses(ray)) {
                ++missed;
                const Range rows = renderer().wallRows(ray, m_jumped[ray]);
                outline.area(Role::Rejected, Extent{{ray, rows.begin}, {ray + 1, rows.end}}.corners()).strong();
            }
            const int stride = strideFor(size().width, 400);
            if (ray < stride || ray % stride != 0 || renderer().settings.fixedStep)
                continue;
            const auto from = renderer().topAndFootAt(m_stepped[ray - stride].depth);
            const auto to = renderer().topAndFootAt(m_stepped[ray].depth);
            for (int edge = 0; edge < 2; ++edge)
                edges[edge].addLine({ray - stride + 0.5, from[edge]}, {ray + 0.5, to[edge]});
        }
        for (Shape& edge : edges)
            outline.shapes.push_back(std::move(edge.tinted(rgb(0xFFB066))));
        view.highlights.shapes.insert(view.highlights.shapes.begin(), outline.shapes.begin(), outline.shapes.end());
        return missed;
    }

    /// Returns the jumps that reach no farther than the steps have got.
    int explainRay(View& view, int ray, int substep) const {
        view.substeps = Substeps::upTo(substep, m_stepped[ray].tests);
        view.substepLabel = phrase("raycaster", "Step %1 of %2");
        const Vec2 direction = renderer().directionOf(ray);
        Shape steps{.kind = Shape::Kind::Dots, .role = Role::Current};
        double depth = 0;
        runUntil([&] {
            marchRay(grid(), projection().eye, direction, m_stepLength, [&](const CellEntered& tested) {
                if (sizeOf(steps.points) == view.substeps.done)
                    throw Stop{};
                depth = tested.depth;
                steps.points.push_back(renderer().pointOf(ray, depth));
            });
        });
        Shape jumps{.kind = Shape::Kind::Dots, .role = Role::Done, .weight = Weight::Strong};
        castRay(grid(), projection().eye, direction, [&](const CellEntered& entered) {
            if (entered.depth < depth || view.substeps.areComplete())
                jumps.points.push_back(renderer().pointOf(ray, entered.depth));
        });
        const int jumped = sizeOf(jumps.points);

        Layer& plan = view.diagram.plan.overlay;
        if (misses(ray) && depth > m_jumped[ray].depth)
            plan.area(Role::Rejected, extentOf(m_jumped[ray].cell).corners()).strong();
        addRay(view, ray, depth);
        for (Shape* dots : {&jumps, &steps})
            if (dots->points.size() <= Layer::shapeLimit)
                plan.shapes.push_back(std::move(*dots));

        const Text length = Text::number(m_stepLength * view.substeps.done, 2);
        const Text sum =
            pattern("%1 × %2 = [%3](current)").with(view.substeps.done, Text::number(m_stepLength, 2), length);
        plan.tag(Role::Current, renderer().pointOf(ray, depth), length);
        if (view.substeps.areComplete()) {
            explainHit(view, ray, sum);
        } else {
            view.codeLine = StepForward;
            view.caption =
                phrase("raycaster",
                       "The ray has gone %1 cells. That point lies in a free cell, so it takes another step.")
                    .with(sum);
        }
        return jumped;
    }

    void explainHit(View& view, int ray, const Text& sum) const {
        const Text exact = Text::number(lengthOf(ray, m_jumped[ray]), 2);
        addStrip(view, ray, heightFor(hits()[ray].depth));
        view.diagram.plan.overlay.tag(Role::Done, renderer().pointOf(ray, m_jumped[ray].depth), exact);
        view.codeLine = UntilInWall;
        view.caption =
            (misses(ray) ? phrase("raycaster", "The fixed steps hop over a [corner](rejected), and go on to %1 cells.")
                         : phrase("raycaster", "The fixed steps notice the wall only inside it, after %1 cells."))
                .with(sum)
                .then(plural("raycaster", "Jumping finds its face at [%2](done), with %1 test(s).")
                          .with(m_jumped[ray].tests, exact));
    }

    double m_stepLength;
    std::vector<Hit> m_jumped;
    std::vector<Hit> m_stepped;
};

QList<TourStop> tour() {
    return {{phrase("raycaster", "Two ways to the wall"), {Position::opening}},
            {phrase("raycaster", "Over the corner"), {76}, {{"step", 60}}},
            {phrase("raycaster", "Jagged walls"), {Position::last}, {{"drawSteps", 1}}},
            {phrase("raycaster", "Small steps cost many tests"), {Position::last}, {{"drawSteps", 1}, {"step", 5}}}};
}

} // namespace

Lesson steppingLesson() {
    return {.id = "raycaster/stepping",
            .tab = phrase("raycaster", "Steps"),
            .title = phrase("raycaster", "How does a ray find its wall?"),
            .goal =
                phrase("raycaster", "You can explain why jumping between grid lines is both faster and more exact."),
            .buildsOn = {"raycaster/columns"},
            .form = Scene::Form::Grid,
            .canLookUp = false,
            .openingShare = 0.76,
            .options = {Option::number("step", phrase("raycaster", "Step, as part of a cell"), 5, 40, 100)
                            .shownAs(phrase("lesson", "%1%")),
                        Option::whatIf("drawSteps", phrase("raycaster", "we draw with fixed steps"))},
            .exercises = steppingExercises(),
            .stops = tour(),
            .scenes = {{pillars}},
            .prepare = stageOf<GridPlan, SteppingRun>,
            .edit = scenes::toggleWall};
}

} // namespace sightline::raycaster
