#include "chapters/diagram/insets.h"
#include "chapters/lesson/wording.h"
#include "chapters/raycaster/chapter.h"
#include "chapters/raycaster/ray_run.h"
#include "chapters/raycaster/things.h"
#include "chapters/scenes/map_editing.h"
#include "chapters/scenes/worlds.h"
#include "renderers/raycaster/sprites.h"

#include <numeric>

namespace sightline::raycaster {
namespace {

enum CodeLine : std::uint8_t { Walls = 1, KeepDepth = 2, Sort = 4, Scale = 6, Test = 8, Draw = 9 };
enum Step : std::uint8_t { WallsStep = 1, SortStep, FirstSprite };

Scene storeRoom() {
    return scenes::gridScene("111111111\n"
                             "100000001\n"
                             "100000001\n"
                             "100200001\n"
                             "100000001\n"
                             "100000001\n"
                             "111111111\n",
                             {.eye = {4.4, 1.3, 0.5}, .yawDegrees = 92, .fovDegrees = 72},
                             {{4.75, 3.2}, {5.3, 4.4}, {6.4, 5.1}, {3.97, 4.6}, {2.6, 5.3}});
}

std::optional<State> edit(const State& state, const Gesture& gesture) {
    return gesture.kind == Gesture::Kind::Drag ? moveHandle(state, gesture) : scenes::toggleWall(state, gesture);
}

class SpritesRun final : public RayRun {
public:
    SpritesRun(const GridPlan& prepared, const State& state)
        : RayRun(prepared.plan, state, {}), m_things(thingsIn(state)), m_order(m_things.size()),
          m_isSorted(state.settings["unsorted"] == 0), m_keepsDepths(state.settings["noDepths"] == 0) {
        for (const Hit& hit : hits())
            m_wallDepths.push_back(m_keepsDepths ? hit.depth : infinity);
        for (const Thing& thing : m_things)
            m_sprites.emplace_back(*thing.picture, thing.place, renderer());
        std::iota(m_order.begin(), m_order.end(), 0);
        if (m_isSorted)
            std::ranges::stable_sort(m_order, std::greater(), [&](int thing) { return m_sprites[thing].depth; });
    }

    Outline outline() const override {
        return {.phases = {{phrase("raycaster", "Walls")},
                           {phrase("raycaster", "Sort")},
                           {phrase("raycaster", "Sprite %1 of %2"), sizeOf(m_order)}}};
    }

    View viewAt(Position at, Progress& /*progress*/) const override {
        const int place = at.step - FirstSprite;
        const int total = place >= 0             ? std::max(1, m_sprites[m_order[place]].columns.count())
                          : at.step == WallsStep ? size().width
                                                 : 0;
        const Substeps substeps = Substeps::upTo(at.substep, total);
        const int walls = at.step > WallsStep ? size().width : substeps.done;
        View view = viewAfter(walls);
        view.substeps = substeps;
        view.substepLabel = phrase("raycaster", "Column %1 of %2");
        view.diagram.insets = {depthChart(walls)};
        view.diagram.legend = {{Role::Done, phrase("raycaster", "walls")},
                               {Role::Current, phrase("raycaster", "in front")},
                               {Role::Rejected, phrase("raycaster", "hidden")}};

        int drawn = 0;
        int hidden = 0;
        std::vector<ColumnTested> tests;
        for (int turn = 0; turn <= place; ++turn) {
            tests = draw(m_sprites[m_order[turn]], turn == place ? substeps.done : size().width, view.frame);
            drawn += static_cast<int>(std::ranges::count(tests, true, &ColumnTested::isInFront));
            hidden += static_cast<int>(std::ranges::count(tests, false, &ColumnTested::isInFront));
        }
        addThings(view, at.step);
        if (place >= 0)
            explainSprite(view, m_order[place], tests);
        else
            explainPreparation(view, at.step);

        const int finished = std::max(0, place + (substeps.areComplete() ? 1 : 0));
        if (place >= 0 && finished == sizeOf(m_order) && !(m_isSorted && m_keepsDepths)) {
            view.highlights = {};
            view.caption = m_isSorted ? phrase("raycaster", "Without the walls’ depths, no column can be tested. So "
                                                            "sprites show through the walls in front of them.")
                                      : phrase("raycaster", "Each sprite was painted over the earlier ones, whatever "
                                                            "its depth. So a far one can cover a near one.");
        }
        view.counters = {
            {"sprites", finished, phrase("raycaster", "sprites done"), phrase("raycaster", "one depth for each"),
             partOf(finished, sizeOf(m_order))},
            {"drawn", drawn, phrase("raycaster", "columns drawn"), phrase("raycaster", "in front of the wall")},
            {"hidden", hidden, phrase("raycaster", "columns hidden"), phrase("raycaster", "behind the wall")}};
        return view;
    }

