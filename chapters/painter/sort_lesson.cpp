#include "chapters/diagram/insets.h"
#include "chapters/diagram/plan.h"
#include "chapters/lesson/painted_steps.h"
#include "chapters/lesson/wording.h"
#include "chapters/painter/chapter.h"
#include "chapters/scenes/modeller.h"
#include "chapters/scenes/textures.h"
#include "renderers/painter/depth_sort.h"

namespace sightline::painter {
namespace {

enum CodeLine : std::uint8_t { Sort = 3, EachPolygon = 4, PaintRow = 6 };

/// Listed in no useful order, as scenes are.
Scene village() {
    Mesh mesh;
    scenes::Modeller model(mesh);
    model.coloured(rgb(0x9DB86A)).ground({-11, -1}, {11, 13});
    model.part().coloured(scenes::straw).box({-2.2, 4.1, 0}, {1.2, 1.2, 1}, 28);
    model.part().coloured(scenes::teal).pyramid({2.3, 4.6, 0}, {1.5, 1.5, 2.9}, 15);
    model.part().coloured(rgb(0xEFE6CF)).box({0, 6.6, 0}, {3.4, 2.2, 1.8}, -32);
    model.coloured(scenes::rose).roof({0, 6.6, 1.8}, {3.4, 2.2, 1.3}, -32);
    model.part().coloured(scenes::violet).pyramid({-4.2, 9.4, 0}, {4.2, 4.2, 5.2}, 62);
    model.part().coloured(rgb(0x9A8A78)).pyramid({4.6, 9.5, 0}, {4, 4, 4.4}, 28);
    return {std::move(mesh),
            {.start = {.eye = {0, 0, 1.6}, .fovDegrees = 80}, .eyeHeight = 1.6, .focus = {{-7, 0, 0}, {7, 12.2, 0}}}};
}

/// About as high as the eye, but coarser where that would make too many pieces.
double diceSpacing(const Scene& scene) {
    constexpr double mostPieces = 40'000;
    double area = 0;
    for (const Polygon& polygon : scene.mesh().polygons)
        area += polygon.isStructure() ? glm::length(areaVector(scene.mesh().cornersOf(polygon))) : 0;
    double spacing = std::exp2(std::floor(std::log2(2 * scene.setting().eyeHeight)));
    while (area / (spacing * spacing) > mostPieces)
        spacing *= 2;
    return spacing;
}

struct Prepared {
    explicit Prepared(const Setup& setup) : plan(planOf(setup.scene)), mesh(&setup.scene.mesh()) {
        const auto isWall = [](const Polygon& polygon) { return polygon.kind == Surface::Kind::Wall; };
        if (std::ranges::any_of(mesh->polygons, isWall)) {
            pieces = std::make_unique<Mesh>(diced(*mesh, diceSpacing(setup.scene)));
            mesh = pieces.get();
        }
    }

    Panel plan;
    std::unique_ptr<Mesh> pieces;
    const Mesh* mesh;
};

class SortRun final : public Run {
public:
    SortRun(const Prepared& prepared, const State& state)
        : m_prepared(prepared), m_settings(state.settings), m_ruler(state.scene()),
          m_steps({*prepared.mesh, state.projection()}, raster::Rule::PaintOver) {
        m_steps.list.addAll();
        if (isSorted())
            m_comparisons = sortFarToNear(m_steps.list);
        m_steps.makeEachEntryAStep();
    }

    Outline outline() const override {
        Outline outline{.phases = {{phrase("painter", "Polygon %1 of %2"), count()}},
                        .facts = {{"polygons", count()}, {"comparisons", m_comparisons}}};
        if (m_prepared.pieces)
            outline.notes.append(
                phrase("painter",
                       "Walls and floors are cut into tiles. Even so, one depth per polygon can give a wrong order."));
        return outline;
    }

    View viewAt(Position at, Progress& /*progress*/) const override {
        const Range rows = at.step > 0 ? m_steps.list.entries[at.step - 1].rows : Range{};
        View view{.diagram = diagramAt(at.step),
                  .substeps = Substeps::upTo(at.substep, at.step > 0 ? std::max(1, rows.count()) : 0),
                  .substepLabel = phrase("painter", "Row %1 of %2"),
                  .codeLine = at.step > 0 ? EachPolygon : Sort};
        PaintedSteps::Picture picture = m_steps.paint(at.step, 1, rows.begin + view.substeps.done);
        raster::fillSky(picture.canvas.frame, projection());
        showCanvas(view, std::move(picture.canvas), m_settings);
        m_steps.highlight(view.highlights, m_steps.entriesOf(at.step), at.step);
        if (!view.substeps.areComplete())
            view.codeLine = PaintRow;

        view.caption = captionOf(at.step, picture.ofLastStep);
        const int painted = at.step - (view.substeps.areComplete() ? 0 : 1);
        const double estimate = count() > 0 ? count() * std::log2(count()) : 0;
        view.counters = {{"polygons", painted, phrase("painter", "polygons painted"),
                          phrase("painter", "all that face the eye"), partOf(painted, count())},
                         {"comparisons", m_comparisons, phrase("painter", "comparisons"),
                          pattern("n · log₂ n ≈ %1").with(Text::number(estimate, 0))},
                         paintedOverCounter(picture.total),
                         {"pixelsWritten", picture.total.written}};
        return view;
    }

    std::vector<Touch> touchesOf(Pixel pixel) const override {
        return m_steps.touchesOf(pixel, [&](int step, int /*entry*/, double depth) {
            return phrase("painter",
                          "[Polygon %1](current) was the last to paint this pixel. It lies at depth %2 here.")
                .with(step, m_ruler(depth));
        });
    }

