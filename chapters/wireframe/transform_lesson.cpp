#include "chapters/diagram/insets.h"
#include "chapters/diagram/plan.h"
#include "chapters/scenes/modeller.h"
#include "chapters/scenes/textures.h"
#include "chapters/wireframe/chapter.h"
#include "chapters/wireframe/line_steps.h"
#include "chapters/wireframe/named_body.h"
#include "chapters/wireframe/near_plane.h"

namespace sightline::wireframe {
namespace {

enum CodeLine : std::uint8_t { TurnCorners = 1, TurnX = 2, TurnY = 3, MoveX = 5, Draw = 8 };

Scene glider() {
    const Vec3 nose(3, 0, 1);
    const Vec3 leftWing(-1, 2, 1);
    const Vec3 fin(-2, 0, 2);
    const Vec3 rightWing(-1, -2, 1);
    const Vec3 keel(1, 0, 0);
    Mesh mesh;
    scenes::Modeller model(mesh);
    model.coloured(scenes::teal).polygon({nose, leftWing, fin}).polygon({nose, fin, rightWing});
    model.polygon({leftWing, nose, keel}).polygon({nose, rightWing, keel});
    model.polygon({fin, leftWing, keel}).polygon({rightWing, fin, keel});
    return {std::move(mesh),
            {.start = {.eye = {1.5, -4.4, 8}, .pitchDegrees = -53, .fovDegrees = 76},
             .eyeHeight = 1.6,
             .focus = {{-5.4, -4.4, 0}, {8, 7.2, 0}}}};
}

struct Prepared {
    explicit Prepared(const Setup& setup) : body(setup.scene.mesh()), plan(planOf(setup.scene)) {
        const Box bounds = setup.scene.mesh().bounds();
        unit = std::pow(10, std::floor(std::log10(std::min(setup.scene.setting().eyeHeight, bounds.diagonal() / 6))));
        // About a distant origin, the scene would swing out of view.
        if (glm::length(Vec2(bounds.centre())) > bounds.diagonal() / 4)
            origin = {glm::round(Vec2(bounds.centre()) / unit) * unit, 0};
        if (glm::length(plan.extent.size()) < 60 * unit)
            addSquaredPaper(plan.overlay, plan.extent, unit);
        addAxes(plan.overlay, plan.extent, origin);
        for (const Vec2 mark : {Vec2(-5 * unit, 0), Vec2(0, 5 * unit)})
            plan.overlay.name(Role::Pending, Vec2(origin) + mark, Ruler(setup.scene)(mark.x + mark.y))
                .faint()
                .towards({-1, -1});
    }

    NamedBody body;
    Panel plan;
    double unit; ///< The power of ten in which a move is counted.
    Vec3 origin{0};
};

class TransformRun final : public Run {
public:
    TransformRun(const Prepared& prepared, const State& state)
        : m_body(prepared.body), m_plan(prepared.plan), m_ruler(state.scene()), m_projection(projectionOf(state)),
          m_degrees(state.settings["turn"]), m_turn(m_degrees), m_unit(prepared.unit), m_origin(prepared.origin),
          m_move{{state.settings["move"] * m_unit, 0, 0}}, m_turnPass(state.settings["moveFirst"]),
          m_places(transformed()),
          m_lines{2 * count(), sizeOf(m_body.edges), state.size,
                  [this](int edge) { return projectEdge(m_body.edgeBetween(m_places[2], edge), m_projection); },
                  [](int /*edge*/) { return phosphor; }} {}

    Outline outline() const override {
        Outline outline{.phases = {{phrase("wireframe", "Turn corner %1 of %2"), count()},
                                   {phrase("wireframe", "Move corner %1 of %2"), count()},
                                   m_lines.phase()},
                        .facts = {{"corners", count()}, {"edges", m_lines.count()}, {"ends", 2 * m_lines.count()}}};
        std::swap(outline.phases[0], outline.phases[m_turnPass]);
        if (m_origin != Vec3(0))
            outline.notes.append(phrase("wireframe", "Here x and y are counted from the middle of the scene."));
        return outline;
    }

