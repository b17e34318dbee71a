#include "tests/support/wad_writer.h"
#include "tests/support/window_driver.h"

#include <QAccessible>
#include <QClipboard>
#include <QMimeData>

using namespace sightline;
using namespace sightline::test;

class WindowTest : public WindowDriver {
    Q_OBJECT

private slots:
    void everyLessonFitsInEveryLook() {
        for (const QSize size : {QSize(1024, 768), QSize(1920, 1080), QSize(3840, 2160)}) {
            window().resize(size);
            for (const Language language : allLanguages) {
                settle();
                click("language " + codeOf(language));
                preferences->setDark(language == Language::German);
                for (const Lesson* lesson : allLessons()) {
                    mainWindow->app().navigator()->open(lesson->id);
                    settle();
                    QCOMPARE(textOf("title"), lesson->title.in(language));
                    QCOMPARE(clippedText(), "");
                }
            }
        }
    }

    void keysStepWhereverTheFocusIs() {
        for (int tab = 0; tab < 30; ++tab) {
            press(Qt::Key_End);
            QCOMPARE(step(), 320);
            press(Qt::Key_Home);
            QCOMPARE(step(), 0);
            do
                press(Qt::Key_Tab);
            while (window().activeFocusItem()->inherits("QQuickTextInput"));
        }
    }

    void arrowsStepAndSubstep() {
        press(Qt::Key_Right);
        QCOMPARE(textOf("stepLabel"), "Column 200 of 320");
        press(Qt::Key_Right, Qt::ShiftModifier);
        QVERIFY((shown().state.position == Position{201, 1}));
        press(Qt::Key_Left, Qt::ShiftModifier);
        QVERIFY(step() == 200 && shown().view.substeps.areComplete());
        click("back");
        QCOMPARE(step(), 199);
    }

    void sliderSeeksAndSpacePlays() {
        const QRect slider = areaOf("slider");
        drag(slider.center(), slider.topLeft() + QPoint(-20, 10));
        QCOMPARE(step(), 0);
        press(Qt::Key_Plus);
        press(Qt::Key_Plus);
        QTest::keyClick(&window(), Qt::Key_Space);
        QTRY_VERIFY(step() > 3);
        press(Qt::Key_Space);
        QVERIFY(!mainWindow->app().player()->isPlaying());
    }

    void eyeIsDraggedTurnedAndUndone() {
        const Camera before = camera();
        drag(areaOf("eye").center(), pointOf({2.5, 7.5}));
        QVERIFY(glm::distance(camera().eye, Vec3(2.5, 7.5, 0.5)) < 0.1);
        drag(areaOf("gaze").center(), pointOf({2.5, 2}));
        QVERIFY(std::abs(camera().yawDegrees + 90) <= 2);
        drag(areaOf("eye").center(), pointOf({0.5, 7.5}));
        QVERIFY2(camera().eye.x > 1, "The eye went into a wall.");
        for (int gesture = 0; gesture < 3; ++gesture)
            press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(camera() == before);
    }

    void keysWalkAndTheImageLooksAround() {
        const Camera before = camera();
        QTest::keyPress(&window(), Qt::Key_W);
        QTRY_VERIFY(camera().eye.x > before.eye.x + 0.3);
        QTest::keyRelease(&window(), Qt::Key_W);
        drag(areaOf("image").center(), areaOf("image").center() + QPoint(100, 0));
        QVERIFY(camera().yawDegrees > before.yawDegrees + 5);
    }

    void wallsAreBuiltKeptAndReset() {
        click(pointOf({5.5, 4.5}));
        QVERIFY(shown().state.scene().grid().isWall({5, 4}));
        click("era bsp/portals");
        click("era raycaster/columns");
        QVERIFY(shown().state.scene().grid().isWall({5, 4}));
        click("reset");
        QVERIFY(!shown().state.scene().grid().isWall({5, 4}));
        press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(shown().state.scene().grid().isWall({5, 4}));
    }

