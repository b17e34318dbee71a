// What the lessons on portals, trees and Doom promise.
#include "chapters/bsp/airfield.h"
#include "chapters/bsp/workbench.h"
#include "chapters/catalogue.h"
#include "chapters/exercise/workshop.h"
#include "chapters/scenes/worlds.h"
#include "renderers/bsp/too_round.h"
#include "tests/support/brute_force.h"
#include "tests/support/lesson_states.h"
#include "tests/support/suite.h"

using namespace sightline;
using namespace sightline::test;

namespace {

/// Of every tenth pixel in each direction, how many show another depth than a ray finds.
int wrongPixels(const State& state, const Mesh& mesh, const Projection& projection) {
    const Shown shown = replay(state);
    int wrong = 0;
    for (Pixel pixel{3, 3}; pixel.y < state.size.height; pixel.y += 10) {
        for (pixel.x = 3; pixel.x < state.size.width; pixel.x += 10) {
            const Meeting expected = firstMeeting(mesh, projection.eye, projection.rayThrough(pixel));
            const double depth = storyOf(pixel, shown.run->touchesOf(pixel), shown).depth.value_or(infinity);
            wrong += expected.isClear && depth != expected.distance && !isNear(depth, expected.distance, 1e-4) ? 1 : 0;
        }
    }
    return wrong;
}

} // namespace

class BspLessonsTest : public QObject {
    Q_OBJECT

private slots:
    void nestedSectorsMultiplyThePortalsWork() {
        const State plain = stateOf("bsp/portals");
        const State nested = stateOf("bsp/portals", {}, "nested");
        QVERIFY(counted(plain, "wallsTouched") < 2 * counted(plain, "wallsTouchedByTree"));
        QVERIFY(counted(nested, "wallsTouched") > 10 * counted(nested, "wallsTouchedByTree"));
        QVERIFY(counted(nested, "repeated") > 100);
    }

    void portalsSayWhereTheyStop() {
        SectorMap map{.sectors = std::vector<Sector>(1101), .materials = {Material()}};
        for (int strip = 0; strip < 1100; ++strip)
            map.walls.push_back({{strip + 1, -1e5}, {strip + 1, 1e5}, strip, strip + 1});
        const Scene::Setting setting{.start = {.eye = {0, 0, 0.5}, .yawDegrees = 0}, .focus = {Vec3(-9), Vec3(9)}};
        const Shown shown =
            replay(stateOf("bsp/portals").in(std::make_shared<const World>(World{Scene(map, {}, setting)}), 0));
        QVERIFY(shown.notes.value(0).in(Language::English).contains("after 1,000 openings"));
    }

    void longListsAreSaidToBeSampled() {
        const auto reasonIn = [](State state) {
            state.position = {1, 1};
            return replay(state).view.caption.in(Language::English);
        };
        const State field = stateOf("bsp/build", {{"splitter", static_cast<int>(bsp::Splitter::FewestCuts)}});
        QVERIFY(reasonIn(field).contains("cuts the fewest"));
        QVERIFY(reasonIn(field.in(scenes::museumWorld(), 0)).contains("sample"));
    }

    void priorityListIsRightFromAllAroundButNotIfKept() {
        const Scene& field = bsp::Airfield::scene();
        const auto wrongFrom = [&](State state, Vec2 eye) {
            state.moved[bsp::Airfield::eyeHandle] = eye;
            return wrongPixels(state, field.mesh(), field.project(bsp::Airfield::cameraAt(eye), state.size));
        };
        for (int degrees = 5; degrees < 360; degrees += 30)
            QCOMPARE(wrongFrom(stateOf("bsp/priority"), directionAt(degrees) * 6.5), 0);
        QVERIFY(wrongFrom(stateOf("bsp/priority", {{"stale", 1}}), bsp::Airfield::usualEye) > 3);

        State inTheMiddle = stateOf("bsp/priority");
        inTheMiddle.moved[bsp::Airfield::eyeHandle] = {0, 0};
        QVERIFY(counted(inTheMiddle, "listed") == 0 &&
                replay(inTheMiddle).view.caption.in(Language::English).contains("no list"));
    }

    void picksMakeTheTreeAndAreScored() {
        State state = stateOf("bsp/build", {{"tool", bsp::Pick}});
        QCOMPARE(counted(state, "cuts"), 2);
        // D cuts nothing. Behind it, C cuts nothing either.
        for (const auto& [node, place] : {std::pair(0, 3), std::pair(2, 1)})
            state = bsp::workOnTree(state, {.id = bsp::idOfPick(node, place), .place = Vec2(0)}).value_or(state);
        state.position.step = Position::last;
        QVERIFY(counted(state, "cuts") == 0 && counted(state, "nodes") == 6);
        QVERIFY(counted(state, "depth") == 5 &&
                replay(state).view.caption.in(Language::English).contains("“Weighted” does better"));
        // E lies between A and F.
        state = bsp::workOnTree(state, {.id = bsp::idOfPick(3, 1), .place = Vec2(0)}).value_or(state);
        state.position.step = Position::last;
        QVERIFY(counted(state, "depth") == 4 &&
                replay(state).view.caption.in(Language::English).contains("None of the five"));
    }

