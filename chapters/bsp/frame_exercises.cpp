// The exercises of the lessons that run Doom's renderer.
#include "chapters/bsp/chapter.h"
#include "chapters/bsp/frame_run.h"
#include "chapters/bsp/scenes.h"
#include "chapters/bsp/solid_strip.h"
#include "chapters/exercise/workshop.h"
#include "chapters/scenes/props.h"

namespace sightline::bsp {
namespace {

using Kind = Question::Kind;
using Level = Exercise::Level;

Scene houseFromSomewhere(Dice& dice) {
    static const Scene scene = house();
    const Vec2 place = dice.point({0.5, 1}, {3.5, 6});
    return seenFrom(scene, place, dice.between(-15, 20));
}

/// The renderer on a question's scene and eye.
struct Rendering {
    Rendering(const Question& question, const FrameReplay::Recipe& recipe)
        : stage({question.showMe.scene(), {}, progress}), replay(stage, question.showMe, recipe) {}

    /// One of the steps whose piece is of that kind and fits; 0 if there is none.
    template <class Wanted, class Fits> int stepWith(Dice& dice, const Fits& fits) const {
        std::vector<int> steps;
        for (int step = 1; step <= sizeOf(replay.steps()); ++step)
            if (const auto* piece = std::get_if<Wanted>(&replay.steps()[step - 1].piece);
                piece != nullptr && fits(*piece))
                steps.push_back(step);
        return steps.empty() ? 0 : steps[dice.between(0, sizeOf(steps) - 1)];
    }
    template <class Wanted> const Wanted& pieceOf(int step) const {
        return std::get<Wanted>(replay.steps()[step - 1].piece);
    }

