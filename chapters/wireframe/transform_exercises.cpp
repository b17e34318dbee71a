#include "chapters/diagram/plan.h"
#include "chapters/exercise/workshop.h"
#include "chapters/wireframe/chapter.h"
#include "renderers/wireframe/body.h"

namespace sightline::wireframe {
namespace {

using Kind = Question::Kind;

Question gliderQuestion(const Lesson& lesson, Kind kind, int degrees, int distance) {
    Question question = questionOn(lesson, lesson.scenes.front().make(), kind);
    question.showMe.settings.insert({{"turn", degrees}, {"move", distance}});
    question.view.diagram.hasEye = false; // It would look like a point of the drawing.
    Panel& plan = question.view.diagram.plan;
    plan.extent = {{-8.5, -7.5}, {9.5, 7.5}};
    addSquaredPaper(plan.overlay, plan.extent, 1);
    addAxes(plan.overlay, plan.extent);
    return question;
}

std::optional<Question> whereTheCornerGoes(const Lesson& lesson, Dice& dice) {
    const int degrees = dice.oneOf({90, -90});
    const int distance = dice.between(2, 5);
    Question question = gliderQuestion(lesson, Kind::Number, degrees, distance);
    const Body body = bodyOf(question.showMe.scene().mesh());
    const int corner = dice.between(0, 3);
    const Vec3 start = body.corners[corner];
    const Move move{{distance, 0, 0}};
    const Vec3 turned = glm::round(Turn(degrees)(start));
    const Vec3 end = move(turned);
    const std::vector<std::pair<Vec3, Text>> mistakes{
        {glm::round(Turn(degrees)(move(start))), phrase("wireframe", "You moved first. Turn first, and then move.")},
        {move(glm::round(Turn(-degrees)(start))), phrase("wireframe", "You turned the other way round.")}};
    for (int axis = 0; axis < 2; ++axis) {
        question.blanks.push_back({.label = QString(axis == 0 ? "x" : "y"), .value = end[axis]});
        for (const auto& [place, feedback] : mistakes)
            if (place[axis] != end[axis])
                question.blanks.back().mistakes.push_back({place[axis], feedback});
    }

    question.view.diagram.plan.overlay.badge(Role::Current, start, letterOf(corner));
    question.solutionLayer.line(Role::Current, start, {0, 0}).faint().addLine({0, 0}, turned);
    question.solutionLayer.arrow(Role::Current, turned, end).strong();
    question.solutionLayer.dot(Role::Current, end).strong();
    question.showMe.position.step = sizeOf(body.corners) + corner + 1;
    question.prompt =
        (degrees > 0 ? phrase("wireframe", "Corner [%1](current) lies at x = %2, y = %3. The body is turned by 90° "
                                           "counter-clockwise about the origin.")
                     : phrase("wireframe", "Corner [%1](current) lies at x = %2, y = %3. The body is turned by 90° "
                                           "clockwise about the origin."))
            .with(letterOf(corner), qRound(start.x), qRound(start.y))
            .then(phrase("wireframe", "Then it is moved by %1 along the x axis. Where is the corner now?")
                      .with(distance));
    question.hint =
        phrase("wireframe", "Draw a line from the origin to the corner, and turn that line. A square is 1 wide.");
    question.solution = phrase("wireframe", "The turn takes the corner to x = %1, y = %2. The move adds %3 to x alone, "
                                            "which gives x = %4, y = %2.")
                            .with(qRound(turned.x), qRound(turned.y), distance, qRound(end.x));
    return question;
}

std::optional<Question> whyTheOrderMatters(const Lesson& lesson, Dice& dice) {
    const int degrees = dice.oneOf({90, 180});
    const int distance = dice.between(3, 5);
    Question question = gliderQuestion(lesson, Kind::Open, degrees, distance);
    question.showMe.settings["moveFirst"] = 1;
    question.showMe.position.step = 10;
    const Vec3 end = Turn(degrees)(Move{{distance, 0, 0}}(Vec3(0)));
    question.view.diagram.plan.overlay.dot(Role::Done, {distance, 0}).strong();
    question.view.diagram.plan.overlay.tag(Role::Done, {distance, 0}, phrase("wireframe", "wanted"));
    question.solutionLayer.dot(Role::Current, end).strong();
    question.prompt =
        phrase("wireframe", "A glider stands on the origin. It is meant to stand at x = %1, y = 0, turned "
                            "by %2° counter-clockwise. A program first moves it there, and then turns it. "
                            "Where does it end up, and why? How would you mend the program?")
            .with(distance, degrees);
    question.hint = phrase("wireframe", "About which point does a turn go?");
    question.solution =
        phrase("wireframe", "It ends up at x = %1, y = %2. A turn goes about the origin, not about the body, so a body "
                            "that has left the origin swings round it on a circle. Turn first, while the glider still "
                            "stands on the origin, and move it afterwards.")
            .with(qRound(end.x), qRound(end.y));
    return question;
}

} // namespace

std::vector<Exercise> transformExercises() {
    return {{"corner", phrase("wireframe", "Where does the corner go?"), Exercise::Level::Apply, whereTheCornerGoes},
            {"order", phrase("wireframe", "A glider goes astray"), Exercise::Level::Judge, whyTheOrderMatters}};
}

} // namespace sightline::wireframe
