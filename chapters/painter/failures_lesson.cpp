#include "chapters/diagram/insets.h"
#include "chapters/diagram/pixel_outline.h"
#include "chapters/diagram/plan.h"
#include "chapters/lesson/painted_steps.h"
#include "chapters/lesson/wording.h"
#include "chapters/painter/chapter.h"
#include "chapters/painter/order_rail.h"
#include "chapters/painter/scenes.h"
#include "renderers/painter/depth_sort.h"
#include "renderers/painter/newell.h"
#include "renderers/painter/order_check.h"

namespace sightline::painter {
namespace {

enum CodeLine : std::uint8_t { Sort = 1, FirstTest = 4, MoveAhead = 10, Cut = 11, Paint = 12, Compare = 13 };

constexpr int mostToMend = 4000;
constexpr int mostRepairs = 5000;
constexpr int mostToTry = 3;

/// Newell's five tests, as they fail.
Text failedTest(int test) {
    const std::array failures{phrase("painter", "Test 1: is %1 wholly to the left or right of %2? No."),
                              phrase("painter", "Test 2: is %1 wholly above or below %2? No."),
                              phrase("painter", "Test 3: is %1 wholly behind the plane of %2? No."),
                              phrase("painter", "Test 4: is %2 wholly in front of the plane of %1? No."),
                              phrase("painter", "Test 5: are %1 and %2 apart in the picture? No.")};
    return failures[test];
}

struct Prepared {
    explicit Prepared(const Setup& setup) : plan(planOf(setup.scene)) {}

    Panel plan;
};

raster::DrawList listInView(const State& state) {
    raster::DrawList list(state.scene().mesh(), state.projection());
    if (hasOrderRail(state)) {
        for (const int polygon : orderOnRail(state))
            list.add(polygon);
    } else {
        list.addAll();
        sortFarToNear(list, Key::Centre);
    }
    return list;
}

class FailuresRun final : public Run {
public:
    FailuresRun(const Prepared& prepared, const State& state)
        : m_plan(prepared.plan), m_state(state), m_ruler(state.scene()), m_whole(listInView(state)), m_check(m_whole),
          m_steps(m_whole, raster::Rule::PaintOver) {
        if (wantsMending() && m_whole.size() <= mostToMend) {
            m_mended = mendOrder(m_whole, mostRepairs);
            m_steps.list = {m_mended->pieces, m_whole.projection};
            for (const int piece : m_mended->order)
                m_steps.list.add(piece);
        }
        m_steps.makeEachEntryAStep();
        m_wrong = m_check.wrongPixels(m_steps.list);
        if (wantsTrials() && polygonCount() <= mostToTry)
            m_trials = m_check.tryAllOrders(m_whole);
    }

    Outline outline() const override {
        Outline outline{.phases = {{phrase("painter", "Repair %1 of %2"), repairCount()},
                                   {phrase("painter", "Polygon %1 of %2"), m_steps.stepCount()},
                                   {phrase("painter", "Check")}}};
        if (wantsMending() && !m_mended)
            outline.notes.append(
                phrase("painter", "Over %1 polygons are in view: too many to cut, so they are only sorted.")
                    .with(mostToMend));
        if (m_mended && !m_mended->isComplete)
            outline.notes.append(phrase("painter", "After %1 repairs, the rest was only sorted.").with(mostRepairs));
        if (wantsTrials() && m_trials.empty())
            outline.notes.append(phrase("painter", "All orders are tried only for up to %1 polygons.").with(mostToTry));
        return outline;
    }

