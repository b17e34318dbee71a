#include "chapters/diagram/plan.h"
#include "chapters/scenes/modeller.h"
#include "chapters/scenes/textures.h"
#include "chapters/wireframe/chapter.h"
#include "chapters/wireframe/line_steps.h"
#include "chapters/wireframe/named_body.h"
#include "chapters/wireframe/near_plane.h"

namespace sightline::wireframe {
namespace {

enum CodeLine : std::uint8_t { EachCorner = 1, SkipBehind = 3, DivideX = 4, DivideY = 5, Cut = 7, Draw = 8 };

/// Two equal pyramids, one twice as deep as the other, and a path that begins behind the eye.
Scene twoPyramids() {
    Mesh mesh;
    scenes::Modeller model(mesh);
    model.coloured(scenes::teal).pyramid({2.4, 4, 0}, {1.2, 1.2, 2.8}, 0);
    model.coloured(scenes::violet).pyramid({-3.6, 8, 0}, {1.2, 1.2, 2.8}, 0);
    model.coloured(scenes::straw).polygon({{-2.2, -0.8, 0}, {-1.6, -0.8, 0}, {-1.6, 8.5, 0}, {-2.2, 8.5, 0}});
    return {std::move(mesh),
            {.start = {.eye = {0, 0, 1.2}, .fovDegrees = 90}, .eyeHeight = 1.6, .focus = {{-5, -0.8, 0}, {5, 8.6, 0}}}};
}

struct Prepared {
    explicit Prepared(const Setup& setup) : body(setup.scene.mesh()), plan(planOf(setup.scene)) {
        if (body.isSmall()) // It is drawn with each step, since its corners can be dragged.
            plan.base = nullptr;
        const Vec3 eye = setup.scene.setting().start.eye;
        parallelAt =
            std::max(glm::distance(eye, setup.scene.mesh().bounds().centre()), setup.scene.setting().eyeHeight) * 1.5;
    }

    NamedBody body;
    Panel plan;
    double parallelAt;
};

/// Draws one of the two views of the similar triangles. Its points are given as (offset, depth).
struct Triangles {
    Layer& layer;
    std::function<Vec2(Vec2)> placeOf;

    void add(Vec2 corner, Vec2 onScreen, bool isParallel) const {
        const Vec2 eye = placeOf({0, 0});
        if (!isParallel) {
            layer.area(Role::Done, {eye, placeOf({0, corner.y}), placeOf(corner)}).faint();
            layer.area(Role::Current, {eye, placeOf({0, onScreen.y}), placeOf(onScreen)});
            layer.line(Role::Current, eye, placeOf(onScreen));
        }
        layer.line(Role::Done, eye, placeOf({0, corner.y})).addLine(placeOf({0, corner.y}), placeOf(corner));
        layer.line(Role::Current, placeOf(onScreen), placeOf(corner));
        layer.line(Role::Current, placeOf({0, onScreen.y}), placeOf(onScreen)).heavy();
    }

    void label(Vec2 corner, Vec2 onScreen, const Text& offset, const Text& pixels) const {
        const auto along = [&](Vec2 direction) { return placeOf(direction) - placeOf({0, 0}); };
        layer.tag(Role::Current, placeOf(onScreen), pixels).towards(along({std::copysign(1, onScreen.x), -1}));
        layer.tag(Role::Done, placeOf({corner.x / 2, corner.y}), offset).towards(along({0, 1}));
    }
};

class ProjectRun final : public Run {
public:
    ProjectRun(const Prepared& prepared, const State& state)
        : m_body(prepared.body), m_plan(prepared.plan), m_mesh(state.scene().mesh()), m_ruler(state.scene()),
          m_projection(projectionOf(state)),
          m_lens{state.settings["noClipping"] == 0,
                 state.settings["projection"] == 1 ? std::optional(m_ruler.shown(prepared.parallelAt)) : std::nullopt},
          m_screenDepth(1.25 * state.scene().setting().eyeHeight * m_projection.focalLength / m_projection.centre.x),
          m_corners(draggedAs(state.moved)),
          m_lines{count(), sizeOf(m_body.edges), state.size,
                  [this](int edge) { return projectEdge(m_body.edgeBetween(m_corners, edge), m_projection, m_lens); },
                  [this](int edge) { return lineColourOf(m_mesh, m_body.edges[edge].polygon); }} {
        for (int corner = 0; corner < count(); ++corner)
            if (!screenOf(corner))
                m_leftOut.push_back(corner);
    }

