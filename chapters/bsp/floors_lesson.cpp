#include "chapters/bsp/chapter.h"
#include "chapters/bsp/frame_run.h"
#include "chapters/bsp/scenes.h"
#include "chapters/bsp/tree_figure.h"
#include "chapters/diagram/pixel_outline.h"

namespace sightline::bsp {
namespace {

enum CodeLine : std::uint8_t { Mark = 2, NewPlane = 5, EachPlane = 6, Divide = 8, Last = 11 };

constexpr double insetShare = 0.3;

class FloorsRun final : public FrameRun {
public:
    FloorsRun(const FrameStage& prepared, const State& state)
        : FrameRun(prepared, state,
                   {.settings = {.drawsSpans = state.settings["inColumns"] == 0}, .stepsOverHidden = true}) {}

    Outline outline() const override {
        return {.phases = {{phrase("bsp", "Wall %1 of %2"), replay().stepsOf(Pass::Walk)},
                           {phrase("bsp", "Visplane %1 of %2"), replay().stepsOf(Pass::Flats)},
                           {phrase("bsp", "See-through %1 of %2"), replay().stepsOf(Pass::Masked)}},
                .facts = {{"planes", replay().stepsOf(Pass::Flats)}, {"divisions", replay().total().flatDivisions}}};
    }

    View viewAt(Position at, Progress& /*progress*/) const override {
        const Moment moment = replay().at(at);
        const doom::Screen& screen = moment.screen;
        View view = viewOf(moment);
        view.diagram.insets = {
            {.extent = {{0, 0}, {1, 1}}, .share = insetShare, .title = phrase("lesson", "From the side")}};
        const Piece* piece = pieceOf(at.step);
        const auto* flat = std::get_if<doom::PlaneReached>(piece);
        if (piece == nullptr)
            view.caption = phrase("bsp", "The tree holds only walls. Floors and ceilings will be what the walls leave "
                                         "open above and below them.");
        else
            explain(view, moment, *piece);
        if (const auto* wall = std::get_if<doom::WallReached>(piece))
            explainMarking(view, moment, *wall);
        else if (flat != nullptr && moment.flat &&
                 !screen.map.materials[screen.planes[flat->plane].key.material].isSky())
            explainRow(view, moment, flat->plane);
        else if (piece != nullptr)
            view.codeLine = passOf(*piece) == Pass::Flats ? EachPlane : Last;
        if (view.diagram.insets[0].overlay.shapes.empty())
            view.diagram.insets = {planeList(screen, flat != nullptr ? flat->plane : none)};
        colourPlanes(view, screen);

        view.counters = {
            {"visplanes", sizeOf(screen.planes), phrase("bsp", "visplanes"), phrase("bsp", "Doom allowed 128")},
            {"spans", screen.counts.spans, phrase("bsp", "spans"), phrase("bsp", "one depth each")},
            {"divisions", screen.counts.flatDivisions, phrase("bsp", "divisions"),
             phrase("bsp", "for floors and ceilings")}};
        return view;
    }

private:
    /// Those that are noted but not drawn, or all.
    void colourPlanes(View& view, const doom::Screen& screen) const {
        Layer& image = view.highlights;
        coverWith(image, Frame(screen.size()));
        for (int number = 0; number < sizeOf(screen.planes); ++number) {
            const doom::Visplane& plane = screen.planes[number];
            int pixels = 0;
            int tallest = plane.columns.begin;
            const Rgb colour = colourOfPart(number);
            for (int column = plane.columns.begin; column < plane.columns.end; ++column) {
                tallest = plane.rows[column].count() > plane.rows[tallest].count() ? column : tallest;
                for (Pixel pixel{column, plane.rows[column].begin}; pixel.y < plane.rows[column].end; ++pixel.y) {
                    if (screen.writes[pixel] == 0 || settings()["colours"] != 0) {
                        image.picture[pixel] = colour;
                        ++pixels;
                    }
                }
            }
            if (pixels > screen.size().area() / 100)
                image
                    .badge(Role::Ink,
                           {std::clamp(tallest, screen.size().width / 20, screen.size().width * 19 / 20) + 0.5,
                            (plane.rows[tallest].begin + plane.rows[tallest].end) / 2.0},
                           number + 1)
                    .faint()
                    .tinted(colour);
        }
    }

    Panel planeList(const doom::Screen& screen, int current) const {
        constexpr Size table{8, 3};
        Panel inset{.extent = {{-0.5, 0.5 - table.height}, {table.width - 0.5, 0.5}},
                    .keepsShape = false,
                    .share = insetShare,
                    .title = phrase("bsp", "The visplanes so far")};
        const Range shown =
            windowAround(current != none ? current : sizeOf(screen.planes), sizeOf(screen.planes), table.area());
        for (int number = shown.begin; number < shown.end; ++number) {
            const Pixel place = table.pixelAt(number - shown.begin);
            inset.overlay.badge(number == current ? Role::Current : Role::Ink, {place.x, -place.y}, number + 1)
                .tinted(colourOfPart(number))
                .standingFor(replay().stepsOf(Pass::Walk) + number + 1);
        }
        return inset;
    }

