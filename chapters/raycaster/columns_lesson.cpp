#include "chapters/diagram/plan.h"
#include "chapters/lesson/wording.h"
#include "chapters/raycaster/chapter.h"
#include "chapters/scenes/worlds.h"
#include "renderers/raycaster/raycaster.h"

namespace sightline::raycaster {
namespace {

enum CodeLine : std::uint8_t { EachColumn = 1, AimRay = 2, EnterCell = 5, Height = 8 };
constexpr int rayTipHandle = 0;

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

std::optional<State> toggleWall(const State& state, const Gesture& gesture) {
    if (gesture.kind != Gesture::Kind::Click || !gesture.place)
        return {};
    Grid grid = state.scene().grid();
    const Cell cell = grid.cellAt(*gesture.place);
    if (!grid.contains(cell) || cell == grid.cellAt(state.camera.eye))
        return {};
    grid.set(cell, grid.isWall(cell) ? 0 : static_cast<Grid::Kind>(std::min(2, sizeOf(grid.walls))));

    return state.withScene(scenes::rebuiltAs(std::move(grid), state.scene(), state.camera));
}

struct Prepared {
    explicit Prepared(const Setup& setup) : plan(planOf(setup.scene, Scene::Form::Grid)) {}

    Panel plan;
};

class ColumnsRun final : public Run {
public:
    ColumnsRun(const Prepared& prepared, const State& state)
        : m_plan(prepared.plan),
          m_renderer{state.scene().grid(),
                     state.projection(),
                     {.textured = state.settings["textures"] != 0, .fisheye = state.settings["fisheye"] != 0}} {}

    Outline outline() const override { return {.phases = {{phrase("raycaster", "Column %1 of %2"), size().width}}}; }

    View viewAt(Position at, Progress& /*progress*/) const override {
        View view{.frame = Frame(size()), .substepLabel = phrase("raycaster", "Cell %1 of %2"), .codeLine = EachColumn};
        const std::vector<Hit> hits = m_renderer.drawColumns(std::max(0, at.step - 1), view.frame);
        view.diagram = diagramOf(hits);
        if (at.step > 0)
            castCurrent(view, at);
        else
            view.caption =
                phrase("raycaster",
                       "The picture has %1 columns. Each will get one ray, flat through the plan, from left to right.")
                    .with(size().width);

        std::int64_t cells = view.substeps.done;
        for (const Hit& hit : hits)
            cells += hit.cellsEntered;
        const int rays = sizeOf(hits) + (view.substeps.done > 0 ? 1 : 0);
        view.counters = {{"rays", rays, phrase("raycaster", "rays"), phrase("raycaster", "one for each column")},
                         {"cells", cells, phrase("raycaster", "cells checked"),
                          phrase("raycaster", "%1 per ray").with(quotient(cells, rays, 1))},
                         {"saving", size().height, phrase("raycaster", "fewer rays"),
                          phrase("raycaster", "than with one per pixel"), pattern("%1×").with(size().height)}};
        return view;
    }

    std::vector<Touch> touchesOf(Pixel pixel) const override {
        const Hit hit = cast(pixel.x);
        const Range rows = m_renderer.wallRows(pixel.x, hit);
        const int step = pixel.x + 1;
        if (pixel.y >= rows.begin && pixel.y < rows.end)
            return {
                {step, true, hit.depth * grid().cellSize,
                 phrase(
                     "raycaster",
                     "The [ray for column %1](current) met a wall %2 cells deep. This pixel lies in that wall’s strip.")
                     .with(step, Text::number(hit.depth, 2))}};
        const bool isFloor = pixel.y >= rows.end;
        const double rise = grid().origin.z + (isFloor ? 0 : grid().wallHeight) - projection().eye.z;
        const double slope = projection().rayThrough(pixel).z;
        return {{step, true, slope != 0 ? std::optional(rise / slope) : std::nullopt,
                 (isFloor ? phrase("raycaster", "This pixel lies below the wall strip of [column %1](current), so it "
                                                "simply gets the floor’s colour.")
                          : phrase("raycaster", "This pixel lies above the wall strip of [column %1](current), so it "
                                                "simply gets the ceiling’s colour."))
                     .with(step)}};
    }

    /// The column whose ray points at the place.
    std::optional<int> stepOf(const Gesture& gesture) const override {
        if (!gesture.place)
            return {};
        Vec3 view = projection().viewFromWorld({*gesture.place, projection().eye.z});
        view.z = std::max(view.z, projection().nearDepth);
        return 1 + static_cast<int>(std::clamp(projection().screenFromView(view).x, 0.0, size().width - 1.0));
    }

private:
    const Grid& grid() const { return m_renderer.grid; }
    const Projection& projection() const { return m_renderer.projection; }
    Size size() const { return projection().size; }

    template <class Observer = Unobserved> Hit cast(int column, const Observer& observe = {}) const {
        return castRay(grid(), projection().eye, rayOf(column, projection()), observe);
    }

    Diagram diagramOf(const std::vector<Hit>& hits) const {
        Diagram diagram{.plan = m_plan,
                        .legend = {{Role::Current, phrase("raycaster", "this ray")},
                                   {Role::Done, phrase("raycaster", "finished rays")},
                                   viewEdgesLegend()}};
        Layer& plan = diagram.plan.overlay;
        const Vec2 eye = projection().eye;
        std::vector<Vec2> swept{eye};
        for (int column = 0; column < sizeOf(hits); column += strideFor(size().width, 400))
            swept.push_back(m_renderer.pointOf(column, hits[column].depth));
        plan.area(Role::Done, swept).faint();
        Shape& rays = plan.lines(Role::Done).faint();
        for (int column = 0; column < sizeOf(hits); column += strideFor(size().width, 27))
            rays.addLine(eye, m_renderer.pointOf(column, hits[column].depth));
        for (const int column : {0, size().width - 1})
            plan.line(Role::Guide, eye, m_renderer.pointOf(column, cast(column).depth));
        return diagram;
    }