    Outline outline() const override {
        return {.phases = {{phrase("wireframe", "Corner %1 of %2"), count()}, m_lines.phase()},
                .facts = {{"f", Text::number(m_projection.focalLength, 0)}}};
    }

    View viewAt(Position at, Progress& /*progress*/) const override {
        View view{.diagram = bareDiagram(), .codeLine = EachCorner};
        const LineSteps::Count lines = m_lines.draw(view, at);
        const int edge = m_lines.edgeAt(at.step);
        if (edge != none)
            explainEdge(view, edge);
        else if (at.step > 0)
            explainCorner(view, at.step - 1, at.substep);
        else
            view.caption =
                phrase("wireframe", "Think of the screen as a window, f = %1 pixels in front of the eye. Each "
                                    "corner will be marked where you see it through that window.")
                    .with(Text::number(m_projection.focalLength, 0));

        if (lines.finished == m_lines.count() && edge != none)
            conclude(view);

        const int finished = std::min(count(), at.step - (view.substeps.areComplete() ? 0 : 1));
        const auto leftOut = std::ranges::lower_bound(m_leftOut, finished) - m_leftOut.begin();
        Shape marks{
            .kind = Shape::Kind::Dots, .weight = m_body.isSmall() ? Weight::Strong : Weight::Faint, .tint = phosphor};
        for (int corner = 0; corner < finished; corner += strideFor(count()))
            if (const std::optional<Vec2> screen = screenOf(corner))
                marks.points.push_back(*screen);
        if (lines.finished < m_lines.count())
            view.highlights.shapes.insert(view.highlights.shapes.begin(), {edgesToCome(edge + 1), marks});
        view.counters = {
            {"corners", finished - leftOut, phrase("wireframe", "corners projected"),
             m_lens.parallelAt ? phrase("wireframe", "all with one factor") : phrase("wireframe", "2 divisions each")},
            {"behind", leftOut, phrase("wireframe", "corners left out"),
             phrase("wireframe", "not in front of the eye")},
            {"cut", lines.cut, phrase("wireframe", "edges cut"), phrase("wireframe", "at the near plane")},
            {"pixels", lines.pixels}};
        return view;
    }

    std::vector<Touch> touchesOf(Pixel pixel) const override { return m_lines.touchesOf(pixel, m_ruler); }

    std::optional<int> stepOf(const Gesture& click) const override {
        return click.place && count() > 0 ? std::optional(1 + cornerNearestTo(*click.place, m_corners)) : std::nullopt;
    }

private:
    int count() const { return sizeOf(m_body.corners); }
    std::vector<Vec3> draggedAs(const QMap<int, Vec2>& moved) const {
        std::vector<Vec3> corners = m_body.corners;
        for (const auto& [corner, place] : moved.asKeyValueRange())
            if (corner < count())
                corners[corner] = {place, corners[corner].z};
        return corners;
    }
    Vec3 viewOf(int corner) const { return m_projection.viewFromWorld(m_corners[corner]); }
    std::optional<Vec2> screenOf(int corner) const {
        const Vec3 view = viewOf(corner);
        return m_lens.cutsOff(view, m_projection) ? std::nullopt : m_lens.screenFromView(view, m_projection);
    }
    /// How long a pixel is in the diagram.
    double pixelLength() const { return m_lens.parallelAt.value_or(m_screenDepth) / m_projection.focalLength; }
    Vec2 inPlan(Vec2 offsetAndDepth) const {
        return m_projection.worldFromView({offsetAndDepth.x, 0, offsetAndDepth.y});
    }
    static Vec2 inSideView(Vec2 offsetAndDepth) { return {offsetAndDepth.y, offsetAndDepth.x}; }

