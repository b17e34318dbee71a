#include "chapters/bsp/chapter.h"
#include "chapters/bsp/five_ways.h"
#include "chapters/bsp/frame_run.h"
#include "chapters/bsp/scenes.h"
#include "chapters/diagram/insets.h"
#include "chapters/diagram/plan.h"
#include "chapters/lesson/painted_steps.h"

namespace sightline::bsp {
namespace {

enum CodeLine : std::uint8_t { FirstWay = 1, ObjectOrder = 9, Model = 11 };
enum Step : std::uint8_t { OrderStep = ways + 1, DatesStep };
enum Measure : std::uint8_t { Time, Walls, Pixels, Bytes };

constexpr double millisecondsPerFrame = 1000 / 30.0;

class WhyRun final : public Run {
public:
    WhyRun(const WaysStage& prepared, const State& state) : m_stage(prepared), m_state(state), m_drawings(ways) {
        inParallel({0, ways}, 1,
                   [&](Range one) { m_drawings[one.begin] = drawIn(static_cast<Way>(one.begin), prepared, state); });
    }

    Outline outline() const override {
        return {.phases = {{phrase("bsp", "Way %1 of %2"), ways},
                           {phrase("bsp", "Which loop?")},
                           {phrase("bsp", "Who, and when?")}}};
    }

    View viewAt(Position at, Progress& /*progress*/) const override {
        View view{.frame = Frame(m_state.size),
                  .diagram = {.plan = m_stage.frame.plan},
                  .substeps = Substeps::upTo(at.substep, at.step > 0 ? 1 : 0),
                  .codeLine = Model};
        const int finished = at.step - (view.substeps.areComplete() ? 0 : 1);
        const int drawn = std::min(finished, ways);
        addViewEdges(view.diagram.plan, m_state.projection(), Weight::Faint);
        view.diagram.insets = {bars(drawn)};
        const Drawing nothing;
        const Drawing& drawing = drawn > 0 ? m_drawings[drawn - 1] : nothing;
        if (drawn > 0) {
            view.frame = drawing.frame;
            showOverdraw(view, drawing.writes, m_state.settings);
            addWallsOf(view.diagram, static_cast<Way>(drawn - 1));
        }
        if (finished == 0)
            view.caption = phrase(
                "bsp", "The same view will be drawn in five ways. For 30 pictures a second, each may take 33 ms.");
        else if (finished <= ways)
            explainWay(view, static_cast<Way>(finished - 1));
        else if (finished == OrderStep)
            explainOrder(view);
        else
            explainDates(view);
        view.counters = {
            {"wallsTouched", drawing.walls, phrase("bsp", "walls touched"),
             phrase("bsp", "%1 before any cuts").with(m_stage.wallSides)},
            {"pixelsWritten", drawing.pixels, phrase("bsp", "pixels written"),
             phrase("bsp", "the picture has %1").with(m_state.size.area())},
            {"bytes", drawing.bytes, phrase("bsp", "bytes of memory"), phrase("bsp", "beyond picture and level")},
            {"tests", drawing.tests}};
        return view;
    }

    std::vector<Touch> touchesOf(Pixel pixel) const override {
        const float inverseDepth = m_drawings[DepthBuffer].inverseDepths[pixel];
        std::vector<Touch> touches;
        touches.reserve(ways);
        for (int way = 0; way < ways; ++way)
            touches.push_back({way + 1, true, inverseDepth > 0 ? std::optional(1.0 / inverseDepth) : std::nullopt,
                               plural("bsp", "[%2](current): this pixel was written %1 time(s).")
                                   .with(std::max(1U, m_drawings[way].writes[pixel]), nameOf(static_cast<Way>(way))),
                               true});
        return touches;
    }

    std::optional<int> stepOf(const Gesture& click) const override {
        return click.id != none ? std::optional(click.id) : std::nullopt;
    }

private:
    double timeOf(int way) const { return m_drawings[way].modelledMilliseconds(m_state.settings["pixelPrice"]); }

    Panel bars(int drawn) const {
        const int measure = m_state.settings["measure"];
        const auto valueOf = [&](int way) {
            const Drawing& drawing = m_drawings[way];
            return measure == Time
                       ? timeOf(way)
                       : static_cast<double>(std::array{drawing.walls, drawing.pixels, drawing.bytes}[measure - Walls]);
        };
        double longest = measure == Time ? millisecondsPerFrame : 1;
        for (int way = 0; way < ways; ++way)
            longest = std::max(longest, valueOf(way));
        const std::array titles{phrase("bsp", "Milliseconds in a model of a 1993 PC"), phrase("bsp", "Walls touched"),
                                phrase("bsp", "Pixels written"), phrase("bsp", "Bytes of memory")};
        Panel panel{
            .extent = {{-0.95, -ways}, {1.45, 0}}, .keepsShape = false, .share = 0.42, .title = titles[measure]};
        for (int way = 0; way < ways; ++way) {
            const Role role = roleInSequence(way + 1, drawn);
            panel.overlay.word(role, {-0.48, -way - 0.5}, nameOf(static_cast<Way>(way))).standingFor(way + 1);
            if (way >= drawn)
                continue;
            panel.overlay.area(role, Extent{{0, -way - 0.85}, {valueOf(way) / longest, -way - 0.15}}.corners())
                .heavy()
                .standingFor(way + 1);
            panel.overlay.word(role, {1.24, -way - 0.5}, Text::number(valueOf(way), 0));
        }
        if (measure == Time)
            panel.overlay.line(Role::Ink, {millisecondsPerFrame / longest, 0}, {millisecondsPerFrame / longest, -ways});
        return panel;
    }