    std::vector<Touch> touchesOf(Pixel pixel) const override {
        std::vector<Touch> touches = RayRun::touchesOf(pixel);
        touches.front().step = WallsStep;
        for (int place = 0; place < sizeOf(m_order); ++place) {
            const Sprite& sprite = m_sprites[m_order[place]];
            Frame scratch(size());
            const std::vector<ColumnTested> tests = draw(sprite, size().width, scratch);
            const bool isTested = std::ranges::count(tests, pixel.x, &ColumnTested::column) > 0;
            if (isTested && pixel.y >= sprite.rows.begin && pixel.y < sprite.rows.end &&
                sprite.colourAt(pixel) != undrawn)
                touches.push_back(
                    {FirstSprite + place, scratch[pixel] != undrawn, sprite.depth * grid().cellSize,
                     phrase("raycaster", "[Sprite %1](current), at depth %2, was the last to paint this pixel.")
                         .with(letterOf(m_order[place]), Text::number(sprite.depth, 2))});
        }
        return touches;
    }

    std::optional<int> stepOf(const Gesture& click) const override {
        const auto place = std::ranges::find(m_order, click.id);
        return place != m_order.end() ? std::optional(FirstSprite + static_cast<int>(place - m_order.begin()))
                                      : std::nullopt;
    }

private:
    /// Its first so many columns.
    std::vector<ColumnTested> draw(const Sprite& sprite, int columns, Frame& frame) const {
        std::vector<ColumnTested> tests;
        if (columns > 0)
            runUntil([&] {
                drawSprite(sprite, m_wallDepths, frame, [&](const ColumnTested& tested) {
                    tests.push_back(tested);
                    if (sizeOf(tests) == columns)
                        throw Stop{};
                });
            });
        return tests;
    }

    Panel depthChart(int columns) const {
        double deepest = std::ranges::max(hits(), {}, &Hit::depth).depth;
        for (const Sprite& sprite : m_sprites)
            deepest = std::max(deepest, sprite.columns.count() > 0 ? sprite.depth : 0);
        Panel chart{.extent = {{0, 0}, {size().width, 1.18 * deepest + 1e-6}},
                    .keepsShape = false,
                    .share = 0.3,
                    .title = m_keepsDepths ? phrase("raycaster", "The depth stored for each column")
                                           : phrase("raycaster", "The walls’ depths, which are not stored")};
        std::vector<Vec2> profile{{0, chart.extent.high.y}};
        for (int column = 0; column < columns; column += strideFor(size().width, 400))
            profile.insert(profile.end(), {{column, hits()[column].depth}, {column + 1, hits()[column].depth}});
        profile.emplace_back(columns, chart.extent.high.y);
        chart.overlay.area(Role::Floor, chart.extent.corners());
        chart.overlay.area(m_keepsDepths ? Role::Done : Role::Pending, profile);
        return chart;
    }

    /// Each as a board that faces the eye, in the plan and in the chart.
    void addThings(View& view, int step) const {
        for (int thing = 0; thing < sizeOf(m_things); ++thing) {
            const Thing& shown = m_things[thing];
            const Sprite& sprite = m_sprites[thing];
            const auto place = static_cast<int>(std::ranges::find(m_order, thing) - m_order.begin());
            const Role role = FirstSprite + place == step ? Role::Current : Role::Ink;
            const Vec2 half = projection().right * (grid().wallHeight / 2);
            const Text name = step == SortStep ? pattern("%1. %2").with(place + 1, letterOf(thing)) : letterOf(thing);
            Layer& plan = view.diagram.plan.overlay;
            plan.line(role, shown.place - half, shown.place + half)
                .weighted(role == Role::Current ? Weight::Strong : Weight::Normal);
            plan.tag(role, shown.place, name).standingFor(thing);
            view.diagram.handles.push_back(
                {thing, shown.place, role, phrase("raycaster", "Sprite %1").with(letterOf(thing)), shown.colour});
            if (step < SortStep || sprite.columns.count() == 0)
                continue;
            const Vec2 middle((sprite.columns.begin + sprite.columns.end) / 2.0, sprite.depth);
            Layer& chart = view.diagram.insets[0].overlay;
            chart.line(Role::Ink, {sprite.columns.begin, sprite.depth}, {sprite.columns.end, sprite.depth})
                .strong()
                .tinted(shown.colour)
                .standingFor(thing);
            if (role != Role::Current)
                chart.badge(Role::Ink, middle, letterOf(thing)).faint().tinted(shown.colour);
            if (step == SortStep)
                view.highlights.badge(Role::Ink, {middle.x, projection().centre.y}, name).tinted(shown.colour);
        }
    }

