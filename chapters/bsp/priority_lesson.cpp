#include "chapters/bsp/airfield.h"
#include "chapters/bsp/chapter.h"
#include "chapters/lesson/painted_steps.h"
#include "chapters/lesson/wording.h"

namespace sightline::bsp {
namespace {

enum CodeLine : std::uint8_t { Start = 1, FillMatrix = 4, Cycle = 7, Paint = 8 };

constexpr int halls = Airfield::halls;
constexpr int planes = 3;
/// For whom the list was made, if it is not made anew.
constexpr Vec2 earlierEye{-6.6, 3};

struct Prepared {
    explicit Prepared(const Setup& /*setup*/) {}
};

class PriorityRun final : public Run {
public:
    PriorityRun(const Prepared& /*prepared*/, const State& state)
        : m_eye(state.moved.value(Airfield::eyeHandle, Airfield::usualEye)), m_isStale(state.settings["stale"] != 0),
          m_marksCycle(state.settings["cycle"] != 0),
          m_steps({Airfield::scene().mesh(), Airfield::scene().project(Airfield::cameraAt(m_eye), state.size)},
                  raster::Rule::PaintOver) {
        m_list = priorityList(hidesMatrix(halls, Airfield::separations(), {testedEye(), 0},
                                          [&](const PairDecided& pair) { m_pairs.push_back(pair); }));
        addPart(m_steps.list, none);
        for (const int hall : m_list) {
            addPart(m_steps.list, hall);
            m_steps.endStep();
        }
        if (hasCycle())
            m_steps.endStep();
    }

    Outline outline() const override {
        return {.phases = {{phrase("bsp", "Plane %1 of %2"), planes},
                           {hasCycle() ? phrase("bsp", "No list") : phrase("bsp", "List: place %1 of %2"),
                            m_steps.stepCount()}}};
    }

    View viewAt(Position at, Progress& /*progress*/) const override {
        View view{.diagram = {.plan = Airfield::plan(),
                              .legend = {{Role::Guide, phrase("bsp", "separating plane")}},
                              .handles = {{Airfield::eyeHandle, m_eye, Role::Ink, phrase("bsp", "Eye")}},
                              .hasEye = false},
                  .substeps = Substeps::upTo(at.substep, at.step > 0 ? 1 : 0),
                  .codeLine = Start};
        const int finished = at.step - (view.substeps.areComplete() ? 0 : 1);
        const int tested = std::min(finished, planes);
        const int placed = finished - tested;
        PaintedSteps::Picture picture = m_steps.paint(placed);
        view.frame = std::move(picture.canvas.frame);
        if (placed > 0)
            raster::fillSky(view.frame, m_steps.list.projection);
        addEyeAndHalls(view, finished);
        if (finished == 0)
            view.caption = phrase("bsp", "Beforehand, a plane was put between each two halls. Drag the eye: only its "
                                         "side of these planes will matter.");
        else if (finished <= planes)
            explainPlane(view, finished - 1);
        else
            explainPlace(view, placed);
        view.diagram.insets = {matrixInset(finished)};
        view.counters = {{"tests", tested, phrase("bsp", "side tests"), phrase("bsp", "one for each pair")},
                         {"listed", hasCycle() ? 0 : placed, phrase("bsp", "halls in the list"),
                          phrase("bsp", "painted in that order"), partOf(hasCycle() ? 0 : placed, halls)},
                         {"pixelsWritten", picture.total.written, phrase("bsp", "pixels written"),
                          phrase("bsp", "without any depth test")}};
        return view;
    }

    std::vector<Touch> touchesOf(Pixel pixel) const override {
        std::vector<Touch> touches = m_steps.touchesOf(pixel, [&](int /*step*/, int entry, double /*depth*/) {
            const int hall = m_steps.list.polygonOf(entry).part;
            return hall == none
                       ? phrase("bsp", "This pixel shows the ground, which is painted before all halls.")
                       : phrase("bsp", "Of the halls that cover this pixel, [%1](current) is the last in the list.")
                             .with(letterOf(hall));
        });
        for (Touch& touch : touches)
            touch.step += planes;
        return touches;
    }