    /// Those that the way sends to be drawn, whether they show or not.
    void addWallsOf(Diagram& diagram, Way way) const {
        Shape& lines = diagram.plan.overlay.lines(Role::Current).strong();
        const std::vector<Wall>& all = m_stage.frame.level.map.walls;
        const Extent& shown = diagram.plan.extent;
        if (way == Portals || way == Doom) {
            for (const doom::Silhouette& seen : m_drawings[way].seen)
                lines.addLine(seen.wall.from, seen.wall.to);
        } else {
            lines.weight = Weight::Normal;
            for (const Wall& wall : all)
                if (sizeOf(lines.points) < 2 * Layer::shapeLimit &&
                    clippedLine(wall.from, wall.to, shown.low, shown.high))
                    lines.addLine(wall.from, wall.to);
        }
        diagram.legend = {{Role::Current, phrase("bsp", "walls that are worked on")}};
        if (m_state.settings["measure"] == Time)
            diagram.legend.push_back({Role::Ink, phrase("bsp", "33 ms")});
    }

    void explainWay(View& view, Way way) const {
        const Drawing& drawing = m_drawings[way];
        const std::array sentences{
            phrase("bsp",
                   "A [depth buffer](current) takes all walls in any order, and tests each of their pixels: %1 tests."),
            phrase("bsp",
                   "[Sorting](current) takes %1 comparisons, and paints the hidden walls too. It can even go wrong."),
            phrase("bsp", "[Portals](current) never reach hidden rooms, but may visit a room again and again."),
            phrase("bsp",
                   "A [BSP tree](current) is never wrong, but from far to near it still paints all hidden walls."),
            phrase("bsp", "[Doom](current) goes from near to far, skips hidden branches, and visits nothing twice.")};
        view.highlights.badge(Role::Current, m_state.projection().centre * Vec2(1, 0.16), nameOf(way));
        view.codeLine = FirstWay + static_cast<int>(way);
        view.caption =
            sentences[way]
                .with(drawing.tests)
                .then(phrase("bsp", "In the model, that is [%1 ms](current).").with(Text::number(timeOf(way), 0)));
    }

    void explainOrder(View& view) const {
        const std::vector<doom::Silhouette>& seen = m_drawings[Doom].seen;
        for (const doom::Silhouette& wall : seen)
            if (view.highlights.shapes.size() < 100)
                frameColumns(view.highlights, Role::Current, wall.columns, m_state.size).weighted(Weight::Normal);
        view.codeLine = ObjectOrder;
        view.caption =
            phrase("bsp", "A raycaster asks each of the %1 columns for its wall: image order, which needs a grid. Doom "
                          "asks [%2 pieces of wall](current) for their columns: object order, which needs the tree.")
                .with(m_state.size.width, seen.size());
    }

    static void explainDates(View& view) {
        const std::array<std::pair<const char*, Text>, 4> dates{
            {{"1969", phrase("bsp", "Schumacker: separating planes")},
             {"1980", phrase("bsp", "Fuchs, Kedem, Naylor: the tree")},
             {"1991", phrase("bsp", "Gordon, Chen: near to far")},
             {"1993", phrase("bsp", "Carmack: Doom, on a PC")}}};
        const Vec2 size(view.frame.size.width, view.frame.size.height);
        view.highlights = {};
        view.highlights.area(Role::Floor, Extent{{0, 0}, size}.corners()).strong();
        for (int row = 0; row < sizeOf(dates); ++row)
            view.highlights.badge(row + 1 == sizeOf(dates) ? Role::Current : Role::Done,
                                  size * Vec2(0.5, 0.2 * (row + 1)),
                                  pattern("%1 · %2").with(QString(dates[row].first), dates[row].second));
        view.caption = phrase("bsp", "The planes, the tree and the walk from near to far had all been published. John "
                                     "Carmack found them, and made them work on a home PC. Was that genius?");
    }

    const WaysStage& m_stage;
    State m_state;
    std::vector<Drawing> m_drawings;
};

QList<TourStop> tour() {
    return {{phrase("bsp", "Five ways to one picture"), {0}, {}, ways},
            {phrase("bsp", "Painting over is costly"), {FarToNear + 1}, {{"overdraw", 1}, {"measure", Pixels}}},
            {phrase("bsp", "Doom writes each pixel once"), {Doom + 1}, {{"overdraw", 1}, {"measure", Pixels}}},
            {phrase("bsp", "Image order and object order"), {OrderStep}},
            {phrase("bsp", "Was that genius?"), {DatesStep}}};
}

} // namespace

Lesson whyLesson() {
    return {
        .id = "bsp/why",
        .tab = phrase("bsp", "Why fast?"),
        .title = phrase("bsp", "Why was Doom fast?"),
        .goal = phrase("bsp", "You can compare five ways of hiding walls, and say why Doom’s suited the PCs of 1993."),
        .buildsOn = {"painter/zbuffer", "bsp/portals", "bsp/doom"},
        .form = Scene::Form::Sectors,
        .canLookUp = false,
        .openingShare = 0.7,
        .options = {Option::choice("measure", phrase("bsp", "Compare"),
                                   {{"time", phrase("bsp", "Time")},
                                    {"walls", phrase("bsp", "Walls")},
                                    {"pixels", phrase("bsp", "Pixels")},
                                    {"memory", phrase("bsp", "Bytes")}}),
                    overdrawOption(),
                    Option::number("pixelPrice", phrase("bsp", "Model: one pixel takes"), 1, Prices::usualPixel, 1000)
                        .shownAs(pattern("%1 ns"))
                        .tuckedAway()},
        .exercises = whyExercises(),
        .stops = tour(),
        .scenes = {{manyRooms, "rooms", phrase("bsp", "Rooms")}, {nestedRooms, "nested", phrase("bsp", "Rings")}},
        .prepare = stageOf<WaysStage, WhyRun>};
}

} // namespace sightline::bsp