    void explainPreparation(View& view, int step) const {
        if (step == 0) {
            view.caption = phrase("raycaster", "The things in this room are not solid, but flat pictures that always "
                                               "face the eye. The walls come first.");
        } else if (step == WallsStep) {
            const int column = std::max(0, view.substeps.done - 1);
            view.codeLine = m_keepsDepths ? KeepDepth : Walls;
            view.caption = m_keepsDepths
                               ? phrase("raycaster", "The walls are drawn as usual, but each column keeps its "
                                                     "[depth](done): for column %1, that is %2.")
                                     .with(column + 1, Text::number(hits()[column].depth, 2))
                               : phrase("raycaster", "The walls are drawn as usual, and their depths are forgotten.");
        } else {
            Text list;
            for (const int thing : m_order) {
                const Text entry =
                    pattern("%1\u00A0(%2)").with(letterOf(thing), Text::number(m_sprites[thing].depth, 2));
                list = appended(list, entry);
            }
            view.codeLine = Sort;
            view.caption =
                (m_isSorted ? phrase("raycaster", "The sprites are sorted by depth, the farthest first: %1.")
                            : phrase("raycaster", "The sprites stay as they are listed, whatever their depth: %1."))
                    .with(list);
        }
    }

    void explainSprite(View& view, int thing, const std::vector<ColumnTested>& tests) const {
        const Sprite& sprite = m_sprites[thing];
        const Text depth = Text::number(sprite.depth, 2);
        view.codeLine = Scale;
        if (tests.empty()) {
            view.caption = (sprite.columns.count() == 0
                                ? phrase("raycaster", "[Sprite %1](current) is out of view, so it is skipped.")
                                : phrase("raycaster", "[Sprite %1](current) is next."))
                               .with(letterOf(thing));
            return;
        }
        Layer& chart = view.diagram.insets[0].overlay;
        for (auto first = tests.begin(); first != tests.end();) {
            const auto end = std::ranges::find(first, tests.end(), !first->isInFront, &ColumnTested::isInFront);
            const Role role = first->isInFront ? Role::Current : Role::Rejected;
            const Extent part{{first->column, sprite.rows.begin}, {(end - 1)->column + 0.999, sprite.rows.end - 0.001}};
            chart.line(role, {part.low.x, sprite.depth}, {part.high.x, sprite.depth}).heavy();
            view.highlights.loop(role, part.corners()).strong();
            first = end;
        }
        const ColumnTested& last = tests.back();
        chart.tag(Role::Current, {last.column + 0.5, sprite.depth}, pattern("%1: %2").with(letterOf(thing), depth));
        if (view.substeps.areComplete()) {
            view.caption =
                phrase("raycaster", "[Sprite %1](current) is %2 cells deep, so its square is %3 high and wide.")
                    .with(letterOf(thing), depth, divisionBy(sprite.depth))
                    .then(phrase("raycaster", "Columns drawn: [%1](current); hidden by a wall: [%2](rejected).")
                              .with(std::ranges::count(tests, true, &ColumnTested::isInFront),
                                    std::ranges::count(tests, false, &ColumnTested::isInFront)));
            return;
        }
        view.codeLine = last.isInFront ? Draw : Test;
        if (!m_keepsDepths)
            view.caption = phrase("raycaster", "[Sprite %1](current) is drawn in column %3 without any test.");
        else if (last.isInFront)
            view.caption = phrase("raycaster", "In column %3 the wall is [%4](done) deep. Sprite %1 is nearer, at "
                                               "[%2](current), so it is drawn there.");
        else
            view.caption = phrase("raycaster", "In column %3 the wall is only [%4](done) deep. Sprite %1 is behind it, "
                                               "at [%2](rejected), and is left out there.");
        view.caption =
            view.caption.with(letterOf(thing), depth, last.column + 1, Text::number(hits()[last.column].depth, 2));
    }

    std::vector<Thing> m_things;
    std::vector<Sprite> m_sprites;
    std::vector<int> m_order;
    std::vector<double> m_wallDepths;
    bool m_isSorted;
    bool m_keepsDepths;
};

QList<TourStop> tour() {
    return {{phrase("raycaster", "The walls leave their depths"), {WallsStep}},
            {phrase("raycaster", "Sort the sprites"), {SortStep}},
            {phrase("raycaster", "Half behind a wall"), {Position::opening}},
            {phrase("raycaster", "What if no depths are stored?"), {Position::last}, {{"noDepths", 1}}},
            {phrase("raycaster", "What if sprites are not sorted?"), {Position::last}, {{"unsorted", 1}}}};
}

} // namespace

Lesson spritesLesson() {
    return {.id = "raycaster/sprites",
            .tab = phrase("raycaster", "Sprites"),
            .title = phrase("raycaster", "How do things get into the room?"),
            .goal = phrase("raycaster", "You can explain how one depth for each column lets walls hide flat pictures."),
            .buildsOn = {"painter/sort", "raycaster/columns"},
            .form = Scene::Form::Grid,
            .canLookUp = false,
            .openingShare = 0.7,
            .options = {Option::whatIf("noDepths", phrase("raycaster", "no depths are stored")),
                        Option::whatIf("unsorted", phrase("raycaster", "sprites are not sorted"))},
            .exercises = spritesExercises(),
            .stops = tour(),
            .scenes = {{storeRoom}},
            .prepare = stageOf<GridPlan, SpritesRun>,
            .edit = edit};
}

} // namespace sightline::raycaster
