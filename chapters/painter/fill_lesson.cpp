#include "chapters/lesson/wording.h"
#include "chapters/painter/chapter.h"
#include "chapters/painter/fill_figure.h"
#include "renderers/painter/flat_shading.h"

namespace sightline::painter {
namespace {

enum CodeLine : std::uint8_t { EachTriangle = 1, Shade = 3, FindEdges = 5, FillPixel = 7, EdgeRuleLine = 9 };

constexpr Rgb background = rgb(0x0D1117);
constexpr Rgb paint = rgb(0x8FE6CF);
/// The triangles are two sides of a pyramid, turned so far to the left and to the right.
constexpr int faceDegrees = 35;

Text nameOf(int triangle) { return QString(triangle == 0 ? "ABC" : "ACD"); }
/// From above, with the viewer in the south.
Vec2 directionOf(int degrees) { return directionAt(degrees - 90); }
int facingOf(int triangle) { return triangle == 0 ? -faceDegrees : faceDegrees; }

Scene noScene() { return {Mesh(), {.focus = {Vec3(0), Vec3(1)}}}; }

struct Prepared {
    explicit Prepared(const Setup& /*setup*/) {}
};

class FillRun final : public Run {
public:
    FillRun(const Prepared& /*prepared*/, const State& state)
        : m_figure(state), m_rule(static_cast<EdgeRule>(state.settings["rule"])), m_light(state.settings["light"]),
          m_triangles(1 + state.settings["neighbour"]) {
        for (int triangle = 0; triangle < m_triangles; ++triangle) {
            const std::vector<FillFigure::Row> rows = m_figure.rowsOf(triangle, m_rule);
            m_steps.push_back({.triangle = triangle, .edges = {.y = none}});
            m_steps.insert(m_steps.end(), rows.begin(), rows.end());
            m_phases.push_back({phrase("painter", "Shading"), 1});
            m_phases.push_back({phrase("painter", "Row %1 of %2"), sizeOf(rows)});
        }
    }

    Outline outline() const override { return {.phases = m_phases}; }

    View viewAt(Position at, Progress& /*progress*/) const override {
        View view{.frame = Frame(m_figure.size),
                  .diagram = {.plan = m_figure.grid(), .hasEye = false},
                  .codeLine = EachTriangle};
        const FillFigure::Row* current = at.step > 0 ? &m_steps[at.step - 1] : nullptr;
        if (current != nullptr)
            view.substeps = Substeps::upTo(at.substep, std::max(1, current->columns.count()));
        view.substepLabel = phrase("painter", "Pixel %1 of %2");

        Buffer<std::uint8_t> writes(m_figure.size);
        int written = 0;
        for (int step = 1; step <= at.step; ++step) {
            const FillFigure::Row& row = m_steps[step - 1];
            const Rgb colour = colourOf(row.triangle);
            const int count = std::min(row.columns.count(), step == at.step ? view.substeps.done : row.columns.count());
            for (Pixel pixel{row.columns.begin, row.edges.y}; pixel.x < row.columns.begin + count; ++pixel.x) {
                view.frame[pixel] = colour;
                ++writes[pixel];
            }
            written += count;
        }
        showPainted(view, current != nullptr ? current->triangle : none);
        const auto [twice, gaps] = markFaults(view, writes, at.step - (view.substeps.areComplete() ? 0 : 1));

        view.diagram.insets = {lightInset(current != nullptr ? current->triangle : 0)};
        if (current == nullptr)
            view.caption =
                phrase("painter", "A triangle’s corners can lie anywhere, but a pixel is either filled or not. "
                                  "What counts is the dot at its centre.");
        else if (isShading(*current))
            explainShading(view, current->triangle);
        else
            explainRow(view, *current);
        if (m_triangles == 2 && at.step == sizeOf(m_steps) && view.substeps.areComplete())
            view.caption = conclusion(twice, gaps);
        view.counters = {
            {"pixels", written, phrase("painter", "pixels filled"), phrase("painter", "one for each centre inside")},
            {"twice", twice, phrase("painter", "filled twice"), phrase("painter", "by both triangles")},
            {"gaps", gaps, phrase("painter", "gaps"), phrase("painter", "on the shared edge")}};
        return view;
    }

