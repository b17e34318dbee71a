#include "chapters/diagram/insets.h"
#include "chapters/exercise/workshop.h"
#include "chapters/gpu/chapter.h"
#include "renderers/gpu/shading_units.h"

namespace sightline::gpu {
namespace {

using Kind = Question::Kind;

int ticksFor(Size size, const Machine& machine) { return schedule(size, machine, Unobserved()); }

Question questionAbout(const Lesson& lesson, Dice& dice, Kind kind, Size size, int units) {
    Question question = questionOn(lesson, stillLife(dice), kind);
    question.figure = Question::Figure::Nothing;
    revealPicture(question);
    question.showMe.size = size;
    question.showMe.settings["units"] = units;
    question.view.diagram.insets = {cellInset(std::vector<CellItem>(units), 8)};
    question.view.diagram.insets.back().title = phrase("gpu", "%1 units").with(units);
    return question;
}

std::optional<Question> twiceTheUnits(const Lesson& lesson, Dice& dice) {
    const Size size{6 * dice.between(2, 8), 4 * dice.between(2, 6)};
    const int units = dice.between(0, 2) == 0 ? size.area() : size.area() / dice.oneOf({4, 8, 12});
    Question question = questionAbout(lesson, dice, Kind::Choice, size, units);
    question.showMe.settings["units"] = 2 * units;
    const int before = ticksFor(size, {units});
    const int after = ticksFor(size, {2 * units});
    const std::array<std::pair<double, Item>, 4> offers{
        {{2,
          {phrase("gpu", "twice as many"),
           phrase("gpu", "More units share the same work. That never makes it take longer.")}},
         {1,
          {phrase("gpu", "just as many"),
           phrase("gpu", "No unit gets faster, but more pixels are shaded in each tick.")}},
         {0.5,
          {phrase("gpu", "half as many"),
           phrase("gpu", "That holds only while every unit has a pixel. Compare the units with the pixels.")}},
         {0.25,
          {phrase("gpu", "a quarter as many"),
           phrase("gpu", "Twice the units can do no more than twice the pixels in a tick.")}}}};
    for (const auto& [ratio, item] : offers) {
        if (ratio * before == after)
            question.right.append(sizeOf(question.items));
        question.items.push_back(item);
    }
    question.prompt = phrase("gpu", "A picture of %1 pixels is shaded by %2 units. The next card has %3. How many "
                                    "ticks does it take, compared with before?")
                          .with(size.area(), units, 2 * units);
    question.hint = phrase("gpu", "Work out the ticks for both cards. There is no such thing as half a tick.");
    question.solution =
        before == after
            ? phrase("gpu",
                     "With %1 units, each pixel already has its own, and one tick is enough. The new units stay idle.")
                  .with(units)
            : phrase("gpu", "Before, it took %1 ÷ %2 = %3 ticks, and now %1 ÷ %4 = %5.")
                  .with(size.area(), units, before, 2 * units, after);
    return question;
}

std::optional<Question> countTicks(const Lesson& lesson, Dice& dice) {
    const Size size =
        dice.isFirstVariant() ? Size{2000, 1000} : Size{40 * dice.between(4, 20), 20 * dice.between(5, 25)};
    const int units = dice.isFirstVariant() ? 4000 : dice.oneOf({48, 128, 192, 384, 768, 1536, 2304, 4352});
    Question question = questionAbout(lesson, dice, Kind::Number, size, units);
    const int pixels = size.area();
    const int ticks = ticksFor(size, {units});
    const int left = pixels % units;
    question.blanks = {{phrase("gpu", "on one unit"),
                        1.0 * ticksFor(size, {1}),
                        phrase("gpu", "ticks"),
                        Blank::exact,
                        {{1, phrase("gpu", "One unit shades only one pixel in a tick.")}}},
                       {phrase("gpu", "on %1 units").with(units),
                        1.0 * ticks,
                        phrase("gpu", "ticks"),
                        Blank::exact,
                        {{1.0 * pixels * units, phrase("gpu", "You multiplied, but the units share the work.")}}}};
    if (left > 0)
        question.blanks[1].mistakes.push_back(
            {ticks - 1.0, phrase("gpu", "Then some pixels are left over, and they need one more tick.")});
    question.prompt = phrase("gpu", "A picture has %1 pixels, and a unit shades one pixel in a tick. How many ticks "
                                    "does the picture take? A tick that has begun counts as a whole one.")
                          .with(pixels);
    question.hint = phrase("gpu", "How many pixels are finished in each tick?");
    question.solution =
        phrase("gpu", "One unit takes a tick for each pixel: %1.")
            .with(pixels)
            .then(left == 0 ? phrase("gpu", "With %2 units it is %1 ÷ %2 = %3.").with(pixels, units, ticks)
                            : phrase("gpu", "With %1 units, %2 ticks finish %2 × %1 = %3 pixels. The rest needs one "
                                            "more, which makes %4.")
                                  .with(units, ticks - 1, pixels - left, ticks));
    return question;
}

std::optional<Question> waitingForNeighbours(const Lesson& lesson, Dice& dice) {
    const int scale = dice.between(6, 20);
    const Size size{3 * scale, 2 * scale};
    const int units = 100 * dice.between(size.area() / 100 + 1, 30);
    Question question = questionAbout(lesson, dice, Kind::Open, size, units);
    question.showMe.settings["needsNeighbour"] = 1;
    question.showMe.position = {};
    const int ticks = ticksFor(size, {units, true});
    question.prompt = phrase("gpu", "%1 units shade a picture of %2 × %3 pixels in a single tick. With a new effect, "
                                    "each pixel needs the finished colour of its left neighbour, and the picture takes "
                                    "%4 ticks. Someone proposes buying more units. Judge that proposal.")
                          .with(units, size.width, size.height, ticks);
    question.hint = phrase("gpu", "How many pixels are ready to be shaded at the same time?");
    question.solution =
        phrase("gpu", "It would not help. In each row only one pixel is ready at a time, so at most %1 units are busy "
                      "and the others already wait. A row takes %2 ticks, however many units there are. Only an effect "
                      "in which pixels do not wait for each other would be faster.")
            .with(size.height, ticks);
    return question;
}

} // namespace

std::vector<Exercise> parallelExercises() {
    return {{"double", phrase("gpu", "Twice the units"), Exercise::Level::Recall, twiceTheUnits},
            {"ticks", phrase("gpu", "How many ticks?"), Exercise::Level::Apply, countTicks},
            {"neighbour", phrase("gpu", "Would more units help?"), Exercise::Level::Judge, waitingForNeighbours}};
}

} // namespace sightline::gpu
