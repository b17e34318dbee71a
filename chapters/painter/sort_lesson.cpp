#include "chapters/diagram/insets.h"
#include "chapters/diagram/plan.h"
#include "chapters/lesson/painted_steps.h"
#include "chapters/lesson/wording.h"
#include "chapters/painter/chapter.h"
#include "chapters/painter/scenes.h"
#include "renderers/painter/depth_sort.h"

namespace sightline::painter {
namespace {

enum CodeLine : std::uint8_t { Begin = 1, Measure = 2, Merge = 5, EachPolygon = 6, PaintRow = 8 };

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

/// A polygon is named by its place in the painting order, so that sorting puts the names in order too.
class SortRun final : public Run {
public:
    SortRun(const Prepared& prepared, const State& state)
        : m_prepared(prepared), m_settings(state.settings), m_key(static_cast<Key>(m_settings["key"])),
          m_ruler(state.scene()), m_steps({*prepared.mesh, state.projection()}, raster::Rule::PaintOver) {
        m_steps.list.addAll();
        m_listed = measure(m_steps.list, m_key);
        m_sorted = m_listed;
        m_comparisons = mergeSort(m_sorted, rounds());
        putInOrder(m_steps.list, m_sorted);
        m_steps.makeEachEntryAStep();
        for (int place = 0; place < count(); ++place)
            m_listed[std::exchange(m_sorted[place].entry, place)].entry = place;
    }

    Outline outline() const override {
        Outline outline{.phases = {{phrase("painter", "Measure"), isSorted() && count() > 0 ? 1 : 0},
                                   {phrase("painter", "Sort: round %1 of %2"), rounds()},
                                   {phrase("painter", "Polygon %1 of %2"), count()}},
                        .facts = {{"polygons", count()}, {"comparisons", m_comparisons}}};
        if (m_prepared.pieces)
            outline.notes.append(
                phrase("painter",
                       "Walls and floors are cut into tiles. Even so, one depth per polygon can give a wrong order."));
        return outline;
    }

    View viewAt(Position at, Progress& /*progress*/) const override {
        View view{.diagram = {.plan = m_prepared.plan}, .codeLine = Begin};
        addViewEdges(view.diagram.plan, projection());
        const int polygon = std::max(0, at.step - stepsBeforePainting());
        const Range rows = polygon > 0 ? m_steps.list.entries[polygon - 1].rows : Range{};
        view.substeps = Substeps::upTo(at.substep, polygon > 0 ? std::max(1, rows.count()) : 0);
        PaintedSteps::Picture picture = m_steps.paint(polygon, 1, rows.begin + view.substeps.done);
        raster::fillSky(picture.canvas.frame, projection());
        showCanvas(view, std::move(picture.canvas), m_settings);

        std::int64_t comparisons = polygon > 0 ? m_comparisons : 0;
        if (polygon > 0)
            explainPainting(view, polygon, picture.ofLastStep);
        else if (at.step > 1)
            comparisons = explainRound(view, at.step - 2, at.substep);
        else
            explainMeasuring(view, at);

        const int painted = std::max(0, polygon - (view.substeps.areComplete() ? 0 : 1));
        const double estimate = count() > 0 ? count() * std::log2(count()) : 0;
        view.counters = {{"polygons", painted, phrase("painter", "polygons painted"),
                          phrase("painter", "all that face the eye"), partOf(painted, count())},
                         {"comparisons", comparisons, phrase("painter", "comparisons"),
                          pattern("n · log₂ n ≈ %1").with(Text::number(estimate, 0))},
                         paintedOverCounter(picture.total),
                         {"pixelsWritten", picture.total.written}};
        return view;
    }

    std::vector<Touch> touchesOf(Pixel pixel) const override {
        std::vector<Touch> touches = m_steps.touchesOf(pixel, [&](int polygon, int /*entry*/, double depth) {
            return phrase("painter",
                          "[Polygon %1](current) was the last to paint this pixel. It lies at depth %2 here.")
                .with(polygon, m_ruler(depth));
        });
        for (Touch& touch : touches)
            touch.step += stepsBeforePainting();
        return touches;
    }

    std::optional<int> stepOf(const Gesture& click) const override {
        const std::optional<int> polygon = click.id != none ? click.id
                                           : click.place    ? m_steps.stepNearestTo(*click.place)
                                                            : std::nullopt;
        return polygon ? std::optional(stepsBeforePainting() + *polygon) : std::nullopt;
    }

private:
    using RoleOfPlace = std::function<Role(int place)>;

