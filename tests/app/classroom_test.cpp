// Presenting, talks and export in the real window.
#include "tests/support/window_driver.h"

#include <QClipboard>
#include <QDir>

using namespace sightline;
using namespace sightline::test;

class ClassroomTest : public WindowDriver {
    Q_OBJECT

private slots:
    void pageDownAloneGivesTheWholeTour() {
        click("language de");
        click("era wireframe/transform");
        present();
        for (const Lesson* lesson : allLessons()) {
            for (const TourStop& stop : lesson->stops) {
                QTest::keyClick(&window(), Qt::Key_PageDown);
                QCOMPARE(app().player()->isPlaying(), stop.playsTo.has_value());
                app().player()->pause();
                settle();
                QCOMPARE(textOf("stopTitle"), stop.title.in(Language::German));
                QCOMPARE(clippedText(), "");
            }
        }
        press(Qt::Key_PageDown);
        QCOMPARE(textOf("stopTitle"), allLessons().back()->stops.last().title.in(Language::German));
    }

    void stopPlaysItsRange() {
        app().player()->setSpeed(4);
        Slide slide = tourOf(*findLesson("painter/sort")).first();
        slide.playsTo = 2;
        app().presenter()->show(slide);
        QTRY_VERIFY(!app().player()->isPlaying());
        settle();
        QCOMPARE(step(), 2);
    }

    void remoteWorksWhereverTheFocusIs() {
        click("era gpu/parallel");
        present();
        for (const QString focus : {"slider", "diagram", "number", "image"}) {
            tabTo(focus);
            for (const Qt::Key key : {Qt::Key_Period, Qt::Key_B}) {
                press(key);
                QCOMPARE(itemsNamed("blank").size(), 1);
                press(key);
                QVERIFY(itemsNamed("blank").isEmpty());
            }
            const QString before = textOf("stopPlace");
            press(Qt::Key_PageDown);
            QVERIFY(textOf("stopPlace") != before);
        }
        press(Qt::Key_PageUp);
        const State before = session().state();
        press(Qt::Key_Escape);
        QVERIFY(!window().windowStates().testFlag(Qt::WindowFullScreen) && session().state() == before);
        press(Qt::Key_F5);
        QVERIFY(window().windowStates().testFlag(Qt::WindowFullScreen) && session().state() == before);
        QCOMPARE(textOf("stopPlace"), "GPU · 3/5");
    }

    void stageKeepsItsControlsAndGrows() {
        present();
        QVERIFY(itemsNamed("exercisesTab").isEmpty());
        click("option fisheye");
        QCOMPARE(shown().state.settings["fisheye"], 1);
        const QSize usual = areaOf("diagram").size();
        press(Qt::Key_1);
        QVERIFY(areaOf("diagram").width() > 1.3 * usual.width() && areaOf("diagram").height() > 1.3 * usual.height());
        QCOMPARE(itemsNamed("caption").size(), 1);
        QCOMPARE(clippedText(), "");
        press(Qt::Key_2);
        QVERIFY(itemsNamed("diagram").isEmpty());
        QCOMPARE(clippedText(), "");
        press(Qt::Key_L);
        QTest::mouseMove(&window(), {400, 300});
        QTRY_VERIFY((areaOf("spotlight").center() - QPoint(400, 300)).manhattanLength() <= 3);
        const double unit = session().display().look.scale;
        press(Qt::Key_Plus, Qt::ControlModifier);
        QVERIFY(session().display().look.scale > unit);
    }

    void everyExerciseIsRevealedOnTheNextPress() {
        click("language de");
        present();
        for (const Lesson* lesson : allLessons()) {
            app().navigator()->open(lesson->id);
            for (const Task& task : tasksOf(*lesson)) {
                const QString solution = htmlOf(task.variant(0).solution, session().display().look);
                press(Qt::Key_X);
                QVERIFY(!textOf("forClass").contains(solution) && itemsNamed("slider").isEmpty());
                press(Qt::Key_PageDown);
                QVERIFY2(textOf("forClass").contains(solution), qPrintable(task.id()));
                QCOMPARE(clippedText(), "");
                QCOMPARE(logbook->entryOf(task.id()).tried, 0);
            }
            press(Qt::Key_X);
            QVERIFY(!session().isPosing());
        }
    }

