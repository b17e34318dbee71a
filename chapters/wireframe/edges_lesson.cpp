#include "chapters/diagram/plan.h"
#include "chapters/lesson/wording.h"
#include "chapters/scenes/modeller.h"
#include "chapters/scenes/textures.h"
#include "chapters/wireframe/chapter.h"
#include "chapters/wireframe/near_plane.h"
#include "renderers/raster/fill.h"
#include "renderers/wireframe/wireframe.h"

namespace sightline::wireframe {
namespace {

constexpr Rgb screenColour = rgb(0x0D1117);
constexpr Rgb phosphor = rgb(0x9CF2B8);

enum CodeLine : std::uint8_t { EachEdge = 1, SkipBehind = 3, SkipBeside = 8, LightPixel = 10 };

Scene bodies() {
    Mesh mesh;
    scenes::Modeller model(mesh);
    model.part("A").coloured(scenes::olive).pyramid({-3.6, 8.4, 0}, {2.8, 2.8, 3.8}, 12);
    model.part("B").coloured(scenes::teal).box({-0.5, 5.6, 0}, {1.1, 1.1, 1.1}, 30);
    model.part("C").coloured(scenes::straw).polygon({{-2.5, -1.2, 0}, {-1.7, -1.2, 0}, {-1.7, 6.2, 0}, {-2.5, 6.2, 0}});
    model.part("D")
        .coloured(scenes::violet)
        .box({3.1, 7.8, 0}, {2.8, 2.2, 1.9}, -38)
        .roof({3.1, 7.8, 1.9}, {2.8, 2.2, 1.3}, -38);
    model.part("E").coloured(scenes::rose).pyramid({1.4, -1.9, 0}, {1, 1, 1.3}, 0);
    return {std::move(mesh), {.start = {.eye = {0, 0, 1.4}, .fovDegrees = 70}, .eyeHeight = 1.4}};
}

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
          m_projection(projectionOf(state)), m_clipping(state.settings["noClipping"] == 0),
          m_coloured(state.settings["colours"] != 0) {
        raster::DrawList faces(m_mesh, m_projection);
        faces.addAll();
        m_filledPixels = raster::coveredPixels(faces);
    }

    Outline outline() const override {
        return {.phases = {{phrase("wireframe", "Edge %1 of %2"), sizeOf(m_edges)}},
                .facts = {{"edges", m_edges.size()}}};
    }

    View viewAt(Position at, Progress& /*progress*/) const override {
        View view{
            .frame = Frame(m_projection.size, screenColour), .diagram = diagramBefore(at.step), .codeLine = EachEdge};
        std::int64_t pixels = 0;
        for (int edge = 0; edge + 1 < at.step; ++edge) {
            const Line line = lineOf(edge);
            drawLine(line, colourOf(edge), view.frame);
            pixels += line.pixelCount();
        }
        if (at.step == 0) {
            view.caption = phrase("wireframe",
                                  "The screen is empty. The scene is a list of %1 edges, each with two ends in space.")
                               .with(m_edges.size());
        } else {
            drawCurrent(view, at);
            pixels += lineOf(at.step - 1).pixelCount() > 0 ? view.substeps.done : 0;
        }
        const int finished = at.step - (view.substeps.areComplete() ? 0 : 1);
        view.counters = {
            {"edges", finished, phrase("wireframe", "edges done"), phrase("wireframe", "in any order"),
             partOf(finished, sizeOf(m_edges))},
            {"pixels", pixels, phrase("wireframe", "pixels touched"), phrase("wireframe", "by the lines so far")},
            {"filledPixels", m_filledPixels, phrase("wireframe", "if faces were filled"),
             phrase("wireframe", "pixels, for the whole picture")}};
        return view;
    }

    std::vector<Touch> touchesOf(Pixel pixel) const override {
        std::vector<Touch> touches;
        Frame scratch(m_projection.size);
        for (int edge = 0; edge < sizeOf(m_edges); ++edge) {
            const Line line = lineOf(edge);
            drawLine(line, phosphor, scratch, [&](const PixelSet& set) {
                if (set.pixel == pixel)
                    touches.push_back(
                        {edge + 1, true, line.depthAt(pixel),
                         phrase("wireframe",
                                "The line of [edge %1](current) lit this pixel. The edge passes it at depth %2.")
                             .with(edge + 1, m_ruler(line.depthAt(pixel)))});
            });
        }
        return touches;
    }

