// What holds for every lesson. A new lesson is tested here without another line.
#include "app/talk/slide.h"
#include "chapters/catalogue.h"
#include "chapters/lesson/lesson_text.h"
#include "chapters/lesson/replayer.h"
#include "chapters/scenes/worlds.h"
#include "tests/support/suite.h"

#include <QRandomGenerator>
#include <QRegularExpression>

#undef emit // The name of a function in oneTBB.
#include <tbb/global_control.h>
#include <tbb/task_arena.h>

using namespace sightline;

namespace {

QList<std::int64_t> countsOf(const View& view) {
    QList<std::int64_t> counts;
    for (const Counter& counter : view.counters)
        counts.append(counter.value);
    return counts;
}

/// All that a user can see of a view, as one number.
std::size_t digestOf(const View& view) {
    std::size_t digest =
        qHashMulti(0, view.caption.in(Language::English), countsOf(view), view.codeLine, view.substeps.done);
    digest = qHashBits(view.frame.values.data(), view.frame.values.size() * sizeof(Rgb), digest);
    std::vector<const Layer*> layers{&view.highlights, &view.diagram.plan.overlay};
    for (const Panel& inset : view.diagram.insets)
        layers.push_back(&inset.overlay);
    for (const Layer* layer : layers)
        for (const Shape& shape : layer->shapes)
            digest = qHashBits(shape.points.data(), shape.points.size() * sizeof(Vec2),
                               qHashMulti(digest, static_cast<int>(shape.role)));
    return digest;
}

Shown show(Replayer& replayer, State state, Position at) {
    Progress progress;
    state.position = at;
    return replayer.show(state, progress);
}

Shown show(const State& state, Position at = {.step = Position::last}) {
    Replayer replayer;
    return show(replayer, state, at);
}

QList<State> withEachOption(const State& usual) {
    QList<State> states{usual};
    for (const Option& option : usual.lesson->options) {
        for (const QString& name : option.isListed ? option.valueNames() : QStringList()) {
            const State changed = withSetting(usual, option, option.valueNamed(name));
            if (changed != usual)
                states.append(changed);
        }
    }
    return states;
}

/// Few enough pixels to visit every step.
State shrunk(State state) {
    state.size = {24, 15};
    return state;
}

} // namespace

class CatalogueTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase_data() {
        QTest::addColumn<QString>("id");
        for (const Lesson* lesson : allLessons())
            QTest::newRow(qPrintable(lesson->id)) << lesson->id;
    }

    void init() {
        QFETCH_GLOBAL(const QString, id);
        m_opening = openingState(*findLesson(id));
    }

    void isComplete() {
        const Lesson& lesson = *m_opening.lesson;
        QVERIFY(!lesson.title.isEmpty() && !lesson.tab.isEmpty() && !lesson.goal.isEmpty() &&
                !lesson.options.isEmpty());
        QVERIFY(std::ranges::count(lesson.options, false, &Option::isTuckedAway) <= (lesson.scenes.size() > 1 ? 3 : 4));
        for (const QString& earlier : lesson.buildsOn)
            QVERIFY(std::ranges::find(allLessons(), findLesson(earlier)) < std::ranges::find(allLessons(), &lesson));
        const Shown opening = show(m_opening, {});
        QVERIFY(opening.state.position.step > 0 && opening.state.position.step < opening.outline.steps());
        QVERIFY(opening.notes.isEmpty());
    }

    void stopsAreWorthTheirPress() {
        const Lesson& lesson = *m_opening.lesson;
        QVERIFY(lesson.stops.size() >= 3 && lesson.stops.size() <= 5);
        QSet<std::size_t> pictures;
        for (const Slide& slide : tourOf(lesson)) {
            const Shown shown = show(slide.state, slide.state.position);
            QCOMPARE(slide.state.settings.keys(), m_opening.settings.keys());
            QVERIFY(slide.state.position.step == Position::last || slide.state.position.step <= shown.outline.steps());
            pictures.insert(digestOf(shown.view) + (slide.playsTo ? 1 : 0));
        }
        QCOMPARE(pictures.size(), lesson.stops.size());
    }

    void anySeekEqualsSteppingFromZero() {
        QRandomGenerator random(7);
        for (const State& state : withEachOption(shrunk(m_opening))) {
            Replayer stepper;
            QList<std::pair<Position, std::size_t>> stepped;
            for (int step = 0; step <= show(stepper, state, {0}).outline.steps(); ++step)
                for (int substep = 0; substep <= std::min(4, show(stepper, state, {step}).view.substeps.total);
                     ++substep)
                    stepped.append({{step, substep}, digestOf(show(stepper, state, {step, substep}).view)});
            Replayer seeker;
            for (int seek = 0; seek < 200; ++seek) {
                const auto& [position, digest] = stepped[random.bounded(stepped.size())];
                QCOMPARE(digestOf(show(seeker, state, position).view), digest);
            }
        }
    }

    /// At its end a step has been watched; at the start of the next it has run in bulk.
    void watchedEqualsBulk() {
        QList<State> states = withEachOption(m_opening);
        for (const PracticeScene& scene : m_opening.lesson->scenes.mid(1))
            states.append(m_opening.in(preparedWorldOf(*m_opening.lesson, scene.name), 0));
        states.append(m_opening.in(scenes::museumWorld(), 0));
        for (const State& state : states) {
            Replayer replayer;
            const int steps = show(replayer, state, {0}).outline.steps();
            for (int step = 0; step < steps; step += strideFor(steps, 30)) {
                const View watched = show(replayer, state, {step}).view;
                const View bulk = show(replayer, state, {step + 1, 0}).view;
                QVERIFY2(watched.frame == bulk.frame, qPrintable(QString("step %1").arg(step)));
                QCOMPARE(countsOf(watched), countsOf(bulk));
            }
        }
    }

    void threadsMakeNoDifference() {
        const tbb::global_control limit(tbb::global_control::max_allowed_parallelism, 7);
        for (const State& state : {m_opening, m_opening.in(scenes::museumWorld(), 0)}) {
            const auto digestOn = [&](int threads) {
                return tbb::task_arena(threads).execute([&] { return digestOf(show(state).view); });
            };
            QCOMPARE(digestOn(2), digestOn(1));
            QCOMPARE(digestOn(7), digestOn(1));
        }
    }

    void everyOptionMakesADifference() {
        const std::size_t usual = digestOf(show(m_opening).view);
        for (const State& state : withEachOption(m_opening).mid(1))
            QVERIFY(digestOf(show(state).view) != usual);
    }

    /// A pixel changes only in steps that its story names.
    void storiesMatchThePictures() {
        const State state = shrunk(m_opening);
        Replayer replayer;
        Shown before = show(replayer, state, {0});
        int explained = 0;
        for (int step = 1; step <= before.outline.steps(); ++step) {
            const Shown after = show(replayer, state, {step});
            for (int index = 0; index < state.size.area(); ++index) {
                const Pixel pixel = state.size.pixelAt(index);
                if (after.view.frame[pixel] == before.view.frame[pixel])
                    continue;
                const std::vector<Touch> touches = after.run->touchesOf(pixel);
                const bool isSky = touches.empty() && before.view.frame[pixel] == undrawn;
                QVERIFY(isSky || std::ranges::any_of(
                                     touches, [&](const Touch& touch) { return touch.written && touch.step == step; }));
                explained += isSky ? 0 : 1;
            }
            before = after;
        }
        QVERIFY(explained > 20);
        QCOMPARE(std::ranges::count(before.view.frame.values, undrawn), 0);
    }

    void captionsAreWholeInBothLanguages() {
        static const QRegularExpression unfinished(R"(%\d|\]\(|\(s\)|\bnan\b|\binf\b|∞)",
                                                   QRegularExpression::CaseInsensitiveOption);
        const qsizetype codeLines =
            parseLessonText(markdownOf(m_opening.lesson->id, Language::English), {}, {}).code.size();
        for (const State& state : withEachOption(shrunk(m_opening))) {
            Replayer replayer;
            for (int step = 0; step <= show(replayer, state, {0}).outline.steps(); ++step) {
                for (const int substep : {0, 1, Position::last}) {
                    const View view = show(replayer, state, {step, substep}).view;
                    const QString english = view.caption.in(Language::English);
                    const QString german = view.caption.in(Language::German);
                    QVERIFY2(english != german && !(english + german).contains(unfinished),
                             qPrintable(english + german));
                    QVERIFY(view.codeLine >= 1 && view.codeLine <= codeLines);
                }
            }
        }
    }

    void textsAreCompleteAndAlike() {
        const auto matchesIn = [](const QString& text, const char* expression) {
            QStringList found;
            for (const QRegularExpressionMatch& match : QRegularExpression(expression).globalMatch(text))
                found.append(match.captured());
            found.sort();
            return found;
        };
        const QMap<QString, Text> facts = show(m_opening).outline.facts;
        const QString english = markdownOf(m_opening.lesson->id, Language::English);
        for (const Language language : allLanguages) {
            const QString markdown = markdownOf(m_opening.lesson->id, language);
            const qsizetype words = matchesIn(markdown.section("```", 0, 0), R"(\S+)").size();
            QVERIFY2(words >= 150 && words <= 350, qPrintable(QString::number(words)));
            QVERIFY2(!markdown.contains('<'), "Raw HTML would swallow the rest of the text.");
            QCOMPARE(matchesIn(markdown, R"(\{\w+\}|\(role:\w+\))"), matchesIn(english, R"(\{\w+\}|\(role:\w+\))"));

            const LessonText text = parseLessonText(markdown, facts, {.language = language});
            QVERIFY(!text.code.isEmpty() && text.code.size() <= 15);
            QCOMPARE(text.code.size(), parseLessonText(english, facts, {}).code.size());
            QCOMPARE(
                std::ranges::count(text.paragraphs, LessonText::Paragraph::Kind::Idea, &LessonText::Paragraph::kind),
                1);
            for (const LessonText::Paragraph& paragraph : text.paragraphs)
                QVERIFY2(!paragraph.html.contains('{'), qPrintable(paragraph.html));
        }
    }

    void awkwardScenesAndEyesAreDrawn() {
        for (const char* text :
             {"..\n..", "###\n#.#\n###", "v 0 0 0\nv 1 0 0\nv 0 0 1\nf 1 2 3", "v 0 0 0\nv 1e9 0 0\nv 0 1e9 0\nf 1 2 3",
              "v 0 0 0\nv 1e-6 0 0\nv 0 1e-6 0\nf 1 2 3"}) {
            for (State state : withEachOption(shrunk(m_opening).in(scenes::worldFromText(text), 0))) {
                Replayer replayer;
                for (const Camera& camera :
                     {state.camera, Camera{}, Camera{{1, 1, 0.5}, 45, 90, 179}, Camera{{-1e9, 5, 1e9}, 0, -90, 1}}) {
                    state.camera = camera;
                    for (const int step : {0, Position::opening, Position::last}) {
                        const Shown shown = show(replayer, state, {step});
                        QVERIFY(shown.view.frame.size == state.size && !shown.view.caption.isEmpty());
                        QVERIFY(!storyOf({3, 3}, shown.run->touchesOf({3, 3}), shown).text.isEmpty());
                        QVERIFY(shown.run->stepOf({.place = Vec2(1, 1)}).value_or(0) <= shown.outline.steps());
                    }
                }
            }
        }
    }

private:
    State m_opening;
};

SIGHTLINE_SUITE(CatalogueTest)
#include "catalogue_test.moc"
