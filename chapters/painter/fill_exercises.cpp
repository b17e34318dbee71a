#include "chapters/exercise/workshop.h"
#include "chapters/painter/chapter.h"
#include "chapters/painter/fill_figure.h"

namespace sightline::painter {
namespace {

using Kind = Question::Kind;

Question figureQuestion(const Lesson& lesson, Kind kind, const QMap<int, Vec2>& corners, int triangles) {
    Question question = questionOn(lesson, lesson.scenes.front().make(), kind);
    question.showMe.moved = corners;
    question.showMe.settings["neighbour"] = triangles - 1;
    const FillFigure figure(question.showMe);
    Panel& plan = question.view.diagram.plan = figure.grid();
    for (int triangle = 0; triangle < triangles; ++triangle)
        plan.overlay.loop(Role::Ink, figure.outlineInPlan(triangle)).strong();
    return question;
}

std::optional<Question> pixelsInRow(const Lesson& lesson, Dice& dice) {
    Question question = figureQuestion(lesson, Kind::Number,
                                       {{0, dice.point({4, -1}, {12, 0})},
                                        {1, dice.point({0.5, -10}, {4, -7})},
                                        {2, dice.point({12, -10}, {15.5, -7})}},
                                       1);
    const FillFigure figure(question.showMe);
    const std::vector<FillFigure::Row> rows = figure.rowsOf(0, EdgeRule::TopLeft);
    const int place = dice.between(2, 5);
    const auto& [y, left, right] = rows[place].edges;
    const int count = rows[place].columns.count();
    const auto isClear = [](double x) {
        return std::abs(glm::fract(x) - 0.5) > 0.12 && std::abs(glm::fract(x) - 0.5) < 0.42;
    };
    if (!isClear(left) || !isClear(right) || count < 2)
        return {};

    question.blanks = {
        {.value = 1.0 * count,
         .unit = phrase("exercise", "pixels"),
         .mistakes = {{std::ceil(right) - std::floor(left),
                       phrase("painter", "You counted every pixel that the row touches. Count only those "
                                         "whose centre is inside.")},
                      {std::floor(right) - std::ceil(left),
                       phrase("painter", "You counted only whole pixels. It is enough if the centre is inside.")}}}};
    question.view.diagram.plan.overlay.line(Role::Current, figure.inPlan({0, y + 0.5}),
                                            figure.inPlan({figure.size.width, y + 0.5}));
    for (int x = rows[place].columns.begin; x < rows[place].columns.end; ++x)
        question.solutionLayer.dot(Role::Current, figure.inPlan({x + 0.5, y + 0.5})).strong();
    question.showMe.position.step = place + 2;
    question.prompt =
        phrase("painter", "The [marked row](current) enters the triangle at x = %1 and leaves it at x = %2. "
                          "How many of its pixels are filled?")
            .with(Text::number(left, 2), Text::number(right, 2));
    question.hint = phrase("painter", "The centres of the pixels lie at x = 0.5, 1.5, 2.5 and so on.");
    question.solution = phrase("painter", "The first centre inside is at %1, and the last at %2. That makes %3 pixels.")
                            .with(Text::number(rows[place].columns.begin + 0.5, 1),
                                  Text::number(rows[place].columns.end - 0.5, 1), count);
    return question;
}

std::optional<Question> whyARule(const Lesson& lesson, Dice& dice) {
    const Vec2 top(dice.between(5, 7) + 0.5, -0.5);
    const Vec2 way = dice.oneOf<Vec2>({{4, -8}, {3, -9}, {7, -7}, {0, -9}});
    const bool takesBoth = dice.sign() > 0;
    Question question = figureQuestion(lesson, Kind::Open, {{0, top}, {2, top + way}, {3, {15.25, -1.25}}}, 2);
    question.showMe.settings["rule"] = takesBoth ? 1 : 2;
    const FillFigure figure(question.showMe);
    const std::vector<Pixel> ties = figure.pixelsOnSharedEdge();
    for (const Pixel pixel : ties)
        question.view.diagram.plan.overlay.dot(Role::Current, figure.inPlan({pixel.x + 0.5, pixel.y + 0.5})).strong();

    question.prompt =
        phrase("painter", "Two triangles share an edge, and [%1 centres](current) lie on it between its ends.")
            .with(ties.size())
            .then(takesBoth ? phrase("painter", "Someone proposes: “A centre on an edge is always inside.”")
                            : phrase("painter", "Someone proposes: “A centre on an edge is never inside.”"))
            .then(phrase("painter", "What goes wrong, and which rule does better?"));
    question.hint = phrase("painter", "Apply the rule to the left triangle, and then to the right one.");
    question.solution =
        (takesBoth
             ? phrase("painter", "Both triangles fill these %1 pixels. That wastes work, the result depends on the "
                                 "order, and see-through faces would get a dark seam.")
             : phrase("painter", "Neither triangle fills these %1 pixels, so the background shines through."))
            .with(ties.size())
            .then(phrase("painter",
                         "Better: a left edge takes the centre, and a right edge leaves it. The shared edge is "
                         "a left edge for just one of the two."));
    return question;
}

} // namespace

std::vector<Exercise> fillExercises() {
    return {{"row", phrase("painter", "How many pixels?"), Exercise::Level::Apply, pixelsInRow},
            {"edge", phrase("painter", "Right on the edge"), Exercise::Level::Judge, whyARule}};
}

} // namespace sightline::painter
