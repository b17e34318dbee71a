#include "chapters/exercise/workshop.h"
#include "chapters/raycaster/chapter.h"
#include "chapters/raycaster/small_yard.h"
#include "renderers/raycaster/renderer.h"

namespace sightline::raycaster {
namespace {

using Kind = Question::Kind;

std::optional<Question> howManyRays(const Lesson& lesson, Dice& dice) {
    Question question = questionOn(lesson, smallYard(dice), Kind::Number);
    question.figure = Question::Figure::Nothing;
    revealPicture(question);
    const int unit = 10 * dice.between(2, 12);
    const Size size{8 * unit, dice.between(4, 6) * unit};
    question.showMe.size = size;
    const auto rays = static_cast<double>(replay(question.showMe).view.counted("rays"));
    question.blanks = {
        {.value = rays,
         .unit = phrase("raycaster", "rays"),
         .mistakes = {
             {1.0 * size.area(),
              phrase("raycaster", "That is one ray for each pixel. The raycaster needs only one for a whole column.")},
             {1.0 * size.height,
              phrase("raycaster", "That is one ray for each row. But the rays fan out from left to right.")}}}};
    question.prompt =
        phrase("raycaster",
               "A raycaster draws a picture that is %1 pixels wide and %2 pixels high. How many rays does it cast?")
            .with(size.width, size.height);
    question.hint = phrase("raycaster", "One ray gives the height of one whole strip of wall.");
    question.solution =
        phrase("raycaster",
               "It casts one ray for each column, and the picture has %1 columns. Its height plays no part.")
            .with(size.width);
    return question;
}

std::optional<Question> nextCell(const Lesson& lesson, Dice& dice) {
    Question question = questionOn(lesson, smallYard(dice), Kind::Pick);
    const Renderer renderer{question.showMe.scene().grid(), question.showMe.projection()};
    const int column = dice.between(0, renderer.projection.size.width - 1);
    const Vec2 ray = renderer.directionOf(column);
    std::vector<CellEntered> way;
    castRay(renderer.grid, renderer.projection.eye, ray, [&](const CellEntered& entered) { way.push_back(entered); });
    const int done = dice.between(2, 4);
    if (done >= sizeOf(way))
        return {};

    const Cell here = way[done - 1].cell;
    const Cell step(glm::sign(ray));
    const Vec2 tip = renderer.pointOf(column, way[done - 1].depth);
    const Vec2 exit = renderer.pointOf(column, way[done].depth);
    const double fromCorner = std::abs(cross(glm::normalize(ray), Vec2(here) + 0.5 + Vec2(step) / 2.0 - tip));
    // It must neither be too close to call, nor so plain that there is nothing to think about.
    if (fromCorner < 0.14 || fromCorner > 0.42 || glm::distance(tip, exit) < 0.45 ||
        glm::distance(tip, Vec2(renderer.projection.eye)) < 1.4)
        return {};

    const Text later = phrase("raycaster", "The ray meets the other grid line first. Extend it with a straight edge.");
    const Cell back = way[done - 2].cell.x != here.x ? Cell(0, -step.y) : Cell(-step.x, 0); // Not where it came from.
    std::vector<std::pair<Cell, Text>> cells{
        {here + Cell(step.x, 0), later},
        {here + Cell(0, step.y), later},
        {here + step, phrase("raycaster", "That would cross two grid lines at once. The ray takes them one after the "
                                          "other, so that it cannot skip a corner.")},
        {here + back, phrase("raycaster", "The ray is heading away from that cell.")}};
    dice.shuffle(cells);
    for (const auto& [cell, feedback] : cells) {
        if (cell == way[done].cell)
            question.right.append(sizeOf(question.items));
        question.items.push_back(
            {letterOf(sizeOf(question.items)), feedback, Extent{Vec2(cell) + 0.04, Vec2(cell) + 0.96}.corners()});
    }

    Layer& plan = question.view.diagram.plan.overlay;
    plan.area(Role::Current, Extent{here, here + 1}.corners()).faint();
    plan.line(Role::Current, renderer.projection.eye, tip).strong();
    plan.dot(Role::Current, tip).strong();
    question.view.diagram.legend = {{Role::Current, phrase("raycaster", "the ray so far")}};
    question.solutionLayer.line(Role::Current, tip, exit).strong();
    question.solutionLayer.dot(Role::Current, exit);
    question.showMe.position = {column + 1, done + 1};
    question.prompt =
        phrase("raycaster", "The [ray](current) has just entered a free cell. Which cell does it enter next?");
    question.hint = phrase(
        "raycaster", "Two grid lines lie ahead, one in each direction of the grid. Which does the ray meet first?");
    question.solution = phrase("raycaster", "The next grid line in one direction comes sooner than that in the other. "
                                            "The ray crosses only the nearer one, and behind it lies cell %1.")
                            .with(question.answer());
    return question;
}

std::optional<Question> wallHeight(const Lesson& lesson, Dice& dice) {
    Question question = questionOn(lesson, smallYard(dice), Kind::Number);
    const Renderer renderer{question.showMe.scene().grid(), question.showMe.projection()};
    const int column = dice.between(10, 80) + (dice.sign() > 0 ? 230 : 0);
    const Vec2 eye = renderer.projection.eye;
    const Hit hit = renderer.cast(column);
    const Vec2 point = renderer.pointOf(column, hit.depth);
    const Vec2 ahead = eye + Vec2(renderer.projection.forward) * hit.depth;
    const double depth = rounded(hit.depth, 2);
    const double length = rounded(glm::distance(eye, point), 2);
    const int full = qRound(renderer.heightAtDepthOne());
    const double height = renderer.heightAtDepthOne() / renderer.divisorOf(column, hit);
    if (depth < 2.5 || !renderer.grid.contains(renderer.grid.cellAt(ahead)) || qRound(full / depth) != qRound(height))
        return {};

    Layer& plan = question.view.diagram.plan.overlay;
    plan.line(Role::Ink, eye, ahead).strong();
    plan.line(Role::Guide, ahead, point);
    plan.line(Role::Current, eye, point).strong();
    plan.dot(Role::Current, point).strong();
    plan.tag(Role::Current, glm::mix(eye, point, 0.65), Text::number(length, 2));
    plan.tag(Role::Ink, glm::mix(eye, ahead, 0.7), Text::number(depth, 2));
    question.showMe.position.step = column + 1;
    question.blanks = {
        {.value = full / depth,
         .unit = phrase("exercise", "pixels"),
         .decimals = 0,
         .mistakes = {{full / length, phrase("raycaster", "You divided by the ray’s length, which would bend the "
                                                          "walls. Take the depth, measured straight ahead.")},
                      {full * depth, phrase("raycaster", "You multiplied, so far walls would grow. Divide.")}}}};
    question.prompt =
        phrase("raycaster", "The [ray](current) is %1 cells long. It meets a wall %2 cells ahead of the eye. At depth "
                            "1, a wall is %3 pixels high. How high is this ray’s strip of wall?")
            .with(Text::number(length, 2), Text::number(depth, 2), full);
    question.hint =
        phrase("raycaster", "Twice the depth gives half the height. Which of the two lengths is the depth?");
    question.solution =
        phrase("raycaster", "The depth is measured straight ahead, so it is %1. The strip is %2 ÷ %1 ≈ %3 pixels high.")
            .with(Text::number(depth, 2), full, qRound(height));
    return question;
}

std::optional<Question> whatDoesNotFit(const Lesson& lesson, Dice& dice) {
    Question question = questionOn(lesson, smallYard(dice), Kind::Open);
    question.figure = Question::Figure::Nothing;
    revealPicture(question);
    const auto [wish, reason] = dice.oneOf<std::pair<Text, Text>>(
        {{phrase("raycaster", "a low wall that one can see over"),
          phrase("raycaster", "A ray stops at the first wall, so nothing behind it would be drawn. It would have to go "
                              "on and find further walls for the same column.")},
         {phrase("raycaster", "a bridge that one can walk over and under"),
          phrase("raycaster", "A cell is either free or wall, and has no height. A bridge needs two floors in one "
                              "cell, and several hits in one column.")},
         {phrase("raycaster", "a round tower"),
          phrase("raycaster", "Walls can only be whole cells, so the tower would be jagged. Much smaller cells would "
                              "help, but each ray would then check many more of them.")},
         {phrase("raycaster", "a window in a wall"),
          phrase("raycaster", "The columns through the window show both the near wall and what lies beyond. One ray "
                              "with one depth cannot give both; it would have to go on.")}});
    question.prompt = phrase("raycaster", "A designer asks for %1. Can our raycaster draw that? Give a reason from the "
                                          "way it works, and say what a change would cost.")
                          .with(wish);
    question.hint = phrase("raycaster", "What does one cell store? And what does one ray find out?");
    question.solution =
        phrase("raycaster", "No.")
            .then(reason)
            .then(phrase("raycaster",
                         "That gives up part of what makes it fast: one short walk and one number for each column."));
    return question;
}

} // namespace

std::vector<Exercise> columnsExercises() {
    return {{"rays", phrase("raycaster", "How many rays?"), Exercise::Level::Recall, howManyRays},
            {"next", phrase("raycaster", "The next cell"), Exercise::Level::Apply, nextCell},
            {"height", phrase("raycaster", "How high is the wall?"), Exercise::Level::Apply, wallHeight},
            {"limits", phrase("raycaster", "A designer’s wish"), Exercise::Level::Judge, whatDoesNotFit}};
}

} // namespace sightline::raycaster
