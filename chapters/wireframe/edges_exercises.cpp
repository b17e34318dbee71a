#include "chapters/diagram/plan.h"
#include "chapters/exercise/workshop.h"
#include "chapters/lesson/wording.h"
#include "chapters/wireframe/chapter.h"
#include "chapters/wireframe/near_plane.h"
#include "renderers/wireframe/wireframe.h"

namespace sightline::wireframe {
namespace {

using Kind = Question::Kind;

/// The step of a panel's first upright edge, or of its bottom edge.
int stepOfEdge(const State& state, int panel, bool upright) {
    const std::vector<Edge> edges = edgesOf(state.scene().mesh());
    const auto isWanted = [&](const Edge& edge) {
        return edge.polygon == panel && (upright ? edge.from.z != edge.to.z : edge.from.z + edge.to.z == 0);
    };
    return 1 + static_cast<int>(std::ranges::find_if(edges, isWanted) - edges.begin());
}

Line lineOf(const State& state, int step) {
    return projectEdge(edgesOf(state.scene().mesh())[step - 1], projectionOf(state));
}

std::optional<Question> depthAndSize(const Lesson& lesson, Dice& dice) {
    const int factor = dice.between(2, 4);
    const int near = dice.between(2, 4);
    const bool isFarther = dice.sign() > 0;
    const std::array depths{isFarther ? near : factor * near, isFarther ? factor * near : near};
    const double side = dice.sign();
    const std::vector<Stretch> panels{{{0.5 * side, depths[0]}, {1.7 * side, depths[0]}},
                                      {{-0.5 * side, depths[1]}, {-1.7 * side, depths[1]}}};
    Question question =
        questionOn(lesson, panelScene(panels, {{-0.5 * factor * near, 0}, {0.5 * factor * near, factor * near + 0.5}}),
                   Kind::Choice);
    question.figure = Question::Figure::Nothing;

    addViewEdges(question.view.diagram.plan, projectionOf(question.showMe));
    addWalls(question.view.diagram.plan.overlay, panels);

    std::array<double, 2> heights{};
    for (int panel = 0; panel < 2; ++panel) {
        const Line line = lineOf(question.showMe, stepOfEdge(question.showMe, panel, true));
        heights[panel] = glm::distance(line.screen[0], line.screen[1]);
        question.view.diagram.plan.overlay.tag(
            Role::Ink, panels[panel].to, phrase("wireframe", "%1: depth %2").with(letterOf(panel), depths[panel]));
    }
    const Text backwards =
        phrase("wireframe", "That is the wrong way round: the deeper a thing stands, the smaller it looks.");
    std::vector<std::pair<double, Item>> offers{
        {1.0 * factor, {phrase("wireframe", "%1 times as high").with(factor), backwards}},
        {1,
         {phrase("wireframe", "just as high"),
          phrase("wireframe", "They are equally high in the scene, but the picture divides by depth.")}},
        {1.0 / factor, {phrase("wireframe", "1/%1 as high").with(factor), backwards}}};
    const Text area = phrase(
        "wireframe", "That holds for the area, since width and height both change. The question is about the height.");
    if (isFarther)
        offers.push_back({1.0 / (factor * factor), {phrase("wireframe", "1/%1 as high").with(factor * factor), area}});
    else
        offers.insert(offers.begin(),
                      {1.0 * factor * factor, {phrase("wireframe", "%1 times as high").with(factor * factor), area}});
    for (const auto& [ratio, item] : offers) {
        if (std::abs(ratio - heights[1] / heights[0]) < 1e-6)
            question.right.append(sizeOf(question.items));
        question.items.push_back(item);
    }

    question.prompt = phrase("wireframe", "Two signs are equally high. A stands at depth %1, and B at depth %2. How "
                                          "high does B look on the screen, compared with A?")
                          .with(depths[0], depths[1]);
    question.hint = phrase("wireframe", "Every length is divided by its depth.");
    question.solution =
        phrase("wireframe", "A’s height is divided by %1 and B’s by %2. So B looks %1 ÷ %2 times as high as A.")
            .with(depths[0], depths[1]);
    return question;
}

std::optional<Question> projectPoint(const Lesson& lesson, Dice& dice) {
    const int depth = dice.between(5, 11);
    const int offset = dice.between(2, depth - 3);
    const Vec2 point(dice.sign() * offset, depth);
    Question question =
        questionOn(lesson, panelScene({{point, point + Vec2(std::copysign(1.5, point.x), 0.6)}}, {{-8, 0}, {8, 12}}),
                   Kind::Number);
    question.showMe.position.step = stepOfEdge(question.showMe, 0, true);
    const Projection projection = projectionOf(question.showMe);
    const double x = lineOf(question.showMe, question.showMe.position.step).screen[0].x;
    const double middle = projection.centre.x;
    const int f = qRound(projection.focalLength);

    question.view.diagram.plan.extent.low.x = std::min(-8.0, point.x - 2);
    question.view.diagram.plan.extent.high.x = std::max(8.0, point.x + 2);
    addViewEdges(question.view.diagram.plan, projection);
    Layer& plan = question.view.diagram.plan.overlay;
    plan.line(Role::Ink, {0, 0}, {0, depth}).strong().addLine({0, depth}, point);
    plan.dot(Role::Current, point).strong();
    plan.tag(Role::Current, point, QString("P"));
    plan.tag(Role::Ink, {0, depth / 2.0}, phrase("wireframe", "depth %1").with(depth));
    plan.tag(Role::Ink, {point.x / 2, depth}, offset);

    question.blanks = {
        {.value = x,
         .unit = phrase("exercise", "pixels"),
         .decimals = 0,
         .mistakes = {
             {std::abs(x - middle),
              phrase("wireframe",
                     "That is how far P lands from the middle. But x counts from the left edge of the picture.")},
             {2 * middle - x,
              phrase("wireframe",
                     "That is on the wrong side of the middle. To the left, x gets smaller; to the right, larger.")},
             {middle + f * point.x / glm::length(point),
              phrase("wireframe",
                     "You divided by the distance from the eye. Divide by the depth, measured straight ahead.")}}}};
    question.prompt =
        (point.x < 0 ? phrase("wireframe", "Corner [P](current) lies %1 to the left, at depth %2.")
                     : phrase("wireframe", "Corner [P](current) lies %1 to the right, at depth %2."))
            .with(offset, depth)
            .then(phrase(
                      "wireframe",
                      "The picture is %1 pixels wide, and f = %2. At which x, counted from the left edge, does P land?")
                      .with(projection.size.width, f));
    question.hint = phrase("wireframe", "Start in the middle of the picture, and go f × offset ÷ depth to the side.");
    question.solution =
        phrase("wireframe", "The middle is at %1 ÷ 2 = %2. From there: x = %2 %3 %4 × %5 ÷ %6 ≈ %7.")
            .with(projection.size.width, qRound(middle), QString(point.x < 0 ? "−" : "+"), f, offset, depth, qRound(x));
    return question;
}

std::optional<Question> whichAreCut(const Lesson& lesson, Dice& dice) {
    const std::vector<Stretch> fences = scatteredWalls(dice, 5, {{-6, -4}, {6, 7}}, 3, 8);
    if (fences.empty())
        return {};
    Question question = questionOn(lesson, panelScene(fences, {{-6, -4}, {6, 7}}), Kind::Set);
    const Projection projection = projectionOf(question.showMe);
    question.items = itemsOf(fences);
    int behind = 0;
    for (int fence = 0; fence < sizeOf(fences); ++fence) {
        if (std::min(std::abs(fences[fence].from.y), std::abs(fences[fence].to.y)) < 1.2)
            return {};
        const int step = stepOfEdge(question.showMe, fence, false);
        const Line line = lineOf(question.showMe, step);
        Text& feedback = question.items[fence].feedback;
        if (line.fate == Line::Fate::Behind) {
            ++behind;
            feedback = phrase("wireframe", "An edge that lies wholly behind the near plane is not cut. It is skipped.");
        } else if (line.cutAtNearPlane) {
            question.right.append(fence);
            feedback = phrase("wireframe", "The near plane goes on to both sides, even beyond the edges of the view.");
            if (line.fate == Line::Fate::Drawn)
                question.showMe.position.step = step;
        } else {
            feedback = phrase(
                "wireframe",
                "An edge with both ends in front of the near plane needs no cut there, even if it leaves the picture.");
        }
    }
    if (behind == 0 || question.right.size() > 3 || question.showMe.position.step == Position::last)
        return {};

    addViewEdges(question.view.diagram.plan, projection);
    addNearPlane(question.view.diagram.plan.overlay, projection);
    question.view.diagram.legend = {nearPlaneLegend(), viewEdgesLegend()};
    question.solutionLayer.line(Role::Rejected, {-20, projection.nearDepth}, {20, projection.nearDepth}).strong();
    question.prompt = phrase("wireframe", "The plan shows five edges around the eye. Which of them must be cut at the "
                                          "near plane before dividing by depth?");
    question.hint = phrase("wireframe", "Extend the near plane to both sides, and look at the two ends of each edge.");
    question.solution =
        phrase("wireframe", "An edge is cut if one end lies in front of the near plane and the other behind it. There "
                            "the depth would be zero or negative, and dividing would flip that end to the wrong side.");
    return question;
}

std::optional<Question> linesOrFaces(const Lesson& lesson, Dice& dice) {
    Question question = questionOn(lesson, stillLife(dice), Kind::Open);
    question.figure = Question::Figure::Nothing;
    revealPicture(question);
    const View finished = replay(question.showMe).view;
    const std::int64_t lines = finished.counted("pixels");
    const std::int64_t faces = finished.counted("filledPixels");
    const int pace = dice.oneOf({40'000, 50'000, 60'000});
    question.prompt = phrase("wireframe", "Suppose a home computer can set %1 pixels a second. A scene takes %2 pixels "
                                          "as lines, or %3 with filled faces. Which would you choose for a flying "
                                          "game? Give a reason with numbers, and say what the players lose.")
                          .with(pace, lines, faces);
    question.hint = phrase("wireframe", "How many pictures a second does each way give?");
    question.solution =
        phrase("wireframe", "Lines give %1 ÷ %2 ≈ %4 pictures a second, filled faces only %1 ÷ %3 ≈ %5. One can steer "
                            "with the first, but not with the second, so lines are the choice. The price: nothing "
                            "hides anything, so it is hard to tell what is in front.")
            .with(pace, lines, faces, quotient(pace, lines, 0), quotient(pace, faces, 1));
    return question;
}

} // namespace

std::vector<Exercise> edgesExercises() {
    return {{"size", phrase("wireframe", "Depth and size"), Exercise::Level::Recall, depthAndSize},
            {"project", phrase("wireframe", "Where does it land?"), Exercise::Level::Apply, projectPoint},
            {"clip", phrase("wireframe", "Which edges are cut?"), Exercise::Level::Apply, whichAreCut},
            {"choose", phrase("wireframe", "Lines or faces?"), Exercise::Level::Judge, linesOrFaces}};
}

} // namespace sightline::wireframe