    Progress progress;
    FrameStage stage;
    FrameReplay replay;
};

/// For a question about numbers, with the finished picture beside it.
Question openQuestionOn(const Lesson& lesson, Scene scene) {
    Question question = questionOn(lesson, std::move(scene), Kind::Open);
    question.figure = Question::Figure::Nothing;
    revealPicture(question);
    return question;
}

std::optional<Question> narrowerWindow(const Lesson& lesson, Dice& dice) {
    Question question = questionOn(lesson, houseFromSomewhere(dice), Kind::Number);
    const Rendering rendering(question, {.byPortals = true, .joinsTheRest = true});
    const int step =
        rendering.stepWith<doom::SectorEntered>(dice, [](const auto& entered) { return entered.depth == 2; });
    if (step == 0)
        return {};
    const auto& inner = rendering.pieceOf<doom::SectorEntered>(step);
    const auto& outer = rendering.pieceOf<doom::SectorEntered>(step - 1);
    const doom::Screen screen = rendering.replay.at({0}).screen;
    const Segment opening = inner.through.value_or(Segment{});
    const Range columns = screen.columnsOf(opening.from, opening.to);
    if (outer.depth != 1 || inner.window != overlapOf(columns, outer.window) || inner.window == columns ||
        inner.window == outer.window || inner.window.count() < 10)
        return {};

    Layer& plan = question.view.diagram.plan.overlay;
    plan.area(Role::Done, wedgeTo(screen, opening, outer.window));
    plan.line(Role::Current, opening.from, opening.to).heavy();
    question.solutionLayer.area(Role::Current, wedgeTo(screen, opening, inner.window));
    const Text beyond = phrase("bsp", "That column is outside one of the two. The new window is only what they share.");
    question.blanks = {{.label = phrase("bsp", "First column"),
                        .value = inner.window.begin + 1.0,
                        .mistakes = {{std::min(columns.begin, outer.window.begin) + 1.0, beyond}}},
                       {.label = phrase("bsp", "Last column"),
                        .value = 1.0 * inner.window.end,
                        .mistakes = {{1.0 * std::max(columns.end, outer.window.end), beyond}}}};
    for (Blank& blank : question.blanks)
        std::erase_if(blank.mistakes, [&](const Blank::Mistake& mistake) { return mistake.value == blank.value; });
    question.showMe.position.step = step;
    question.prompt =
        phrase("bsp", "A sector is drawn in the [window](done) from column %1 to %2. Its far [opening](current) lies "
                      "in the columns %3 to %4. In which window is the sector beyond it drawn?")
            .with(outer.window.begin + 1, outer.window.end, columns.begin + 1, columns.end);
    question.hint = phrase("bsp", "You see the next sector only where you look through both.");
    question.solution = phrase("bsp", "Take the larger of the first columns, %1, and the smaller of the last ones, %2.")
                            .with(inner.window.begin + 1, inner.window.end);
    return question;
}

std::optional<Question> whySoManyVisits(const Lesson& lesson, Dice& dice) {
    static const Scene scene = nestedRooms();
    const Vec2 place = dice.point({0.5, 1}, {1.8, 6});
    Question question = questionOn(lesson, seenFrom(scene, place, degreesOf(Vec2(7, 4) - place)), Kind::Open);
    revealPicture(question);
    const View view = replay(question.showMe).view;
    const std::int64_t visits = view.counted("visits");
    const std::int64_t seen = visits - view.counted("repeated");
    question.prompt = phrase("bsp", "This view shows only %1 sectors, yet drawing it by portals takes %2 visits. "
                                    "Explain why. Could the program simply skip a sector that it has visited before?")
                          .with(seen, visits);
    question.hint = phrase("bsp", "Each edge of a ring is an opening of its own. What does one visit draw?");
    question.solution = phrase("bsp", "Each edge splits the window, and each piece leads into the next ring on its "
                                      "own. So %1 visits are repeats. They cannot be skipped: a visit draws only "
                                      "within its window, and the rest of the sector would be missing.")
                            .with(visits - seen);
    return question;
}

std::optional<Question> columnsLeft(const Lesson& lesson, Dice& dice) {
    Question question = questionOn(lesson, houseFromSomewhere(dice), Kind::Number);
    const Rendering rendering(question, {.joinsTheRest = true});
    const int step = rendering.stepWith<doom::WallReached>(
        dice, [](const auto& wall) { return wall.openColumns > 8 && wall.columns.count() - wall.openColumns > 8; });
    if (step == 0)
        return {};
    const auto& wall = rendering.pieceOf<doom::WallReached>(step);
    const doom::Screen screen = rendering.replay.at({step, 0}).screen;
    Text list;
    for (const Range stretch : screen.solid.stretches()) {
        const Text entry = pattern("%1–%2").with(stretch.begin + 1, stretch.end);
        list = appended(list, entry);
    }
    question.view.frame = screen.frame;
    question.view.highlights = {};
    addSolidStrip(question.view, screen.solid);
    frameColumns(question.view.highlights, Role::Current, wall.columns, screen.size());
    question.view.diagram.plan.overlay.line(Role::Current, wall.wall.from, wall.wall.to).heavy();
    question.figure = Question::Figure::DiagramAndImage;
    question.blanks = {
        {.value = 1.0 * wall.openColumns,
         .unit = phrase("bsp", "columns"),
         .mistakes = {
             {1.0 * wall.columns.count(), phrase("bsp", "Those are all its columns. Leave out the finished ones.")},
             {wall.openColumns - 1.0, phrase("bsp", "Nearly. Both ends count: the columns 5 to 7 are three.")}}}};
    question.showMe.position.step = step;
    question.prompt = phrase("bsp", "These [columns](done) are finished: %1. The next [wall](current) lies in the "
                                    "columns %2–%3. In how many columns is it drawn?")
                          .with(list, wall.columns.begin + 1, wall.columns.end);
    question.hint = phrase("bsp", "Mark both on a line from 1 to 320. What is left of the wall?");
    question.solution = phrase("bsp", "The wall lies in %1 columns, of which %2 are finished. That leaves %3.")
                            .with(wall.columns.count(), wall.columns.count() - wall.openColumns, wall.openColumns);
    return question;
}

std::optional<Question> whyBoxesWork(const Lesson& lesson, Dice& dice) {
    static const Scene scene = manyRooms();
    const Vec2 place = dice.point({1, 11}, {3.5, 13.5});
    Question question = openQuestionOn(lesson, seenFrom(scene, place, dice.between(-40, 40)));
    const Rendering rendering(question, {});
    const int touched = rendering.replay.total().wallsTouched;
    const int all = sizeOf(rendering.stage.level.tree.segments);
    question.prompt =
        phrase("bsp", "For one picture, Doom touches only %1 of the level’s %2 walls. How can it know that the others "
                      "are hidden, without a look at them? Would that also work from far to near?")
            .with(touched, all);
    question.hint =
        phrase("bsp", "What does the program know about a branch before it goes in? And about the picture?");
    question.solution = phrase("bsp", "Each branch has a box. If that is out of view, or lies only in finished "
                                      "columns, all its walls are skipped: here %1 in all. From far to near, only the "
                                      "first test would work, since whatever covers a branch is drawn after it.")
                            .with(all - touched);
    return question;
}

std::optional<Question> depthOfARow(const Lesson& lesson, Dice& dice) {
    Question question = questionOn(lesson, roomWith({}), Kind::Number);
    question.showMe.camera.eye.z = dice.between(10, 20) / 10.0;
    revealPicture(question);
    const Rendering rendering(question, {.stepsOverHidden = true});
    const doom::Screen screen = rendering.replay.at({sizeOf(rendering.replay.steps())}).screen;
    const auto floor =
        std::ranges::find(screen.planes, 0.0, [](const doom::Visplane& plane) { return plane.key.height; });
    const int y = dice.between(140, 190);
    const double offset = y + 0.5 - screen.projection.centre.y;
    const double height = screen.projection.eye.z;
    const double depth = depthOfRow(screen, *floor, y);
    if (std::abs(glm::fract(10 * depth) - 0.5) < 0.1)
        return {};

    question.view.highlights.line(Role::Guide, {0, 100}, {320, 100}).tinted(rgb(0xFFFFFF));
    question.view.highlights.line(Role::Current, {0, y + 0.5}, {320, y + 0.5}).strong();
    question.figure = Question::Figure::Nothing;
    question.solutionLayer.line(Role::Current, {-depth, depth}, {depth, depth}).strong();
    question.blanks = {
        {.value = depth,
         .decimals = 1,
         .mistakes = {
             {height * offset / 160,
              phrase("bsp", "The other way round: the nearer a row is to the horizon, the deeper it lies.")}}}};
    question.showMe.position = {rendering.replay.stepsOf(Pass::Walk) + 1 +
                                    static_cast<int>(floor - screen.planes.begin()),
                                y + 1 - floor->rows[160].begin};
    question.prompt = phrase("bsp", "The eye is %1 above the floor, and f = 160. A [row of floor](current) lies %2 "
                                    "pixels below the horizon. At which depth is it?")
                          .with(Text::number(height, 1), Text::number(offset, 1));
    question.hint = phrase("bsp", "As for any point: pixels = f × height ÷ depth. Solve that for the depth.");
    question.solution = phrase("bsp", "The depth is %1 × 160 ÷ %2 ≈ %3, in the whole row.")
                            .with(Text::number(height, 1), Text::number(offset, 1), Text::number(depth, 1));
    return question;
}

std::optional<Question> whyRows(const Lesson& lesson, Dice& dice) {
    Question question = openQuestionOn(lesson, houseFromSomewhere(dice));
    const std::int64_t inRows = replay(question.showMe).view.counted("divisions");
    question.showMe.settings["inColumns"] = 1;
    const std::int64_t inColumns = replay(question.showMe).view.counted("divisions");
    question.prompt =
        phrase("bsp", "Drawn in columns, the floors and ceilings of one picture take %1 divisions; drawn in rows, "
                      "only %2. Explain the difference. Why could Doom not have sloping floors?")
            .with(inColumns, inRows);
    question.hint = phrase("bsp", "Along which line in the picture does a level floor keep its depth?");
    question.solution = phrase("bsp", "On a level floor, all pixels of a row have the same depth, so one division "
                                      "serves a whole span: here about %1 pixels. In a column, the depth changes with "
                                      "each pixel. On a slope it would change along the row too.")
                            .with(quotient(inColumns, inRows, 0));
    return question;
}

std::optional<Question> orderOfSprites(const Lesson& lesson, Dice& dice) {
    const std::vector<Vec2> places = scatteredPlaces(dice, 4, {{-5, 3}, {5, 9}}, 1.8);
    const auto isPlain = [&](Vec2 one) {
        return std::abs(one.x) < 0.8 * one.y &&
               std::ranges::count_if(places, [&](Vec2 other) { return std::abs(other.y - one.y) < 0.8; }) == 1;
    };
    if (places.empty() || !std::ranges::all_of(places, isPlain))
        return {};
    Question question = questionOn(lesson, roomWith(places), Kind::Order);
    question.showMe.settings["things"] = 1;
    const Rendering rendering(question, {.withThings = true});
    for (const FrameReplay::Step& step : rendering.replay.steps())
        if (const auto* masked = std::get_if<doom::MaskedReached>(&step.piece))
            question.right.append(masked->thing);
    for (int thing = 0; thing < sizeOf(places); ++thing)
        question.items.push_back(
            {.label = letterOf(thing), .outline = {places[thing]}, .tint = scenes::propLookOf(thing).colour});
    question.wrongOrders = {{{question.right.rbegin(), question.right.rend()},
                             phrase("bsp", "That is the walls’ order. Sprites have holes, so they finish no column.")}};
    question.showMe.position.step = sizeOf(rendering.replay.steps()) - 3;
    question.prompt = phrase(
        "bsp", "Doom has drawn the walls and floors of this room. In which order does it paint the four sprites?");
    question.hint = phrase("bsp", "There is no depth buffer. Which sprite has to end up on top?");
    question.solution = phrase("bsp", "From far to near, by their depth straight ahead: %1.").with(question.answer());
    return question;
}

std::optional<Question> whyALastPass(const Lesson& lesson, Dice& dice) {
    Question question = questionOn(lesson, houseFromSomewhere(dice), Kind::Open);
    question.figure = Question::Figure::Nothing;
    question.showMe.settings["things"] = 1;
    revealPicture(question);
    question.showMe.settings["overdraw"] = 1;
    const std::int64_t over = replay(question.showMe).view.counted("paintedOver");
    question.prompt =
        phrase("bsp", "Doom takes great care to write each pixel once. Yet in one picture, its last pass paints over "
                      "%1 pixels for bars and sprites. Why are these not drawn from near to far, along with the walls?")
            .with(over);
    question.hint = phrase("bsp", "How many open stretches of rows can a column remember?");
    question.solution =
        phrase("bsp", "A column remembers just one open stretch, with an upper and a lower row. Bars or leaves would "
                      "split it into many. It is cheaper to draw all behind them first, and to paint %1 pixels again.")
            .with(over);
    return question;
}

} // namespace

std::vector<Exercise> portalsExercises() {
    return {{"window", phrase("bsp", "The next window"), Level::Apply, narrowerWindow},
            {"visits", phrase("bsp", "Why so many visits?"), Level::Judge, whySoManyVisits}};
}

std::vector<Exercise> wallsExercises() {
    return {{"columns", phrase("bsp", "Which columns are left?"), Level::Apply, columnsLeft},
            {"boxes", phrase("bsp", "Skipped without a look"), Level::Judge, whyBoxesWork}};
}

std::vector<Exercise> floorsExercises() {
    return {{"depth", phrase("bsp", "The depth of a row"), Level::Apply, depthOfARow},
            {"rows", phrase("bsp", "Why in rows?"), Level::Judge, whyRows}};
}

std::vector<Exercise> doomExercises() {
    return {{"sprites", phrase("bsp", "The order of the sprites"), Level::Recall, orderOfSprites},
            {"pass", phrase("bsp", "Why a last pass?"), Level::Judge, whyALastPass}};
}

} // namespace sightline::bsp