    std::optional<int> stepOf(const Gesture& click) const override {
        if (click.id != none || !click.place || count() == 0)
            return click.id != none ? std::optional(click.id) : std::nullopt;
        int nearest = 1;
        for (int step = 2; step <= count(); ++step)
            if (glm::distance(placeOf(step), *click.place) < glm::distance(placeOf(nearest), *click.place))
                nearest = step;
        return nearest;
    }

private:
    int count() const { return m_steps.list.size(); }
    bool isSorted() const { return m_settings["unsorted"] == 0; }
    const Projection& projection() const { return m_steps.list.projection; }
    Corners cornersOf(int step) const { return m_prepared.mesh->cornersOf(m_steps.list.polygonOf(step - 1)); }
    /// A polygon that is wider than the plan, as the ground is, is named towards its farthest corner.
    Vec2 placeOf(int step) const {
        const Extent& plan = m_prepared.plan.extent;
        if (Box::around(cornersOf(step)).size().x <= plan.size().x)
            return centreOf(cornersOf(step));
        const Vec2 margin = 0.04 * plan.size();
        return glm::clamp(Vec2(farthestCorner(cornersOf(step), projection().eye)), plan.low + margin,
                          plan.high - margin);
    }
    double distanceOf(int step) const {
        return glm::distance(farthestCorner(cornersOf(step), projection().eye), projection().eye);
    }

    Text captionOf(int step, const raster::FillCount& pixels) const {
        if (count() == 0)
            return phrase("painter",
                          "No polygon is in view, so there is nothing to paint. Turn the eye towards the scene.");
        if (step == 0 && count() == 1)
            return phrase("painter", "Only one polygon is in view, so there is nothing to sort.");
        if (step == 0)
            return isSorted()
                       ? phrase("painter", "Before anything is painted, the %1 polygons in view are sorted from far to "
                                           "near. That took %2 comparisons.")
                             .with(count(), m_comparisons)
                       : phrase("painter", "The %1 polygons in view stay in the order in which the scene lists them.")
                             .with(count());
        const Text which =
            (isSorted()
                 ? phrase("painter",
                          "[Polygon %1](current) is the farthest one left: its farthest corner is [%2](current) away.")
                 : phrase("painter", "[Polygon %1](current) is simply next in the list, although its farthest corner "
                                     "is [%2](current) away."))
                .with(step, m_ruler(distanceOf(step)));
        return which.then(plural("painter", "It fills %1 pixel(s), %2 of them over [earlier polygons](done).")
                              .with(pixels.written, pixels.paintedOver));
    }

    Diagram diagramAt(int current) const {
        Diagram diagram{.plan = m_prepared.plan,
                        .legend = {{Role::Current, phrase("painter", "this polygon"), Shape::Kind::Dots},
                                   {Role::Done, phrase("painter", "painted"), Shape::Kind::Dots},
                                   {Role::Pending, phrase("lesson", "still to come"), Shape::Kind::Dots}}};
        addViewEdges(diagram.plan, projection());
        Layer& plan = diagram.plan.overlay;
        const bool numbersAll = count() <= 24;
        if (!numbersAll) {
            Shape& done = plan.dots(Role::Done, {}).faint();
            for (int step = 1; step < current; step += strideFor(count()))
                done.points.push_back(placeOf(step));
        }
        if (current > 0) {
            const Vec2 corner = farthestCorner(cornersOf(current), projection().eye);
            plan.area(Role::Current, footprintOf(cornersOf(current)));
            plan.line(Role::Current, projection().eye, corner);
            plan.loop(Role::Current, footprintOf(cornersOf(current))).strong();
            plan.dot(Role::Current, corner);
            plan.badge(Role::Current, placeOf(current), current);
            plan.tag(Role::Current, glm::mix(Vec2(projection().eye), corner, 0.3), m_ruler(distanceOf(current)));
        }

        std::vector<BarItem> bars;
        const int stride = strideFor(count(), 60);
        for (int first = 1; first <= count(); first += stride) {
            const int step = current >= first && current < first + stride ? current : first;
            bars.push_back({distanceOf(step), roleInSequence(step, current), numbersAll ? Text(step) : Text(), step});
            if (step != current && (numbersAll || bars.size() % 12 == 1))
                plan.badge(roleInSequence(step, current), placeOf(step), step).faint().standingFor(step);
        }
        diagram.insets = {barInset(bars)};
        diagram.insets.back().title = phrase("painter", "Distance, in painting order");
        return diagram;
    }

    const Prepared& m_prepared;
    Settings m_settings;
    Ruler m_ruler;
    PaintedSteps m_steps;
    std::int64_t m_comparisons = 0;
};

QList<TourStop> tour() {
    return {{phrase("painter", "First, sort"), {0}},
            {phrase("painter", "The near covers the far"), {Position::opening}},
            {phrase("painter", "From far to near"), {0}, {}, Position::last},
            {phrase("painter", "Work that is painted over"), {Position::last}, {{"overdraw", 1}}},
            {phrase("painter", "What if we do not sort?"), {Position::last}, {{"unsorted", 1}}}};
}

} // namespace

Lesson sortLesson() {
    return {.id = "painter/sort",
            .tab = phrase("painter", "Sorting"),
            .title = phrase("painter", "How does the near hide the far?"),
            .goal = phrase("painter", "You can explain why painting from far to near works, and what it wastes."),
            .buildsOn = {"wireframe/edges"},
            .openingShare = 0.6,
            .options = {overdrawOption(), Option::whatIf("unsorted", phrase("painter", "we do not sort"))},
            .exercises = sortExercises(),
            .stops = tour(),
            .preparedScene = village,
            .prepare = stageOf<Prepared, SortRun>};
}

} // namespace sightline::painter