    void mapIsPaintedResizedAndSaved() {
        const auto grid = [&]() -> const Grid& { return shown().state.scene().grid(); };
        click("editMap");
        click("brush 5");
        drag(pointOf({4.5, 8.5}), pointOf({9.5, 8.5}));
        QCOMPARE(std::ranges::count(grid().cells.values, 5), 6);
        click("brush 0");
        click(pointOf({6.5, 8.5}));
        QCOMPARE(std::ranges::count(grid().cells.values, 5), 5);
        click("mapHeight");
        type("11\r");
        click("mapWidth");
        type("20\r");
        QVERIFY((grid().cells.size == Size{20, 11}));
        QCOMPARE(clippedText(), "");

        click("saveMap");
        answerFileDialog(folder->filePath("mine"));
        QVERIFY(readFile(folder->filePath("mine.txt")).contains("#...55.555.........#"));
        press(Qt::Key_Escape);
        click("review");
        click("keepsake");
        answerFileDialog(folder->filePath("mine"));
        QVERIFY(readFile(folder->filePath("mine.py")).contains("#...55.555.........#"));

        for (int change = 0; change < 4; ++change)
            press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(!shown().state.world->isEdited());
    }

    void cornersAndOrdersAreDragged() {
        click("era painter/fill");
        QVERIFY(itemsNamed("eye").isEmpty() && itemsNamed("option fov").isEmpty());
        press(Qt::Key_End);
        const std::int64_t pixels = shown().view.counted("pixels");
        drag(areaOf("handle 1").center(), pointOf({6, -6}));
        QVERIFY(shown().view.counted("pixels") < pixels - 10);

        click("tab painter/failures");
        mainWindow->app().controls()->set("scene", 2);
        settle();
        QVERIFY(textOf("scenes") == "Long" && shown().view.counted("wrong") > 0);
        drag(areaOf("handle 0").center(), areaOf("handle 1").center());
        QCOMPARE(shown().view.counted("wrong"), 0);
        click("reset");
        QVERIFY(textOf("scenes") == "Long" && shown().state.moved.isEmpty());
    }

    void planIsPannedAndZoomed() {
        const QPoint corner = pointOf({6, 8});
        const int cell = pointOf({7, 8}).x() - corner.x();
        QWheelEvent wheel(corner, window().mapToGlobal(corner), {}, {0, 480}, Qt::NoButton, Qt::NoModifier,
                          Qt::NoScrollPhase, false);
        QCoreApplication::sendEvent(&window(), &wheel);
        settle();
        QVERIFY((pointOf({6, 8}) - corner).manhattanLength() <= 1 && pointOf({7, 8}).x() - corner.x() > 2 * cell - 2);
        drag(corner, corner + QPoint(-40, 30));
        QVERIFY((pointOf({6, 8}) - corner - QPoint(-40, 30)).manhattanLength() <= 2);
        QVERIFY(!shown().state.world->isEdited());
        click("showAll");
        QCOMPARE(pointOf({6, 8}), corner);
    }

    void levelIsOpenedGivenTexturesAndWalkedThrough() {
        mainWindow->app().navigator()->open("bsp/doom");
        const QString game = writeFile(folder->filePath("game.wad"), wadOf(picturesForTwoRooms()));
        mainWindow->app().scenes()->openFile(QUrl::fromLocalFile(
            writeFile(folder->filePath("level.wad"), wadOf(twoRooms("MAP01") + twoRooms("MAP02")))));
        settle();
        QVERIFY(shown().state.world->lacksTextures &&
                mainWindow->app().prompter()->property("question").toString().contains("IWAD"));
        press(Qt::Key_Escape);
        mainWindow->app().scenes()->askForGame();
        answerFileDialog(game);
        mainWindow->app().scenes()->chooseMap(1);
        settle();
        QVERIFY(!shown().state.world->lacksTextures && textOf("maps") == "MAP02");
        QCOMPARE(clippedText(), "");

        const auto doorHeight = [&] { return shown().state.scene().sectors().sectors[1].ceiling; };
        press(Qt::Key_F); // It is too far away.
        QCOMPARE(doorHeight(), 0);
        click(areaOf("image").center());
        QCOMPARE(doorHeight(), 124);
        press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(doorHeight(), 0);
        click(pointOf({256, 60}));
        QCOMPARE(doorHeight(), 124);
    }