    void talkIsBuiltSavedReopenedAndGiven() {
        click(pointOf({5.5, 4.5}));
        const Frame edited = shown().view.frame;
        press(Qt::Key_D, Qt::ControlModifier);
        app().navigator()->open("bsp/traverse");
        press(Qt::Key_E, Qt::ControlModifier);
        press(Qt::Key_D, Qt::ControlModifier);
        press(Qt::Key_Escape);
        press(Qt::Key_T, Qt::ControlModifier);
        click("stopName 0");
        type("<b>Wall");
        click("stopNote 0");
        type("Look");
        click("up 1");
        click("delete 1");
        click("undoTalk");
        QCOMPARE(textOf("stopNote 1"), "Look");
        click("saveTalk");
        answerFileDialog(folder->filePath("mine"));

        start();
        app().scenes()->openFile(QUrl::fromLocalFile(folder->filePath("mine.sightline")));
        settle();
        present();
        QVERIFY(session().isPosing());
        press(Qt::Key_PageDown);
        press(Qt::Key_PageDown);
        QVERIFY(textOf("stopTitle") == "<b>Wall" && shown().view.frame == edited);
    }

    void unsavedTalkIsAskedAboutAndSurvivesACrash() {
        press(Qt::Key_D, Qt::ControlModifier);
        QTRY_VERIFY(!QDir(folder->filePath("unsaved")).entryList({"*.sightline"}).isEmpty());
        start();
        app().talkFiles()->rescue();
        QVERIFY(app().talk()->isUnsaved() && app().talk()->talk().stops.size() == 1);
        QVERIFY(!window().close());
        settle();
        QTest::mouseClick(&window(), Qt::LeftButton, {}, areaOf("alternative").center());
        QTRY_VERIFY(!window().isVisible());
        QVERIFY(QDir(folder->filePath("unsaved")).isEmpty());
    }

    void missingSceneIsAskedFor() {
        const QString model = writeFile(folder->filePath("old.obj"), "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n");
        app().scenes()->openFile(QUrl::fromLocalFile(model));
        settle();
        press(Qt::Key_D, Qt::ControlModifier);
        press(Qt::Key_S, Qt::ControlModifier);
        answerFileDialog(folder->filePath("mine"));
        QVERIFY(QFile::rename(model, folder->filePath("new.obj")));
        app().talkFiles()->open(folder->filePath("mine.sightline"));
        settle();
        QVERIFY(textOf("modalHeading").contains("old.obj"));
        click("yes");
        answerFileDialog(folder->filePath("new.obj"));
        QCOMPARE(app().talk()->talk().slides().size(), 1);
    }

    void viewIsCopiedAsTextAndAsPicture() {
        press(Qt::Key_Right);
        press(Qt::Key_C, Qt::ControlModifier | Qt::ShiftModifier);
        click("era gpu/parallel");
        press(Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(textOf("stepLabel"), "Column 200 of 320");
        press(Qt::Key_C, Qt::ControlModifier);
        QCOMPARE(QGuiApplication::clipboard()->image().size(), QSize(1600, 900));
    }

    void viewIsExportedAtAnyScale() {
        press(Qt::Key_E, Qt::ControlModifier | Qt::ShiftModifier);
        app().exporter()->enterPercent("133 %");
        click("export png");
        answerFileDialog(folder->filePath("slide"));
        QCOMPARE(QImage(folder->filePath("slide.png")).size(), QSize(2128, 1197));
    }

    void longExportShowsProgressAndIsCancelled() {
        app().errands()->save("endless", [](Progress& progress) {
            while (true)
                progress.report(1, 2);
        });
        QTRY_VERIFY(!itemsNamed("waiting").isEmpty() && item("waiting").property("progress") == 0.5);
        QTest::keyClick(&window(), Qt::Key_Escape);
        QVERIFY(!app().errands()->isBusy() && itemsNamed("waiting").isEmpty());
    }

private:
    App& app() { return mainWindow->app(); }

    /// On the smallest projector.
    void present() {
        press(Qt::Key_F5);

        QCOMPARE(window().size(), QSize(1024, 768));
    }
};

SIGHTLINE_SUITE(ClassroomTest)
#include "classroom_test.moc"
