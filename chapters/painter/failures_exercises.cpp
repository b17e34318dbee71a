#include "chapters/exercise/workshop.h"
#include "chapters/painter/chapter.h"
#include "chapters/painter/scenes.h"
#include "renderers/painter/order_check.h"

namespace sightline::painter {
namespace {

using Kind = Question::Kind;

/// Shows the picture as it should be, with letters, and tries all orders.
std::vector<OrderCheck::Trial> showRightPicture(Question& question) {
    const Mesh& mesh = question.showMe.scene().mesh();
    raster::DrawList list(mesh, question.showMe.projection());
    list.addAll();
    const OrderCheck check(list);
    question.figure = Question::Figure::DiagramAndImage;
    question.view.frame = check.rightPicture();
    question.view.highlights = {};
    for (int entry = 0; entry < list.size(); ++entry) {
        const Rgb tint = mesh.materialOf(list.polygonOf(entry)).colour;
        question.view.highlights.badge(Role::Ink, middleOf(list.outlineOf(entry)), letterOf(entry)).tinted(tint);
        question.view.diagram.plan.overlay.badge(Role::Ink, centreOf(mesh.cornersOf(entry)), letterOf(entry))
            .tinted(tint);
    }
    question.showMe.settings["allOrders"] = 1;
    return check.tryAllOrders(list);
}

std::optional<Question> whichOrder(const Lesson& lesson, Dice& dice) {
    const std::array tipsOnTop{dice.sign() > 0, dice.sign() > 0, dice.sign() > 0};
    Question question =
        questionOn(lesson, sticks(tipsOnTop, 120 * dice.between(0, 2) + dice.between(-12, 12)), Kind::Choice);
    std::vector<OrderCheck::Trial> trials = showRightPicture(question);
    dice.shuffle(trials);
    const auto right = std::ranges::find(trials, 0, &OrderCheck::Trial::wrongPixels);
    const bool hasRightOne = right != trials.end();
    if (hasRightOne)
        std::iter_swap(right, trials.begin() + dice.between(0, 2));

    for (const OrderCheck::Trial& trial : std::span(trials).first(3)) {
        if (trial.wrongPixels == 0)
            question.right = {sizeOf(question.items)};
        question.items.push_back(
            {phrase("painter", "%1, then %2, then %3")
                 .with(letterOf(trial.polygons[0]), letterOf(trial.polygons[1]), letterOf(trial.polygons[2])),
             phrase("painter",
                    "Look at each crossing: in that order, a triangle that lies beneath is painted later.")});
    }
    question.items.push_back({phrase("painter", "No order does."),
                              phrase("painter", "One triangle lies beneath both others. Begin with that one.")});
    if (!hasRightOne)
        question.right = {3};
    question.prompt = phrase(
        "painter", "The picture shows three triangles as they should look. Which painting order gives this picture?");
    question.hint = phrase("painter", "At each crossing, the one beneath must be painted earlier.");
    question.solution =
        hasRightOne
            ? phrase("painter",
                     "Begin with the one that lies beneath both others, and end with the one on top of both: %1.")
                  .with(question.answer())
            : phrase("painter",
                     "Each triangle lies on top of one neighbour and beneath the other, so none can be painted first.");
    return question;
}

std::optional<Question> whyNoOrder(const Lesson& lesson, Dice& dice) {
    Question question = questionOn(lesson, piercingPair(dice.between(-4, 4) / 8.0), Kind::Open);
    const std::vector<OrderCheck::Trial> trials = showRightPicture(question);
    question.prompt =
        phrase("painter", "Two triangles pass through each other. Painting A first gives %1 wrong pixels, and B "
                          "first gives %2. Could a cleverer way of sorting get it right? Give a reason, and a remedy.")
            .with(trials[0].wrongPixels, trials[1].wrongPixels);
    question.hint =
        phrase("painter", "How many orders are there? Which triangle is in front on the left, and which on the right?");
    question.solution =
        phrase("painter",
               "No: there are only these two orders, with %1 and %2 wrong pixels. Each triangle is partly in front of "
               "the other, but the later one always covers the earlier. Cut one of them where they meet: then one "
               "piece is wholly behind the other triangle, and one wholly in front.")
            .with(trials[0].wrongPixels, trials[1].wrongPixels);
    return question;
}

} // namespace

std::vector<Exercise> failuresExercises() {
    return {{"order", phrase("painter", "Is there an order?"), Exercise::Level::Apply, whichOrder},
            {"piercing", phrase("painter", "Through each other"), Exercise::Level::Judge, whyNoOrder}};
}

} // namespace sightline::painter