    std::optional<int> stepOf(const Gesture& click) const override {
        return click.id != none ? std::optional(click.id) : std::nullopt;
    }

private:
    bool hasCycle() const { return sizeOf(m_list) < halls; }
    Vec2 testedEye() const { return m_isStale ? earlierEye : m_eye; }
    bool isPainted(int hall, int finished) const {
        return std::ranges::find(m_list, hall) - m_list.begin() < std::min(sizeOf(m_list), finished - planes);
    }

    /// A hall is convex, so its own faces need no order.
    static void addPart(raster::DrawList& list, int part) {
        for (int polygon = 0; polygon < sizeOf(list.mesh->polygons); ++polygon)
            if (list.mesh->polygons[polygon].part == part)
                list.add(polygon);
    }

    /// In the image, halls that are not painted are sketched.
    void addEyeAndHalls(View& view, int finished) const {
        Layer& plan = view.diagram.plan.overlay;
        if (m_marksCycle) {
            Winding region = sectionOf({{-9, -9, -1}, {9, 9, 1}}, {});
            for (const Separation& separation : Airfield::separations())
                region = clipped(region, separation.plane.flipped(), 0);
            plan.area(Role::Rejected, footprintOf(region)).strong();
            view.diagram.legend.push_back({Role::Rejected, phrase("bsp", "no list from here"), Shape::Kind::Area});
        }
        plan.tag(Role::Ink, m_eye, phrase("bsp", "Eye"));
        if (m_isStale) {
            plan.dot(Role::Rejected, earlierEye).strong();
            plan.tag(Role::Rejected, earlierEye, phrase("bsp", "earlier"));
        }
        for (int hall = 0; hall < halls; ++hall) {
            plan.badge(Role::Ink, middleOf(Airfield::outlineOf(hall)), letterOf(hall)).tinted(Airfield::colourOf(hall));
            raster::DrawList faces(*m_steps.list.mesh, m_steps.list.projection);
            addPart(faces, hall);
            for (int face = 0; face < faces.size() && !isPainted(hall, finished); ++face) {
                const std::vector<Vec2> outline(faces.outlineOf(face).begin(), faces.outlineOf(face).end());
                view.highlights.area(Role::Ink, outline).faint().tinted(Airfield::colourOf(hall));
                view.highlights.loop(Role::Ink, outline).tinted(dimmed(Airfield::colourOf(hall), 190));
            }
            if (const Vec3 top = faces.projection.viewFromWorld({middleOf(Airfield::outlineOf(hall)), 1.5}); top.z > 0)
                view.highlights.badge(Role::Ink, faces.projection.screenFromView(top), letterOf(hall))
                    .tinted(Airfield::colourOf(hall));
        }
    }

    void explainPlane(View& view, int plane) const {
        const auto [hider, hidden] = m_pairs[plane];
        const Separation& separation = Airfield::separations()[plane];
        Layer& plan = view.diagram.plan.overlay;
        const Winding all = sectionOf({{-30, -30, -1}, {30, 30, 1}}, {});
        plan.area(Role::Current,
                  footprintOf(
                      clipped(all, hider == separation.inFront ? separation.plane : separation.plane.flipped(), 0)))
            .faint();
        plan.line(Role::Current, Airfield::lineOf(plane)[0], Airfield::lineOf(plane)[1]).strong();
        view.diagram.legend.push_back({Role::Current, phrase("bsp", "the eye’s side"), Shape::Kind::Area});
        view.codeLine = FillMatrix;
        view.caption = phrase("bsp", "[Plane %1](current) separates %2 from %3, and the eye is on the side of %2. So "
                                     "%2 may hide %3, but %3 can never hide %2.")
                           .with(plane + 1, letterOf(hider), letterOf(hidden));
    }

    void explainPlace(View& view, int place) const {
        if (hasCycle()) {
            view.codeLine = Cycle;
            view.caption = phrase("bsp", "B may hide A, C may hide B, and A may hide C. In such a [cycle](rejected), "
                                         "no hall can come first: the matrix gives no list.");
            return;
        }
        const int hall = m_list[place - 1];
        view.diagram.plan.overlay.loop(Role::Current, Airfield::outlineOf(hall)).strong();
        view.codeLine = Paint;
        view.caption =
            place < halls
                ? phrase("bsp", "The row of [%1](current) has no 1 left: it hides none of the others. So it takes "
                                "place %2 in the list, and is painted.")
                      .with(letterOf(hall), place)
                : (m_isStale
                       ? phrase("bsp", "The list %1, %2, %3 was made for the [earlier eye](rejected). It is right only "
                                       "until the eye crosses a plane.")
                       : phrase(
                             "bsp",
                             "[%3](current) is left. The list %1, %2, %3 stays right until the eye crosses a plane."))
                      .with(letterOf(m_list[0]), letterOf(m_list[1]), letterOf(m_list[2]));
    }

