#include "chapters/bsp/airfield.h"
#include "chapters/bsp/chapter.h"
#include "chapters/exercise/workshop.h"

namespace sightline::bsp {
namespace {

using Kind = Question::Kind;

std::optional<Question> makeTheList(const Lesson& lesson, Dice& dice) {
    const Vec2 eye = dice.point({-6.5, -5.8}, {6.5, 5.2});
    const auto isCloseToCall = [&](const Separation& separation) {
        const std::vector<Vec2> hall = Airfield::outlineOf(separation.inFront);
        return std::abs(separation.plane.distanceTo({eye, 0})) < 0.7 || distanceToSegment(eye, hall[0], hall[2]) < 1.2;
    };
    if (std::ranges::any_of(Airfield::separations(), isCloseToCall))
        return {};
    Text pairs;
    const std::vector<int> list =
        priorityList(hidesMatrix(Airfield::halls, Airfield::separations(), {eye, 0}, [&](const PairDecided& pair) {
            pairs = pairs.then(phrase("bsp", "%1 may hide %2.").with(letterOf(pair.hider), letterOf(pair.hidden)));
        }));
    if (list.empty())
        return {};

    Question question = questionOn(lesson, Airfield::scene(), Kind::Order);
    question.showMe.moved[Airfield::eyeHandle] = eye;
    question.showMe.position.step = Airfield::halls;
    Panel& plan = question.view.diagram.plan = Airfield::plan();
    question.landmarks = {eye};
    plan.overlay.dot(Role::Ink, eye).heavy();
    plan.overlay.tag(Role::Ink, eye, phrase("bsp", "Eye"));
    for (int hall = 0; hall < Airfield::halls; ++hall)
        question.items.push_back(
            {.label = letterOf(hall), .outline = Airfield::outlineOf(hall), .tint = Airfield::colourOf(hall)});
    question.right = {list.begin(), list.end()};
    question.wrongOrders = {
        {{list.rbegin(), list.rend()}, phrase("bsp", "That is backwards. What may hide another is painted after it.")}};
    question.prompt = phrase(
        "bsp", "Plane 1 separates A from B, plane 2 separates B from C, and plane 3 separates C from A. In which "
               "order does the priority list paint the halls?");
    question.hint = phrase("bsp", "For each plane: the hall on the eye’s side comes later than the other.");
    question.solution = pairs.then(phrase("bsp", "The one that hides nothing comes first."));
    return question;
}

std::optional<Question> whyNotForAll(const Lesson& lesson, Dice& dice) {
    Question question = questionOn(lesson, Airfield::scene(), Kind::Open);
    question.view.diagram.plan = Airfield::plan();
    question.figure = Question::Figure::Nothing;
    revealPicture(question);
    const int walls = 100 * dice.between(2, 9);
    question.prompt = phrase("bsp", "Three halls need three planes. How many pairs would a level with %1 walls have? "
                                    "Name two reasons why the method of 1969 does not suit it.")
                          .with(walls);
    question.hint = phrase("bsp", "Each wall makes a pair with each other one. And who puts the planes there?");
    question.solution = phrase("bsp", "There are %1 × %2 ÷ 2 = %3 pairs: too many to separate by hand, or to look up "
                                      "for each picture. And as soon as some form a cycle, there is no list at all.")
                            .with(walls, walls - 1, walls * (walls - 1) / 2);
    return question;
}

} // namespace

std::vector<Exercise> priorityExercises() {
    return {{"list", phrase("bsp", "Make the list"), Exercise::Level::Apply, makeTheList},
            {"pairs", phrase("bsp", "For a whole level?"), Exercise::Level::Judge, whyNotForAll}};
}

} // namespace sightline::bsp
