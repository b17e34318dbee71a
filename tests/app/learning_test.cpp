// Exercises, progress and worksheets in the real window.
#include "tests/support/window_driver.h"

using namespace sightline;
using namespace sightline::test;

class LearningTest : public WindowDriver {
    Q_OBJECT

private slots:
    void everyExerciseIsSolvedByKeyboardAlone() {
        click("language de");
        window().resize(1024, 768);
        for (const Lesson* lesson : allLessons()) {
            mainWindow->app().navigator()->open(lesson->id);
            press(Qt::Key_E, Qt::ControlModifier);
            for (const Task& task : tasksOf(*lesson)) {
                QCOMPARE(clippedText(), "");
                const Question question = posed();
                for (int blank = 0; blank < sizeOf(question.blanks); ++blank) {
                    tabTo(QString("blank %1").arg(blank));
                    type(question.blanks[blank].valueText().in(Language::German).replace(u'−', '-'));
                }
                for (const int right : question.right) {
                    tabTo(QString("item %1").arg(right));
                    press(Qt::Key_Space);
                }
                tabTo("proceed");
                press(Qt::Key_Return);
                if (question.kind == Question::Kind::Open)
                    press(Qt::Key_Return);
                QVERIFY2(logbook->entryOf(task.id()).solved == 1, qPrintable(task.id()));
                QCOMPARE(clippedText(), "");
                press(Qt::Key_Return);
            }
            QCOMPARE(item("tab " + lesson->id).property("solved").toInt(), sizeOf(lesson->exercises));
            mainWindow->app().tutor()->close();
        }
    }

    void titleFitsBesideTabsWithScores() {
        for (const Lesson* lesson : allLessons())
            logbook->note(tasksOf(*lesson).first().id(), true);
        window().resize(1024, 768);
        settle();
        click("language de");
        for (const Lesson* lesson : allLessons()) {
            mainWindow->app().navigator()->open(lesson->id);
            settle();
            QCOMPARE(clippedText(), "");
        }
    }

    void openExerciseGivesNothingAway() {
        const State before = session().state();
        click("exercisesTab");
        click("exercise 2");
        for (const Qt::Key key : {Qt::Key_End, Qt::Key_Right, Qt::Key_Space, Qt::Key_W})
            press(key);
        click(areaOf("image").center());
        drag(areaOf("eye").center(), areaOf("eye").center() + QPoint(30, 30));
        QVERIFY(itemsNamed("slider").isEmpty() && itemsNamed("caption").isEmpty() && itemsNamed("story").isEmpty());
        QVERIFY(shown().view.counters.empty() && shown().view.caption.isEmpty());
        QCOMPARE(std::ranges::count(shown().view.frame.values, undrawn), shown().state.size.area());
        click("explanationTab");
        QVERIFY(session().state() == before && !itemsNamed("slider").isEmpty());
    }

    void targetsAreClickedInThePlan() {
        click("exercisesTab");
        click("exercise 2");
        const int right = posed().right.first();
        click(pointOf(posed().items[(right + 1) % 4].place()));
        click("proceed");
        QVERIFY(item("feedback").property("html").toString().contains("Not yet"));
        click(pointOf(posed().items[right].place()));
        click("proceed");
        QVERIFY((logbook->entryOf("raycaster/columns/next") == Logbook::Entry{2, 1}));
        QCOMPARE(textOf("exercisesTab"), "Exercises 1/4");
        start();
        click("language de");
        QCOMPARE(textOf("year raycaster/columns"), "1992 · 1/12");
    }

    void entryIsEchoedAndKept() {
        click("exercisesTab");
        click("blank 0");
        type("64,000 rays");
        QCOMPARE(textOf("echo"), "Read as 64\u00A0000 rays");
        click("exercise 3");
        QCOMPARE(textOf("blank 0"), "");
        click("exercise 1");
        QCOMPARE(textOf("blank 0"), "64,000 rays");
    }

    void showMeExplainsButDoesNotCount() {
        const State before = session().state();
        click("exercisesTab");
        click("exercise 2");
        const Question question = posed();
        click("showMe");
        QVERIFY(shown().state.position == question.showMe.position && !textOf("caption").isEmpty());
        drag(areaOf("eye").center(), pointOf({4.5, 3.5}));
        click("showMe");
        click(QString("item %1").arg(question.right.first()));
        click("proceed");
        QCOMPARE(logbook->entryOf("raycaster/columns/next").solved, 0);
        click("another");
        QVERIFY(posed().fingerprint() != question.fingerprint() && itemsNamed("feedback").isEmpty());
        click("explanationTab");
        QVERIFY(session().state() == before && !session().canUndo());
    }

    void chapterClosesWithSummaryAndReview() {
        logbook->note("painter/sort/order", false);
        click("review");
        QCOMPARE(textOf("title"), "Looking back: Raycasting");
        click("startReview");
        QSet<QString> lessons;
        for (int exercise = 0; exercise < 5; ++exercise) {
            lessons.insert(posed().showMe.lesson->id);
            click("showMe");
            QVERIFY(lessons.contains(shown().state.lesson->id) && !textOf("caption").isEmpty());
            mainWindow->app().tutor()->card()->showSolution();
            mainWindow->app().tutor()->card()->rate(false);
            mainWindow->app().tutor()->proceed();
            settle();
        }
        QVERIFY(lessons.remove("painter/sort") &&
                std::ranges::all_of(lessons, [](const QString& id) { return id.startsWith("raycaster/"); }));
        QVERIFY(textOf("reviewScore").endsWith("0/5") && session().state().lesson->id == "raycaster/columns");
    }

    void progressIsResetOnlyAfterAYes() {
        logbook->note("raycaster/columns/rays", true);
        for (const bool agrees : {false, true}) {
            click("menu");
            click("resetProgress");
            agrees ? click("yes") : press(Qt::Key_Escape);
            QCOMPARE(textOf("exercisesTab"), agrees ? "Exercises 0/4" : "Exercises 1/4");
        }
    }

    void progressIsExportedAndImported() {
        logbook->note("raycaster/columns/rays", true);
        mainWindow->app().progress()->exportAll();
        answerFileDialog(folder->filePath("mine"));
        logbook->reset();
        mainWindow->app().progress()->importMore();
        answerFileDialog(folder->filePath("mine.json"));
        QCOMPARE(textOf("exercisesTab"), "Exercises 1/4");
    }

    void worksheetIsPreviewedAndSaved() {
        press(Qt::Key_P, Qt::ControlModifier);
        QTRY_VERIFY(textOf("pageNumber").startsWith("Page 1"));
        const QImage before = mainWindow->app().worksheets()->preview();
        tabTo("tick 10");
        press(Qt::Key_Space);
        QTRY_VERIFY(mainWindow->app().worksheets()->preview() != before);
        QCOMPARE(clippedText(), "");

        const QString path = writeFile(folder->filePath("sheet.pdf"), "old");
        click("savePdf");
        answerFileDialog(folder->filePath("sheet"));
        QCOMPARE(readFile(path), "old");
        click("yes");
        QTRY_VERIFY(textOf("problem").startsWith("Saved"));
        QVERIFY(readFile(path).startsWith("%PDF"));
    }

private:
    const Question& posed() { return *session().page().request.posed.question; }
};

SIGHTLINE_SUITE(LearningTest)
#include "learning_test.moc"
