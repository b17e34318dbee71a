// What the lessons of the first three eras promise.
#include "chapters/catalogue.h"
#include "chapters/exercise/workshop.h"
#include "chapters/scenes/map_editing.h"
#include "chapters/scenes/worlds.h"
#include "chapters/wireframe/line_steps.h"
#include "chapters/wireframe/two_readings.h"
#include "renderers/raycaster/renderer.h"
#include "tests/support/lesson_states.h"
#include "tests/support/suite.h"

#include <QProcess>
#include <QRegularExpression>
#include <QStandardPaths>
#include <QTemporaryDir>

#include <numeric>

using namespace sightline;
using namespace sightline::test;

namespace {

QString captionOf(State state, Position at) {
    state.position = at;
    return replay(state).view.caption.in(Language::English);
}

/// Works out a sum as a pocket calculator would, with products first.
double valueOf(QString sum) {
    sum.replace(" − ", " + -1 × ").replace(u'−', '-').remove(QRegularExpression("[()%°,]"));
    double total = 0;
    for (const QString& term : sum.split(" + ")) {
        double product = 1;
        for (const QRegularExpressionMatch& factor :
             QRegularExpression(R"((÷ )?(cos )?(-?[\d.]+))").globalMatch(term)) {
            const double value =
                factor.hasCaptured(2) ? directionAt(factor.captured(3).toDouble()).x : factor.captured(3).toDouble();
            product *= factor.hasCaptured(1) ? 1 / value : value;
        }
        total += product;
    }
    return total;
}

/// Stands in for the window: it prints each strip's height, presses a key, and ends.
constexpr const char* tkinter =
    "class Canvas:\n"
    "    def __init__(self, **options): self.pack = self.delete = lambda *tags: None\n"
    "    def create_rectangle(self, left, top, right, foot, fill, width): print(foot - top)\n"
    "    def bind_all(self, event, handler): self.handler = handler\n"
    "    def mainloop(self): self.handler(type('Key', (), {'keysym': 'Up'}))\n";

} // namespace

class EarlyLessonsTest : public QObject {
    Q_OBJECT

private slots:
    void sumsWorkOutWithTheDigitsShown() {
        const QString number = R"((?:cos )?\(?−?\d+(?:\.\d+)?[)%°]?)";
        const QRegularExpression sum(QString("(%1(?: [×÷+−] %1)+) [=≈] (−?\\d+(?:\\.(\\d+))?)").arg(number));
        for (const State& state :
             {stateOf("wireframe/transform"),
              stateOf("wireframe/transform", {{"moveFirst", 1}, {"turn", -137}, {"move", -3}}),
              stateOf("wireframe/project"), stateOf("wireframe/project", {{"projection", 1}, {"noClipping", 1}}),
              stateOf("wireframe/edges"), stateOf("painter/fill"), stateOf("raycaster/stepping"),
              stateOf("raycaster/fisheye", {{"length", 1}, {"angles", 1}}), stateOf("raycaster/sprites"),
              stateOf("bsp/floors")}) {
            int sums = 0;
            const int steps = replay(state).outline.steps();
            for (int step = 1; step <= steps; step += strideFor(steps, 40)) {
                for (const int substep : {1, Position::last}) {
                    for (const QRegularExpressionMatch& match : sum.globalMatch(captionOf(state, {step, substep}))) {
                        const double tolerance = 0.5001 * std::pow(10, -sizeOf(match.captured(3)));
                        QVERIFY2(std::abs(valueOf(match.captured(1)) - valueOf(match.captured(2))) <= tolerance,
                                 qPrintable(match.captured()));
                        ++sums;
                    }
                }
            }
            QVERIFY2(sums >= 4, qPrintable(state.lesson->id));
        }
    }

    void orderOfTurningAndMovingMatters() {
        // The nose starts at x = 3, y = 0.
        QVERIFY(
            captionOf(stateOf("wireframe/transform", {{"turn", 90}, {"move", 2}}), {6}).contains("0.00 + 2.00 = 2.00"));
        QVERIFY(captionOf(stateOf("wireframe/transform", {{"turn", 90}, {"move", 2}, {"moveFirst", 1}}), {6})
                    .endsWith("≈ 5.00."));
    }

    void usersScenesStayInViewWhenTurned() {
        for (const char* text : {"####\n#..#\n#..#\n####", "v 900 0 50\nv 901 0 50\nv 900 1 50.5\nf 1 2 3",
                                 "v -1 0 0\nv 1 0 0\nv 0 2 0\nf 1 2 3"}) {
            const Frame frame =
                replay(stateOf("wireframe/transform").in(scenes::worldFromText(text), Position::last)).view.frame;
            QVERIFY2(std::ranges::count(frame.values, wireframe::phosphor) > 100, text);
        }
    }

