#include "chapters/lesson/wording.h"
#include "chapters/raycaster/chapter.h"
#include "chapters/raycaster/ray_run.h"
#include "chapters/scenes/map_editing.h"
#include "chapters/scenes/worlds.h"

namespace sightline::raycaster {
namespace {

enum CodeLine : std::uint8_t { AimRay = 2, EnterCell = 5, Height = 8 };
/// The choices of the option "rays".
constexpr std::array rayLimits{std::numeric_limits<int>::max(), 80, 32, 16, 8};

Scene courtyard() {
    return scenes::gridScene("111111111111\n"
                             "100000000001\n"
                             "100000022001\n"
                             "100100020001\n"
                             "100100000001\n"
                             "100000003001\n"
                             "100000000001\n"
                             "100001100001\n"
                             "100000000001\n"
                             "111111111111\n",
                             {.eye = {1.7, 3.5, 0.5}, .yawDegrees = 21, .fovDegrees = 66});
}

class ColumnsRun final : public RayRun {
public:
    ColumnsRun(const GridPlan& prepared, const State& state)
        : RayRun(prepared.plan, state,
                 {.textured = state.settings["textures"] != 0,
                  .fisheye = state.settings["fisheye"] != 0,
                  .mostRays = rayLimits[state.settings["rays"]]}) {}

    View viewAt(Position at, Progress& /*progress*/) const override {
        const int earlier = std::max(0, at.step - 1);
        View view = viewAfter(earlier);
        if (at.step > 0)
            castCurrent(view, at);
        else
            view.caption = (sharesRays() ? phrase("raycaster", "The picture has %1 columns. They will share %2 rays, "
                                                               "flat through the plan, from left to right.")
                                         : phrase("raycaster", "The picture has %1 columns. Each will get one ray, "
                                                               "flat through the plan, from left to right."))
                               .with(size().width, renderer().rayCount());

        std::int64_t cells = view.substeps.done;
        for (const Hit& hit : hits().first(earlier))
            cells += hit.tests;
        const int rays = earlier + (view.substeps.done > 0 ? 1 : 0);
        const int saving = size().area() / renderer().rayCount();
        view.counters = {{"rays", rays, phrase("raycaster", "rays"),
                          sharesRays() ? phrase("raycaster", "for %1 columns").with(size().width)
                                       : phrase("raycaster", "one for each column")},
                         {"cells", cells, phrase("raycaster", "cells checked"),
                          phrase("raycaster", "%1 per ray").with(quotient(cells, rays, 1))},
                         {"saving", saving, phrase("raycaster", "fewer rays"),
                          phrase("raycaster", "than with one per pixel"), pattern("%1×").with(saving)}};
        return view;
    }

private:
    bool sharesRays() const { return renderer().rayCount() < size().width; }
    Text nameOf(int ray) const {
        const Range columns = renderer().columnsOf(ray);
        return columns.count() == 1 ? phrase("raycaster", "The [ray for column %1](current)").with(columns.end)
                                    : phrase("raycaster", "The [ray for columns %1 to %2](current)")
                                          .with(columns.begin + 1, columns.end);
    }

    void castCurrent(View& view, Position at) const {
        const int ray = at.step - 1;
        view.substeps = Substeps::upTo(at.substep, hits()[ray].tests);
        view.substepLabel = phrase("raycaster", "Cell %1 of %2");

        Layer& plan = view.diagram.plan.overlay;
        std::vector<Vec2> crossings;
        double depth = 0;
        runUntil([&] {
            castRay(grid(), projection().eye, renderer().directionOf(ray), [&](const CellEntered& entered) {
                if (sizeOf(crossings) == view.substeps.done)
                    throw Stop{};
                depth = entered.depth;
                crossings.push_back(renderer().pointOf(ray, depth));
                if (!grid().isWall(entered.cell))
                    plan.area(Role::Current, extentOf(entered.cell).corners()).faint();
            });
        });
        addRay(view, ray, depth);
        if (crossings.size() <= 24)
            plan.dots(Role::Current, crossings);

        if (view.substeps.areComplete()) {
            explainStrip(view, ray);
        } else if (view.substeps.done > 0) {
            plan.tag(Role::Current, crossings.back(), phrase("raycaster", "depth %1").with(Text::number(depth, 2)));
            view.caption = phrase("raycaster", "%1 jumps to the next grid line, at depth [%2](current), and enters "
                                               "cell %3 of its way. That cell is free, so the ray goes on.")
                               .with(nameOf(ray), Text::number(depth, 2), view.substeps.done);
            view.codeLine = EnterCell;
        } else {
            view.caption = phrase("raycaster", "%1 starts at the eye.").with(nameOf(ray));
            view.codeLine = AimRay;
        }
    }

    void explainStrip(View& view, int ray) const {
        const Hit& hit = hits()[ray];
        const double divisor = renderer().divisorOf(ray, hit);
        const Text shownDivisor = Text::number(std::max(0.01, divisor), 2);
        const bool fisheye = renderer().settings.fisheye;
        addStrip(view, ray, heightFor(divisor));
        view.caption =
            (fisheye ? phrase("raycaster", "%1 meets a wall in cell %2 of its way. Dividing by its length "
                                           "[%3](current) instead of the depth gives %5, and the walls bend.")
                     : phrase("raycaster", "%1 meets a wall in cell %2 of its way, [%3](current) cells deep. At depth "
                                           "1 the wall would be %4 pixels high, so here it is %5."))
                .with(nameOf(ray), hit.tests, shownDivisor, Text::number(renderer().heightAtDepthOne(), 0),
                      divisionBy(divisor));
        view.codeLine = Height;
        view.diagram.plan.overlay.tag(
            Role::Current, renderer().pointOf(ray, 0.6 * hit.depth),
            (fisheye ? phrase("raycaster", "length %1") : phrase("raycaster", "depth %1")).with(shownDivisor));
    }
};

Option raysOption() {
    QList<Option::Choice> choices{{"all", phrase("raycaster", "All")}};
    for (const int limit : std::span(rayLimits).subspan(1))
        choices.append({QString::number(limit), limit});
    return Option::choice("rays", phrase("raycaster", "Number of rays"), choices);
}

QList<TourStop> tour() {
    return {{phrase("raycaster", "A ray jumps from line to line"), {199, 4}},
            {phrase("raycaster", "From depth to height"), {199}},
            {phrase("raycaster", "Column by column"), {0}, {}, Position::last},
            {phrase("raycaster", "What if we divide by the length?"), {Position::last}, {{"fisheye", 1}}},
            {phrase("raycaster", "Only eight rays"), {Position::last}, {{"rays", 4}, {"textures", 0}}}};
}

} // namespace

Lesson columnsLesson() {
    return {.id = "raycaster/columns",
            .tab = phrase("raycaster", "Rays"),
            .title = phrase("raycaster", "How does a floor plan become a room?"),
            .goal =
                phrase("raycaster", "You can work out how high a wall appears from the depth at which a ray meets it."),
            .buildsOn = {"wireframe/project"},
            .form = Scene::Form::Grid,
            .canLookUp = false,
            .openingShare = 0.62,
            .options = {raysOption(), Option::toggle("textures", phrase("raycaster", "Textures"), true),
                        Option::whatIf("fisheye", phrase("raycaster", "we divide by the ray’s length"))},
            .exercises = columnsExercises(),
            .stops = tour(),
            .scenes = {{courtyard}},
            .prepare = stageOf<GridPlan, ColumnsRun>,
            .edit = scenes::toggleWall};
}

} // namespace sightline::raycaster
