// What holds for 200 variants of every exercise. A new exercise is tested here without another line.
#include "chapters/catalogue.h"
#include "chapters/diagram/diagram_painter.h"
#include "chapters/exercise/attempt.h"
#include "chapters/exercise/workshop.h"
#include "renderers/core/parallel.h"
#include "tests/support/suite.h"

#include <QRegularExpression>

#include <numeric>

using namespace sightline;

namespace {

using Kind = Question::Kind;
using Outcome = Verdict::Outcome;

Response solutionOf(const Question& question, Language language) {
    Response response{.chosen = question.right};
    for (const Blank& blank : question.blanks)
        response.typed.append(blank.valueText().in(language));
    return response;
}

/// Every way of choosing items that the window allows.
QList<QList<int>> allChoices(const Question& question) {
    const int count = sizeOf(question.items);
    QList<QList<int>> choices;
    if (question.kind == Kind::Order) {
        QList<int> order(count);
        std::iota(order.begin(), order.end(), 0);
        do
            choices.append(order);
        while (std::ranges::next_permutation(order).found);
        return choices;
    }
    for (unsigned bits = 1; bits < 1U << count; ++bits) {
        if (question.kind != Kind::Set && !std::has_single_bit(bits))
            continue;
        choices.emplace_back();
        for (int item = 0; item < count; ++item)
            if ((bits >> item & 1) != 0)
                choices.last().append(item);
    }
    return choices;
}

} // namespace

class ExercisesTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase_data() {
        QTest::addColumn<int>("place");
        for (int place = 0; place < allTasks().size(); ++place)
            QTest::newRow(qPrintable(allTasks()[place].id())) << place;
    }

    void init() {
        QFETCH_GLOBAL(const int, place);
        m_task = allTasks()[place];
        if (variants().empty()) {
            std::vector<Question>& made = variants() = std::vector<Question>(200);
            inParallel({0, sizeOf(made)}, 1, [&](Range one) { made[one.begin] = m_task.variant(one.begin); });
        }
    }

    void itsSolutionIsAccepted() {
        for (const Question& question : variants())
            for (const Language language : allLanguages)
                QVERIFY(question.kind == Kind::Open ||
                        mark(question, solutionOf(question, language), language).outcome == Outcome::Right);
    }

    void exactlyOneAnswerIsRight() {
        for (const Question& question : variants()) {
            if (question.hasItems()) {
                const auto isRight = [&](const QList<int>& chosen) {
                    return mark(question, {.chosen = chosen}, Language::English).outcome == Outcome::Right;
                };
                QCOMPARE(std::ranges::count_if(allChoices(question), isRight), 1);
                QVERIFY(question.right.size() < sizeOf(question.items) || question.kind == Kind::Order);
            }
            for (int blank = 0; blank < sizeOf(question.blanks); ++blank) {
                const auto verdictOn = [&](double entry) {
                    Response response = solutionOf(question, Language::English);
                    response.typed[blank] = QString::number(entry, 'f', 4);
                    return mark(question, response, Language::English);
                };
                const Blank& asked = question.blanks[blank];
                QCOMPARE(verdictOn(asked.value).outcome, Outcome::Right);
                QCOMPARE(verdictOn(asked.shown(asked.value) + 1).outcome, Outcome::Wrong);
                QCOMPARE(verdictOn(asked.shown(asked.value) - 1).outcome, Outcome::Wrong);
                for (const Blank::Mistake& mistake : asked.mistakes)
                    QVERIFY(verdictOn(mistake.value).outcome == Outcome::Wrong &&
                            !verdictOn(mistake.value).feedback.isEmpty());
            }
        }
    }

    void targetsCanBeSeenAndClicked() {
        for (const Question& question : variants()) {
            if (!question.hasTargets())
                continue;
            const Look look{.scale = 0.875};
            const Diagram diagram = question.viewWith({}, false).diagram;
            const DiagramLayout layout = layOut(diagram, {0, 0, 340, 310}, {}, look);
            const Placement& plan = layout.panels.first();
            std::vector<Vec2> taken{plan.pageFrom(question.showMe.camera.eye)};
            for (int item = 0; item < sizeOf(question.items); ++item) {
                const Vec2 place = plan.pageFrom(question.items[item].place());
                QCOMPARE(pickAt(diagram, layout, toPoint(place), look).id, item);
                QVERIFY(std::ranges::none_of(taken, [&](Vec2 other) { return glm::distance(place, other) < 23; }));
                taken.push_back(place);
            }
        }
    }

    void variantsDifferAndRepeatExactly() {
        QSet<std::size_t> different;
        QSet<QString> answers;
        for (const Question& question : variants()) {
            different.insert(question.fingerprint());
            answers.insert(question.answer().then(question.solution).in(Language::English));
        }
        const Kind kind = variants().front().kind;
        QVERIFY2(different.size() >= (kind == Kind::Open ? 4 : 10), qPrintable(QString::number(different.size())));
        QVERIFY(answers.size() >= 4);
        QCOMPARE(m_task.variant(123).fingerprint(), variants()[123].fingerprint());
    }

    void wordsAreWholeInBothLanguages() {
        static const QRegularExpression unfinished(R"(%\d|\]\(|\(s\)|\bnan\b|\binf\b|∞)");
        for (const Question& question : variants()) {
            for (const Text& text : {m_task.exercise->title, question.prompt, question.hint, question.solution}) {
                const QString english = text.in(Language::English);
                const QString german = text.in(Language::German);
                QVERIFY2(english != german && !(english + german).contains(unfinished), qPrintable(english + german));
            }
        }
    }

    void showMeLeadsToAStepAndDoesNotCount() {
        for (const Question& question : std::span(variants()).first(10)) {
            const Shown shown = replay(question.showMe);
            const Position wanted = question.showMe.position;
            QVERIFY(shown.state.position.step > 0 &&
                    (wanted.step == Position::last || wanted.step <= shown.outline.steps()));
            QVERIFY(wanted.substep == Position::last || wanted.substep <= shown.view.substeps.total);
        }
        for (const bool isShown : {false, true}) {
            Attempt attempt(m_task, 0);
            if (isShown)
                attempt.noteHelp();
            const Response solution = solutionOf(*attempt.question(), Language::German);
            for (int blank = 0; blank < solution.typed.size(); ++blank)
                attempt.type(blank, solution.typed[blank]);
            for (const int item : solution.chosen)
                attempt.choose(item);
            Attempt::Credit credit = attempt.check(Language::German);
            if (attempt.question()->kind == Kind::Open) {
                attempt.showSolution();
                credit = attempt.rate(true);
            }
            QCOMPARE(credit, isShown ? Attempt::Credit::Tried : Attempt::Credit::Solved);
        }
    }

private:
    std::vector<Question>& variants() { return m_variants[m_task.id()]; }

    Task m_task;
    std::map<QString, std::vector<Question>> m_variants;
};

SIGHTLINE_SUITE(ExercisesTest)
#include "exercises_test.moc"