    std::optional<int> stepOf(const Gesture& click) const override {
        if (!click.place || m_edges.empty())
            return {};
        const auto distance = [&](const Edge& edge) { return distanceToSegment(*click.place, edge.from, edge.to); };
        return static_cast<int>(std::ranges::min_element(m_edges, {}, distance) - m_edges.begin()) + 1;
    }

private:
    Line lineOf(int edge) const { return projectEdge(m_edges[edge], m_projection, m_clipping); }

    Rgb colourOf(int edge) const {
        return m_coloured ? mixed(m_mesh.materialOf(m_mesh.polygons[m_edges[edge].polygon]).colour, rgb(0xFFFFFF), 0.3)
                          : phosphor;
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

    void drawCurrent(View& view, Position at) const {
        const Edge& edge = m_edges[at.step - 1];
        const Line line = lineOf(at.step - 1);
        Layer& plan = view.diagram.plan.overlay;
        view.substeps = Substeps::upTo(at.substep, std::max(1, line.pixelCount()));
        if (line.fate != Line::Fate::Drawn) {
            plan.line(Role::Current, edge.from, edge.to).strong();
            plan.dots(Role::Current, {edge.from, edge.to});
            const bool isBehind = line.fate == Line::Fate::Behind;
            view.caption = (isBehind ? phrase("wireframe", "[Edge %1](current) lies behind the near plane, just in "
                                                           "front of the eye. It is skipped before any division.")
                                     : phrase("wireframe", "[Edge %1](current) is projected, but its line lands "
                                                           "outside the picture. No pixel is touched."))
                               .with(at.step);
            view.highlights.tag(Role::Current, m_projection.centre * Vec2(1, 0.1),
                                isBehind ? phrase("wireframe", "behind the eye")
                                         : phrase("wireframe", "outside the picture"));
            view.codeLine = isBehind ? SkipBehind : SkipBeside;
            return;
        }

        Pixel tip = line.first;
        int drawn = 0;
        if (view.substeps.done > 0)
            runUntil([&] {
                drawLine(line, colourOf(at.step - 1), view.frame, [&](const PixelSet& set) {
                    tip = set.pixel;
                    if (++drawn == view.substeps.done)
                        throw Stop{};
                });
            });
        view.substepLabel = phrase("wireframe", "Pixel %1 of %2");
        view.codeLine = LightPixel;

        // The sum is shown for the end that is nearer to the middle of the picture.
        const auto offCentre = [&](int end) {
            return glm::length((line.screen[end] - m_projection.centre) / m_projection.centre);
        };
        const int p = offCentre(0) <= offCentre(1) ? 0 : 1;
        showEnds(view, edge, line, p);
        const Vec2 tipCentre(tip.x + 0.5, tip.y + 0.5);
        view.highlights.line(Role::Current, {line.first.x + 0.5, line.first.y + 0.5}, tipCentre).strong();
        view.highlights.dot(Role::Current, tipCentre);
        view.caption = captionOf(at.step, line, line.view[p], view.substeps);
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
            pixels.areComplete()
                ? plural("wireframe", "The line to Q takes %1 pixel(s).").with(pixels.total)
                : phrase("wireframe", "The line has reached pixel %1 of %2.").with(pixels.done, pixels.total);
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
    bool m_clipping;
    bool m_coloured;
    std::int64_t m_filledPixels = 0;
};

QList<TourStop> tour() {
    return {{phrase("wireframe", "A list of edges"), {Position::last}},
            {phrase("wireframe", "Divide by depth"), {Position::opening}},
            {phrase("wireframe", "Cut off what is behind the eye"), {22}},
            {phrase("wireframe", "Edge by edge"), {0}, {}, Position::last},
            {phrase("wireframe", "What if nothing is clipped?"), {Position::last}, {{"noClipping", 1}}}};
}

} // namespace

Lesson edgesLesson() {
    return {.id = "wireframe/edges",
            .tab = phrase("wireframe", "Edges"),
            .title = phrase("wireframe", "How do a few lines become a body?"),
            .goal = phrase("wireframe", "You can work out where a point in space lands on the screen."),
            .openingShare = 0.81,
            .options = {Option::toggle("colours", phrase("wireframe", "A colour for each body"), true),
                        Option::whatIf("noClipping", phrase("wireframe", "nothing is clipped"))},
            .exercises = edgesExercises(),
            .stops = tour(),
            .preparedScene = bodies,
            .prepare = stageOf<Prepared, EdgesRun>};
}

} // namespace sightline::wireframe