    View viewAt(Position at, Progress& /*progress*/) const override {
        View view{.diagram = {.plan = m_plan, .legend = {viewEdgesLegend()}}, .codeLine = Sort};
        addViewEdges(view.diagram.plan, projection());
        const int painting = std::clamp(at.step - repairCount(), 0, m_steps.stepCount());
        const bool isCheck = at.step > repairCount() + m_steps.stepCount();
        const Range rows =
            isCheck || painting == 0 ? Range{0, projection().size.height} : m_steps.list.entries[painting - 1].rows;
        if (at.step > 0)
            view.substeps = Substeps::upTo(at.substep, at.step <= repairCount() ? 6 : std::max(1, rows.count()));
        view.substepLabel = phrase("painter", "Row %1 of %2");

        PaintedSteps::Picture picture =
            m_steps.paint(painting, 1, isCheck ? rows.end : rows.begin + view.substeps.done);
        raster::fillSky(picture.canvas.frame, projection());
        view.frame = std::move(picture.canvas.frame);

        const int finished = at.step - (view.substeps.areComplete() ? 0 : 1);
        const auto repairs =
            std::span(m_mended ? m_mended->repairs.data() : nullptr, std::min(finished, repairCount()));
        const int wrong = isCheck ? explainCheck(view) : 0;
        if (at.step == 0)
            view.caption = openingCaption();
        else if (at.step <= repairCount())
            explainRepair(view, m_mended->repairs[at.step - 1]);
        else if (!isCheck)
            explainPainting(view, painting);
        addPieces(view, repairs, painting == 0 && !isCheck);
        if (hasOrderRail(m_state))
            addOrderRail(view.diagram, m_state);
        view.diagram.insets = {m_trials.empty() ? rightPicture() : trialTable()};

        const int painted = std::clamp(finished - repairCount(), 0, m_steps.stepCount());
        view.counters = {
            {"wrong", wrong, phrase("painter", "wrong pixels"),
             isCheck ? phrase("painter", "against the depth buffer") : phrase("painter", "not checked yet"),
             isCheck ? Text() : Text(QString("?"))},
            {"polygons", painted, phrase("painter", "polygons painted"),
             m_mended ? phrase("painter", "counted after cutting") : Text(), partOf(painted, m_steps.stepCount())},
            {"cuts", std::ranges::count_if(repairs, [](const Repair& repair) { return repair.cut != none; }),
             phrase("painter", "cuts"),
             m_mended ? phrase("painter", "one more polygon each") : phrase("painter", "cutting is off")}};
        return view;
    }

    std::vector<Touch> touchesOf(Pixel pixel) const override {
        std::vector<Touch> touches = m_steps.touchesOf(pixel, [&](int /*step*/, int entry, double depth) {
            const Text painted =
                phrase("painter", "[Polygon %1](current) was the last to paint this pixel. It lies at depth %2 here.")
                    .with(nameOf(m_steps.list.entries[entry].polygon), m_ruler(depth));
            return depth < 1.0001 * m_check.nearestDepthAt(pixel)
                       ? painted
                       : painted.then(phrase("painter", "But another is [nearer](rejected), at %1.")
                                          .with(m_ruler(m_check.nearestDepthAt(pixel))));
        });
        for (Touch& touch : touches)
            touch.step += repairCount();
        return touches;
    }

    std::optional<int> stepOf(const Gesture& click) const override {
        const std::optional<int> step = click.place ? m_steps.stepNearestTo(*click.place) : std::nullopt;
        return step ? std::optional(repairCount() + *step) : std::nullopt;
    }

private:
    bool wantsMending() const { return m_state.settings["cut"] != 0; }
    bool wantsTrials() const { return m_state.settings["allOrders"] != 0; }
    int polygonCount() const { return sizeOf(m_whole.mesh->polygons); }
    int repairCount() const { return m_mended ? sizeOf(m_mended->repairs) : 0; }
    const Projection& projection() const { return m_whole.projection; }
    /// The scene's polygons or, where they are mended, the pieces.
    const Mesh& mesh() const { return *m_steps.list.mesh; }

    /// Pieces of A are A1, A2, …
    Text nameOf(int polygon) const {
        if (!m_mended)
            return nameInList(polygon, polygonCount());
        const std::vector<int>& origins = m_mended->origins;
        const Text whole = nameInList(m_whole.entries[origins[polygon]].polygon, polygonCount());
        const auto earlier = std::count(origins.begin(), origins.begin() + polygon, origins[polygon]);
        return earlier == 0 ? whole : (polygonCount() <= 26 ? pattern("%1%2") : pattern("%1/%2")).with(whole, earlier);
    }

    std::vector<Vec2> outlineOf(int polygon) const {
        std::vector<Vec2> outline;
        raster::appendProjected(outline, mesh().cornersOf(polygon), projection());
        return outline;
    }

    void mark(View& view, int polygon, Role role) const {
        view.diagram.plan.overlay.loop(role, footprintOf(mesh().cornersOf(polygon))).strong();
        view.highlights.loop(role, outlineOf(polygon)).strong();
        if (polygonCount() > 26 || role == Role::Current)
            name(view, polygon, role);
    }

    void name(View& view, int polygon, Role role) const {
        const Rgb tint = mesh().materialOf(mesh().polygons[polygon]).colour;
        view.diagram.plan.overlay.badge(role, centreOf(mesh().cornersOf(polygon)), nameOf(polygon)).tinted(tint);
        if (const std::vector<Vec2> outline = outlineOf(polygon); !outline.empty())
            view.highlights.badge(role, middleOf(outline), nameOf(polygon)).tinted(tint);
    }