    View viewAt(Position at, Progress& /*progress*/) const override {
        View view{.diagram = {.plan = m_plan}, .codeLine = TurnCorners};
        const LineSteps::Count lines = m_lines.draw(view, at);
        const int edge = m_lines.edgeAt(at.step);
        // Before the first step, and while edges are drawn, no corner is current.
        const int pass = edge != none ? 1 : std::max(0, at.step - 1) / std::max(1, count());
        const int corner = edge != none ? count() : at.step - 1 - pass * count();
        projectAxes(view.highlights);
        addBodies(view, pass, corner, edge);
        if (edge != none)
            explainEdge(view, edge);
        else if (corner != none)
            explainCorner(view, pass, corner, at.substep);
        else
            view.caption = phrase("wireframe", "This body is a list of %1 corners and a list of %2 edges. Only the "
                                               "corners will change; an edge just says which two it joins.")
                               .with(count(), m_lines.count());
        view.diagram.insets = {cornerList(pass, corner, edge, view.substeps), edgeList(edge)};

        const int placed = std::min(at.step - (view.substeps.areComplete() ? 0 : 1), 2 * count());
        const int turned = std::clamp(placed - m_turnPass * count(), 0, count());
        const int moved = placed - turned;
        view.counters = {{"turned", turned, phrase("wireframe", "corners turned"),
                          phrase("wireframe", "4 products each"), partOf(turned, count())},
                         {"moved", moved, phrase("wireframe", "corners moved"), phrase("wireframe", "1 sum each"),
                          partOf(moved, count())},
                         {"edges", lines.finished, phrase("wireframe", "edges done"),
                          phrase("wireframe", "their list never changes"), partOf(lines.finished, m_lines.count())}};
        return view;
    }

    std::vector<Touch> touchesOf(Pixel pixel) const override { return m_lines.touchesOf(pixel, m_ruler); }

    std::optional<int> stepOf(const Gesture& click) const override {
        if (click.id != none || !click.place || count() == 0)
            return click.id != none ? std::optional(click.id) : std::nullopt;
        const int first = cornerNearestTo(*click.place, m_places[0]);
        const int last = cornerNearestTo(*click.place, m_places[2]);
        const bool isFirst = glm::distance(Vec2(m_places[0][first]), *click.place) <
                             glm::distance(Vec2(m_places[2][last]), *click.place);
        return 1 + (isFirst ? first : count() + last);
    }

private:
    int count() const { return sizeOf(m_body.corners); }

    std::array<std::vector<Vec3>, 3> transformed() const {
        std::array<std::vector<Vec3>, 3> places{m_body.corners};
        for (int pass = 0; pass < 2; ++pass) {
            places[pass + 1].reserve(count());
            for (const Vec3& corner : places[pass])
                places[pass + 1].push_back(pass == m_turnPass ? m_origin + m_turn(corner - m_origin) : m_move(corner));
        }
        return places;
    }

    bool isEndOf(int edge, int corner) const {
        return edge != none && (corner == m_body.edges[edge].from || corner == m_body.edges[edge].to);
    }

    Turn shownTurn() const {
        Turn turn = m_turn;
        turn.cosine = rounded(turn.cosine, 3);
        turn.sine = rounded(turn.sine, 3);
        return turn;
    }

    /// A corner after so many passes, as a reader gets it from the digits shown.
    Vec3 shownPlace(int corner, int passes) const {
        Vec3 place = m_body.corners[corner] - m_origin;
        for (int pass = 0;; ++pass) {
            place = {m_ruler.shown(place.x), m_ruler.shown(place.y), m_ruler.shown(place.z)};
            if (pass == passes)
                return place;
            place = pass == m_turnPass ? shownTurn()(place) : m_move(place);
        }
    }

    void addProjected(Shape& lines, const Edge& edge) const {
        if (const Line line = projectEdge(edge, m_projection); line.fate == Line::Fate::Drawn)
            lines.addLine(line.screen[0], line.screen[1]);
    }

    void projectAxes(Layer& image) const {
        Layer axes;
        for (const Vec3 along : {Vec3(20 * m_unit, 0, 0), Vec3(0, 20 * m_unit, 0)})
            addProjected(axes.lines(Role::Solid).faint(), {m_origin - along, m_origin + along, none});
        image.shapes.insert(image.shapes.begin(), axes.shapes.begin(), axes.shapes.end());
    }