    Diagram bareDiagram() const {
        const Vec2 half = m_projection.centre * pixelLength();
        Diagram diagram{
            .plan = m_plan,
            .insets = {{.extent = {{-0.6 * m_screenDepth, -1.25 * half.y}, {4.4 * m_screenDepth, 1.25 * half.y}},
                        .share = 0.28,
                        .title = phrase("lesson", "From the side")}},
            .legend = {{Role::Done, phrase("wireframe", "in space")},
                       {Role::Current, phrase("wireframe", "on the screen")},
                       nearPlaneLegend()}};
        Layer& plan = diagram.plan.overlay;
        for (int index = 0; index < m_lines.count() && m_body.isSmall(); ++index) {
            const Edge edge = m_body.edgeBetween(m_corners, index);
            plan.line(Role::Solid, edge.from, edge.to)
                .strong()
                .tinted(m_mesh.materialOf(m_mesh.polygons[edge.polygon]).colour);
        }
        if (!m_lens.parallelAt)
            addViewEdges(diagram.plan, m_projection, Weight::Faint);
        addNearPlane(plan, m_projection);
        plan.line(Role::Solid, inPlan({-half.x, m_screenDepth}), inPlan({half.x, m_screenDepth})).heavy();

        Layer& side = diagram.insets[0].overlay;
        side.line(Role::Guide, {-1e3 * m_screenDepth, 0}, {1e3 * m_screenDepth, 0}).faint();
        side.line(Role::Solid, {m_screenDepth, -half.y}, {m_screenDepth, half.y}).heavy();
        side.line(Role::Ink, {m_projection.nearDepth, -half.y / 3}, {m_projection.nearDepth, half.y / 3}).strong();
        side.dot(Role::Ink, {0, 0}).strong();
        return diagram;
    }

    Shape edgesToCome(int first) const {
        Shape sketch{.role = Role::Pending, .tint = rgb(0xA9B6CC)};
        for (int edge = first; edge < m_lines.count(); edge += strideFor(m_lines.count(), 1000))
            if (const Line line = m_lines.lineOf(edge); line.fate == Line::Fate::Drawn)
                sketch.addLine(line.screen[0], line.screen[1]);
        return sketch;
    }

    /// The handle goes with a tag, since a badge would lie beneath it.
    void markCorner(View& view, int corner) const {
        const Text name = m_body.nameOfCorner(corner);
        const Vec2 side = inSideView({viewOf(corner).y, viewOf(corner).z});
        view.diagram.handles.push_back(
            {corner, m_corners[corner], Role::Current, phrase("wireframe", "Corner %1").with(name)});
        view.diagram.plan.overlay.tag(Role::Current, m_corners[corner], name);
        Panel& inset = view.diagram.insets[0];
        inset.overlay.badge(Role::Current, side, name);
        inset.extent = {glm::min(inset.extent.low, side * 1.2), glm::max(inset.extent.high, side * 1.2)};
        if (const std::optional<Vec2> screen = screenOf(corner))
            view.highlights.tag(Role::Current, *screen, name);
    }

    void nameScreen(View& view, double side) const {
        view.diagram.plan.overlay
            .name(Role::Solid, inPlan({std::copysign(m_projection.centre.x * pixelLength(), side), m_screenDepth}),
                  phrase("wireframe", "screen"))
            .faint()
            .towards(m_projection.right * side);
    }