    void drawnWallAcrossTheFirstSplitterIsCut() {
        State state = stateOf("bsp/build", {{"tool", bsp::Draw}});
        state.position.step = 1;
        const std::int64_t before = counted(state, "cuts");
        for (const Vec2 end : {Vec2(3, -1), Vec2(4, -3)})
            state = bsp::workOnTree(state, {.place = end}).value_or(state);
        QCOMPARE(counted(state, "cuts"), before + 1);
    }

    void movedWallIsPaintedOverByFartherOnes() {
        const Shown shown = replay(stateOf("bsp/traverse", {{"movedWall", 1}}));
        const std::vector<Touch> touches = shown.run->touchesOf({140, 100});
        QVERIFY(std::ranges::min(touches, {}, &Touch::depth).depth < touches.back().depth);
    }

    void roundRoomOfTooManyWallsIsRefused() {
        constexpr int corners = 4200;
        SectorMap map{.sectors = {Sector()}, .materials = {Material()}};
        for (int corner = 0; corner < corners; ++corner)
            map.walls.push_back(
                {directionAt(360.0 * corner / corners), directionAt(360.0 * ((corner + 1) % corners) / corners)});
        const auto world = std::make_shared<const World>(World{Scene(map, {}, {.focus = {Vec3(-1), Vec3(1)}})});
        for (const char* lesson : {"bsp/traverse", "bsp/doom"})
            QVERIFY_THROWS_EXCEPTION(bsp::TooRound, replay(stateOf(lesson).in(world, 0)));
    }

    void eachSavingSavesWorkAndKeepsThePicture() {
        for (const auto& world : {preparedWorldOf(*findLesson("bsp/doom")), scenes::museumWorld()}) {
            const State usual = stateOf("bsp/doom").in(world, Position::last);
            for (const auto& [saving, counter] :
                 {std::pair("boxes", "wallsTouched"), std::pair("solidList", "divisions"),
                  std::pair("spans", "divisions")}) {
                State state = usual;
                state.settings[saving] = 0;
                QVERIFY2(counted(state, counter) > counted(usual, counter), saving);
                QVERIFY2(replay(state).view.frame == replay(usual).view.frame, saving);
            }
        }
    }

    void onlyTheLastPassPaintsOver() {
        State state = stateOf("bsp/doom", {{"things", 1}});
        const Outline outline = replay(state).outline;
        QVERIFY(counted(state, "paintedOver") > 1000);
        state.position.step = outline.phases[0].steps + outline.phases[1].steps;
        QVERIFY(counted(state, "paintedOver") == 0 && counted(state, "pixelsWritten") == state.size.area());
    }

    void fiveWaysAreCountedAsTheTextSays() {
        const auto countedIn = [](int way, const char* counter) {
            State state = stateOf("bsp/why");
            state.position.step = way;
            return counted(state, counter);
        };
        QCOMPARE(countedIn(1, "bytes"), 2 * 64'000);
        QCOMPARE(countedIn(1, "tests"), countedIn(2, "pixelsWritten"));
        QVERIFY(countedIn(4, "pixelsWritten") > 1.5 * 64'000);
        QVERIFY(countedIn(3, "pixelsWritten") == 64'000 && countedIn(5, "pixelsWritten") == 64'000);
        QVERIFY(4 * countedIn(5, "wallsTouched") < countedIn(4, "wallsTouched"));
    }

    void answersFollowFromThePrompts() {
        for (quint32 variant = 0; variant < 30; ++variant) {
            Question question;
            const auto given = [&](const char* id) {
                question = findTask(id).value_or(Task{}).variant(variant);
                return numbersIn(question.prompt);
            };
            QList<double> n = given("bsp/portals/window");
            QVERIFY(question.blanks[0].value == std::max(n[0], n[2]) &&
                    question.blanks[1].value == std::min(n[1], n[3]));

            n = given("bsp/walls/columns");
            const double last = n.takeLast();
            const double first = n.takeLast();
            double open = last - first + 1;
            for (qsizetype i = 0; i < n.size(); i += 2)
                open -= std::max(0.0, std::min(last, n[i + 1]) - std::max(first, n[i]) + 1);
            QCOMPARE(question.blanks[0].value, open);

            n = given("bsp/floors/depth");
            QVERIFY(isNear(question.blanks[0].value, n[0] * n[1] / n[2]));
            n = given("bsp/why/time");
            QVERIFY(isNear(question.blanks[0].value, (n[0] - n[1]) / n[2]));

            given("bsp/doom/sprites");
            QVERIFY(question.right.size() == 4 && std::ranges::is_sorted(question.right, std::greater(), [&](int item) {
                        return question.items[item].place().y;
                    }));

            given("bsp/build/cost");
            const std::vector<Vec2>& ends = question.landmarks;
            std::array<int, 3> byEndsOnTheLeft{};
            const auto isLeft = [&](Vec2 point) { return cross(ends[1] - ends[0], point - ends[0]) > 0 ? 1 : 0; };
            for (std::size_t end = 2; end < ends.size(); end += 2)
                ++byEndsOnTheLeft[isLeft(ends[end]) + isLeft(ends[end + 1])];
            QCOMPARE(question.blanks[0].value,
                     std::max(byEndsOnTheLeft[0], byEndsOnTheLeft[2]) + 8 * byEndsOnTheLeft[1]);
        }
    }
};

SIGHTLINE_SUITE(BspLessonsTest)
#include "bsp_lessons_test.moc"