    std::vector<Touch> touchesOf(Pixel pixel) const override {
        std::vector<Touch> touches;
        for (int step = 1; step <= sizeOf(m_steps); ++step)
            if (const FillFigure::Row& row = m_steps[step - 1];
                row.edges.y == pixel.y && pixel.x >= row.columns.begin && pixel.x < row.columns.end)
                touches.push_back(
                    {step,
                     true,
                     {},
                     phrase("painter", "Its centre, at x = %1, lies between the edges of [%2](current), at %3 and %4.")
                         .with(Text::number(pixel.x + 0.5, 1), nameOf(row.triangle), Text::number(row.edges.left, 2),
                               Text::number(row.edges.right, 2))});
        return touches;
    }

    /// The nearest span in the row that was clicked.
    std::optional<int> stepOf(const Gesture& click) const override {
        std::optional<int> nearest;
        double nearestDistance = infinity;
        for (int step = 1; click.place && step <= sizeOf(m_steps); ++step) {
            const raster::RowCrossed& edges = m_steps[step - 1].edges;
            const Vec2 point = m_figure.onScreen(*click.place);
            const double distance = std::abs(point.x - std::clamp(point.x, edges.left, edges.right));
            if (edges.y != none && std::floor(point.y) == edges.y && distance < nearestDistance) {
                nearest = step;
                nearestDistance = distance;
            }
        }
        return nearest;
    }

private:
    static bool isShading(const FillFigure::Row& step) { return step.edges.y == none; }
    int angleOf(int triangle) const { return std::abs(m_light - facingOf(triangle)); }
    double brightness(int triangle) const {
        return brightnessOf({directionOf(facingOf(triangle)), 0}, {directionOf(m_light), 0});
    }
    Rgb colourOf(int triangle) const { return rgb(channelsOf(paint) * brightness(triangle)); }

    void showPainted(View& view, int current) const {
        Layer& plan = view.diagram.plan.overlay;
        plan.picture = view.frame;
        plan.pictureExtent = {m_figure.inPlan({0, m_figure.size.height}), m_figure.inPlan({m_figure.size.width, 0})};
        for (Rgb& colour : plan.picture.values) // Half see-through, so that the centres show.
            colour = (colour >> 1) & 0x7F7F7F7F;
        std::ranges::replace(view.frame.values, undrawn, background);

        for (int triangle = 0; triangle < m_triangles; ++triangle) {
            const std::array outline = m_figure.triangle(triangle);
            plan.loop(Role::Ink, m_figure.outlineInPlan(triangle))
                .weighted(triangle == current ? Weight::Strong : Weight::Normal);
            if (triangle == current)
                view.highlights.loop(Role::Ink, {outline.begin(), outline.end()}).faint().tinted(rgb(0xFFFFFF));
        }
        for (int corner = 0; corner < 2 + m_triangles; ++corner) {
            const Vec2 place = m_figure.inPlan(m_figure.corners[corner]);
            view.diagram.handles.push_back(
                {corner, place, Role::Ink, phrase("painter", "Corner %1").with(letterOf(corner))});
            plan.tag(Role::Ink, place, letterOf(corner)).towards(place - m_figure.inPlan(middleOf(m_figure.corners)));
        }
        view.diagram.legend = {{Role::Current, phrase("painter", "this row")},
                               {Role::Ink, phrase("painter", "corner to drag"), Shape::Kind::Dots}};
    }

    /// Frames the pixels that were filled twice, and those on the shared edge that both triangles have passed by.
    std::pair<int, int> markFaults(View& view, const Buffer<std::uint8_t>& writes, int finished) const {
        std::vector<Pixel> faults;
        for (int index = 0; index < writes.size.area(); ++index)
            if (writes.values[index] > 1)
                faults.push_back(writes.size.pixelAt(index));
        const int twice = sizeOf(faults);
        const bool isInSecond = finished > 0 && m_steps[finished - 1].triangle == 1;
        for (const Pixel pixel : isInSecond ? m_figure.pixelsOnSharedEdge() : std::vector<Pixel>())
            if (writes[pixel] == 0 && (finished == sizeOf(m_steps) || pixel.y <= m_steps[finished - 1].edges.y))
                faults.push_back(pixel);

        for (int fault = 0; fault < sizeOf(faults); fault += strideFor(sizeOf(faults), 200)) {
            const Vec2 corner(faults[fault].x, faults[fault].y);
            const Extent cell{m_figure.inPlan(corner), m_figure.inPlan(corner + 1.0)};
            view.diagram.plan.overlay.area(Role::Rejected, cell.corners()).strong();
            view.highlights.badge(Role::Rejected, corner + 0.5, pattern("%1×").with(writes[faults[fault]]));
        }
        if (!faults.empty())
            view.diagram.legend.push_back(
                {Role::Rejected, phrase("painter", "twice, or not at all"), Shape::Kind::Area});
        return {twice, sizeOf(faults) - twice};
    }