    void explainCorner(View& view, int corner, int substep) const {
        const Vec3 point = viewOf(corner);
        const std::optional<Vec2> screen = screenOf(corner);
        const double divisor = m_lens.parallelAt.value_or(m_ruler.shown(point.z));
        markCorner(view, corner);
        view.substeps = Substeps::upTo(substep, screen ? 2 : 1);
        view.substepLabel = phrase("wireframe", "Sum %1 of %2");
        if (!screen || divisor == 0) {
            view.codeLine = SkipBehind;
            view.caption =
                phrase("wireframe", "[Corner %1](current) has the depth %2, so it is not in front of the near "
                                    "plane. It is left out, and its edges will be cut.")
                    .with(m_body.nameOfCorner(corner), m_ruler(point.z));
            view.highlights.tag(Role::Current, m_projection.centre * Vec2(1, 0.1),
                                phrase("wireframe", "behind the eye"));
            return;
        }

        const double f = rounded(m_projection.focalLength, 0);
        const Vec2 landing = (*screen - m_projection.centre) * Vec2(1, -1) * pixelLength();
        std::array<Text, 2> sums;
        const std::array views{Triangles{view.diagram.plan.overlay, [this](Vec2 at) { return inPlan(at); }},
                               Triangles{view.diagram.insets[0].overlay, inSideView}};
        for (int axis = 0; axis < (view.substeps.areComplete() ? 2 : 1); ++axis) {
            const Text pixels = Text::number(f * m_ruler.shown(point[axis]) / divisor, 0);
            const Vec2 inSpace(point[axis], point.z);
            views[axis].add(inSpace, {landing[axis], m_screenDepth}, m_lens.parallelAt.has_value());
            views[axis].label(inSpace, {landing[axis], m_screenDepth}, m_ruler(point[axis]), pixels);
            sums[axis] = pattern("%1 × %2 ÷ %3 ≈ [%4](current)")
                             .with(Text::number(f, 0), bracketed(m_ruler(point[axis]), m_ruler.shown(point[axis])),
                                   bracketed(m_ruler(divisor), divisor), pixels);
        }
        Layer& plan = view.diagram.plan.overlay;
        const Vec2 away = m_projection.right * -std::copysign(1, point.x);
        plan.tag(Role::Done, inPlan({0, glm::mix(m_screenDepth, point.z, 0.7)}),
                 phrase("wireframe", "depth %1").with(m_ruler(point.z)))
            .towards(away);
        if (!m_lens.parallelAt)
            plan.tag(Role::Current, inPlan({0, 0.55 * m_screenDepth}), pattern("f = %1").with(Text::number(f, 0)))
                .towards(away);
        nameScreen(view, -landing.x);

        const Vec2 turn(screen->x, m_projection.centre.y);
        view.highlights.line(Role::Current, m_projection.centre, turn)
            .strong()
            .addLine(turn, view.substeps.areComplete() ? *screen : turn);
        view.highlights.dot(Role::Ink, m_projection.centre);
        view.codeLine = view.substeps.areComplete() ? DivideY : DivideX;
        view.caption = reasonFor(corner).then(
            (sums[1].isEmpty() ? phrase("wireframe", "In pixels from the middle, it lands at x = %1.")
                               : phrase("wireframe", "In pixels from the middle, it lands at x = %1 and y = %2."))
                .with(sums[0], sums[1]));
    }

    Text reasonFor(int corner) const {
        const Text name = m_body.nameOfCorner(corner);
        if (m_lens.parallelAt)
            return phrase("wireframe", "The depth of [corner %1](current) plays no part: all are divided by %2.")
                .with(name, m_ruler(*m_lens.parallelAt));
        return (viewOf(corner).z < 0
                    ? phrase("wireframe",
                             "[Corner %1](current) has a negative depth, which flips it to the other side.")
                    : phrase("wireframe", "The triangles of [corner %1](current) are similar."))
            .with(name);
    }

    bool isFlipped(const Line& line) const { return line.view[0].z * line.view[1].z < 0 && !m_lens.parallelAt; }

    /// What the finished picture shows, where it is not the usual one.
    void conclude(View& view) const {
        Shape flipped{.role = Role::Rejected, .weight = Weight::Strong};
        for (int edge = 0; edge < m_lines.count() && !m_lens.clipping; edge += strideFor(m_lines.count()))
            if (const Line line = m_lines.lineOf(edge); line.fate == Line::Fate::Drawn && isFlipped(line))
                flipped.addLine(line.screen[0], line.screen[1]);
        if (m_lens.parallelAt) {
            view.caption = phrase("wireframe", "Every corner was divided by the same %1, whatever its depth. So equal "
                                               "bodies come out equally large, and nothing shows which is nearer.")
                               .with(m_ruler(*m_lens.parallelAt));
        } else if (!flipped.points.empty()) {
            view.highlights.shapes = {std::move(flipped)};
            view.caption =
                phrase("wireframe", "The [marked edges](rejected) have a corner behind the eye. Its negative depth "
                                    "flips it to the other side, so their lines run the wrong way.");
        }
    }

