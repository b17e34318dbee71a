#include "chapters/bsp/chapter.h"
#include "chapters/bsp/frame_run.h"
#include "chapters/bsp/scenes.h"
#include "chapters/lesson/painted_steps.h"
#include "chapters/scenes/props.h"

namespace sightline::bsp {
namespace {

enum CodeLine : std::uint8_t { SkipBranch = 2, DrawWall = 4, DrawPlane = 8, PaintMasked = 12 };

FrameReplay::Recipe recipeFor(const Settings& settings) {
    return {.settings = {.testsBoxes = settings["boxes"] != 0,
                         .keepsSolidList = settings["solidList"] != 0,
                         .drawsSpans = settings["spans"] != 0,
                         .dimsWithDistance = settings["dimming"] != 0},
            .withThings = settings["things"] != 0};
}

class DoomRun final : public FrameRun {
public:
    DoomRun(const FrameStage& prepared, const State& state) : FrameRun(prepared, state, recipeFor(state.settings)) {}

    Outline outline() const override {
        return {.phases = {{phrase("bsp", "Walls: step %1 of %2"), replay().stepsOf(Pass::Walk)},
                           {phrase("bsp", "Visplane %1 of %2"), replay().stepsOf(Pass::Flats)},
                           {phrase("bsp", "See-through %1 of %2"), replay().stepsOf(Pass::Masked)}},
                .facts = {{"touched", replay().total().wallsTouched},
                          {"walls", stage().level.tree.segments.size()},
                          {"written", replay().total().pixels}}};
    }

    View viewAt(Position at, Progress& /*progress*/) const override {
        const Moment moment = replay().at(at);
        const doom::Counts& counts = moment.screen.counts;
        View view = viewOf(moment);
        if (settings()["things"] != 0)
            addThings(view.diagram.plan.overlay);
        const Piece* piece = pieceOf(at.step);
        if (piece == nullptr) {
            view.caption = phrase("bsp", "The frame takes three passes: walls from near to far, then floors and "
                                         "ceilings, and last whatever has holes in it.");
        } else if (at.step == sizeOf(replay().steps()) && moment.substeps.areComplete()) {
            view.caption = conclusion(counts);
        } else {
            explain(view, moment, *piece);
        }
        if (piece != nullptr)
            view.codeLine = std::holds_alternative<doom::BoxTested>(*piece)
                                ? SkipBranch
                                : std::array{DrawWall, DrawPlane, PaintMasked}[static_cast<int>(passOf(*piece))];
        view.diagram.insets = {treeAt(at.step)};
        view.counters = {wallsCounter(moment),
                         {"divisions", counts.columns + counts.flatDivisions, phrase("bsp", "divisions"),
                          phrase("bsp", "for depths")},
                         {"pixelsWritten", counts.pixels, phrase("bsp", "pixels written"),
                          phrase("bsp", "painted over: %1").with(counts.paintedOver)},
                         {"paintedOver", counts.paintedOver},
                         {"visplanes", sizeOf(moment.screen.planes)}};
        return view;
    }

private:
    Text conclusion(const doom::Counts& counts) const {
        if (settings()["boxes"] * settings()["solidList"] * settings()["spans"] == 0)
            return priceOfSavingsOff();
        if (settings()["dimming"] == 0)
            return phrase("bsp", "Now each sector is evenly bright, however far it reaches. Dimming with distance cost "
                                 "nothing, and helped the eye to judge depth.");
        return phrase(
                   "bsp",
                   "The frame is finished, without a depth buffer. Walls and floors wrote each of its %1 pixels once.")
            .with(counts.pixels - counts.paintedOver)
            .then(counts.paintedOver > 0
                      ? plural("bsp", "The last pass painted over %1 pixel(s).").with(counts.paintedOver)
                      : Text());
    }

    void addThings(Layer& plan) const {
        for (int kind = 0; kind < scenes::propKinds; ++kind) {
            Shape& dots = plan.dots(Role::Ink, {})
                              .weighted(stage().things.size() > 30 ? Weight::Faint : Weight::Normal)
                              .tinted(scenes::propLookOf(kind).colour);
            for (const Prop& prop : stage().level.map.things)
                if (prop.kind % scenes::propKinds == kind)
                    dots.points.push_back(prop.place);
        }
    }
};

QList<TourStop> tour() {
    return {
        {phrase("bsp", "One frame, in three passes"), {0}, {{"things", 1}}, Position::last},
        {phrase("bsp", "In the middle of the walls’ pass"), {Position::opening}},
        {phrase("bsp", "Each pixel once, except in the last pass"), {Position::last}, {{"things", 1}, {"overdraw", 1}}},
        {phrase("bsp", "Without light by distance"), {Position::last}, {{"dimming", 0}}},
        {phrase("bsp", "Without any saving"), {Position::last}, {{"boxes", 0}, {"solidList", 0}, {"spans", 0}}}};
}

} // namespace

Lesson doomLesson() {
    return {.id = "bsp/doom",
            .tab = phrase("bsp", "Doom"),
            .title = phrase("bsp", "How does Doom draw a frame?"),
            .goal = phrase("bsp", "You can name the three passes of Doom’s frame, and say what each saving is worth."),
            .buildsOn = {"raycaster/sprites", "bsp/walls", "bsp/floors"},
            .form = Scene::Form::Sectors,
            .canLookUp = false,
            .openingShare = 0.5,
            .options = {Option::toggle("things", phrase("bsp", "Things, as sprites"), false), overdrawOption(),
                        brighterOption(),
                        Option::toggle("dimming", phrase("bsp", "Darker with distance"), true).tuckedAway(),
                        boxesOption().tuckedAway(), solidListOption().tuckedAway(),
                        Option::toggle("spans", phrase("bsp", "Draw floors in rows"), true).tuckedAway()},
            .exercises = doomExercises(),
            .stops = tour(),
            .scenes = {{house}},
            .prepare = stageOf<FrameStage, DoomRun>};
}

} // namespace sightline::bsp