    Panel lightInset(int current) const {
        Panel panel{.extent = {{-4.6, -2.35}, {4.6, 1.05}},
                    .share = 0.3,
                    .title = phrase("painter", "The two faces from above, and the light")};
        Layer& layer = panel.overlay;
        for (int triangle = 0; triangle < m_triangles; ++triangle) {
            const Vec2 normal = directionOf(facingOf(triangle));
            const Vec2 middle = leftOf(normal) * (triangle == 0 ? -1.3 : 1.3) - Vec2(0, 0.55);
            const Vec2 end = 2.0 * middle + Vec2(0, 0.55);
            layer.line(Role::Ink, {0, -0.55}, end).heavy().tinted(colourOf(triangle));
            layer.name(Role::Ink, end, nameOf(triangle)).faint().towards({end.x, 0});
            if (triangle != current)
                continue;
            const Vec2 light = directionOf(m_light);
            std::vector<Vec2> wedge{middle};
            for (int piece = 0; piece <= 12; ++piece)
                wedge.push_back(
                    middle + directionAt(glm::mix(1.0 * facingOf(triangle), 1.0 * m_light, piece / 12.0) - 90) * 1.4);
            layer.area(Role::Current, wedge);
            layer.arrow(Role::Ink, middle, middle + normal * 2.1);
            layer.line(Role::Light, middle, middle + light * 2.2);
            layer.dot(Role::Light, middle + light * 2.2).heavy().tinted(rgb(0xFFE066));
            layer.tag(Role::Current, glm::mix(middle, wedge[7], 0.6), pattern("%1°").with(angleOf(triangle)))
                .towards({triangle == 0 ? 1 : -1, 0});
        }
        return panel;
    }

    void explainShading(View& view, int triangle) const {
        view.codeLine = Shade;
        const int ambient = qRound(100 * ambientLight);
        view.caption =
            (angleOf(triangle) >= 90
                 ? phrase("painter", "[Triangle %1](current) is turned %2° away from the [light](light), so it "
                                     "gets none. It keeps the %3% that all faces have.")
                 : phrase("painter", "The [light](light) meets [triangle %1](current) at %2° from straight on. "
                                     "All its pixels get one brightness: %3% + %4% × cos %2° ≈ [%5%](current)."))
                .with(nameOf(triangle), angleOf(triangle), ambient, 100 - ambient, qRound(100 * brightness(triangle)));
        view.highlights
            .badge(Role::Current,
                   (m_figure.corners[0] + m_figure.corners[1 + triangle] + m_figure.corners[2 + triangle]) / 3.0,
                   phrase("lesson", "%1%").with(qRound(100 * brightness(triangle))))
            .tinted(colourOf(triangle));
    }

