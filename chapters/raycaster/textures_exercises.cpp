#include "chapters/exercise/workshop.h"
#include "chapters/raycaster/chapter.h"
#include "chapters/raycaster/small_yard.h"
#include "chapters/scenes/worlds.h"
#include "renderers/raycaster/renderer.h"

namespace sightline::raycaster {
namespace {

using Kind = Question::Kind;

std::optional<Question> whichColumn(const Lesson& lesson, Dice& dice) {
    Question question = questionOn(
        lesson,
        scenes::gridScene("2222222\n1000001\n1000001\n1000001\n1111111", {.eye = {3.5, 1.5, 0.5}, .fovDegrees = 80}),
        Kind::Number);
    const Renderer renderer{question.showMe.scene().grid(), question.showMe.projection()};
    const int ray = dice.between(0, renderer.rayCount() - 1);
    const Hit hit = renderer.cast(ray);
    const Vec2 point = renderer.pointOf(ray, hit.depth);
    const int width = renderer.materialOf(hit).texture->texels().size.width;
    const double column = std::floor(glm::fract(renderer.uvOf(ray, hit).x) * width);
    const double x = rounded(point.x, 2);
    if (std::floor(glm::fract(x) * width) != column || column < 4)
        return {};

    Layer& plan = question.view.diagram.plan.overlay;
    plan.line(Role::Current, renderer.projection.eye, point).strong();
    plan.dot(Role::Current, point).strong();
    plan.tag(Role::Current, point, pattern("x = %1").with(Text::number(x, 2)));
    question.solutionLayer.line(Role::Ink, {std::floor(x), point.y}, point).heavy();
    question.showMe.position.step = ray + 1;
    question.blanks = {
        {.value = column,
         .mistakes = {
             {std::floor(x * width),
              phrase("raycaster", "The texture starts anew in each cell. Use only the part after the decimal point.")},
             {column + 1, phrase("raycaster", "Round down: the columns are counted from 0.")}}}};
    question.prompt =
        phrase("raycaster",
               "The [ray](current) meets the north wall at x = %1. Each cell is 1 wide, and wears a texture "
               "with the columns 0 to %2, from left to right. Which column does the ray pick?")
            .with(Text::number(x, 2), width - 1);
    question.hint = phrase("raycaster", "How far across its own cell is the hit? Take that share of all the columns.");
    question.solution =
        phrase("raycaster",
               "The hit is %1 of the way across its cell, and %1 × %2 = %3. Rounded down, that is column %4.")
            .with(Text::number(glm::fract(x), 2), width, Text::number(glm::fract(x) * width, 2), qRound(column));
    return question;
}

std::optional<Question> whyPlainFloors(const Lesson& lesson, Dice& dice) {
    Question question = questionOn(lesson, smallYard(dice), Kind::Open);
    question.figure = Question::Figure::Nothing;
    revealPicture(question);
    const Renderer renderer{question.showMe.scene().grid(), question.showMe.projection()};
    const int ray = renderer.rayCount() / 2;
    const Range rows = renderer.wallRows(ray, renderer.cast(ray));
    const int floorPixels = renderer.projection.size.height - rows.end;
    question.showMe.position.step = ray + 1;
    question.prompt =
        phrase("raycaster",
               "One column of a picture has %1 pixels of wall and %2 of floor. The wall has a texture, but "
               "the floor is plain. Why would a texture on the floor be so much more work for this column?")
            .with(rows.count(), floorPixels);
    question.hint =
        phrase("raycaster", "Go down the column. Where does the depth stay the same, and where does it change?");
    question.solution =
        phrase(
            "raycaster",
            "The wall is upright, so all its %1 pixels have one depth: one division gives the scale, and one texture "
            "column serves them all. Each of the %2 floor pixels has a depth of its own, and so needs its own place "
            "in the plan and in the texture.")
            .with(rows.count(), floorPixels);
    return question;
}

} // namespace

std::vector<Exercise> texturesExercises() {
    return {{"column", phrase("raycaster", "Which texture column?"), Exercise::Level::Apply, whichColumn},
            {"floor", phrase("raycaster", "Why is the floor plain?"), Exercise::Level::Judge, whyPlainFloors}};
}

} // namespace sightline::raycaster