    void explainEdge(View& view, int edge) const {
        const Body::Link& link = m_body.edges[edge];
        const Line line = m_lines.lineOf(edge);
        const auto addBoth = [&](Role role, Vec3 from, Vec3 to) {
            view.diagram.plan.overlay.line(role, m_projection.worldFromView(from), m_projection.worldFromView(to))
                .strong();
            view.diagram.insets[0].overlay.line(role, {from.z, from.y}, {to.z, to.y}).strong();
        };
        if (line.cutAtNearPlane)
            addBoth(Role::Rejected, viewOf(link.from), viewOf(link.to));
        addBoth(Role::Current, line.view[0], line.view[1]);
        markCorner(view, link.from);
        markCorner(view, link.to);
        nameScreen(view, 1);
        view.diagram.legend = {{Role::Current, phrase("wireframe", "this edge")},
                               {Role::Rejected, phrase("wireframe", "cut off")},
                               nearPlaneLegend()};

        Text what = phrase("wireframe", "[Edge %1](current) joins the places where its corners have landed.");
        if (line.cutAtNearPlane)
            what = phrase("wireframe", "[Edge %1](current) reaches past the eye. It is [cut off](rejected) at the near "
                                       "plane, and the new end is projected.");
        else if (isFlipped(line))
            what = phrase("wireframe", "One corner of [edge %1](current) was flipped, so its line runs the wrong way.");
        else if (line.fate == Line::Fate::Behind)
            what = phrase("wireframe", "[Edge %1](current) is next.");
        view.caption = what.with(m_body.nameOfEdge(edge)).then(fateOf(line, view.substeps));
        view.codeLine = line.cutAtNearPlane ? Cut : Draw;
    }

    const NamedBody& m_body;
    const Panel& m_plan;
    const Mesh& m_mesh;
    Ruler m_ruler;
    Projection m_projection;
    Lens m_lens;
    double m_screenDepth; ///< Where the diagram puts the screen. It keeps its width, so the field of view moves it.
    std::vector<Vec3> m_corners;
    LineSteps m_lines;
    std::vector<int> m_leftOut; ///< The corners that are not projected.
};

QList<TourStop> tour() {
    return {{phrase("wireframe", "Two similar triangles"), {Position::opening}},
            {phrase("wireframe", "Twice as deep, half as high"), {8}},
            {phrase("wireframe", "From corners to a picture"), {0}, {}, Position::last},
            {phrase("wireframe", "Parallel: depth makes no difference"), {Position::last}, {{"projection", 1}}},
            {phrase("wireframe", "What if nothing is clipped?"), {Position::last}, {{"noClipping", 1}}}};
}

} // namespace

Lesson projectLesson() {
    return {.id = "wireframe/project",
            .tab = phrase("wireframe", "Perspective"),
            .title = phrase("wireframe", "Why do distant things look small?"),
            .goal = phrase("wireframe", "You can explain with similar triangles why the computer divides by depth."),
            .buildsOn = {"wireframe/transform"},
            .openingShare = 0.08,
            .options = {Option::choice("projection", phrase("wireframe", "Projection"),
                                       {{"perspective", phrase("wireframe", "Perspective")},
                                        {"parallel", phrase("wireframe", "Parallel")}}),
                        Option::whatIf("noClipping", phrase("wireframe", "nothing is clipped"))},
            .exercises = projectExercises(),
            .stops = tour(),
            .scenes = {{twoPyramids}},
            .prepare = stageOf<Prepared, ProjectRun>,
            .edit = moveHandle};
}

} // namespace sightline::wireframe