    /// Names the pieces that these repairs have left. While nothing is painted, they are sketched.
    void addPieces(View& view, std::span<const Repair> repairs, bool sketches) const {
        if (polygonCount() > 26)
            return;
        std::vector<int> pieces(m_whole.size());
        for (int entry = 0; entry < m_whole.size(); ++entry)
            pieces[entry] = m_mended ? entry : m_whole.entries[entry].polygon;
        for (const Repair& repair : repairs) {
            std::erase(pieces, repair.cut);
            for (int half = repair.halves.begin; half < repair.halves.end; ++half)
                pieces.push_back(half);
        }
        Layer sketch;
        const std::vector<Shape> named = view.diagram.plan.overlay.shapes;
        for (const int piece : pieces) {
            if (sketches)
                sketch.area(Role::Ink, outlineOf(piece)).tinted(mesh().materialOf(mesh().polygons[piece]).colour);
            if (sketches || (m_mended && piece >= m_whole.size()))
                sketch.loop(Role::Ink, outlineOf(piece)).faint();
            view.diagram.plan.overlay.loop(Role::Ink, footprintOf(mesh().cornersOf(piece))).faint();
            const Vec2 place = centreOf(mesh().cornersOf(piece));
            if (std::ranges::none_of(named,
                                     [&](const Shape& shape) { return shape.isLabel() && shape.points[0] == place; }))
                name(view, piece, Role::Ink);
        }
        view.highlights.shapes.insert(view.highlights.shapes.begin(), sketch.shapes.begin(), sketch.shapes.end());
    }

    Text openingCaption() const {
        if (m_whole.size() == 0)
            return phrase("painter",
                          "No polygon is in view, so there is nothing to paint. Turn the eye towards the scene.");
        if (m_mended)
            return phrase("painter",
                          "The polygons are sorted by their deepest corner. Before one is painted, five tests make "
                          "sure that it hides none of the others.");
        return m_state.moved.isEmpty() || !hasOrderRail(m_state)
                   ? phrase(
                         "painter",
                         "The polygons are sorted by the distance of their centres. Will that give the right picture?")
                   : phrase("painter", "The polygons will be painted in the order that you have chosen.");
    }

    void explainRepair(View& view, const Repair& repair) const {
        const Text p = pattern("[%1](current)").with(nameOf(repair.rearmost));
        const Text q = pattern("[%1](done)").with(nameOf(repair.other));
        const bool isCut = repair.cut != none && view.substeps.areComplete();
        view.substepLabel =
            view.substeps.areComplete() ? phrase("painter", "Decision") : phrase("painter", "Test %1 of 5");
        view.diagram.legend = {{Role::Current, phrase("painter", "next to be painted")},
                               {Role::Done, phrase("painter", "may be hidden by it")}};
        if (isCut) {
            for (int half = repair.halves.begin; half < repair.halves.end; ++half)
                mark(view, half, Role::Current);
            view.diagram.legend = {{Role::Current, phrase("painter", "the new pieces")}};
            view.codeLine = Cut;
            view.caption =
                phrase("painter", "%1 may hide %2, but %2 is already waiting for %1. Swapping would never end, so %3 "
                                  "is cut in two along the plane of %4.")
                    .with(nameOf(repair.rearmost), nameOf(repair.other), nameOf(repair.cut), nameOf(repair.cutter));
            return;
        }
        mark(view, repair.other, Role::Done);
        mark(view, repair.rearmost, Role::Current);
        const int test = std::max(0, view.substeps.done - 1);
        view.codeLine = view.substeps.areComplete() ? MoveAhead : FirstTest + test;
        view.caption =
            view.substeps.areComplete()
                ? phrase("painter",
                         "All five tests fail, so %1 may hide a part of %2. It has to wait, and %2 is tried first.")
                      .with(p, q)
                : phrase("painter", "%1 is next to be painted. Could it hide %2?")
                      .with(p, q)
                      .then(failedTest(test).with(p, q));
    }

    void explainPainting(View& view, int step) const {
        const int polygon = m_steps.list.entries[step - 1].polygon;
        const Vec3 centre = centreOf(mesh().cornersOf(polygon));
        mark(view, polygon, Role::Current);
        view.diagram.legend = {{Role::Current, phrase("painter", "this polygon")}};
        view.codeLine = Paint;
        if (m_mended) {
            view.caption =
                phrase("painter",
                       "[Polygon %1](current) has passed the tests against all that are left, so it is painted.")
                    .with(nameOf(polygon));
        } else if (!m_state.moved.isEmpty() && hasOrderRail(m_state)) {
            view.caption =
                phrase("painter", "[Polygon %1](current) is next in your order, and paints over all before it.")
                    .with(nameOf(polygon));
        } else {
            const Text distance = m_ruler(glm::distance(centre, projection().eye));
            view.diagram.plan.overlay.line(Role::Current, projection().eye, centre);
            view.diagram.plan.overlay.tag(Role::Current, glm::mix(projection().eye, centre, 0.4), distance);
            view.caption =
                (step == m_steps.stepCount()
                     ? phrase("painter",
                              "The centre of [polygon %1](current) is [%2](current) away, the nearest of all.")
                     : phrase("painter",
                              "The centre of [polygon %1](current) is [%2](current) away, the farthest one left."))
                    .with(nameOf(polygon), distance)
                    .then(phrase("painter", "The whole polygon paints over all before it."));
        }
    }