    int count() const { return m_steps.list.size(); }
    bool isSorted() const { return m_settings["unsorted"] == 0; }
    int rounds() const { return isSorted() ? roundsFor(count()) : 0; }
    int stepsBeforePainting() const { return isSorted() && count() > 0 ? 1 + rounds() : 0; }
    bool numbersAll() const { return count() <= 24; }
    const Projection& projection() const { return m_steps.list.projection; }
    Vec3 keyPointOf(int polygon) const {
        return painter::keyPointOf(m_steps.cornersOf(polygon), projection().eye, m_key);
    }
    Text distanceOf(int polygon) const { return m_ruler(m_sorted[polygon - 1].distance); }
    /// A polygon that is wider than the plan, as the ground is, is named towards its farthest corner.
    Vec2 placeOf(int polygon) const {
        const Extent& plan = m_prepared.plan.extent;
        const Corners corners = m_steps.cornersOf(polygon);
        if (Box::around(corners).size().x <= plan.size().x)
            return centreOf(corners);
        const Vec2 margin = 0.04 * plan.size();
        return glm::clamp(Vec2(farthestCorner(corners, projection().eye)), plan.low + margin, plan.high - margin);
    }

    Text measurementOf(int polygon) const {
        const std::array sentences{phrase("painter", "Its farthest corner is [%1](current) away."),
                                   phrase("painter", "Its centre is [%1](current) away."),
                                   phrase("painter", "Its nearest corner is [%1](current) away.")};
        return sentences[static_cast<int>(m_key)].with(distanceOf(polygon));
    }

    void explainMeasuring(View& view, Position at) const {
        view.substeps = Substeps::upTo(at.substep, at.step > 0 ? count() : 0);
        view.substepLabel = phrase("painter", "Polygon %1 of %2");
        const int current = view.substeps.done - 1;
        showList(
            view, std::span(m_listed), [&](int place) { return roleInSequence(place, current); },
            phrase("painter", "measured"), current + 1);
        if (current >= 0) {
            view.codeLine = Measure;
            view.caption =
                phrase("painter", "Each polygon gets one number. Now it is the turn of [polygon %1](current).")
                    .with(m_listed[current].entry + 1)
                    .then(measurementOf(m_listed[current].entry + 1));
        } else if (count() == 0) {
            view.caption = phrase(
                "painter", "No polygon is in view, so there is nothing to paint. Turn the eye towards the scene.");
        } else {
            view.caption =
                plural("painter", "The scene lists the %1 polygon(s) in view in no useful order.").with(count());
        }
    }

    /// Returns the comparisons so far.
    std::int64_t explainRound(View& view, int round, int substep) const {
        std::vector<Measured> input = m_listed;
        const std::int64_t earlier = mergeSort(input, round);
        const int runLength = 1 << round;
        std::vector<Measured> list;
        view.substeps = Substeps::upTo(substep, mergeRuns(input, runLength, list));
        view.substepLabel = phrase("painter", "Comparison %1 of %2");
        view.codeLine = Merge;
        if (view.substeps.areComplete()) {
            showList(
                view, list, [](int /*place*/) { return Role::Done; }, phrase("painter", "merged"), count(),
                2 * runLength);
            view.caption =
                (round + 1 == rounds()
                     ? phrase("painter",
                              "The last two runs are merged: all %1 polygons are in order, from far to near.")
                           .with(count())
                     : phrase("painter", "Neighbouring runs are merged, which gives sorted runs of %1.")
                           .with(2 * runLength))
                    .then(plural("painter", "This round took %1 comparison(s).").with(view.substeps.total));
            return earlier + view.substeps.total;
        }

        Compared heads{};
        int comparisons = 0;
        runUntil([&] {
            mergeRuns(input, runLength, list, [&](const Compared& compared) {
                heads = compared;
                if (++comparisons >= view.substeps.done)
                    throw Stop{};
            });
        });
        const std::array places{sizeOf(list), heads.right};
        list.insert(list.end(), input.begin() + heads.left, input.begin() + heads.leftEnd);
        list.insert(list.end(), input.begin() + heads.right, input.end());
        showList(
            view, list,
            [&](int place) { return place == places[1] ? Role::Current : roleInSequence(place, places[0]); },
            phrase("painter", "merged"), count(), 2 * runLength);
        const Measured& left = input[heads.left];
        const Measured& right = input[heads.right];
        view.caption =
            phrase("painter",
                   "The heads of two runs are compared: [polygon %1](current) at %2, and [polygon %3](current) at %4. "
                   "Polygon %5 is farther, so it comes next.")
                .with(left.entry + 1, m_ruler(left.distance), right.entry + 1, m_ruler(right.distance),
                      (right.distance > left.distance ? right : left).entry + 1);
        return earlier + view.substeps.done;
    }

    void explainPainting(View& view, int polygon, const raster::FillCount& pixels) const {
        showList(
            view, m_sorted, [&](int place) { return roleInSequence(place + 1, polygon); }, phrase("painter", "painted"),
            count());
        view.substepLabel = phrase("painter", "Row %1 of %2");
        view.codeLine = view.substeps.areComplete() ? EachPolygon : PaintRow;
        view.caption =
            (!isSorted()          ? phrase("painter", "[Polygon %1](current) is simply next in the list.")
             : polygon == count() ? phrase("painter", "[Polygon %1](current) is the nearest, and comes last.")
                                  : phrase("painter", "[Polygon %1](current) is the farthest one left."))
                .with(polygon)
                .then(measurementOf(polygon))
                .then(plural("painter", "It fills %1 pixel(s), %2 of them over [earlier polygons](done).")
                          .with(pixels.written, pixels.paintedOver));
    }

