#include "chapters/bsp/chapter.h"
#include "chapters/bsp/named_level.h"
#include "chapters/bsp/open_field.h"
#include "chapters/bsp/tree_figure.h"
#include "chapters/lesson/wording.h"

namespace sightline::bsp {
namespace {

using Kind = Question::Kind;

std::vector<Stretch> wallsAhead(Dice& dice, int count, double halfWidth) {
    return scatteredWalls(dice, count, {{3, -halfWidth}, {11, halfWidth}}, 2, 3.4);
}

NamedLevel treeOf(const Question& question) {
    Progress progress;
    return NamedLevel({question.showMe.scene(), {}, progress});
}

std::optional<Question> whichAreCut(const Lesson& lesson, Dice& dice) {
    const std::vector<Stretch> walls = wallsAhead(dice, 5, 4.5);
    if (walls.empty() || hasEndNearFirstLine(walls, 0.6))
        return {};
    Question question = questionOn(lesson, fieldAhead(walls, 4.5, 1.2), Kind::Set);
    const std::vector<Item> all = itemsOf(walls);
    question.items = {all.begin() + 1, all.end()};
    for (int wall = 1; wall < sizeOf(walls); ++wall) {
        Progress progress;
        const Tree pair = buildTree({{walls[0].from, walls[0].to, 0}, {walls[wall].from, walls[wall].to, wall}},
                                    {.splitter = Splitter::First}, progress);
        const bool isCut = pair.nodes.size() > 2;
        if (isCut)
            question.right.append(wall - 1);
        question.items[wall - 1].feedback =
            isCut
                ? phrase("bsp", "The line goes on without end, in both directions.")
                : phrase(
                      "bsp",
                      "One of your walls lies wholly on one side of the line. It goes into that branch in one piece.");
    }
    // "Show me" would be confusing if later splitters cut walls too.
    if (question.right.isEmpty() || sizeOf(treeOf(question).level.tree.nodes) != sizeOf(walls) + question.right.size())
        return {};

    Layer& plan = question.view.diagram.plan.overlay;
    plan.line(Role::Done, walls[0].from, walls[0].to).heavy();
    plan.badge(Role::Done, all[0].place(), all[0].label);
    const Vec2 along = 20.0 * glm::normalize(walls[0].to - walls[0].from);
    question.solutionLayer.line(Role::Done, walls[0].from - along, walls[0].to + along);
    question.showMe.position = {3, 1};
    question.prompt = phrase("bsp", "The tree is being built, and [wall A](done) is the first to divide the plan. "
                                    "Which of the other walls does that cut in two?");
    question.hint = phrase("bsp", "Extend wall A to a line.");
    question.solution = phrase("bsp", "Every wall has to go into one of A’s two branches. A wall that crosses A’s line "
                                      "belongs in both, so it is cut there.");
    return question;
}

std::optional<Question> readTheOrder(const Lesson& lesson, Dice& dice) {
    const std::vector<Stretch> walls = wallsAhead(dice, 5, 3.2);
    // It must be plain to see on which side of each line the eye is.
    const auto isEdgeOn = [](const Stretch& wall) {
        return std::abs(wall.sideOf({0, 0})) < 0.4 * glm::length(wall.from);
    };
    if (walls.empty() || std::ranges::any_of(walls, isEdgeOn))
        return {};
    Question question = questionOn(lesson, fieldAhead(walls, 3.2, 1.2), Kind::Order);
    const NamedLevel named = treeOf(question);
    const Tree& tree = named.level.tree;
    const Node& root = tree.nodes[tree.root];
    if (tree.nodes.size() != walls.size() || isLeaf(root.front) || isLeaf(root.back))
        return {};

    std::vector<int> path;
    walk(tree, tree.root, {0, 0}, Order::FarToNear, path,
         On{[&](const WallReached& reached) { question.right.append(tree.nodes[reached.node].segment.wall); },
            [](const auto&) {}});
    std::vector<double> distances(walls.size());
    std::ranges::transform(walls, distances.begin(),
                           [](const Stretch& wall) { return -glm::length(wall.from + wall.to); });
    if (orderBy(distances) == question.right)
        return {};
    question.wrongOrders = {
        {{question.right.rbegin(), question.right.rend()},
         phrase("bsp", "That is from near to far: you took the eye’s side first.")},
        {orderBy(distances), phrase("bsp", "That is the order by distance. The tree measures nothing; it only asks on "
                                           "which side of each line the eye is.")}};

    question.items = itemsOf(walls);
    for (const Node& node : tree.nodes)
        addSideMark(question.view.diagram.plan, node.segment, Role::Ink);
    question.view.diagram.insets = {
        named.treeAround({}, [](int) { return TreeItem{.role = Role::Ink, .branchRole = Role::Ink}; })};
    question.prompt =
        phrase("bsp", "Walk this tree from far to near. In which order are the walls painted?")
            .then(phrase("bsp", "A tick marks one side of each wall. The walls on that side are in its left branch."));
    question.hint = phrase("bsp", "At each node: first the branch on the side away from the eye, then the wall itself, "
                                  "then the branch on the eye’s side.");
    question.solution =
        (walls[0].sideOf({0, 0}) > 0
             ? phrase("bsp",
                      "The eye is on A’s marked side, so the right branch comes first, then A, then the left branch.")
             : phrase(
                   "bsp",
                   "The eye is not on A’s marked side, so the left branch comes first, then A, then the right branch."))
            .then(phrase("bsp", "Within each branch, the same question is asked again."));
    return question;
}

std::optional<Question> whichDirection(const Lesson& lesson, Dice& dice) {
    const std::vector<Stretch> walls = wallsAhead(dice, 6, 4.5);
    if (walls.empty())
        return {};
    Question question = questionOn(lesson, fieldAhead(walls, 4.5, 1.2), Kind::Open);
    question.figure = Question::Figure::Nothing;
    addWalls(question.view.diagram.plan.overlay, walls);
    revealPicture(question);
    const std::int64_t farFirst = replay(question.showMe).view.counted("pixelsWritten");
    question.showMe.settings["order"] = 1;
    const std::int64_t nearFirst = replay(question.showMe).view.counted("pixelsWritten");
    question.prompt = phrase("bsp", "Walking a tree from far to near writes %1 pixels, and from near to far %2. The "
                                    "picture is the same. In 1993, writing to the screen’s memory was slow. Which way "
                                    "would you choose, and what extra work does it bring?")
                          .with(farFirst, nearFirst);
    question.hint = phrase("bsp", "From near to far, what keeps a far wall from covering a near one?");
    question.solution = phrase("bsp", "Near to far: each pixel is written just once, which saves %1 − %2 = %3 slow "
                                      "writes. In return the program has to remember which pixels are taken, and to "
                                      "check that for every wall. Once all are taken, it can even stop early.")
                            .with(farFirst, nearFirst, farFirst - nearFirst);
    return question;
}

} // namespace

std::vector<Exercise> traverseExercises() {
    return {{"cut", phrase("bsp", "Which walls are cut?"), Exercise::Level::Recall, whichAreCut},
            {"order", phrase("bsp", "Read the order"), Exercise::Level::Apply, readTheOrder},
            {"direction", phrase("bsp", "Which way round?"), Exercise::Level::Judge, whichDirection}};
}

} // namespace sightline::bsp