    /// Hatches the wrong pixels of the rows that are checked so far, and counts them.
    int explainCheck(View& view) const {
        const Size size = projection().size;
        coverWith(view.highlights, Frame(size));
        const int stripe = std::max(1, size.width / 160);
        int wrong = 0;
        for (int index = 0; index < size.width * view.substeps.done; ++index) {
            if (const Pixel pixel = size.pixelAt(index); m_wrong[pixel] != 0) {
                ++wrong;
                view.highlights.picture[pixel] = (pixel.x + pixel.y) / stripe % 3 == 0 ? rgb(0xFFFFFF) : rgb(0xC2185B);
            }
        }
        view.codeLine = Compare;
        if (!view.substeps.areComplete()) {
            view.highlights.line(Role::Current, {0, view.substeps.done}, {size.width, view.substeps.done});
            view.caption = phrase(
                "painter", "Each pixel is compared with the nearest surface there, which a depth buffer has found.");
        } else if (wrong == 0) {
            view.caption = phrase("painter", "Every pixel shows the nearest surface: this picture is right.");
        } else {
            view.caption =
                plural("painter", "[%1 pixel(s)](rejected) show a polygon although another is in front of it.")
                    .with(wrong)
                    .then(outlook());
        }
        return wrong;
    }

    Text outlook() const {
        if (!m_trials.empty() && std::ranges::count(m_trials, 0, &OrderCheck::Trial::wrongPixels) == 0)
            return phrase("painter", "None of the %1 orders is right.").with(m_trials.size());
        return hasOrderRail(m_state) ? phrase("painter", "Is there a better order? Drag the dots beside the plan.")
                                     : Text();
    }

    Panel rightPicture() const {
        Panel inset = pictureInset(m_check.rightPicture());
        inset.share = 0.34;
        inset.title = phrase("painter", "As it should look");
        return inset;
    }

    Panel trialTable() const {
        std::vector<TableColumn> columns;
        for (const OrderCheck::Trial& trial : m_trials) {
            Text letters;
            for (const int polygon : trial.polygons)
                letters = pattern("%1%2").with(letters, letterOf(polygon));
            const bool isPainted = !m_mended && std::ranges::equal(trial.polygons, m_whole.entries, {}, {},
                                                                   &raster::DrawList::Entry::polygon);
            columns.push_back({isPainted                ? Role::Current
                               : trial.wrongPixels == 0 ? Role::Done
                                                        : Role::Rejected,
                               {letters, trial.wrongPixels}});
        }
        Panel table = tableInset({}, columns);
        table.title = phrase("painter", "Wrong pixels in each order");
        return table;
    }

    const Panel& m_plan;
    State m_state;
    Ruler m_ruler;
    raster::DrawList m_whole; ///< Uncut.
    OrderCheck m_check;
    std::optional<Mended> m_mended;
    PaintedSteps m_steps;
    Buffer<std::uint8_t> m_wrong;
    std::vector<OrderCheck::Trial> m_trials;
};

QList<TourStop> tour() {
    return {{.title = phrase("painter", "The centre misleads"), .scene = "long"},
            {.title = phrase("painter", "Through each other"), .scene = "piercing"},
            {phrase("painter", "In a ring, no order works"), {Position::last}, {{"allOrders", 1}}},
            {phrase("painter", "Cut the ring"), {2}, {{"cut", 1}}},
            {phrase("painter", "Mended"), {2}, {{"cut", 1}}, Position::last}};
}

} // namespace

Lesson failuresLesson() {
    return {.id = "painter/failures",
            .tab = phrase("painter", "Failures"),
            .title = phrase("painter", "What if no order is right?"),
            .goal =
                phrase("painter", "You can name three cases in which sorting fails, and say how cutting mends them."),
            .buildsOn = {"painter/sort"},
            .openingShare = 0.7,
            .options = {Option::toggle("cut", phrase("painter", "Test and cut, after Newell"), false),
                        Option::toggle("allOrders", phrase("painter", "Try all orders"), false)},
            .exercises = failuresExercises(),
            .stops = tour(),
            .scenes = failureScenes(),
            .prepare = stageOf<Prepared, FailuresRun>,
            .edit = dragOnRail};
}

} // namespace sightline::painter
