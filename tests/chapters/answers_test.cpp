// The exercises' answers, worked out again from what a learner is shown.
#include "chapters/catalogue.h"
#include "chapters/exercise/attempt.h"
#include "chapters/exercise/workshop.h"
#include "tests/support/brute_force.h"
#include "tests/support/lesson_states.h"
#include "tests/support/suite.h"

#include <QRegularExpression>

using namespace sightline;
using test::numbersIn;

namespace {

Task taskNamed(const QString& id) { return findTask(id).value(); }

std::vector<Question> variantsOf(const QString& id) {
    std::vector<Question> variants(40);
    for (int number = 0; number < sizeOf(variants); ++number)
        variants[number] = taskNamed(id).variant(number);
    return variants;
}

bool accepts(const Question& question, const QList<double>& entries) {
    Response response;
    for (const double entry : entries)
        response.typed.append(QString::number(entry, 'f', 0));
    return mark(question, response, Language::English).outcome == Verdict::Outcome::Right;
}

QList<int> itemsWhere(const Question& question, const std::function<bool(const Item&)>& holds) {
    QList<int> places;
    for (int item = 0; item < sizeOf(question.items); ++item)
        if (holds(question.items[item]))
            places.append(item);
    return places;
}

bool isFree(const Question& question, Vec2 from, Vec2 to) {
    return test::firstMeeting(question.showMe.scene().mesh(), {from, 1.5}, {to - from, 0}).distance > 1;
}

const Shape& firstShapeOf(const Question& question, Role role) {
    return *std::ranges::find(question.view.diagram.plan.overlay.shapes, role, &Shape::role);
}

} // namespace

class AnswersTest : public QObject {
    Q_OBJECT

private slots:
    void everyChapterHasAllThreeLevels() {
        QSet<QString> ids;
        for (const Chapter& chapter : chapters()) {
            QSet<Exercise::Level> levels;
            for (const Task& task : tasksOf(chapter)) {
                levels.insert(task.exercise->level);
                ids.insert(task.id());
            }
            QVERIFY(levels.size() == 3 && !chapter.summary.isEmpty());
            for (const Lesson& lesson : chapter.lessons)
                QVERIFY(lesson.exercises.size() >= 2);
        }
        QCOMPARE(ids.size(), allTasks().size());
    }

