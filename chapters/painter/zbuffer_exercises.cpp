#include "chapters/exercise/workshop.h"
#include "chapters/painter/chapter.h"

namespace sightline::painter {
namespace {

using Kind = Question::Kind;

std::optional<Question> whoWrites(const Lesson& lesson, Dice& dice) {
    std::array depths{3, 5, 7, 9, 11};
    dice.shuffle(depths);
    std::vector<Stretch> panels;
    for (const int depth : depths) {
        const double middle = dice.sign() * dice.real(0.8, 1.4);
        panels.push_back({{middle - 2.2, depth}, {middle + 2.2, depth}});
    }
    Question question = questionOn(lesson, panelScene(panels, {{-6, 0}, {6, 12}}), Kind::Set);
    question.items = itemsOf(panels);
    for (const Touch& touch : replay(question.showMe).run->touchesOf({160, 100})) {
        if (touch.written)
            question.right.append(touch.step - 1);
        question.items[touch.step - 1].feedback =
            touch.written
                ? phrase("painter",
                         "A polygon writes if nothing nearer has come before it, even if it is covered later.")
                : phrase("painter", "When that one arrives, the buffer already holds a nearer depth.");
    }
    if (question.right.size() < 2 || question.right.size() > 4)
        return {};

    question.view.diagram.plan.overlay.line(Role::Done, {0, 0}, {0, 12});
    question.view.diagram.legend = {{Role::Done, phrase("painter", "one pixel’s line of sight")}};
    question.showMe.position.step = question.right.last() + 1;
    question.prompt =
        phrase("painter", "The polygons reach one pixel in the order A to E, at the depths %1, %2, %3, %4 and %5. "
                          "Which of them pass the depth test and write the pixel?")
            .with(depths[0], depths[1], depths[2], depths[3], depths[4]);
    question.hint = phrase("painter", "Go through them in order, and keep a note of the smallest depth so far.");
    question.solution = phrase("painter", "Each one that is nearer than all before it writes: %1. The last of these is "
                                          "the nearest of all, and stays.")
                            .with(question.answer());
    return question;
}

std::optional<Question> whyNotEarlier(const Lesson& lesson, Dice& dice) {
    Question question = questionOn(lesson, stillLife(dice), Kind::Open);
    question.figure = Question::Figure::Nothing;
    revealPicture(question);
    const Size size = dice.oneOf<Size>({{320, 200}, {280, 192}, {256, 192}});
    const int memory = dice.oneOf({65'536, 131'072});
    question.showMe.size = size;
    question.showMe.settings.insert({{"bits", 16}, {"memory", 1}});
    const std::int64_t bytes = replay(question.showMe).view.counted("bytes");
    question.prompt =
        phrase("painter", "It is 1985. Your computer has %1 bytes of memory, and your game %2 × %3 pixels. A depth "
                          "would take 2 bytes. Would you use a depth buffer, or sort? Give a reason with numbers, "
                          "and name the drawback of your choice.")
            .with(memory, size.width, size.height);
    question.hint = phrase("painter", "How many depths must be stored? The picture and the game need room as well.");
    question.solution =
        phrase("painter",
               "The buffer would take %1 × %2 × 2 = %3 bytes, which is %4 of the memory, before the picture or the "
               "game get any. So sort. The drawback: polygons that cross or overlap in a ring come out wrong.")
            .with(size.width, size.height, bytes, percent(bytes, memory));
    return question;
}

} // namespace

std::vector<Exercise> zbufferExercises() {
    return {{"test", phrase("painter", "Who passes the test?"), Exercise::Level::Apply, whoWrites},
            {"memory", phrase("painter", "Why not sooner?"), Exercise::Level::Judge, whyNotEarlier}};
}

} // namespace sightline::painter
