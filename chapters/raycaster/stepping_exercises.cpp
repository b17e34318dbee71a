#include "chapters/exercise/workshop.h"
#include "chapters/raycaster/chapter.h"
#include "chapters/raycaster/small_yard.h"
#include "renderers/raycaster/renderer.h"

namespace sightline::raycaster {
namespace {

using Kind = Question::Kind;

/// One ray of a question, followed in both ways.
struct BothWays {
    BothWays(Question& question, Dice& dice, int percent) : step(percent / 100.0) {
        const Renderer renderer{question.showMe.scene().grid(), question.showMe.projection()};
        const int ray = dice.between(0, renderer.rayCount() - 1);
        const Vec2 direction = renderer.directionOf(ray);
        eye = renderer.projection.eye;
        jumped = renderer.cast(ray);
        face = renderer.pointOf(ray, jumped.depth);
        length = glm::distance(eye, face);
        marchRay(renderer.grid, eye, direction, step,
                 [&](const CellEntered& tested) { steps.push_back(renderer.pointOf(ray, tested.depth)); });
        question.showMe.settings["step"] = percent;
        question.showMe.position.step = ray + 1;
    }

    double overshoot() const { return glm::distance(face, steps.back()); }

    double step;
    Vec2 eye{0};
    Hit jumped;
    Vec2 face{0};
    double length = 0;
    std::vector<Vec2> steps;
};

std::optional<Question> howManyTests(const Lesson& lesson, Dice& dice) {
    Question question = questionOn(lesson, smallYard(dice), Kind::Number);
    const BothWays ray(question, dice, dice.oneOf({10, 20, 25, 50}));
    const int tests = sizeOf(ray.steps);
    if (ray.overshoot() < 0.2 * ray.step || ray.overshoot() > 0.8 * ray.step || ray.length < 2.5)
        return {};

    Layer& plan = question.view.diagram.plan.overlay;
    plan.line(Role::Current, ray.eye, ray.face).strong();
    plan.tag(Role::Current, glm::mix(ray.eye, ray.face, 0.6), Text::number(ray.length, 2));
    question.solutionLayer.dots(Role::Current, ray.steps);
    question.blanks = {
        {.value = 1.0 * tests,
         .unit = phrase("raycaster", "tests"),
         .mistakes = {{tests - 1.0, phrase("raycaster", "After so many steps the ray is still just before the "
                                                        "wall. It notices the wall only from inside.")}}}};
    question.prompt =
        phrase("raycaster", "The wall is %1 cells along this [ray](current). The ray goes in steps of %2 cells, and "
                            "tests after each. How many tests does it make until it has found the wall?")
            .with(Text::number(ray.length, 2), Text::number(ray.step, 2));
    question.hint = phrase("raycaster", "How many steps fit into the length? Is the ray inside the wall by then?");
    question.solution =
        phrase("raycaster", "%1 ÷ %2 ≈ %3, so step %4 is the first inside the wall. Jumping would take %5 tests.")
            .with(Text::number(ray.length, 2), Text::number(ray.step, 2),
                  Text::number(rounded(ray.length, 2) / ray.step, 1), tests, ray.jumped.tests);
    return question;
}

/// The ray goes well through a corner, and no test seems to touch it.
bool missesPlainly(const BothWays& ray, const Grid& grid) {
    const Vec2 low = grid.worldFromCells(ray.jumped.cell);
    const auto isClear = [&](Vec2 test) { return glm::distance(test, glm::clamp(test, low, low + 1.0)) > 0.15; };
    return ray.overshoot() > 1.5 && grid.isWall(grid.cellAt(ray.face + glm::normalize(ray.face - ray.eye) * 0.3)) &&
           std::ranges::all_of(ray.steps, isClear);
}

std::optional<Question> whyMissed(const Lesson& lesson, Dice& dice) {
    Question question = questionOn(lesson, smallYard(dice), Kind::Open);
    const int percent = dice.between(85, 100);
    BothWays ray(question, dice, percent);
    for (int tries = 0; !missesPlainly(ray, question.showMe.scene().grid()); ++tries) {
        if (tries == 100)
            return {};
        ray = BothWays(question, dice, percent);
    }

    Layer& plan = question.view.diagram.plan.overlay;
    plan.line(Role::Current, ray.eye, ray.steps.back());
    plan.dots(Role::Current, ray.steps).strong();
    question.view.diagram.legend = {{Role::Current, phrase("raycaster", "tests"), Shape::Kind::Dots}};
    question.solutionLayer.dot(Role::Done, ray.face).strong();
    question.prompt =
        phrase("raycaster", "With steps of %1 cells, this [ray](current) goes right through a wall. Explain why. "
                            "Would steps a tenth as long put an end to such mistakes? What would they cost?")
            .with(Text::number(ray.step, 2));
    question.hint = phrase("raycaster", "Does any dot lie in that wall? How short can the way through a corner be?");
    question.solution =
        phrase("raycaster",
               "The way through the corner is shorter than a step, and no test falls into it. Shorter steps take ten "
               "times the tests, and only make the mistake rarer, since a ray can clip a corner ever so slightly. "
               "Jumping visits every cell on the way, and finds this wall with %1 tests.")
            .with(ray.jumped.tests);
    return question;
}

} // namespace

std::vector<Exercise> steppingExercises() {
    return {{"tests", phrase("raycaster", "How many tests?"), Exercise::Level::Apply, howManyTests},
            {"corner", phrase("raycaster", "Through the wall"), Exercise::Level::Judge, whyMissed}};
}

} // namespace sightline::raycaster
