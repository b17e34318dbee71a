#include "chapters/diagram/insets.h"
#include "chapters/diagram/plan.h"
#include "chapters/wireframe/chapter.h"
#include "chapters/wireframe/edges_scenes.h"
#include "chapters/wireframe/line_steps.h"
#include "chapters/wireframe/near_plane.h"
#include "chapters/wireframe/two_readings.h"
#include "renderers/raster/fill.h"

namespace sightline::wireframe {
namespace {

enum CodeLine : std::uint8_t { EachEdge = 1, SkipBehind = 3, SkipBeside = 8, LightPixel = 10 };

struct Prepared {
    explicit Prepared(const Setup& setup) : edges(edgesOf(setup.scene.mesh())), plan(planOf(setup.scene)) {
        addPartNames(plan, setup.scene.mesh());
    }

    std::vector<Edge> edges;
    Panel plan;
};

class EdgesRun final : public Run {
public:
    EdgesRun(const Prepared& prepared, const State& state)
        : m_edges(prepared.edges), m_plan(prepared.plan), m_mesh(state.scene().mesh()), m_ruler(state.scene()),
          m_projection(projectionOf(state)), m_settings(state.settings),
          m_lens{.clipping = m_settings["noClipping"] == 0},
          m_lines{0, sizeOf(m_edges), state.size,
                  [this](int edge) { return projectEdge(m_edges[edge], m_projection, m_lens); },
                  [this, coloured = m_settings["colours"] != 0 && !wantsBeam()](int edge) {
                      return coloured ? lineColourOf(m_mesh, m_edges[edge].polygon) : phosphor;
                  }},
          m_twin(m_settings["twoReadings"] != 0 ? twinOf(m_mesh, m_projection) : std::nullopt) {
        raster::DrawList faces(m_mesh, m_projection);
        faces.addAll();
        m_filledPixels = raster::coveredPixels(faces);
    }

    Outline outline() const override {
        Outline outline{.phases = {m_lines.phase()}, .facts = {{"edges", m_edges.size()}}};
        if (wantsBeam() && !hasBeam())
            outline.notes.append(
                phrase("wireframe",
                       "A beam could not trace more than %1 edges in time, so these are drawn with pixels.")
                    .with(Layer::shapeLimit));
        if (m_settings["twoReadings"] != 0 && !m_twin)
            outline.notes.append(phrase(
                "wireframe",
                "Two readings need one small body, some way in front of the eye. Choose the cube as the scene."));
        return outline;
    }

    View viewAt(Position at, Progress& /*progress*/) const override {
        View view{.diagram = diagramBefore(at.step), .codeLine = EachEdge};
        const LineSteps::Count count = m_lines.draw(view, at);
        if (m_twin && count.finished == m_lines.count()) {
            view.highlights = {};
            view.caption = phrase(
                "wireframe", "Which face is in front? Both bodies have their corners on the same lines of sight, "
                             "so both give exactly these lines. Only with the hidden edges left out could you tell.");
        } else if (at.step > 0 && count.finished == m_lines.count() && !hasBeam()) {
            view.caption = phrase("wireframe", "The last edge is done. The lines took [%1 pixels](done); filling the "
                                               "faces would take %2. The budget for one picture is %3.")
                               .with(count.pixels, m_filledPixels, m_settings["budget"]);
        } else if (at.step > 0) {
            explainEdge(view, at.step - 1);
        } else {
            view.caption = phrase("wireframe",
                                  "The screen is empty. The scene is a list of %1 edges, each with two ends in space.")
                               .with(m_edges.size());
        }
        view.counters = {{"edges", count.finished, phrase("wireframe", "edges done"),
                          phrase("wireframe", "in any order"), partOf(count.finished, sizeOf(m_edges))}};
        if (hasBeam())
            showBeam(view, count.finished);
        else
            showBudget(view, count.pixels);
        if (m_twin)
            addReadings(view, m_mesh, *m_twin, m_projection);
        return view;
    }

    std::vector<Touch> touchesOf(Pixel pixel) const override {
        std::vector<Touch> touches = m_lines.touchesOf(pixel, m_ruler);
        for (Touch& touch : touches)
            if (hasBeam())
                touch.sentence =
                    phrase("wireframe", "This screen has no pixels. The beam passed here along [edge %1](current).")
                        .with(touch.step);
        return touches;
    }

    std::optional<int> stepOf(const Gesture& click) const override {
        if (!click.place || m_edges.empty())
            return {};
        const auto distance = [&](const Edge& edge) { return distanceToSegment(*click.place, edge.from, edge.to); };
        return static_cast<int>(std::ranges::min_element(m_edges, {}, distance) - m_edges.begin()) + 1;
    }

private:
    bool wantsBeam() const { return m_settings["screen"] == 1; }
    bool hasBeam() const { return wantsBeam() && m_lines.count() <= Layer::shapeLimit; }

