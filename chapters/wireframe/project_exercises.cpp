#include "chapters/diagram/plan.h"
#include "chapters/exercise/workshop.h"
#include "chapters/wireframe/chapter.h"
#include "chapters/wireframe/near_plane.h"
#include "renderers/wireframe/wireframe.h"

namespace sightline::wireframe {
namespace {

using Kind = Question::Kind;

std::optional<Question> howDeep(const Lesson& lesson, Dice& dice) {
    const int width = dice.between(2, 6);
    const int depth = dice.between(width + 1, 16);
    const Stretch sign{{width, depth}, {0, depth}};
    Question question = questionOn(lesson, panelScene({sign}, {{-8, 0}, {8, 17}}), Kind::Number);
    const Projection projection = projectionOf(question.showMe);
    const Line line = projectEdge({{sign.from, 0}, {sign.to, 0}, 0}, projection);
    const double pixels = glm::distance(line.screen[0], line.screen[1]);
    const int f = qRound(projection.focalLength);
    if (std::abs(pixels - std::round(pixels)) > 1e-6)
        return {};

    // Not to scale, or the answer could be measured.
    Panel& plan = question.view.diagram.plan = {.extent = {{-5, -1}, {8, 11.5}}};
    plan.overlay.area(Role::Done, {{0, 0}, {0, 10}, {5, 10}}).faint();
    plan.overlay.loop(Role::Done, {{0, 0}, {0, 10}, {5, 10}});
    plan.overlay.line(Role::Solid, {-4, 5}, {4, 5}).strong();
    plan.overlay.line(Role::Current, {0, 5}, {2.5, 5}).heavy();
    plan.overlay.line(Role::Done, {0, 10}, {5, 10}).heavy();
    plan.overlay.tag(Role::Current, {2.5, 5}, phrase("wireframe", "%1 pixels").with(qRound(pixels)));
    plan.overlay.tag(Role::Done, {2.5, 10}, width);
    plan.overlay.tag(Role::Ink, {0, 3.4}, pattern("f = %1").with(f));
    plan.overlay.name(Role::Solid, {-4, 5}, phrase("wireframe", "screen")).faint();
    question.showMe.position.step = 1;
    question.blanks = {
        {.value = line.view[0].z,

         .decimals = 1,
         .mistakes = {{pixels * width / f,
                       phrase("wireframe", "That fraction is upside down. Divide by the pixels, not by f.")}}}};
    question.prompt =
        phrase("wireframe", "A sign is %1 wide and faces you. On the screen it is %2 pixels wide, and f = "
                            "%3. At what depth does it stand? The sketch is not to scale.")
            .with(width, qRound(pixels), f);
    question.hint = phrase("wireframe", "In similar triangles, depth ÷ width is the same as f ÷ pixels.");
    question.solution = phrase("wireframe", "The triangles are similar, so the depth is %1 × %2 ÷ %3 = %4.")
                            .with(width, f, qRound(pixels), depth);
    return question;
}

std::optional<Question> whyClip(const Lesson& lesson, Dice& dice) {
    const int depth = -dice.oneOf({2, 4, 5});
    const int offset = dice.between(1, -depth - 1);
    const Stretch fence{{offset, depth}, {offset, 8}};
    Question question = questionOn(lesson, panelScene({fence}, {{-6, -6}, {6, 9}}), Kind::Open);
    question.showMe.settings["noClipping"] = 1;
    question.showMe.position.step = 1;
    const Projection projection = projectionOf(question.showMe);
    const Line line = projectEdge({{fence.from, 0}, {fence.to, 0}, 0}, projection, {.clipping = false});
    const int f = qRound(projection.focalLength);

    Panel& plan = question.view.diagram.plan;
    addViewEdges(plan, projection);
    addWalls(plan.overlay, {fence});
    plan.overlay.badge(Role::Current, fence.from, letterOf(0));
    question.solutionLayer.line(Role::Current, fence.from, -fence.from);
    question.prompt =
        phrase("wireframe", "A fence runs past you, %1 to your right. Its [end A](current) is behind you, at "
                            "depth %2. A careless program projects it all the same, with f = %3. Where does "
                            "A land? Explain why that is wrong, and what the program should do.")
            .with(offset, depth, f);
    question.hint = phrase("wireframe", "What does a negative divisor do to the sign of the result?");
    question.solution =
        phrase("wireframe",
               "It lands at %1 × %2 ÷ (%3) = %4, which is left of the middle, although the fence is on the "
               "right. The fence would cross the picture. The program should cut the edge at the near plane, "
               "and project that new end.")
            .with(f, offset, depth, qRound(line.screen[0].x - projection.centre.x));
    return question;
}

} // namespace

std::vector<Exercise> projectExercises() {
    return {{"depth", phrase("wireframe", "How far away?"), Exercise::Level::Apply, howDeep},
            {"behind", phrase("wireframe", "Behind your back"), Exercise::Level::Judge, whyClip}};
}

} // namespace sightline::wireframe