    void splittersArePickedAndWallsAreDrawn() {
        mainWindow->app().navigator()->open("bsp/build");
        const auto choose = [&](int tool) {
            State state = session().state();
            state.settings["tool"] = tool;
            state.position.step = 0;
            session().change(state);
            settle();
        };
        choose(1);
        click(pointOf({8, -0.5}));
        QVERIFY(step() == 1 && shown().view.caption.in(Language::English).startsWith("The line of wall E"));
        choose(2);
        click(pointOf({1, -1}));
        click(pointOf({2, 3}));
        QCOMPARE(shown().outline.facts["walls"].in(Language::English), "7");
    }

    void selectionWorksBothWays() {
        mainWindow->app().navigator()->open("bsp/traverse");
        settle();
        click(pointOf({8.1, 1}));
        QVERIFY(shown().view.caption.in(Language::English).contains("wall C"));
        click(areaOf("image").center());
        QVERIFY(shown().view.caption.in(Language::English).contains("wall A"));
        QVERIFY2(textOf("story").contains("Wall A") && textOf("story").contains("painted over"),
                 qPrintable(textOf("story")));
        QVERIFY(itemsNamed("mark").size() >= 2);
        press(Qt::Key_Escape);
        QVERIFY(itemsNamed("mark").isEmpty() && itemsNamed("story").isEmpty());
    }

    void lampIsDragged() {
        click("era raytracing/rays");
        const Frame before = shown().view.frame;
        drag(areaOf("handle 0").center(), pointOf({3, 1}));
        QVERIFY(glm::distance(Vec2(shown().state.scene().setting().lamps[0].position), Vec2(3, 1)) < 0.15);
        QVERIFY(shown().view.frame != before);
    }

    void controlsAreBuiltFromOptions() {
        click("option textures");
        QCOMPARE(shown().state.settings["textures"], 0);
        click("era gpu/parallel");
        click("number");
        for (const Qt::Key key : {Qt::Key_2, Qt::Key_5, Qt::Key_6, Qt::Key_Return})
            press(key);
        QCOMPARE(shown().outline.steps(), 3);
        press(Qt::Key_Home);
        QCOMPARE(step(), 0);
    }

    void languageSwitchesAtOnceAndKeepsTheState() {
        press(Qt::Key_Right);
        const State before = session().state();
        click("language de");
        QCOMPARE(textOf("stepLabel"), "Spalte 200 von 320");
        QCOMPARE(textOf("reset"), "Lektion zurücksetzen");
        QCOMPARE(QCoreApplication::translate("QPlatformTheme", "Cancel"), "Abbrechen");
        QVERIFY(session().state() == before);
    }

    void pastedMapComesAlongAndBadInputLeavesIt() {
        QGuiApplication::clipboard()->setText("#####\n#...#\n#####");
        press(Qt::Key_V, Qt::ControlModifier);
        const std::shared_ptr<const World> pasted = shown().state.world;
        QCOMPARE(pasted->scene.grid().width(), 5);
        QGuiApplication::clipboard()->setText("Hello class");
        press(Qt::Key_V, Qt::ControlModifier);
        QVERIFY(textOf("problem").contains("no map"));
        for (const Lesson* lesson : allLessons()) {
            mainWindow->app().navigator()->open(lesson->id);
            settle();
            QVERIFY(shown().state.world == pasted && step() == shown().outline.steps());
        }
    }

