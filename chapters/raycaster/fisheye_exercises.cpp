#include "chapters/exercise/workshop.h"
#include "chapters/raycaster/chapter.h"
#include "chapters/scenes/worlds.h"
#include "renderers/raycaster/renderer.h"

namespace sightline::raycaster {
namespace {

using Kind = Question::Kind;

/// The eye faces the north wall squarely, from so far away.
Scene beforeAWall(double depth) {
    return scenes::gridScene(
        "22222222222\n10000000001\n10000000001\n10000000001\n10000000001\n10000000001\n11111111111",
        {.eye = {5.5, 6 - depth, 0.5}, .fovDegrees = 90});
}

std::optional<Question> depthFromLength(const Lesson& lesson, Dice& dice) {
    Question question = questionOn(lesson, beforeAWall(dice.between(25, 44) / 10.0), Kind::Number);
    const Renderer renderer{question.showMe.scene().grid(), question.showMe.projection()};
    const int ray = dice.between(0, 70) + (dice.sign() > 0 ? 249 : 0);
    const Hit hit = renderer.cast(ray);
    const Vec2 eye = renderer.projection.eye;
    const Vec2 end = renderer.pointOf(ray, hit.depth);
    const double length = rounded(glm::distance(eye, end), 2);
    const int degrees = qRound(std::abs(degreesOf(end - eye) - 90));
    const double cosine = rounded(directionAt(degrees).x, 3);
    if (std::abs(length * cosine - hit.depth) > 0.02)
        return {};

    Layer& plan = question.view.diagram.plan.overlay;
    plan.line(Role::Ink, eye, {eye.x, end.y});
    plan.line(Role::Current, eye, end).strong();
    plan.tag(Role::Current, glm::mix(eye, end, 0.7), Text::number(length, 2));
    plan.tag(Role::Ink, glm::mix(eye, Vec2((eye.x + end.x) / 2, end.y), 0.5), pattern("%1°").with(degrees));
    question.showMe.position.step = ray + 1;
    question.blanks = {
        {.value = hit.depth,
         .unit = phrase("raycaster", "cells"),
         .decimals = 1,
         .mistakes = {
             {length, phrase("raycaster", "That is the ray’s length, which would bend the wall.")},
             {length / cosine, phrase("raycaster", "You divided. The depth is shorter than the ray, so multiply.")}}}};
    question.prompt =
        phrase("raycaster",
               "A [ray](current) leaves the eye at %1° from straight ahead, and is %2 cells long. By which "
               "number must the wall’s height be divided? Use cos %1° ≈ %3.")
            .with(degrees, Text::number(length, 2), Text::number(cosine, 3));
    question.hint = phrase("raycaster",
                           "The ray is the longest side of a right triangle. The depth is the side next to the angle.");
    question.solution = phrase("raycaster", "By the depth, which is %1 × %2 ≈ %3 cells.")
                            .with(Text::number(length, 2), Text::number(cosine, 3), Text::number(hit.depth, 1));
    return question;
}

std::optional<Question> whyItBulges(const Lesson& lesson, Dice& dice) {
    Question question = questionOn(lesson, beforeAWall(dice.oneOf({1.25, 1.6, 2.0, 2.5})), Kind::Open);
    question.showMe.settings["length"] = 1;
    question.figure = Question::Figure::DiagramAndImage;
    revealPicture(question);
    const Renderer renderer{question.showMe.scene().grid(), question.showMe.projection(), {.fisheye = true}};
    std::array<Text, 2> lengths;
    for (const int side : {0, 1}) {
        const int ray = side == 0 ? renderer.rayCount() / 2 : 0;
        const Vec2 end = renderer.pointOf(ray, renderer.cast(ray).depth);
        lengths[side] = Text::number(renderer.divisorOf(ray, renderer.cast(ray)), 2);
        question.view.diagram.plan.overlay.line(Role::Current, renderer.projection.eye, end).strong();
        question.view.diagram.plan.overlay.tag(Role::Current, end, lengths[side]);
    }
    question.prompt =
        phrase("raycaster", "The eye faces a flat wall, but a pupil’s program draws it with a bulge. The middle ray is "
                            "%1 cells long, and the outer one %2. Explain the bulge, and say what to change.")
            .with(lengths[0], lengths[1]);
    question.hint = phrase("raycaster", "How deep is the wall at the end of each ray, measured straight ahead?");
    question.solution =
        phrase("raycaster",
               "The program divides by the ray’s length: by %1 in the middle, but by %2 at the edge, where the wall "
               "comes out too low. The screen is flat, and the whole wall is %1 deep. Divide by that depth, which is "
               "the length times the cosine of the ray’s angle.")
            .with(lengths[0], lengths[1]);
    return question;
}

} // namespace

std::vector<Exercise> fisheyeExercises() {
    return {{"depth", phrase("raycaster", "From length to depth"), Exercise::Level::Apply, depthFromLength},
            {"bulge", phrase("raycaster", "A wall with a bulge"), Exercise::Level::Judge, whyItBulges}};
}

} // namespace sightline::raycaster