    void draggedCornerIsProjectedAnew() {
        const State state = stateOf("wireframe/project");
        QVERIFY(captionOf(state.lesson->edit(state, {Gesture::Kind::Drag, 2, Vec2(3, 6)}).value(), {3})
                    .contains("160 × 3.00 ÷ 6.00 ≈ 80"));
    }

    void linesMeetTheBudgetAndFacesMissIt() {
        for (const char* scene : {"bodies", "landscape"}) {
            const State state = stateOf("wireframe/edges", {}, scene);
            QVERIFY(counted(state, "pixels") < state.settings["budget"] &&
                    counted(state, "filledPixels") > state.settings["budget"]);
        }
    }

    void cubeAndItsTwinGiveOneDrawing() {
        State state = stateOf("wireframe/edges", {{"colours", 0}}, "cube");
        const Frame cube = replay(state).view.frame;
        Mesh twin = wireframe::twinOf(state.scene().mesh(), state.projection()).value();
        QVERIFY(glm::distance(twin.bounds().low, state.scene().mesh().bounds().low) > 0.1);
        QVERIFY(replay(state.withScene({std::move(twin), state.scene().setting()})).view.frame == cube);
    }

    void onlyTheTopLeftRuleFillsASharedEdgeOnce() {
        // AC passes through the centres (7.5, 2.5), (8.5, 4.5) and (9.5, 6.5).
        const auto faultsOf = [](int rule) {
            const View view = replay(stateOf("painter/fill", {{"rule", rule}})).view;
            return QList{view.counted("twice"), view.counted("gaps")};
        };
        QCOMPARE(faultsOf(0), (QList<std::int64_t>{0, 0}));
        QVERIFY(faultsOf(1)[0] >= 3 && faultsOf(1)[1] == 0);
        QCOMPARE(faultsOf(2), (QList<std::int64_t>{0, 3}));
    }

    void landscapeIsPaintedFromSkyToTree() {
        const Shown shown = replay(stateOf("painter/sort", {}, "landscape"));
        const std::vector<Touch> touches = shown.run->touchesOf({240, 102});
        QVERIFY(touches.size() >= 4 && std::ranges::is_sorted(touches, std::greater(), &Touch::depth));
        QVERIFY(isNear(*touches.front().depth, 21) && isNear(*touches.back().depth, 4));
    }

    void onlyTheLongTriangleHasARightOrderAndCuttingMendsAll() {
        for (const QString scene : {"ring", "piercing", "long"}) {
            State state = stateOf("painter/failures", {}, scene);
            QVERIFY(counted(state, "wrong") > 100);
            // Dragging one after the other to the end of the rail gives any order.
            std::vector<int> order(state.scene().mesh().polygons.size());
            std::iota(order.begin(), order.end(), 0);
            QSet<QByteArray> pictures;
            int rightOrders = 0;
            do {
                for (const int polygon : order)
                    state = state.lesson->edit(state, {Gesture::Kind::Drag, polygon, Vec2(0, -99)}).value();
                const View view = replay(state).view;
                pictures.insert(
                    QByteArray(reinterpret_cast<const char*>(view.frame.values.data()), 4 * sizeOf(view.frame.values)));
                rightOrders += view.counted("wrong") == 0 ? 1 : 0;
            } while (std::ranges::next_permutation(order).found);
            QCOMPARE(pictures.size(), scene == "ring" ? 6 : 2);
            QCOMPARE(rightOrders, scene == "long" ? 1 : 0);

            state.settings["cut"] = 1;
            QCOMPARE(counted(state, "wrong"), 0);
            QCOMPARE(counted(state, "cuts") == 0, scene == "long");
        }
    }

