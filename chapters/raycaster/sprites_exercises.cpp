#include "chapters/exercise/workshop.h"
#include "chapters/raycaster/chapter.h"
#include "chapters/scenes/worlds.h"
#include "renderers/raycaster/sprites.h"

namespace sightline::raycaster {
namespace {

using Kind = Question::Kind;

Question amongPillars(const Lesson& lesson, Kind kind, Dice& dice, const std::vector<Vec2>& places) {
    Question question =
        questionOn(lesson,
                   scenes::gridScene("1111111\n1000001\n1000001\n1020201\n1000001\n1000001\n1111111",
                                     {.eye = {dice.real(3.2, 3.8), 1.4, 0.5}, .fovDegrees = 70}, places),
                   kind);
    for (int thing = 0; thing < sizeOf(places); ++thing) {
        question.view.diagram.plan.overlay
            .line(Role::Current, places[thing] - Vec2(0.5, 0), places[thing] + Vec2(0.5, 0))
            .strong();
        question.view.diagram.plan.overlay.tag(Role::Current, places[thing], letterOf(thing));
    }
    return question;
}

std::optional<Question> howManyColumns(const Lesson& lesson, Dice& dice) {
    const Vec2 place(3.5 + dice.sign() * dice.real(0.3, 1), dice.real(4.2, 4.8));
    Question question = amongPillars(lesson, Kind::Number, dice, {place});
    question.showMe.size = {32, 20};
    const Renderer renderer{question.showMe.scene().grid(), question.showMe.projection()};
    const Frame blank({1, 1});
    const Sprite sprite(blank, place, renderer);
    const View finished = replay(question.showMe).view;
    const std::int64_t drawn = finished.counted("drawn");
    if (drawn < 2 || finished.counted("hidden") == 0 || sprite.columns.count() > 8)
        return {};

    Text depths;
    for (int column = sprite.columns.begin; column < sprite.columns.end; ++column) {
        const double depth = renderer.cast(column).depth;
        if (std::abs(depth - sprite.depth) < 0.15)
            return {};
        depths = depths.isEmpty() ? Text::number(depth, 1) : pattern("%1; %2").with(depths, Text::number(depth, 1));
    }
    question.blanks = {
        {.value = static_cast<double>(drawn),
         .unit = phrase("raycaster", "columns"),
         .mistakes = {{static_cast<double>(finished.counted("hidden")),
                       phrase("raycaster", "In those columns the wall is nearer, and hides the sprite.")}}}};
    question.prompt =
        phrase("raycaster",
               "[Sprite A](current) stands at depth %1. The columns that it covers have stored these depths: "
               "%2. In how many of them is the sprite drawn?")
            .with(Text::number(sprite.depth, 1), depths);
    question.hint = phrase("raycaster", "A stored depth says how far away the wall in that column is.");
    question.solution = phrase("raycaster", "It is drawn wherever the wall is deeper than %1. Count those columns: %2.")
                            .with(Text::number(sprite.depth, 1), drawn);
    return question;
}

std::optional<Question> whySort(const Lesson& lesson, Dice& dice) {
    const std::vector<Vec2> places{{3.45, dice.between(27, 32) / 10.0}, {3.65, dice.between(37, 44) / 10.0}};
    Question question = amongPillars(lesson, Kind::Open, dice, places);
    question.showMe.settings["unsorted"] = 1;
    question.figure = Question::Figure::DiagramAndImage;
    revealPicture(question);
    const Text near = Text::number(places[0].y - question.showMe.camera.eye.y, 1);
    const Text far = Text::number(places[1].y - question.showMe.camera.eye.y, 1);
    question.prompt =
        phrase("raycaster",
               "Robot A stands at depth %1, and plant B at depth %2. They are drawn in that order, and the plant "
               "covers the robot. Why do the stored depths not prevent this? Could the robot simply store its own "
               "depth there?")
            .with(near, far);
    question.hint = phrase("raycaster", "Whose depths are stored? And what can you see between the robot’s legs?");
    question.solution =
        phrase(
            "raycaster",
            "Only the walls’ depths are stored, and both sprites are in front of the wall. If the robot stored %1 for "
            "its "
            "columns, the plant at %2 would vanish there altogether, even where the robot’s picture has holes. So the "
            "sprites are sorted, and drawn from far to near.")
            .with(near, far);
    return question;
}

} // namespace

std::vector<Exercise> spritesExercises() {
    return {{"columns", phrase("raycaster", "How much of it shows?"), Exercise::Level::Apply, howManyColumns},
            {"sort", phrase("raycaster", "Why sort as well?"), Exercise::Level::Judge, whySort}};
}

} // namespace sightline::raycaster