    /// The lines take the place of the pixels, and are as sharp as the window can draw them.
    void showBeam(View& view, int finished) const {
        view.frame = Frame(m_projection.size, screenColour);
        Shape trace{.tint = rgb(0xD8FFE4)};
        for (int edge = 0; edge < finished; ++edge)
            if (const Line line = m_lines.lineOf(edge); line.fate == Line::Fate::Drawn)
                trace.addLine(line.screen[0], line.screen[1]);
        const Shape glow{.weight = Weight::Heavy, .tint = rgb(0x14532D), .points = trace.points};
        view.highlights.shapes.insert(view.highlights.shapes.begin(), {glow, trace});
        view.substepLabel = view.substepLabel.isEmpty() ? Text() : phrase("wireframe", "Stretch %1 of %2");
        view.counters.push_back({"lines", sizeOf(trace.points) / 2, phrase("wireframe", "lines so far"),
                                 phrase("wireframe", "4 numbers each")});
        view.counters.push_back(
            {"pixels", 0, phrase("wireframe", "pixels touched"), phrase("wireframe", "this screen has none")});
    }

    void showBudget(View& view, std::int64_t pixels) const {
        const int budget = m_settings["budget"];
        const auto barOf = [&](std::int64_t cost, const Text& name) {
            return MeterItem{static_cast<double>(cost), cost > budget ? Role::Rejected : Role::Done,
                             (cost > budget ? phrase("wireframe", "%1: %2 of the budget, too slow")
                                            : phrase("wireframe", "%1: %2 of the budget"))
                                 .with(name, percent(cost, budget))};
        };
        view.diagram.insets = {meterInset(
            {barOf(pixels, phrase("wireframe", "Lines")), barOf(m_filledPixels, phrase("wireframe", "Faces"))},
            budget)};
        view.diagram.insets[0].title = phrase("wireframe", "Budget: %1 pixels for each picture").with(budget);
        view.counters.push_back(
            {"pixels", pixels, phrase("wireframe", "pixels touched"), phrase("wireframe", "by the lines so far")});
        view.counters.push_back({"filledPixels", m_filledPixels, phrase("wireframe", "if faces were filled"),
                                 phrase("wireframe", "pixels, for the whole picture")});
    }

    Diagram diagramBefore(int step) const {
        Diagram diagram{.plan = m_plan,
                        .legend = {{Role::Current, phrase("wireframe", "this edge")},
                                   {Role::Done, phrase("wireframe", "edges done")},
                                   nearPlaneLegend(),
                                   viewEdgesLegend()}};
        addViewEdges(diagram.plan, m_projection);
        Layer& overlay = diagram.plan.overlay;
        addNearPlane(overlay, m_projection);
        Shape& done = overlay.lines(Role::Done);
        for (int edge = 0; edge + 1 < step; edge += strideFor(sizeOf(m_edges)))
            done.addLine(m_edges[edge].from, m_edges[edge].to);
        return diagram;
    }

    void explainEdge(View& view, int index) const {
        const Edge& edge = m_edges[index];
        const Line line = m_lines.lineOf(index);
        if (line.fate != Line::Fate::Drawn) {
            Layer& plan = view.diagram.plan.overlay;
            plan.line(Role::Current, edge.from, edge.to).strong();
            plan.dots(Role::Current, {edge.from, edge.to});
            view.caption =
                phrase("wireframe", "[Edge %1](current) is next.").with(index + 1).then(fateOf(line, view.substeps));
            view.codeLine = line.fate == Line::Fate::Behind ? SkipBehind : SkipBeside;
            return;
        }

        // The sum is shown for the end that is nearer to the middle of the picture.
        const auto offCentre = [&](int end) {
            return glm::length((line.screen[end] - m_projection.centre) / m_projection.centre);
        };
        const int p = offCentre(0) <= offCentre(1) ? 0 : 1;
        showEnds(view, edge, line, p);
        view.caption = captionOf(index + 1, line, line.view[p], view.substeps);
        view.codeLine = LightPixel;
    }

