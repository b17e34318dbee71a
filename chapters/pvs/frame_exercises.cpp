#include "chapters/exercise/workshop.h"
#include "chapters/pvs/chapter.h"
#include "chapters/pvs/compiled_level.h"
#include "chapters/pvs/rooms.h"
#include "renderers/pvs/frame.h"
#include "renderers/raytracer/bvh.h"

#include <numeric>

namespace sightline::pvs {
namespace {

using Kind = Question::Kind;

constexpr double eyeHeight = 1.5;
constexpr int lookUpStep = 2;

Vec3 middleOf(Pixel room) { return {(roomAt(room).low + roomAt(room).high) / 2.0, eyeHeight}; }

/// Just enough of them to join all rooms (Kruskal, 1956).
std::vector<Passage> passagesThrough(Dice& dice, Size rooms) {
    std::vector<Passage> possible;
    for (int room = 0; room < rooms.area(); ++room) {
        const Pixel place = rooms.pixelAt(room);
        if (place.x + 1 < rooms.width)
            possible.push_back({place, true, dice.oneOf({0.5, 2.0}), 1.5});
        if (place.y + 1 < rooms.height)
            possible.push_back({place, false, dice.oneOf({0.5, 2.25, 4.0}), 1.5});
    }
    dice.shuffle(possible);
    std::vector<int> groups(rooms.area());
    std::iota(groups.begin(), groups.end(), 0);
    std::vector<Passage> passages;
    for (const Passage& passage : possible) {
        const int one = groups[rooms.indexOf(passage.from)];
        const int other = groups[rooms.indexOf(passage.from) + (passage.leadsEast ? 1 : rooms.width)];
        if (one != other)
            passages.push_back(passage);
        std::ranges::replace(groups, other, one);
    }
    return passages;
}

std::vector<Passage> widened(std::vector<Passage> passages, double margin) {
    for (Passage& passage : passages) {
        passage.start -= margin;
        passage.width += 2 * margin;
    }
    return passages;
}

CompiledLevel compiled(const Scene& scene) {
    Progress progress;
    return CompiledLevel({scene, {}, progress});
}

/// Tries a lattice of points in both rooms.
std::optional<Stretch> sightLine(const raytracer::Bvh& walls, Pixel one, Pixel other) {
    constexpr Size lattice{7, 5};
    const auto pointOf = [&](Pixel room, int index) {
        const Pixel place = lattice.pixelAt(index);
        return Vec3(roomAt(room).low + 0.15 + Vec2(place.x, place.y) * Vec2(0.95, 0.925), eyeHeight);
    };
    raytracer::TestCount tests;
    for (int from = 0; from < lattice.area(); ++from)
        for (int to = 0; to < lattice.area(); ++to)
            if (!walls.nearestHit({pointOf(one, from), pointOf(other, to) - pointOf(one, from), 1}, tests))
                return Stretch{pointOf(one, from), pointOf(other, to)};
    return {};
}

std::optional<Question> tableSize(const Lesson& lesson, Dice& dice) {
    const Size rooms{dice.between(2, 5), dice.between(2, 4)};
    Question question =
        questionOn(lesson, roomsWith(rooms, passagesThrough(dice, rooms), {middleOf({0, 0}), 30}), Kind::Number);
    question.figure = Question::Figure::Nothing;
    const CompiledLevel level = compiled(question.showMe.scene());
    const int leaves = level.leafCount();
    question.view.diagram.plan = level.plan;
    revealPicture(question);
    question.showMe.position.step = lookUpStep;
    const int bits = sizeOf(level.visibility.rows) * leaves;
    question.blanks = {
        {.value = 1.0 * bits,
         .unit = phrase("pvs", "bits"),
         .mistakes = {{1.0 * leaves, phrase("pvs", "That is one row. Every leaf has a row of its own.")},
                      {1.0 * leaves * (leaves - 1), phrase("pvs", "Almost. A row also has a bit for its own leaf.")},
                      {2.0 * leaves, phrase("pvs", "A table has rows times columns, not rows plus columns.")}}}};
    question.prompt =
        phrase("pvs",
               "A level is cut into %1 leaves. How many bits does its whole table of potentially visible leaves have?")
            .with(leaves);
    question.hint = phrase("pvs", "How many rows are there, and how many bits are in one row?");
    question.solution =
        phrase("pvs", "Each leaf has a row, and each row has one bit for every leaf: %1 × %1 = %2 bits.")
            .with(leaves, bits);
    return question;
}

std::optional<Question> visibleRooms(const Lesson& lesson, Dice& dice) {
    constexpr Size rooms{3, 3};
    const std::vector<Passage> passages = passagesThrough(dice, rooms);
    const Pixel home = rooms.pixelAt(dice.between(0, rooms.area() - 1));
    const Camera start{middleOf(home) - Vec3(2, 1, 0), 20};
    Question question = questionOn(lesson, roomsWith(rooms, passages, start), Kind::Set);
    const CompiledLevel exact = compiled(question.showMe.scene());
    if (exact.leafCount() != rooms.area() + sizeOf(passages))
        return {};

    // No answer may hang on a hair: it has to hold for narrower and for wider passages too.
    const raytracer::Bvh narrow(roomsWith(rooms, widened(passages, -0.15), start).mesh(), true, Progress());
    const CompiledLevel wide = compiled(roomsWith(rooms, widened(passages, 0.2), start));
    const auto sees = [&](const CompiledLevel& level, Pixel room) {
        return level.visibility.rows[findLeaf(level.level, middleOf(home))].has(findLeaf(level.level, middleOf(room)));
    };
    bool seesFar = false;
    for (int index = 0; index < rooms.area(); ++index) {
        const Pixel room{index % rooms.width, rooms.height - 1 - index / rooms.width};
        if (room == home)
            continue;
        Item item{findLeaf(exact.level, middleOf(room)) + 1,
                  phrase("pvs", "No straight line leads from the eye’s room into one of the rooms that you marked."),
                  roomAt(room).corners()};
        if (sees(exact, room)) {
            const std::optional<Stretch> line = sightLine(narrow, home, room);
            if (!line || wide.leafCount() != exact.leafCount())
                return {};
            question.right.append(sizeOf(question.items));
            question.solutionLayer.line(Role::Current, line->from, line->to);
            item.feedback = phrase("pvs", "The eye may stand anywhere in its room, even in a corner, and can look "
                                          "through several passages at once.");
            seesFar = seesFar || std::abs(room.x - home.x) + std::abs(room.y - home.y) > 1;
        } else if (sees(wide, room)) {
            return {};
        }
        question.items.push_back(item);
    }
    if (!seesFar || question.right.size() > 5)
        return {};

    question.view.diagram.plan.overlay.area(Role::Done, roomAt(home).corners());
    question.showMe.position.step = lookUpStep;
    question.prompt = phrase("pvs", "Which rooms get a 1 in the row of the [eye’s room](done)? That is: which can be "
                                    "seen from at least one place in it?");
    question.hint = phrase("pvs", "Lay a straight edge through the passages. It may start anywhere in the eye’s room.");
    question.solution = phrase("pvs", "A room gets a 1 if a single straight line passes through all the passages on "
                                      "the way to it. The plan shows one such line for each.");
    return question;
}

std::optional<Question> priceOfPrecomputing(const Lesson& lesson, Dice& dice) {
    constexpr Size rooms{3, 2};
    Question question = questionOn(
        lesson, roomsWith(rooms, passagesThrough(dice, rooms), {middleOf({0, 0}) - Vec3(2, 1, 0), 25}), Kind::Open);
    question.figure = Question::Figure::Nothing;
    revealPicture(question);
    question.showMe.position.step = lookUpStep;
    question.hint = phrase("pvs", "When is the work done? And what must not change afterwards?");
    switch (dice.isFirstVariant() ? 0 : dice.between(0, 3)) {
    case 0:
        question.prompt =
            phrase("pvs", "Quake works out beforehand not only what can be seen, but also how the light falls on every "
                          "wall. Name one advantage and one drawback of precomputed light.");
        question.solution =
            phrase("pvs", "Advantage: the slow work on light and shadow is done once, so in the game it is only looked "
                          "up, however many lamps there are. Drawback: lamps and walls cannot move without the shadows "
                          "being wrong. It also takes memory, and time whenever the level changes.");
        break;
    case 1:
        question.prompt = phrase("pvs", "In a new game, players can blast holes into any wall. Is a precomputed table "
                                        "of visible leaves a good choice for it? Give a reason.");
        question.solution = phrase(
            "pvs", "No. The table holds only for the walls from which it was made. Behind a new hole are leaves with a "
                   "0, and they would not be drawn. Making the table again takes far longer than a frame.");
        break;
    case 2:
        question.prompt = phrase("pvs", "One game is set in a castle with many rooms, another on a wide meadow. In "
                                        "which does a precomputed table of visible leaves help more? Give a reason.");
        question.solution = phrase(
            "pvs",
            "In the castle. There, walls hide most leaves, so a row is mostly zeros and much is skipped. On the meadow "
            "nearly everything can be seen from everywhere: the table costs memory and saves almost nothing.");
        question.hint = phrase("pvs", "What would a row of the table look like in each?");
        break;
    default:
        question.prompt = phrase("pvs", "A table of visible leaves can err in two ways: a 1 too many, or a 1 too few. "
                                        "Which is worse? Give a reason.");
        question.solution = phrase(
            "pvs",
            "A 1 too few is worse: a leaf that can be seen is not drawn, and the picture has a hole. A 1 too many only "
            "wastes a little time on something hidden. That is why the set is called potentially visible.");
        question.hint = phrase("pvs", "What does the player see in each case?");
    }
    return question;
}

} // namespace

std::vector<Exercise> frameExercises() {
    return {{"bits", phrase("pvs", "How large is the table?"), Exercise::Level::Recall, tableSize},
            {"visible", phrase("pvs", "What can be seen from here?"), Exercise::Level::Apply, visibleRooms},
            {"price", phrase("pvs", "The price of precomputing"), Exercise::Level::Judge, priceOfPrecomputing}};
}

} // namespace sightline::pvs