    void firstVariantsAreFixed() {
        QVERIFY(accepts(taskNamed("raytracing/rays/count").variant(0), {320, 64'000, 200, 400}));
        const Question ticks = taskNamed("gpu/parallel/ticks").variant(0);
        QVERIFY(accepts(ticks, {2'000'000, 500}) && numbersIn(ticks.blanks[1].label) == QList<double>{4000});
        QVERIFY(taskNamed("pvs/frame/price")
                    .variant(0)
                    .prompt.in(Language::English)
                    .contains("one drawback of precomputed light"));
    }

    void typicalMistakeGetsItsOwnFeedback() {
        const Verdict verdict =
            mark(taskNamed("raytracing/rays/count").variant(0), {{"320", "320", "200", "400"}, {}}, Language::English);
        QVERIFY(verdict.feedback.in(Language::English).contains("one ray per column; here every pixel needs one"));
    }

    void whatIsNoNumberIsNoTry() {
        Attempt attempt(taskNamed("gpu/parallel/ticks"), 0);
        attempt.type(0, "7");
        attempt.type(1, "lots");
        QCOMPARE(attempt.check(Language::German), Attempt::Credit::Nothing);
        attempt.type(1, "500 Takte");
        QCOMPARE(attempt.check(Language::German), Attempt::Credit::Tried);
        attempt.type(0, "2 Mio.");
        QCOMPARE(attempt.check(Language::German), Attempt::Credit::Solved);
    }

    void numbersFollowFromThePrompt() {
        for (const Question& question : variantsOf("wireframe/edges/project")) {
            const QList<double> given = numbersIn(question.prompt); // Offset, depth, width, f.
            const double side = question.prompt.in(Language::English).contains("to the left") ? -1 : 1;
            QVERIFY(accepts(question, {given[2] / 2 + side * given[3] * given[0] / given[1]}));
        }
        for (const Question& question : variantsOf("raycaster/columns/height"))
            QVERIFY(accepts(question, {numbersIn(question.prompt)[3] / numbersIn(question.prompt)[1]}));
        for (const Question& question : variantsOf("raycaster/columns/rays"))
            QVERIFY(accepts(question, {numbersIn(question.prompt)[0]}));
        for (const Question& question : variantsOf("pvs/frame/bits"))
            QVERIFY(accepts(question, {std::pow(numbersIn(question.prompt)[0], 2)}));
        for (const Question& question : variantsOf("gpu/parallel/ticks")) {
            const double pixels = numbersIn(question.prompt)[0];
            QVERIFY(accepts(question, {pixels, std::ceil(pixels / numbersIn(question.blanks[1].label)[0])}));
        }
    }

    void earlyErasNumbersFollowFromThePrompt() {
        const auto forEach = [](const QString& id, const std::function<double(const QList<double>&)>& answerFrom) {
            for (const Question& question : variantsOf(id))
                QVERIFY2(question.blanks[0].matches(question.blanks[0].shown(answerFrom(numbersIn(question.prompt))),
                                                    question.blanks[0].value),
                         qPrintable(id));
        };
        forEach("wireframe/project/depth", [](const auto& given) { return given[0] * given[2] / given[1]; });
        forEach("painter/fill/row", [](const auto& given) { return std::round(given[1]) - std::round(given[0]); });
        forEach("raycaster/stepping/tests", [](const auto& given) { return std::ceil(given[0] / given[1]); });
        forEach("raycaster/fisheye/depth", [](const auto& given) { return given[1] * given[3]; });
        forEach("raycaster/textures/column",
                [](const auto& given) { return std::floor(glm::fract(given[0]) * (given[3] + 1)); });
        forEach("raycaster/sprites/columns", [](const auto& given) {
            return static_cast<double>(std::ranges::count_if(given, [&](double depth) { return depth > given[0]; }));
        });

        for (const Question& question : variantsOf("wireframe/transform/corner")) {
            const Vec2 start = firstShapeOf(question, Role::Current).points[0];
            const double side = question.prompt.in(Language::English).contains("counter") ? 1 : -1;
            QVERIFY(accepts(question, {-side * start.y + numbersIn(question.prompt).last(), side * start.x}));
        }
        for (const Question& question : variantsOf("painter/zbuffer/test")) {
            double nearest = infinity;
            QCOMPARE(question.right, itemsWhere(question, [&](const Item& panel) {
                         return std::exchange(nearest, std::min(nearest, panel.place().y)) > panel.place().y;
                     }));
        }
    }

    void tracerSendsNoMoreRaysThanCounted() {
        for (const Question& question : variantsOf("raytracing/rays/count")) {
            const View finished = replay(question.showMe).view;
            QCOMPARE(finished.counted("cameraRays"), qRound(question.blanks[1].value));
            QVERIFY(finished.counted("shadowRays") > 0 &&
                    finished.counted("rays") <= qRound(question.blanks[0].value * question.blanks[3].value));
        }
    }

    void choicesFollowFromThePlan() {
        for (const Question& question : variantsOf("wireframe/edges/clip"))
            QCOMPARE(question.right,
                     itemsWhere(question, [](const Item& edge) { return edge.outline[0].y * edge.outline[1].y < 0; }));
        for (const Question& question : variantsOf("bsp/traverse/cut")) {
            const std::vector<Vec2>& first = firstShapeOf(question, Role::Done).points;
            const Stretch line{first[0], first[1]};
            QCOMPARE(question.right, itemsWhere(question, [&](const Item& wall) {
                         return line.sideOf(wall.outline[0]) * line.sideOf(wall.outline[1]) < 0;
                     }));
        }
        for (const Question& question : variantsOf("raycaster/columns/next")) {
            const std::vector<Vec2> ray{question.showMe.camera.eye,
                                        question.solutionLayer.shapes.front().points.front()};
            const Vec2 step = glm::normalize(ray[1] - ray[0]) / 1000.0;
            Vec2 point = ray[1] + step;
            for (const Vec2 cell = glm::floor(point); glm::floor(point) == cell;)
                point += step;
            QCOMPARE(question.right, itemsWhere(question, [&](const Item& cell) {
                         return glm::floor(cell.place()) == glm::floor(point);
                     }));
        }
        for (const Question& question : variantsOf("raytracing/rays/mirror")) {
            const std::vector<Vec2>& ray = firstShapeOf(question, Role::Current).points;
            const std::vector<Vec2>& perpendicular = question.solutionLayer.shapes.front().points;
            const Vec2 end =
                ray[1] + 9.0 * glm::reflect(ray[1] - ray[0], glm::normalize(perpendicular[1] - perpendicular[0]));
            QCOMPARE(question.right, itemsWhere(question, [&](const Item& pillar) {
                         return distanceToSegment(pillar.place(), ray[1], end) < 1.5;
                     }));
        }
        for (const Question& question : variantsOf("raytracing/rays/shadows"))
            QCOMPARE(question.right, itemsWhere(question, [&](const Item& lamp) {
                         return isFree(question, firstShapeOf(question, Role::Current).points[1], lamp.place());
                     }));
    }

    /// No wall may come before one that it hides.
    void treeOrderIsAPaintingOrder() {
        for (const Question& question : variantsOf("bsp/traverse/order")) {
            for (int degrees = -89; degrees < 90; ++degrees) {
                double nearest = infinity;
                for (const int wall : question.right) {
                    const std::vector<Vec2>& ends = question.items[wall].outline;
                    if (cross(directionAt(degrees), ends[0]) * cross(directionAt(degrees), ends[1]) >= 0)
                        continue;
                    const double distance = cross(ends[0], ends[1]) / cross(directionAt(degrees), ends[1] - ends[0]);
                    QVERIFY(std::exchange(nearest, distance) > distance);
                }
            }
        }
    }

    void roomsWithAOneHaveALineOfSight() {
        for (const Question& question : variantsOf("pvs/frame/visible")) {
            const std::vector<Vec2>& home = firstShapeOf(question, Role::Done).points;
            QCOMPARE(sizeOf(question.solutionLayer.shapes), question.right.size());
            for (int place = 0; place < question.right.size(); ++place) {
                const std::vector<Vec2>& line = question.solutionLayer.shapes[place].points;
                QVERIFY(encloses(home, line[0]) && encloses(question.items[question.right[place]].outline, line[1]) &&
                        isFree(question, line[0], line[1]));
            }
        }
    }
};

SIGHTLINE_SUITE(AnswersTest)
#include "answers_test.moc"