    void explainMarking(View& view, const Moment& moment, const doom::WallReached& wall) const {
        view.codeLine = Mark;
        if (!moment.substeps.areComplete())
            return;
        const int added = sizeOf(moment.screen.planes) - moment.planesBefore;
        view.codeLine = added > 0 ? NewPlane : Mark;
        view.caption =
            phrase(
                "bsp",
                "Above and below [wall %1](current), the open rows are ceiling and floor. They are only noted for now.")
                .with(nameOfWall(stage().level.map, wall.wall.wall))
                .then(added > 0 ? plural("bsp", "That begins %1 new visplane(s).").with(added)
                                : phrase("bsp", "No new visplane is needed."));
    }

    /// The depth of the latest row, as similar triangles from the side.
    void explainRow(View& view, const Moment& moment, int number) const {
        const doom::Screen& screen = moment.screen;
        const doom::Visplane& plane = screen.planes[number];
        const doom::FlatDrawn drawn = moment.flat.value_or(doom::FlatDrawn{});
        const int y = drawn.rows.end - 1;
        const double offset = std::abs(y + 0.5 - screen.projection.centre.y);
        const double rise = plane.key.height - screen.projection.eye.z;
        view.codeLine = Divide;
        if (offset == 0 || rise == 0)
            return;
        const double f = rounded(screen.projection.focalLength, 0);
        const Text height = ruler()(std::abs(rise));
        const double exact = depthOfRow(screen, plane, y);
        const Text depth = ruler()(ruler().shown(std::abs(rise)) * f / offset);
        view.diagram.plan.overlay
            .line(Role::Current, screen.pointAt(drawn.columns.begin, exact),
                  screen.pointAt(drawn.columns.end - 1, exact))
            .strong();
        view.highlights.line(Role::Current, {drawn.columns.begin, y + 0.5}, {drawn.columns.end, y + 0.5}).strong();

        Panel& side = view.diagram.insets[0];
        const double reach = std::max(exact, 5 * std::abs(rise));
        const double margin = 0.45 * std::abs(rise);
        side.extent = {{-0.2 * reach, std::min(0.0, rise) - margin}, {1.12 * reach, std::max(0.0, rise) + margin}};
        side.keepsShape = false;
        side.overlay.line(Role::Ink, {0, rise}, {1.1 * reach, rise}).heavy().tinted(colourOfPart(number));
        side.overlay.line(Role::Guide, {0, 0}, {1.1 * reach, 0}).addLine({0, 0}, {0, rise});
        side.overlay.line(Role::Current, {0, 0}, {exact, rise}).strong();
        side.overlay.dot(Role::Ink, {0, 0}).strong();
        side.overlay.tag(Role::Current, {exact, rise}, phrase("bsp", "depth %1").with(depth))
            .towards({1, -rise / std::abs(rise)});
        side.overlay.tag(Role::Ink, {0, rise / 2}, height).towards({-1, 0});

        view.caption =
            (rise < 0
                 ? phrase("bsp", "The floor is %1 below the eye, and [this row](current) %2 pixels below the horizon.")
                 : phrase("bsp",
                          "The ceiling is %1 above the eye, and [this row](current) %2 pixels above the horizon."))
                .with(height, Text::number(offset, 1))
                .then(phrase("bsp", "With f = %3, its depth is %1 × %3 ÷ %2 ≈ [%4](current).")
                          .with(height, Text::number(offset, 1), Text::number(f, 0), depth))
                .then(screen.settings.drawsSpans
                          ? plural("bsp", "That holds for all %1 pixel(s) of the span.").with(drawn.columns.count())
                          : phrase("bsp", "In a column, each pixel needs such a division."));
    }
};

QList<TourStop> tour() {
    return {{phrase("bsp", "The walls leave gaps"), {0}, {}, 21},
            {phrase("bsp", "One depth for a whole row"), {Position::opening, 40}},
            {phrase("bsp", "All visplanes"), {28}, {{"colours", 1}}},
            {phrase("bsp", "What if floors are drawn in columns?"), {Position::opening, 120}, {{"inColumns", 1}}}};
}

} // namespace

Lesson floorsLesson() {
    return {.id = "bsp/floors",
            .tab = phrase("bsp", "Floors"),
            .title = phrase("bsp", "Where do floors come from?"),
            .goal =
                phrase("bsp", "You can work out the depth of a row of floor, and say why Doom draws floors in rows."),
            .buildsOn = {"raycaster/textures", "bsp/walls"},
            .form = Scene::Form::Sectors,
            .canLookUp = false,
            .openingShare = 0.76,
            .options = {Option::toggle("colours", phrase("bsp", "Keep the visplanes’ colours"), false),
                        Option::whatIf("inColumns", phrase("bsp", "floors are drawn in columns")),
                        brighterOption().tuckedAway()},
            .exercises = floorsExercises(),
            .stops = tour(),
            .scenes = {{house}},
            .prepare = stageOf<FrameStage, FloorsRun>};
}

} // namespace sightline::bsp
