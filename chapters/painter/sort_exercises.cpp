#include "chapters/exercise/workshop.h"
#include "chapters/lesson/wording.h"
#include "chapters/painter/chapter.h"
#include "renderers/painter/depth_sort.h"

namespace sightline::painter {
namespace {

using Kind = Question::Kind;

constexpr Extent field{{-6, 0}, {6, 11}};

/// Empty if any of them reaches out of the view, or is seen edge-on.
std::vector<Stretch> panelsInView(Dice& dice, int count) {
    const std::vector<Stretch> panels = scatteredWalls(dice, count, {{-5, 2.5}, {5, 10}}, 2.2, 5);
    const auto isClear = [](const Stretch& panel) {
        return std::abs(panel.from.x) < panel.from.y && std::abs(panel.to.x) < panel.to.y &&
               std::abs(panel.sideOf({0, 0})) > 1;
    };
    return std::ranges::all_of(panels, isClear) ? panels : std::vector<Stretch>();
}

Vec2 fartherEndOf(const Stretch& panel) {
    return glm::length(panel.from) > glm::length(panel.to) ? panel.from : panel.to;
}

void addRings(Diagram& diagram) {
    for (int radius = 2; radius <= 12; radius += 2) {
        Shape& ring = diagram.plan.overlay.lines(Role::Guide).faint();
        for (int degrees = 0; degrees < 180; degrees += 4)
            ring.addLine(directionAt(degrees) * (1.0 * radius), directionAt(degrees + 4) * (1.0 * radius));
    }
    diagram.legend = {{Role::Guide, phrase("painter", "equally far from the eye")}};
}

std::optional<Question> lastOneWins(const Lesson& lesson, Dice& dice) {
    const std::vector<Stretch> panels = panelsInView(dice, 4);
    if (panels.empty())
        return {};
    Question question = questionOn(lesson, panelScene(panels, field), Kind::Pick);
    question.showMe.settings["unsorted"] = 1;
    const Pixel pixel{dice.between(80, 240), 100};
    const Stretch sight{{0, 0}, Vec2(question.showMe.projection().rayThrough(pixel)) * 14.0};
    for (const Stretch& panel : panels)
        if (std::min(std::abs(sight.sideOf(panel.from)), std::abs(sight.sideOf(panel.to))) < 0.45)
            return {};
    const std::vector<Touch> touches = replay(question.showMe).run->touchesOf(pixel);
    if (touches.size() < 2)
        return {};
    // Unsorted, the steps are the panels in the order of their letters.
    const int last = touches.back().step - 1;
    const int nearest = std::ranges::min(touches, {}, &Touch::depth).step - 1;
    if (last == nearest)
        return {};

    question.items = itemsOf(panels);
    for (Item& item : question.items)
        item.feedback =
            phrase("painter", "The line of sight does not cross that polygon, so it never paints this pixel.");
    for (const Touch& touch : touches)
        question.items[touch.step - 1].feedback =
            phrase("painter", "That one paints the pixel, but a later one paints over it.");
    question.items[nearest].feedback =
        phrase("painter", "That is the one you ought to see. But without sorting, nobody asks which is nearest.");
    question.right = {last};
    question.showMe.position.step = last + 1;
    question.view.diagram.plan.overlay.line(Role::Done, sight.from, sight.to);
    question.view.diagram.legend = {{Role::Done, phrase("painter", "one pixel’s line of sight")}};
    question.prompt =
        phrase("painter", "Nothing is sorted: the polygons are painted in the order A, B, C, D. The [line](done) shows "
                          "where one pixel looks. Whose colour does that pixel have in the end?");
    question.hint = phrase("painter", "Each polygon paints over whatever is there.");
    question.solution =
        phrase("painter", "Of the polygons that the line crosses, %1 is painted last, and so it covers the others. "
                          "That is a wrong picture, for %2 is nearer. This is why the painter sorts.")
            .with(letterOf(last), letterOf(nearest));
    return question;
}

std::optional<Question> paintingOrder(const Lesson& lesson, Dice& dice) {
    const std::vector<Stretch> panels = panelsInView(dice, 4);
    if (panels.empty())
        return {};
    Question question = questionOn(lesson, panelScene(panels, field), Kind::Order);
    const Mesh& mesh = question.showMe.scene().mesh();
    raster::DrawList list(mesh, question.showMe.projection());
    list.addAll();
    sortFarToNear(list);

    Text distances;
    double previous = infinity;
    for (const raster::DrawList::Entry& entry : list.entries) {
        const Vec2 end = fartherEndOf(panels[entry.polygon]);
        if (std::exchange(previous, glm::length(end)) - glm::length(end) < 0.7)
            return {};
        const double distance =
            glm::distance(farthestCorner(mesh.cornersOf(entry.polygon), list.projection.eye), list.projection.eye);
        const Text named = pattern("%1 (%2)").with(letterOf(entry.polygon), Text::number(distance, 2));
        distances = appended(distances, named);
        question.right.append(entry.polygon);
        question.solutionLayer.dot(Role::Current, end).strong();
    }
    std::vector<double> byMiddle(panels.size());
    std::ranges::transform(panels, byMiddle.begin(),
                           [](const Stretch& panel) { return -glm::length(panel.from + panel.to); });
    question.wrongOrders = {
        {{question.right.rbegin(), question.right.rend()},
         phrase("painter", "That is from near to far. The far ones would paint over the near ones.")}};
    if (orderBy(byMiddle) != question.right)
        question.wrongOrders.push_back(
            {orderBy(byMiddle),
             phrase("painter", "That is the order of their middles. Go by each polygon’s farthest corner.")});

    question.items = itemsOf(panels);
    addRings(question.view.diagram);
    question.prompt = phrase(
        "painter",
        "The painter’s algorithm sorts these polygons by their farthest corner. In which order does it paint them?");
    question.hint =
        phrase("painter", "Find the end of each polygon that is farther from the eye. The rings help to compare.");
    question.solution =
        phrase("painter", "The farthest comes first. By the distance of the farthest corner, that is %1.")
            .with(distances);
    return question;
}

std::optional<Question> whyWrong(const Lesson& lesson, Dice& dice) {
    const double side = dice.sign();
    const double depth = dice.real(6, 7.5);
    const Stretch wall{{-1.6 * side, dice.real(2.4, 3)}, {dice.real(2.5, 4) * side, dice.real(10, 11)}};
    const Stretch sign{{-0.45 * depth * side, depth}, {-0.45 * depth * side + 2 * side, depth}};
    Question question = questionOn(lesson, panelScene({wall, sign}, field), Kind::Open);
    const Projection projection = question.showMe.projection();
    const Vec2 onScreen =
        projection.screenFromView(projection.viewFromWorld({(sign.from + sign.to) / 2.0, projection.eye.z}));
    const std::vector<Touch> touches =
        replay(question.showMe).run->touchesOf({static_cast<int>(onScreen.x), static_cast<int>(onScreen.y)});
    if (touches.size() != 2 || touches[1].depth < touches[0].depth)
        return {};

    question.figure = Question::Figure::DiagramAndImage;
    addWalls(question.view.diagram.plan.overlay, {wall, sign});
    revealPicture(question);
    question.view.highlights.badge(Role::Ink, onScreen, letterOf(1)).tinted(colourOf(1));
    question.view.highlights
        .badge(
            Role::Ink,
            projection.screenFromView(projection.viewFromWorld({glm::mix(wall.from, wall.to, 0.6), projection.eye.z})),
            letterOf(0))
        .tinted(colourOf(0));
    std::array<Text, 2> distances;
    for (int panel = 0; panel < 2; ++panel) {
        const Corners corners = question.showMe.scene().mesh().cornersOf(panel);
        distances[panel] = Text::number(glm::distance(farthestCorner(corners, projection.eye), projection.eye), 2);
        question.view.diagram.plan.overlay.badge(Role::Ink, centreOf(corners), letterOf(panel)).tinted(colourOf(panel));
    }
    question.prompt =
        phrase("painter", "Sign B stands behind the long wall A, and yet the picture shows it. A’s farthest corner is "
                          "%1 away, and B’s %2. Explain what went wrong, and propose a remedy.")
            .with(distances[0], distances[1]);
    question.hint =
        phrase("painter", "Which of the two is painted first? Is all of A as far away as its farthest corner?");
    question.solution =
        phrase("painter", "Since %1 is more than %2, A is painted first and B over it. But one number cannot describe "
                          "all of A: its near part is in front of B. One remedy is to cut A into short pieces and sort "
                          "those. Another is to compare depths for each pixel.")
            .with(distances[0], distances[1]);
    return question;
}

} // namespace

std::vector<Exercise> sortExercises() {
    return {{"unsorted", phrase("painter", "Who gets the pixel?"), Exercise::Level::Recall, lastOneWins},
            {"order", phrase("painter", "The painting order"), Exercise::Level::Apply, paintingOrder},
            {"wrong", phrase("painter", "A wrong picture"), Exercise::Level::Judge, whyWrong}};
}

} // namespace sightline::painter