    void markCurrent(View& view, int polygon) const {
        Layer& plan = view.diagram.plan.overlay;
        const Vec2 point = keyPointOf(polygon);
        plan.area(Role::Current, footprintOf(m_steps.cornersOf(polygon)));
        plan.line(Role::Current, projection().eye, point);
        plan.loop(Role::Current, footprintOf(m_steps.cornersOf(polygon))).strong();
        plan.dot(Role::Current, point);
        plan.badge(Role::Current, placeOf(polygon), polygon);
        plan.tag(Role::Current, glm::mix(Vec2(projection().eye), point, 0.3), distanceOf(polygon));
        m_steps.highlight(view.highlights, m_steps.entriesOf(polygon), polygon);
    }

    /// As bars and in the plan. Only the first so many have been measured, and lines part the runs.
    void showList(View& view, std::span<const Measured> list, const RoleOfPlace& roleOf, const Text& done, int measured,
                  int runLength = 0) const {
        Shape dots{.kind = Shape::Kind::Dots, .role = Role::Done, .weight = Weight::Faint};
        std::vector<BarItem> bars;
        const int stride = strideFor(count(), 60);
        double highest = 0;
        for (int place = 0; place < count(); ++place) {
            const int polygon = list[place].entry + 1;
            const Role role = roleOf(place);
            const BarItem bar{place < measured ? list[place].distance : 0, role, numbersAll() ? Text(polygon) : Text(),
                              polygon};
            highest = std::max(highest, list[place].distance);
            if (place % stride == 0)
                bars.push_back(bar);
            if (role == Role::Current) {
                bars.back() = bar;
                markCurrent(view, polygon);
            } else if (numbersAll() || place % (12 * stride) == 0) {
                view.diagram.plan.overlay.badge(role, placeOf(polygon), polygon).faint().standingFor(polygon);
            } else if (role == Role::Done && place % strideFor(count()) == 0) {
                dots.points.push_back(placeOf(polygon));
            }
        }
        std::vector<Shape>& shapes = view.diagram.plan.overlay.shapes;
        shapes.insert(shapes.begin(), std::move(dots));

        Panel inset = barInset(bars, highest);
        for (int end = runLength; runLength >= 2 * stride && end < count(); end += runLength)
            inset.overlay.line(Role::Ink, {1.0 * end / stride, inset.extent.low.y}, {1.0 * end / stride, 1});
        inset.title = phrase("painter", "Distance, in the order of the list");
        view.diagram.insets = {std::move(inset)};
        view.diagram.legend = {{Role::Current, phrase("painter", "this polygon"), Shape::Kind::Dots},
                               {Role::Done, done, Shape::Kind::Dots},
                               {Role::Pending, phrase("lesson", "still to come"), Shape::Kind::Dots}};
    }

    const Prepared& m_prepared;
    Settings m_settings;
    Key m_key;
    Ruler m_ruler;
    PaintedSteps m_steps;
    std::vector<Measured> m_listed; ///< In the scene's order. The entries of both are those of the sorted list.
    std::vector<Measured> m_sorted;
    std::int64_t m_comparisons = 0;
};

QList<TourStop> tour() {
    return {{.title = phrase("painter", "From the sky to the tree"),
             .at = {5},
             .playsTo = Position::last,
             .scene = "landscape"},
            {phrase("painter", "First, sort"), {1}, {}, 5},
            {phrase("painter", "The near covers the far"), {Position::opening}},
            {phrase("painter", "Work that is painted over"), {Position::last}, {{"overdraw", 1}}},
            {phrase("painter", "What if we do not sort?"), {Position::last}, {{"unsorted", 1}}}};
}

} // namespace

Lesson sortLesson() {
    return {.id = "painter/sort",
            .tab = phrase("painter", "Sorting"),
            .title = phrase("painter", "How does the near hide the far?"),
            .goal = phrase("painter", "You can explain why painting from far to near works, and what it wastes."),
            .buildsOn = {"painter/fill"},
            .openingShare = 0.7,
            .options = {Option::choice("key", phrase("painter", "Point to sort by"),
                                       {{"farthest", phrase("painter", "Farthest")},
                                        {"centre", phrase("painter", "Centre")},
                                        {"nearest", phrase("painter", "Nearest")}}),
                        overdrawOption(), Option::whatIf("unsorted", phrase("painter", "we do not sort"))},
            .exercises = sortExercises(),
            .stops = tour(),
            .scenes = sortScenes(),
            .prepare = stageOf<Prepared, SortRun>};
}

} // namespace sightline::painter