    /// With each hall's place in the list beside its row. Listed halls are struck out.
    Panel matrixInset(int finished) const {
        Panel panel{.extent = {{-1, -halls}, {halls + 1.6, 0.9}},
                    .keepsShape = false,
                    .share = 0.34,
                    .title = phrase("bsp", "May the row hide the column?")};
        Layer& layer = panel.overlay;
        layer.word(Role::Pending, {halls + 0.9, 0.45}, phrase("bsp", "Place"));
        for (int row = 0; row < halls; ++row) {
            layer.word(Role::Ink, {-0.4, -row - 0.5}, letterOf(row));
            layer.word(Role::Ink, {row + 0.5, 0.45}, letterOf(row));
            if (isPainted(row, finished)) {
                const int place = static_cast<int>(std::ranges::find(m_list, row) - m_list.begin()) + 1;
                layer
                    .word(planes + place == finished ? Role::Current : Role::Done, {halls + 0.9, -row - 0.5},
                          pattern("%1.").with(place))
                    .standingFor(planes + place);
            }
        }
        for (int plane = 0; plane < planes; ++plane) {
            const auto [hider, hidden] = m_pairs[plane];
            addCell(layer, plane, {hider, hidden}, finished);
            addCell(layer, plane, {hidden, hider}, finished);
        }
        return panel;
    }

    void addCell(Layer& layer, int plane, PairDecided cell, int finished) const {
        const bool isOne = plane < finished && cell.hider == m_pairs[plane].hider;
        const bool isLive = isOne && !isPainted(cell.hidden, finished - 1);
        const Role ofLive = hasCycle() && finished > planes ? Role::Rejected : Role::Done;
        const Role role = plane + 1 == finished ? Role::Current : isLive ? ofLive : Role::Pending;
        const Vec2 middle(cell.hidden + 0.5, -cell.hider - 0.5);
        layer.area(role, Extent{middle - 0.46, middle + 0.46}.corners())
            .weighted(isLive ? Weight::Heavy : Weight::Faint)
            .standingFor(plane + 1);
        layer.word(role, middle, plane < finished ? Text(isOne ? 1 : 0) : Text(QString("?")))
            .weighted(isLive ? Weight::Heavy : Weight::Normal);
        if (isOne && !isLive)
            layer.line(Role::Ink, middle - 0.35, middle + 0.35);
    }

    Vec2 m_eye;
    bool m_isStale;
    bool m_marksCycle;
    PaintedSteps m_steps;
    std::vector<PairDecided> m_pairs;
    std::vector<int> m_list;
};

QList<TourStop> tour() {
    return {{phrase("bsp", "One plane decides one pair"), {1}},
            {phrase("bsp", "From the matrix to a list"), {planes}, {}, Position::last},
            {.title = phrase("bsp", "A cycle has no list"),
             .settings = {{"cycle", 1}},
             .moved = {{Airfield::eyeHandle, {0.4, -0.3}}}},
            {phrase("bsp", "What if the list is kept?"), {Position::last}, {{"stale", 1}}}};
}

} // namespace

Lesson priorityLesson() {
    return {.id = "bsp/priority",
            .tab = phrase("bsp", "Priority"),
            .title = phrase("bsp", "Can a plane tell what is in front?"),
            .goal = phrase("bsp", "You can turn the eye’s side of a few planes into an order for painting."),
            .buildsOn = {"painter/failures"},
            .hasEye = false,
            .openingShare = 0.8,
            .options = {Option::toggle("cycle", phrase("bsp", "Mark where there is no list"), false),
                        Option::whatIf("stale", phrase("bsp", "an earlier list is kept"))},
            .exercises = priorityExercises(),
            .stops = tour(),
            .scenes = {{[] { return Airfield::scene(); }}},
            .prepare = stageOf<Prepared, PriorityRun>,
            .edit = moveHandle};
}

} // namespace sightline::bsp
