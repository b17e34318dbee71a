#include "chapters/bsp/chapter.h"
#include "chapters/bsp/frame_run.h"
#include "chapters/bsp/scenes.h"
#include "chapters/bsp/solid_strip.h"
#include "chapters/diagram/pixel_outline.h"

namespace sightline::bsp {
namespace {

enum CodeLine : std::uint8_t {
    Start = 1,
    TestBox = 4,
    TakeOpen = 8,
    DrawColumn = 10,
    Narrow = 11,
    Finish = 12,
    Rest = 13
};

class WallsRun final : public FrameRun {
public:
    WallsRun(const FrameStage& prepared, const State& state)
        : FrameRun(prepared, state,
                   {.settings = {.testsBoxes = state.settings["boxes"] != 0,
                                 .keepsSolidList = state.settings["solidList"] != 0},
                    .joinsTheRest = true}) {}

    Outline outline() const override {
        const int walk = replay().stepsOf(Pass::Walk);
        return {.phases = {{phrase("bsp", "Step %1 of %2"), walk},
                           {phrase("bsp", "Floors and sky"), sizeOf(replay().steps()) - walk}},
                .facts = {{"touched", replay().total().wallsTouched}, {"walls", stage().level.tree.segments.size()}}};
    }

    View viewAt(Position at, Progress& /*progress*/) const override {
        const Moment moment = replay().at(at);
        const doom::Counts& counts = moment.screen.counts;
        View view = viewOf(moment);
        addSolidStrip(view, moment.screen.solid);
        const Piece* piece = pieceOf(at.step);
        if (settings()["clipRows"] != 0)
            addClipRows(view.highlights, moment.screen);
        if (piece == nullptr) {
            view.caption = phrase(
                "bsp",
                "No column is finished, and in each one all rows are open. The walk begins in the eye’s own leaf.");
        } else if (passOf(*piece) == Pass::Walk) {
            explain(view, moment, *piece);
            view.codeLine = codeLineOf(*piece, moment.substeps);
        } else {
            explainTheRest(view, moment);
            view.codeLine = Rest;
            if (moment.substeps.areComplete() && settings()["boxes"] * settings()["solidList"] == 0)
                view.caption = priceOfSavingsOff();
        }
        view.diagram.insets = {treeAt(at.step)};
        view.counters = {wallsCounter(moment),
                         {"boxesRejected", counts.boxesRejected, phrase("bsp", "branches skipped"),
                          phrase("bsp", "boxes tested: %1").with(counts.boxes)},
                         {"columns", counts.columns, phrase("bsp", "wall columns"), phrase("bsp", "1 division each")},
                         {"pixelsWritten", counts.pixels}};
        return view;
    }

private:
    static int codeLineOf(const Piece& piece, Substeps substeps) {
        const auto* wall = std::get_if<doom::WallReached>(&piece);
        if (wall == nullptr || wall->openColumns == 0)
            return wall == nullptr ? TestBox : TakeOpen;
        return !substeps.areComplete() ? DrawColumn : wall->isSolid ? Finish : Narrow;
    }

    /// The two arrays as lines, wherever rows are still open between them.
    static void addClipRows(Layer& image, const doom::Screen& screen) {
        Shape lines{.role = Role::Done, .weight = Weight::Strong};
        const auto isOpen = [&](int column) { return column < screen.size().width && screen.open[column].count() > 0; };
        const int stride = strideFor(screen.size().width, 100);
        const double lowest = screen.size().height - 0.01;
        for (int first = 0, last = 0; first < screen.size().width; first = last + 1) {
            last = first;
            if (!isOpen(first))
                continue;
            const auto goesOn = [&](int column) {
                return isOpen(column + 1) && std::abs(screen.open[column + 1].begin - screen.open[column].begin) +
                                                     std::abs(screen.open[column + 1].end - screen.open[column].end) <=
                                                 3;
            };
            while (last - first < 4 * stride && goesOn(last))
                ++last;
            lines.addLine({first, screen.open[first].begin}, {last + 1, screen.open[last].begin});
            lines.addLine({first, std::min<double>(lowest, screen.open[first].end)},
                          {last + 1, std::min<double>(lowest, screen.open[last].end)});
        }
        // The hatching also lies on floors that are noted but not drawn, so the open rows get a colour.
        coverWith(image, Frame(screen.size()));
        for (int column = 0; column < screen.size().width; ++column)
            for (int y = screen.open[column].begin; y < screen.open[column].end; ++y)
                image.picture[{column, y}] = 0x30061226;
        image.shapes.push_back(std::move(lines));
    }
};

QList<TourStop> tour() {
    return {{phrase("bsp", "A solid wall finishes its columns"), {4}},
            {phrase("bsp", "An opening narrows the rows"), {Position::opening}},
            {phrase("bsp", "A whole branch is skipped"), {29}},
            {phrase("bsp", "From near to far"), {0}, {}, Position::last},
            {phrase("bsp", "Without boxes and list"), {Position::last}, {{"boxes", 0}, {"solidList", 0}}}};
}

} // namespace

Lesson wallsLesson() {
    return {.id = "bsp/walls",
            .tab = phrase("bsp", "Walls"),
            .title = phrase("bsp", "How does Doom know what is hidden?"),
            .goal = phrase("bsp", "You can follow how finished columns and open rows spare Doom all hidden walls."),
            .buildsOn = {"raycaster/columns", "bsp/traverse"},
            .form = Scene::Form::Sectors,
            .canLookUp = false,
            .openingShare = 0.46,
            .options = {boxesOption(), solidListOption(),
                        Option::toggle("clipRows", phrase("bsp", "Show the open rows"), true),
                        brighterOption().tuckedAway()},
            .exercises = wallsExercises(),
            .stops = tour(),
            .scenes = {{house}},
            .prepare = stageOf<FrameStage, WallsRun>};
}

} // namespace sightline::bsp