    /// Sketches the body before this pass, and those of its edges whose two corners have been through it.
    void addBodies(View& view, int pass, int corner, int currentEdge) const {
        Layer& plan = view.diagram.plan.overlay;
        for (const int stage : {pass, pass + 1}) {
            const Role role = stage == pass ? Role::Pending : Role::Done;
            Shape inPlan{.role = role};
            Shape inImage{.role = Role::Guide, .tint = stage == pass ? rgb(0x8D9CB5) : rgb(0x70B0FF)};
            for (int index = 0; index < m_lines.count(); index += strideFor(m_lines.count(), 1000)) {
                if (stage > pass && m_body.edges[index].to > corner)
                    continue;
                const Edge edge = m_body.edgeBetween(m_places[stage], index);
                inPlan.addLine(edge.from, edge.to);
                if (currentEdge == none)
                    addProjected(inImage, edge);
            }
            plan.shapes.push_back(std::move(inPlan));
            view.highlights.shapes.push_back(std::move(inImage));
        }
        for (int other = 0; other < count() && m_body.isSmall(); ++other)
            if (other != corner && !isEndOf(currentEdge, other))
                plan.badge(other < corner ? Role::Done : Role::Pending,
                           m_places[other < corner ? pass + 1 : pass][other], m_body.nameOfCorner(other))
                    .faint();
        view.diagram.legend = {
            {Role::Pending, phrase("wireframe", "before")},
            {Role::Done, pass == m_turnPass ? phrase("wireframe", "turned") : phrase("wireframe", "moved")},
            {Role::Current, phrase("wireframe", "this step")}};
    }

    void explainCorner(View& view, int pass, int corner, int substep) const {
        const bool turns = pass == m_turnPass;
        const Vec3 from = m_places[pass][corner];
        const Vec3 to = m_places[pass + 1][corner];
        view.substeps = Substeps::upTo(substep, turns ? 2 : 1);
        view.substepLabel = phrase("wireframe", "Sum %1 of %2");
        view.codeLine = !turns ? MoveX : view.substeps.areComplete() ? TurnY : TurnX;

        Layer& plan = view.diagram.plan.overlay;
        if (turns)
            plan.line(Role::Current, from, m_origin).faint().addLine(m_origin, to);
        Shape& inPlan = plan.lines(Role::Current).strong();
        Shape& inImage = view.highlights.lines(Role::Current).strong();
        constexpr int pieces = 18;
        const auto onWay = [&](double share) {
            return turns ? m_origin + Turn(m_degrees * share)(from - m_origin) : glm::mix(from, to, share);
        };
        for (int piece = 0; piece < pieces; ++piece) {
            const Edge stretch{onWay(1.0 * piece / pieces), onWay((piece + 1.0) / pieces), none};
            inPlan.addLine(stretch.from, stretch.to);
            addProjected(inImage, stretch);
        }
        plan.dot(Role::Current, from);
        plan.badge(Role::Current, to, m_body.nameOfCorner(corner));
        nameInImage(view.highlights, to, corner);
        view.caption = turns ? captionOfTurn(pass, corner, view.substeps) : captionOfMove(pass, corner);
    }

    void nameInImage(Layer& image, Vec3 place, int corner) const {
        if (const Vec3 view = m_projection.viewFromWorld(place); view.z > m_projection.nearDepth)
            image.badge(Role::Current, m_projection.screenFromView(view), m_body.nameOfCorner(corner));
    }

    Text captionOfTurn(int pass, int corner, Substeps sums) const {
        const Vec3 from = shownPlace(corner, pass);
        const Vec3 to = shownPlace(corner, pass + 1);
        const Text x = bracketed(m_ruler(from.x), from.x);
        const Text y = bracketed(m_ruler(from.y), from.y);
        const Text cosine = bracketed(Text::number(m_turn.cosine, 3), shownTurn().cosine);
        const Text sine = bracketed(Text::number(m_turn.sine, 3), shownTurn().sine);
        return phrase("wireframe", "[Corner %1](current) turns by %2°, whose cosine is %3 and sine %4.")
            .with(m_body.nameOfCorner(corner), m_degrees, Text::number(m_turn.cosine, 3), Text::number(m_turn.sine, 3))
            .then(phrase("wireframe", "New x = %1 × %3 − %2 × %4 ≈ [%5](current).")
                      .with(x, y, cosine, sine, m_ruler(to.x)))
            .then(sums.areComplete() ? phrase("wireframe", "New y = %1 × %4 + %2 × %3 ≈ [%5](current).")
                                           .with(x, y, cosine, sine, m_ruler(to.y))
                                     : Text());
    }

