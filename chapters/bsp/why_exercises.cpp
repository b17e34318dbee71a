#include "chapters/bsp/chapter.h"
#include "chapters/bsp/five_ways.h"
#include "chapters/bsp/scenes.h"
#include "chapters/exercise/workshop.h"

namespace sightline::bsp {
namespace {

using Kind = Question::Kind;

/// One view of the many rooms, drawn from far to near and as Doom does.
struct TwoWays {
    TwoWays(const Lesson& lesson, Dice& dice, Kind kind) {
        static const Scene scene = manyRooms();
        static const WaysStage stage = [] {
            Progress progress;
            return WaysStage({scene, {}, progress});
        }();
        const Vec2 place = dice.point({1, 11}, {3.5, 13.5});
        question = questionOn(lesson, seenFrom(scene, place, dice.between(-40, 40)), kind);
        farToNear = drawIn(FarToNear, stage, question.showMe);
        doom = drawIn(Doom, stage, question.showMe);
        question.figure = Question::Figure::Nothing;
        question.view.frame = doom.frame;
        question.view.highlights = {};
    }

    Question question;
    Drawing farToNear;
    Drawing doom;
};

std::optional<Question> timeForPixels(const Lesson& lesson, Dice& dice) {
    TwoWays both(lesson, dice, Kind::Number);
    Question& question = both.question;
    const std::int64_t wasted = both.farToNear.pixels - both.doom.pixels;
    const auto millisecondsFor = [](std::int64_t pixels) {
        return static_cast<double>(pixels * Prices::usualPixel) / 1e6;
    };
    question.blanks = {
        {.value = millisecondsFor(wasted),
         .unit = QString("ms"),
         .decimals = 0,
         .mistakes = {{millisecondsFor(both.farToNear.pixels),
                       phrase("bsp", "That is the time for all its pixels. Doom has to write some too.")}}}};
    question.showMe.position.step = Doom + 1;
    question.showMe.settings["measure"] = 2;
    question.prompt = phrase("bsp", "From far to near, one view takes %1 pixel writes, and Doom takes %2. In our "
                                    "model, 2,500 writes take 1 ms. How much time does Doom save on them?")
                          .with(both.farToNear.pixels, both.doom.pixels);
    question.hint = phrase("bsp", "How many writes does Doom save?");
    question.solution =
        phrase("bsp", "It saves %1 − %2 = %3 writes, and %3 ÷ 2,500 ≈ %4 ms. A whole picture may take only 33 ms.")
            .with(both.farToNear.pixels, both.doom.pixels, wasted, Text::number(millisecondsFor(wasted), 0));
    return question;
}

std::optional<Question> wasItGenius(const Lesson& lesson, Dice& dice) {
    TwoWays both(lesson, dice, Kind::Open);
    const Text slow = Text::number(both.farToNear.modelledMilliseconds(Prices::usualPixel), 0);
    const Text fast = Text::number(both.doom.modelledMilliseconds(Prices::usualPixel), 0);
    both.question.prompt = phrase("bsp", "In our model, the tree as published in 1980 needs %1 ms for one view, and "
                                         "Doom needs %2 ms. Someone says: “Doom was fast because Carmack invented the "
                                         "BSP tree.” What is wrong with that, and what was his achievement?")
                               .with(slow, fast);
    both.question.hint = phrase("bsp", "Look at the dates. And does the tree alone save any pixel?");
    both.question.solution =
        phrase("bsp", "The tree dates from 1980, and alone it only gives an order: %1 ms. The drop to %2 ms comes from "
                      "going near to far and noting what is finished, which was published in 1991. Carmack found these "
                      "ideas, saw that they suit a PC with slow screen memory, and made them work.")
            .with(slow, fast);
    return both.question;
}

} // namespace

std::vector<Exercise> whyExercises() {
    return {{"time", phrase("bsp", "How much time is saved?"), Exercise::Level::Apply, timeForPixels},
            {"genius", phrase("bsp", "Was that genius?"), Exercise::Level::Judge, wasItGenius}};
}

} // namespace sightline::bsp