    void depthBufferIgnoresTheOrderButNotItsBits() {
        const View listed = replay(stateOf("painter/zbuffer")).view;
        for (const int order : {1, 2}) {
            const View other = replay(stateOf("painter/zbuffer", {{"order", order}})).view;
            QVERIFY(other.frame == listed.frame && other.counted("written") != listed.counted("written"));
        }
        QCOMPARE(counted(stateOf("painter/zbuffer", {{"bits", 16}}), "bytes"), 128'000);
        QVERIFY(counted(stateOf("painter/zbuffer", {{"bits", 7}}), "rejected") > listed.counted("rejected") + 1000);
    }

    void eachMistakeAloneBendsWalls() {
        QCOMPARE(counted(stateOf("raycaster/fisheye"), "bend"), 0);
        QVERIFY(counted(stateOf("raycaster/fisheye", {{"length", 1}}), "bend") >= 8);
        QVERIFY(counted(stateOf("raycaster/fisheye", {{"angles", 1}}), "bend") >= 8);
    }

    void whatIfLeadsToItsSceneAndBackButLeavesOthers() {
        const State door = stateOf("raycaster/textures");
        const Option& real = *std::ranges::find(door.lesson->options, QString("real"), &Option::name);
        const State stairs = withSetting(door, real, 1);
        QVERIFY(stairs.scene().form() == Scene::Form::Sectors && withSetting(stairs, real, 0) == door);
        QVERIFY(withSetting(door.in(scenes::museumWorld(), 0), real, 1).world == scenes::museumWorld());
    }

    void strokesLeaveNoGapAndSpareTheEye() {
        const State state = stateOf("raycaster/columns");
        const State painted = scenes::painted(state, {1.5, 3.5}, {4.5, 1.5}, 7);
        QCOMPARE(scenes::rowsOf(painted.scene().grid()).mid(6).join(' '),
                 "#.7........# #.77.##....# #..77......# ############");
        QVERIFY(scenes::painted(painted, {4.5, 1.5}, {4.5, 1.5}, 7) == painted);
    }

    void resizedMapStaysClosedAroundTheEye() {
        const State state = stateOf("raycaster/columns").in(scenes::worldFromText("#####\n#2.E#\n#####"), 0);
        QCOMPARE(scenes::rowsOf(scenes::resized(state, {6, 4}).scene().grid()).join(' '),
                 "###### #....# #2...# ######");
        const State smallest = scenes::resized(state, {0, -5});
        QCOMPARE(scenes::rowsOf(smallest.scene().grid()).join(' '), "### #.# ###");
        QVERIFY(smallest.camera.eye == Vec3(1.5, 1.5, 0.5));
    }

    void savedMapAndProgramOpenAsTheSameMap() {
        State state = scenes::painted(stateOf("raycaster/columns"), {8.5, 1.5}, {8.5, 2.5}, 9);
        state.camera = {{2.5, 4.5, 0.5}, 270};
        const auto saved = scenes::worldFromText(scenes::mapTextOf(state));
        QVERIFY(saved->notes.isEmpty() &&
                replay(state.in(saved, Position::last)).view.frame == replay(state).view.frame);
        for (const Language language : allLanguages)
            QVERIFY(
                scenes::worldFromText(chapterOf(*state.lesson).keepsake->write(state, language))->scene.grid().cells ==
                state.scene().grid().cells);
    }

    void pythonRaycasterDrawsOurWallHeights() {
        const QString python = QStandardPaths::findExecutable("python3");
        if (python.isEmpty())
            QSKIP("There is no python3.");
        const QTemporaryDir folder;
        writeFile(folder.filePath("tkinter.py"), tkinter);
        const State courtyard = stateOf("raycaster/columns");
        for (const auto& [state, language] :
             {std::pair(scenes::painted(courtyard, {4.5, 3.5}, {5.5, 4.5}, 9), Language::German),
              std::pair(courtyard.in(scenes::museumWorld(), 0), Language::English),
              std::pair(courtyard.in(scenes::worldFromText("...\n.W.\n..."), 0), Language::English)}) {
            const QString program = chapterOf(*state.lesson).keepsake->write(state, language);
            QVERIFY(program.count(QRegularExpression(R"(\n *[a-zA-Z])")) <= 37);
            QProcess process;
            process.start(python, {writeFile(folder.filePath("raycaster.py"), program.toUtf8())});
            QVERIFY2(process.waitForFinished() && process.exitCode() == 0, process.readAllStandardError());
            const QList<QByteArray> heights = process.readAllStandardOutput().trimmed().split('\n');
            QCOMPARE(heights.size(), 2 * 321); // The floor comes first.

            // Its picture is three times the size of ours. The second follows one step forwards.
            Camera camera = state.camera;
            for (const int picture : {0, 1}) {
                const raycaster::Renderer ours{state.scene().grid(), state.scene().project(camera, {320, 200})};
                for (int ray = 0; ray < 320; ++ray)
                    QVERIFY(isNear(heights[321 * picture + 1 + ray].toDouble() / 3,
                                   ours.heightAtDepthOne() / ours.cast(ray).depth, 1e-5));
                camera.eye += ours.projection.forward * (0.15 * ours.grid.cellSize);
            }
        }
    }
};

SIGHTLINE_SUITE(EarlyLessonsTest)
#include "early_lessons_test.moc"