    Text captionOfMove(int pass, int corner) const {
        return phrase("wireframe",
                      "[Corner %1](current) moves along the x axis: new x = %2 %3 %4 = [%5](current). Its y "
                      "and z stay as they are.")
            .with(m_body.nameOfCorner(corner), m_ruler(shownPlace(corner, pass).x),
                  QString(m_move.by.x < 0 ? "−" : "+"), m_ruler(std::abs(m_move.by.x)),
                  m_ruler(shownPlace(corner, pass + 1).x));
    }

    void explainEdge(View& view, int edge) const {
        const Body::Link& link = m_body.edges[edge];
        Layer& plan = view.diagram.plan.overlay;
        plan.line(Role::Current, m_places[2][link.from], m_places[2][link.to]).strong();
        for (const int end : {link.from, link.to}) {
            plan.badge(Role::Current, m_places[2][end], m_body.nameOfCorner(end));
            nameInImage(view.highlights, m_places[2][end], end);
        }
        view.codeLine = Draw;
        view.caption =
            phrase("wireframe", "[Edge %1](current) looks up where corners %2 and %3 are now, and joins them.")
                .with(m_body.nameOfEdge(edge), m_body.nameOfCorner(link.from), m_body.nameOfCorner(link.to))
                .then(fateOf(m_lines.lineOf(edge), view.substeps));
    }

    Panel cornerList(int pass, int current, int edge, Substeps sums) const {
        const Range shown = windowAround(edge != none ? m_body.edges[edge].from : current, count(), 5);
        std::vector<TableColumn> columns;
        for (int corner = shown.begin; corner < shown.end; ++corner) {
            Vec3 place = shownPlace(corner, corner <= current ? pass + 1 : pass);
            if (corner == current && !sums.areComplete())
                place.y = shownPlace(corner, pass).y;
            columns.push_back({isEndOf(edge, corner) ? Role::Current : roleInSequence(corner, current),
                               {m_body.nameOfCorner(corner), m_ruler(place.x), m_ruler(place.y), m_ruler(place.z)},
                               1 + pass * count() + corner});
        }
        Panel list = tableInset({Text(), QString("x"), QString("y"), QString("z")}, columns);
        list.title = phrase("wireframe", "List of corners");
        return list;
    }

    Panel edgeList(int current) const {
        const Range shown = windowAround(current, m_lines.count(), m_body.isSmall() ? 9 : 3);
        std::vector<TableColumn> columns;
        for (int edge = shown.begin; edge < shown.end; ++edge)
            columns.push_back({roleInSequence(edge, current), {m_body.nameOfEdge(edge)}, m_lines.stepOf(edge)});
        Panel list = tableInset({}, columns);
        list.title = phrase("wireframe", "List of edges");
        return list;
    }

    const NamedBody& m_body;
    const Panel& m_plan;
    Ruler m_ruler;
    Projection m_projection;
    int m_degrees;
    Turn m_turn;
    double m_unit;
    Vec3 m_origin;
    Move m_move;
    int m_turnPass;                            ///< 0 or 1; the other pass moves.
    std::array<std::vector<Vec3>, 3> m_places; ///< Of the corners: at first, and after each pass.
    LineSteps m_lines;
};

QList<TourStop> tour() {
    return {{phrase("wireframe", "Two lists make a body"), {0}},
            {phrase("wireframe", "Turn each corner"), {4}},
            {phrase("wireframe", "Move each corner"), {Position::opening}},
            {phrase("wireframe", "Join the corners"), {10}, {}, Position::last},
            {phrase("wireframe", "The other way round"), {10}, {{"moveFirst", 1}}}};
}

} // namespace

Lesson transformLesson() {
    return {.id = "wireframe/transform",
            .tab = phrase("wireframe", "Corners"),
            .title = phrase("wireframe", "How do you turn a body made of numbers?"),
            .goal = phrase("wireframe", "You can turn and move a corner, and say why the order matters."),
            .openingShare = 0.46,
            .options = {Option::number("turn", phrase("wireframe", "Turn"), -180, 60, 180).shownAs(pattern("%1°")),
                        Option::number("move", phrase("wireframe", "Move along x"), -5, 4, 6),
                        Option::toggle("moveFirst", phrase("wireframe", "Move first, then turn"), false)},
            .exercises = transformExercises(),
            .stops = tour(),
            .scenes = {{glider}},
            .prepare = stageOf<Prepared, TransformRun>};
}

} // namespace sightline::wireframe