    void droppedFileOpensUnderItsPlainName() {
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(writeFile(folder->filePath("a &amp; b #1.txt"), "####\n#..#\n####"))});
        QDragEnterEvent enter({300, 300}, Qt::CopyAction, &data, Qt::LeftButton, Qt::NoModifier);
        QDropEvent drop({300, 300}, Qt::CopyAction, &data, Qt::LeftButton, Qt::NoModifier);
        QCoreApplication::sendEvent(&window(), &enter);
        QCoreApplication::sendEvent(&window(), &drop);
        settle();
        QCOMPARE(textOf("scenes"), "a &amp; b #1.txt");
    }

    void dialogsOpenByKey() {
        press(Qt::Key_F1);
        QCOMPARE(textOf("modalHeading"), "Keys");
        press(Qt::Key_Escape);
        QVERIFY(itemsNamed("modalHeading").isEmpty());
        press(Qt::Key_O, Qt::ControlModifier);
        answerFileDialog(writeFile(folder->filePath("mine.txt"), "####\n#..#\n####"));
        QCOMPARE(textOf("scenes"), "mine.txt");
    }

    void sceneMenuLeadsToTheMuseum() {
        click("scenes");
        for (const Qt::Key key : {Qt::Key_Down, Qt::Key_Down, Qt::Key_Return})
            press(key);
        QCOMPARE(textOf("scenes"), "Museum");
        QVERIFY(textOf("notes").contains("stairs"));
        press(Qt::Key_Home);
        QCOMPARE(step(), 0);
    }

    void eyeAndMapAreEditedByKeyboard() {
        const Camera before = camera();
        tabTo("diagram");
        for (const Qt::Key key : {Qt::Key_Right, Qt::Key_Right, Qt::Key_Down, Qt::Key_Return})
            press(key);
        QVERIFY(shown().state.scene().grid().isWall({3, 2}));
        tabTo("gaze");
        press(Qt::Key_Up);
        tabTo("eye");
        press(Qt::Key_Up, Qt::ShiftModifier);
        QVERIFY(camera().yawDegrees > before.yawDegrees + 5 && camera().eye.y > before.eye.y + 1);
    }

    void screenReadersGetCaptionAndDiagram() {
        const auto said = [&](const QString& name, QAccessible::Text kind) {
            return QAccessible::queryAccessibleInterface(&item(name))->text(kind);
        };
        press(Qt::Key_Right);
        QVERIFY(said("caption", QAccessible::Name).startsWith("The ray for column 200 meets"));
        QVERIFY(said("slider", QAccessible::Description).contains("The ray for column 200 meets"));
        QVERIFY2(said("diagram", QAccessible::Description)
                     .contains(QRegularExpression("x = 1.7, y = 3.5. Highlighted: depth .* at 12 o’clock")),
                 qPrintable(said("diagram", QAccessible::Description)));
    }

    void tabReachesNamedControls() {
        QSet<QQuickItem*> reached;
        for (int tab = 0; tab < 60; ++tab) {
            press(Qt::Key_Tab);
            reached.insert(window().activeFocusItem());
            const QAccessibleInterface* control = QAccessible::queryAccessibleInterface(window().activeFocusItem());
            QVERIFY(control != nullptr && !control->text(QAccessible::Name).isEmpty());
        }
        for (QQuickItem* item : visibleItemsIn(window().contentItem()))
            if (item->isEnabled() && (item->inherits("QQuickAbstractButton") || item->inherits("QQuickSlider")))
                QVERIFY2(reached.contains(item), qPrintable(item->property("text").toString()));
    }

    void choicesAreRemembered() {
        click("language de");
        click("menu");
        click("dark");
        click("era pvs/frame");
        QCOMPARE(preferences->value("lesson"), "pvs/frame");
        window().resize(1000, 700);
        settle();
        start();
        QVERIFY(preferences->language() == Language::German && preferences->isDark());

        QCOMPARE(preferences->value("window").toRect().size(), QSize(1000, 700));
    }
};

SIGHTLINE_SUITE(WindowTest)
#include "window_test.moc"