    void explainRow(View& view, const FillFigure::Row& row) const {
        const double y = row.edges.y + 0.5;
        const int filled = std::min(view.substeps.done, row.columns.count());
        const Text left = Text::number(row.edges.left, 2);
        const Text right = Text::number(row.edges.right, 2);
        Layer& plan = view.diagram.plan.overlay;
        plan.line(Role::Current, m_figure.inPlan({0, y}), m_figure.inPlan({m_figure.size.width, y})).faint();
        plan.line(Role::Current, m_figure.inPlan({row.edges.left, y}), m_figure.inPlan({row.edges.right, y})).strong();
        Shape& centres = plan.dots(Role::Current, {}).strong();
        for (int x = 0; x < filled && m_figure.size.width <= 48; ++x)
            centres.points.push_back(m_figure.inPlan({row.columns.begin + x + 0.5, y}));
        plan.tag(Role::Current, m_figure.inPlan({row.edges.left, y}), left).towards({-1, 0});
        plan.tag(Role::Current, m_figure.inPlan({row.edges.right, y}), right);
        if (filled > 0)
            view.highlights
                .loop(Role::Current,
                      Extent{{row.columns.begin, row.edges.y}, {row.columns.begin + filled, y + 0.499}}.corners())
                .strong();

        const Text tie = captionOfTie(row.edges);
        view.codeLine = !view.substeps.areComplete() ? FillPixel : tie.isEmpty() ? FindEdges : EdgeRuleLine;
        view.caption = phrase("painter", "The [row at y = %1](current) enters %2 at x = %3 and leaves it at %4.")
                           .with(Text::number(y, 1), nameOf(row.triangle), left, right)
                           .then(tie)
                           .then(view.substeps.areComplete()
                                     ? plural("painter", "That fills [%1 pixel(s)](current).").with(filled)
                                     : phrase("painter", "The centre at %1 is inside, so its pixel is filled.")
                                           .with(Text::number(row.columns.begin + std::max(1, filled) - 0.5, 1)));
    }

    Text conclusion(int twice, int gaps) const {
        if (gaps > 0)
            return plural("painter", "Both triangles have left out the centres on their shared edge. The background "
                                     "shines through in [%1 pixel(s)](rejected).")
                .with(gaps);
        if (twice > 0)
            return plural("painter", "Both triangles are done, and [%1 pixel(s)](rejected) were filled twice.")
                .with(twice);
        return phrase("painter", "Both triangles are done, with no pixel left out or filled twice. The [light](light) "
                                 "makes ABC %1% bright, and ACD %2%.")
            .with(qRound(100 * brightness(0)), qRound(100 * brightness(1)));
    }

    Text captionOfTie(const raster::RowCrossed& edges) const {
        const auto isOnCentre = [](double x) { return std::abs(x - std::floor(x) - 0.5) < 1e-3; };
        if (!isOnCentre(edges.left) && !isOnCentre(edges.right))
            return {};
        if (m_rule != EdgeRule::TopLeft)
            return m_rule == EdgeRule::Both ? phrase("painter", "A centre right on an edge is taken.")
                                            : phrase("painter", "A centre right on an edge is left out.");
        return isOnCentre(edges.right) ? phrase("painter", "A centre on a right edge is left to the neighbour.")
                                       : phrase("painter", "A centre on a left edge counts as inside.");
    }

    FillFigure m_figure;
    EdgeRule m_rule;
    int m_light;
    int m_triangles;
    std::vector<FillFigure::Row> m_steps; ///< For each triangle its shading, which has no row, and then its rows.
    std::vector<Phase> m_phases;
};

QList<TourStop> tour() {
    return {{phrase("painter", "One brightness for a face"), {1}},
            {phrase("painter", "Row by row"), {1}, {}, 9},
            {phrase("painter", "Who gets the edge?"), {14}},
            {phrase("painter", "What if nobody takes the edge?"), {Position::last}, {{"rule", 2}}},
            {phrase("painter", "Light from the other side"), {Position::last}, {{"light", 50}}}};
}

} // namespace

Lesson fillLesson() {
    return {.id = "painter/fill",
            .tab = phrase("painter", "Filling"),
            .title = phrase("painter", "Which pixels belong to a triangle?"),
            .goal = phrase("painter", "You can fill a triangle row by row, and say who gets a pixel on a shared edge."),
            .buildsOn = {"wireframe/edges"},
            .hasEye = false,
            .size = FillFigure::usualSize,
            .openingShare = 0.3,
            .options = {Option::choice("rule", phrase("painter", "A centre on the edge goes to"),
                                       {{"one", phrase("painter", "One side")},
                                        {"both", phrase("painter", "Both")},
                                        {"neither", phrase("painter", "Neither")}}),
                        Option::number("light", phrase("painter", "Direction of the light"), -90, -15, 90)
                            .shownAs(pattern("%1°")),
                        Option::toggle("neighbour", phrase("painter", "A second triangle"), true)},
            .exercises = fillExercises(),
            .stops = tour(),
            .scenes = {{noScene}},
            .prepare = stageOf<Prepared, FillRun>,
            .edit = moveHandle};
}

} // namespace sightline::painter
