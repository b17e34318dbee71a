#include "chapters/bsp/chapter.h"
#include "chapters/bsp/open_field.h"
#include "chapters/bsp/workbench.h"

namespace sightline::bsp {
namespace {

using Kind = Question::Kind;

std::optional<Question> costOfASplitter(const Lesson& lesson, Dice& dice) {
    const std::vector<Stretch> walls = scatteredWalls(dice, 6, {{3, -4.5}, {11, 4.5}}, 1.8, 3);
    if (walls.empty() || hasEndNearFirstLine(walls, 0.45))
        return {};
    Question question = questionOn(lesson, fieldAhead(walls, 4.5, 2), Kind::Number);
    Progress progress;
    const Workbench bench({question.showMe.scene(), {}, progress});
    std::array<int, 4> onSide{};
    divide(bench.segments, 0, bench.rulesFor(Splitter::First),
           [&](const Filed& filed) { ++onSide[static_cast<int>(filed.side)]; });
    const auto [front, back, on, cuts] = onSide;
    if (cuts == 0 || front == back)
        return {};

    Layer& plan = question.view.diagram.plan.overlay;
    addWalls(plan, walls);
    plan.badge(Role::Current, (walls[0].from + walls[0].to) / 2.0, letterOf(0));
    const Vec2 along = 20.0 * glm::normalize(walls[0].to - walls[0].from);
    question.solutionLayer.line(Role::Current, walls[0].from - along, walls[0].to + along);
    for (const Stretch& wall : walls)
        question.landmarks.insert(question.landmarks.end(), {wall.from, wall.to});
    const int larger = std::max(front, back);
    question.blanks = {
        {.value = larger + 8.0 * cuts,
         .mistakes = {{1.0 * larger, phrase("bsp", "The line goes on without end, in both directions.")},
                      {larger + 9.0 * cuts,
                       phrase("bsp", "A wall that is cut counts only as a cut here, and for neither side.")}}}};

    question.showMe.position.step = 1;
    question.prompt =
        phrase("bsp", "Count the walls that lie wholly on each side of a splitter’s line. Its cost is the larger "
                      "count, plus 8 for each wall that it cuts. What does [wall A](current) cost?");
    question.hint = phrase("bsp", "Extend wall A to a line.");
    question.solution = phrase("bsp", "The sides have %1 and %2. Cut: %3. That costs %1 + 8 × %3 = %4.")
                            .with(larger, std::min(front, back), cuts, larger + 8 * cuts);
    return question;
}

std::optional<Question> whyTheChoiceMatters(const Lesson& lesson, Dice& dice) {
    const std::vector<Stretch> walls = scatteredWalls(dice, 8, {{3, -4.5}, {11, 4.5}}, 1.8, 3);
    if (walls.empty())
        return {};
    Question question = questionOn(lesson, fieldAhead(walls, 4.5, 2), Kind::Open);
    Progress progress;
    const Workbench bench({question.showMe.scene(), {}, progress});
    const Tree& few = bench.trees[static_cast<int>(Splitter::FewestCuts)];
    const Tree& even = bench.trees[static_cast<int>(Splitter::BestBalance)];
    if (few.nodes.size() >= even.nodes.size() || few.depth <= even.depth)
        return {};
    addWalls(question.view.diagram.plan.overlay, walls);
    question.prompt =
        phrase("bsp", "For these walls, always cutting least gives %1 nodes in %2 levels. Always halving evenly gives "
                      "%3 nodes in %4 levels. Why do the two aims clash, and what is each good for?")
            .with(few.nodes.size(), few.depth, even.nodes.size(), even.depth);
    question.hint = phrase("bsp", "Where does a line lie that cuts nothing? And one that halves the plan?");
    question.solution = phrase("bsp", "A line that cuts nothing tends to lie at the rim, and one through the middle "
                                      "meets walls. Few cuts mean fewer pieces to store and to draw: here %1 against "
                                      "%2. Few levels mean short searches: %3 against %4 tests at most.")
                            .with(few.nodes.size(), even.nodes.size(), even.depth, few.depth);
    return question;
}

} // namespace

std::vector<Exercise> buildExercises() {
    return {{"cost", phrase("bsp", "What does a splitter cost?"), Exercise::Level::Apply, costOfASplitter},
            {"aims", phrase("bsp", "Few cuts or even halves?"), Exercise::Level::Judge, whyTheChoiceMatters}};
}

} // namespace sightline::bsp