    void castCurrent(View& view, Position at) const {
        const int column = at.step - 1;
        const Hit hit = cast(column);
        view.substeps = Substeps::upTo(at.substep, hit.cellsEntered);

        Layer& plan = view.diagram.plan.overlay;
        std::vector<Vec2> crossings;
        double depth = 0;
        runUntil([&] {
            cast(column, [&](const CellEntered& entered) {
                if (sizeOf(crossings) == view.substeps.done)
                    throw Stop{};
                depth = entered.depth;
                crossings.push_back(m_renderer.pointOf(column, depth));
                if (!grid().isWall(entered.cell))
                    plan.area(Role::Current,
                              Extent{grid().worldFromCells(entered.cell), grid().worldFromCells(entered.cell + 1)}
                                  .corners())
                        .faint();
            });
        });
        const Vec2 tip = m_renderer.pointOf(column, depth);
        plan.line(Role::Current, projection().eye, tip).strong();
        if (crossings.size() <= 24)
            plan.dots(Role::Current, crossings);
        view.diagram.handles = {{rayTipHandle, tip, Role::Current, phrase("raycaster", "Tip of the ray")}};
        view.highlights.line(Role::Current, {column + 0.5, 0}, {column + 0.5, size().height}).faint();

        if (view.substeps.areComplete()) {
            m_renderer.drawColumn(column, hit, view.frame);
            explainStrip(view, column, hit);
        } else if (view.substeps.done > 0) {
            plan.tag(Role::Current, tip, phrase("raycaster", "depth %1").with(Text::number(depth, 2)));
            view.caption =
                phrase("raycaster",
                       "The [ray for column %1](current) jumps to the next grid line, at depth [%2](current), and "
                       "enters cell %3 of its way. That cell is free, so the ray goes on.")
                    .with(at.step, Text::number(depth, 2), view.substeps.done);
            view.codeLine = EnterCell;
        } else {
            view.caption = phrase("raycaster", "The [ray for column %1](current) starts at the eye.").with(at.step);
            view.codeLine = AimRay;
        }
    }

    void explainStrip(View& view, int column, const Hit& hit) const {
        const double divisor = std::max(0.01, rounded(m_renderer.divisorOf(column, hit), 2));
        const double fullHeight = rounded(m_renderer.heightAtDepthOne(), 0);
        const Text shownDivisor = Text::number(divisor, 2);
        const Text height = Text::number(fullHeight / divisor, 0);
        const bool fisheye = m_renderer.settings.fisheye;
        view.caption =
            (fisheye
                 ? phrase(
                       "raycaster",
                       "The [ray for column %1](current) meets a wall in cell %2 of its way. Dividing by its length "
                       "[%3](current) instead of the depth gives %4 ÷ %3 ≈ [%5 pixels](current), and the walls bend.")
                 : phrase(
                       "raycaster",
                       "The [ray for column %1](current) meets a wall in cell %2 of its way, [%3](current) cells deep. "
                       "At depth 1 the wall would be %4 pixels high, so here it is %4 ÷ %3 ≈ [%5 pixels](current)."))
                .with(column + 1, hit.cellsEntered, shownDivisor, Text::number(fullHeight, 0), height);
        view.codeLine = Height;
        view.diagram.plan.overlay.tag(
            Role::Current, m_renderer.pointOf(column, 0.6 * hit.depth),
            (fisheye ? phrase("raycaster", "length %1") : phrase("raycaster", "depth %1")).with(shownDivisor));
        const Range rows = m_renderer.wallRows(column, hit);
        view.highlights.line(Role::Current, {column + 0.5, rows.begin}, {column + 0.5, rows.end}).strong();
        view.highlights.tag(Role::Current, {column + 0.5, projection().centre.y},
                            phrase("raycaster", "%1 pixels").with(height));
    }

    const Panel& m_plan;
    Renderer m_renderer;
};

QList<TourStop> tour() {
    return {{phrase("raycaster", "A ray jumps from line to line"), {199, 4}},
            {phrase("raycaster", "From depth to height"), {199}},
            {phrase("raycaster", "Column by column"), {0}, {}, Position::last},
            {phrase("raycaster", "What if we divide by the length?"), {Position::last}, {{"fisheye", 1}}}};
}

} // namespace

Lesson columnsLesson() {
    return {.id = "raycaster/columns",
            .tab = phrase("raycaster", "Rays"),
            .title = phrase("raycaster", "How does a floor plan become a room?"),
            .goal =
                phrase("raycaster", "You can work out how high a wall appears from the depth at which a ray meets it."),
            .buildsOn = {"wireframe/edges"},
            .form = Scene::Form::Grid,
            .canLookUp = false,
            .openingShare = 0.62,
            .options = {Option::toggle("textures", phrase("raycaster", "Textures"), true),
                        Option::whatIf("fisheye", phrase("raycaster", "we divide by the ray’s length"))},
            .exercises = columnsExercises(),
            .stops = tour(),
            .preparedScene = courtyard,
            .prepare = stageOf<Prepared, ColumnsRun>,
            .edit = toggleWall};
}

} // namespace sightline::raycaster
