// What single lessons promise.
#include "chapters/catalogue.h"

#include "chapters/exercise/workshop.h"
#include "chapters/scenes/worlds.h"
#include "renderers/scene/walking.h"
#include "tests/support/brute_force.h"
#include "tests/support/suite.h"

#include <QRegularExpression>

using namespace sightline;

namespace {

State lastStepOf(const QString& id, const std::shared_ptr<const World>& world = nullptr) {
    State state = openingState(*findLesson(id), world);
    state.position.step = Position::last;
    return state;
}

} // namespace

class LessonsTest : public QObject {
    Q_OBJECT

private slots:
    void raycasterSumsWorkOutWithTheDigitsShown() {
        State state = lastStepOf("raycaster/columns");
        for (state.position.step = 1; state.position.step <= 320; state.position.step += 11) {
            const Shown shown = replay(state);
            const auto sum =
                QRegularExpression(R"((\d+) ÷ ([\d.]+) ≈ (\d+))").match(shown.view.caption.in(Language::English));
            QVERIFY(sum.hasMatch());
            QCOMPARE(qRound(sum.captured(1).toDouble() / sum.captured(2).toDouble()), sum.captured(3).toInt());
            QCOMPARE(shown.view.counted("rays"), state.position.step);
        }
    }

    void bspOrdersGiveOnePictureAtDifferentCost() {
        for (const auto& world : {std::shared_ptr<const World>(), scenes::museumWorld()}) {
            State state = lastStepOf("bsp/traverse", world);
            const Shown farFirst = replay(state);
            state.settings["order"] = 1;
            const Shown nearFirst = replay(state);
            QVERIFY(farFirst.view.frame == nearFirst.view.frame);
            QCOMPARE(nearFirst.view.counted("pixelsWritten"), 64000);
            QVERIFY(farFirst.view.counted("pixelsWritten") > 70000);
        }
    }

    void bspNamesThePiecesOfACutWall() {
        QStringList names;
        const Shown shown = replay(lastStepOf("bsp/traverse"));
        for (const Shape& shape : shown.view.diagram.insets.at(0).overlay.shapes)
            if (shape.kind == Shape::Kind::Badge)
                names.append(shape.label.in(Language::English));
        names.sort();
        QCOMPARE(names.join(' '), "A B C D1 D2 E F");
    }

    void pvsSavesWorkButNoPixel() {
        State state = lastStepOf("pvs/frame", scenes::museumWorld());
        const Shown with = replay(state);
        state.settings["useTable"] = 0;
        const Shown without = replay(state);
        QVERIFY(with.view.frame == without.view.frame);
        QVERIFY(with.view.counted("polygons") < without.view.counted("polygons"));
    }

    void museumLooksTheSameToBruteForce() {
        const Scene& museum = scenes::museumWorld()->scene;
        const Box bounds = museum.mesh().bounds();
        int views = 0;
        for (const char* id : {"pvs/frame", "gpu/parallel", "raytracing/rays"}) {
            State state = lastStepOf(id, scenes::museumWorld());
            state.size = {16, 10};
            Replayer replayer;
            for (int place = 0; place < 100; ++place) {
                const Vec2 share = glm::fract(Vec2(0.7549, 0.5698) * (place + 0.5));
                const std::optional<Vec3> eye = standingAt(museum, Vec2(bounds.low) + share * Vec2(bounds.size()), 0);
                if (!eye)
                    continue;
                state.camera = {*eye, 47.0 * place, -5};
                Progress progress;
                const Shown shown = replayer.show(state, progress);
                Buffer<double> depths(state.size);
                for (int index = 0; index < state.size.area(); ++index)
                    depths.values[index] =
                        storyOf(state.size.pixelAt(index), shown.run->touchesOf(state.size.pixelAt(index)), shown)
                            .depth.value_or(infinity);
                QCOMPARE(test::wrongDepths(depths, museum.mesh(), state.projection()), 0);
                ++views;
            }
        }
        QVERIFY(views > 60);
    }

    void slicingIsSaid() {
        QVERIFY(replay(lastStepOf("raycaster/columns", scenes::museumWorld()))
                    .notes.value(0)
                    .in(Language::English)
                    .contains("stairs"));
    }
};

SIGHTLINE_SUITE(LessonsTest)
#include "lessons_test.moc"