    void showEnds(View& view, const Edge& edge, const Line& line, int p) const {
        Layer& plan = view.diagram.plan.overlay;
        const Vec2 end = m_projection.worldFromView(line.view[p]);
        const Vec2 otherEnd = m_projection.worldFromView(line.view[1 - p]);
        const Vec2 onAxis = end - Vec2(m_projection.right) * line.view[p].x;
        plan.line(Role::Current, m_projection.eye, end).faint();
        plan.line(Role::Ink, m_projection.eye, onAxis).addLine(onAxis, end);
        if (line.cutAtNearPlane)
            plan.line(Role::Rejected, edge.from, edge.to).strong();
        plan.line(Role::Current, end, otherEnd).strong();
        plan.dots(Role::Current, {end, otherEnd}).strong();
        plan.tag(Role::Current, end, QString("P"));
        plan.tag(Role::Current, otherEnd, QString("Q"));
        plan.tag(Role::Ink, glm::mix(Vec2(m_projection.eye), onAxis, 0.5),
                 phrase("wireframe", "depth %1").with(m_ruler(line.view[p].z)));
        plan.tag(Role::Ink, glm::mix(onAxis, end, 0.5), m_ruler(std::abs(line.view[p].x)));
        view.highlights.tag(Role::Current, line.screen[p], QString("P"));
        view.highlights.tag(Role::Current, line.screen[1 - p], QString("Q"));
    }

    Text captionOf(int step, const Line& line, Vec3 point, Substeps pixels) const {
        const double focalLength = rounded(m_projection.focalLength, 0);
        const double depth = m_ruler.shown(point.z);
        const double x = m_projection.centre.x + (depth == 0 ? 0 : focalLength * m_ruler.shown(point.x) / depth);
        const Text sum =
            (point.x < 0
                 ? phrase("wireframe", "End [P](current) of edge %1 lies %2 to the left at depth %3. With the middle "
                                       "at %4 and f = %5, it lands at x = %4 − %5 × %2 ÷ %3 ≈ [%6](current).")
                 : phrase("wireframe", "End [P](current) of edge %1 lies %2 to the right at depth %3. With the middle "
                                       "at %4 and f = %5, it lands at x = %4 + %5 × %2 ÷ %3 ≈ [%6](current)."))
                .with(step, m_ruler(std::abs(point.x)), m_ruler(point.z),
                      Text::number(m_projection.centre.x, m_projection.size.width % 2), Text::number(focalLength, 0),
                      Text::number(x, 0));
        const Text drawing =
            hasBeam() ? phrase("wireframe", "The beam is steered straight along the line.") : fateOf(line, pixels);
        return (line.cutAtNearPlane ? phrase("wireframe", "The part [behind the near plane](rejected) is cut off.")
                                    : Text())
            .then(sum)
            .then(drawing);
    }

    const std::vector<Edge>& m_edges;
    const Panel& m_plan;
    const Mesh& m_mesh;
    Ruler m_ruler;
    Projection m_projection;
    Settings m_settings;
    Lens m_lens;
    LineSteps m_lines;
    std::optional<Mesh> m_twin;
    std::int64_t m_filledPixels = 0;
};

QList<TourStop> tour() {
    return {
        {phrase("wireframe", "Lines fit the budget"), {Position::last}},
        {phrase("wireframe", "Divide by depth"), {Position::opening}},
        {phrase("wireframe", "Cut off what is behind the eye"), {22}},
        {.title = phrase("wireframe", "A screen without pixels"),
         .at = {0},
         .settings = {{"screen", 1}},
         .playsTo = Position::last,
         .scene = "landscape"},
        {.title = phrase("wireframe", "One drawing, two cubes"), .settings = {{"twoReadings", 1}}, .scene = "cube"}};
}

} // namespace

Lesson edgesLesson() {
    return {.id = "wireframe/edges",
            .tab = phrase("wireframe", "Edges"),
            .title = phrase("wireframe", "How do a few lines become a body?"),
            .goal = phrase("wireframe", "You can say what drawing only the edges saves, and what it loses."),
            .buildsOn = {"wireframe/project"},
            .openingShare = 0.81,
            .options = {Option::choice(
                            "screen", phrase("wireframe", "Screen"),
                            {{"pixels", phrase("wireframe", "Pixels")}, {"vector", phrase("wireframe", "Vector")}}),
                        Option::whatIf("twoReadings", phrase("wireframe", "we read a cube two ways")).leadingTo("cube"),
                        Option::number("budget", phrase("wireframe", "Pixel budget"), 250, 4000, 64'000).tuckedAway(),
                        Option::toggle("colours", phrase("wireframe", "A colour for each body"), true).tuckedAway(),
                        Option::whatIf("noClipping", phrase("wireframe", "nothing is clipped")).tuckedAway()},
            .exercises = edgesExercises(),
            .stops = tour(),
            .scenes = edgesScenes(),
            .prepare = stageOf<Prepared, EdgesRun>};
}

} // namespace sightline::wireframe
