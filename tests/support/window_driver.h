#pragma once

#include "app/window/main_window.h"
#include "chapters/catalogue.h"
#include "tests/support/suite.h"

#include <QApplication>
#include <QFileDialog>
#include <QLineEdit>
#include <QQuickItem>
#include <QQuickWindow>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QtQuickTest/quicktest.h>

namespace sightline::test {

inline QList<QQuickItem*> visibleItemsIn(QQuickItem* item) {
    QList<QQuickItem*> items{item};
    for (QQuickItem* child : item->childItems())
        if (child->isVisible())
            items += visibleItemsIn(child);
    return items;
}

/// The base of suites that drive the real window by mouse and keys. Any warning, from QML too, fails the test in which
/// it comes.
class WindowDriver : public QObject {
    Q_OBJECT

private slots:
    void init() {
        // Qt's complaints about the test's surroundings are none of ours.
        QTest::failOnWarning(QRegularExpression("^(?!QStandardPaths|This plugin does not support)"));
        folder.emplace();
        writeFile(folder->filePath("preferences.ini"), "[General]\nlanguage=en\ndismissedHints=eye, pixel, slider\n");
        start();
    }

    void cleanup() { mainWindow.reset(); }

public:
    void start() {
        mainWindow.reset();
        preferences.emplace(folder->filePath("preferences.ini"));
        logbook.emplace(folder->filePath("progress.json"));
        mainWindow.emplace(*preferences, *logbook, openingState(*findLesson("raycaster/columns")));
        window().resize(1440, 810);
        window().requestActivate();
        QVERIFY(QTest::qWaitForWindowActive(&window()));
        settle();
    }

    QQuickWindow& window() { return mainWindow->window(); }
    Session& session() { return *mainWindow->app().session(); }
    const Shown& shown() { return *session().shown(); }
    Camera camera() { return shown().state.camera; }
    int step() { return shown().state.position.step; }

    /// A page may change the layout, which asks for another page.
    void settle() {
        const auto isDone = [&] { return session().isUpToDate() && !mainWindow->app().errands()->isBusy(); };
        do {
            QVERIFY(QTest::qWaitFor(isDone, 60'000));
            QCoreApplication::processEvents();
            QVERIFY(QQuickTest::qWaitForPolish(&window()));
        } while (!isDone());
    }

    QList<QQuickItem*> itemsNamed(const QString& name) {
        QList<QQuickItem*> items = visibleItemsIn(window().contentItem());
        items.removeIf([&](const QQuickItem* item) { return item->objectName() != name; });
        return items;
    }
    QQuickItem& item(const QString& name) {
        QQuickItem* found = itemsNamed(name).value(0);
        if (found == nullptr)
            qFatal("Nothing visible is named %s.", qPrintable(name));
        return *found;
    }
    QString textOf(const QString& name) { return item(name).property("text").toString(); }
    QRect areaOf(const QString& name) { return item(name).mapRectToScene(item(name).boundingRect()).toRect(); }
    QPoint pointOf(Vec2 place) {
        return item("diagram").mapToScene(toPoint(session().page().layout.panels.first().pageFrom(place))).toPoint();
    }

    /// The first words that are cut short, or reach out of the room that they are given.
    QString clippedText() {
        for (const QQuickItem* words : visibleItemsIn(window().contentItem())) {
            if (!words->inherits("QQuickText"))
                continue;
            const QSizeF needed(words->property("contentWidth").toDouble(),
                                words->property("contentHeight").toDouble());
            const QRectF area = words->mapRectToItem(words->parentItem(), words->boundingRect());
            if (words->property("truncated").toBool() || needed.width() > words->width() + 1 ||
                needed.height() > words->height() + 4 ||
                !words->parentItem()
                     ->boundingRect()
                     .adjusted(-3, -4, 3, 4)
                     .contains(area.marginsAdded({0.1, 0.1, 0.1, 0.1})))
                return words->property("text").toString();
        }
        return "";
    }

    /// Types the path into the file dialog, which must be open.
    void answerFileDialog(const QString& path) {
        auto* dialog = qobject_cast<QFileDialog*>(QApplication::activeModalWidget());
        QVERIFY(dialog != nullptr);
        auto* name = dialog->findChild<QLineEdit*>("fileNameEdit");
        name->setText(path);
        static_cast<QDialog*>(dialog)->accept();
        window().requestActivate();
        QVERIFY(QTest::qWaitForWindowActive(&window()));
        settle();
    }
    void tabTo(const QString& name) {
        for (int tab = 0; tab < 80 && window().activeFocusItem()->objectName() != name; ++tab)
            QTest::keyClick(&window(), Qt::Key_Tab);
        QCOMPARE(window().activeFocusItem()->objectName(), name);
    }
    void type(const QString& text) {
        for (const char letter : text.toLatin1())
            QTest::keyClick(&window(), letter);
        settle();
    }
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) {
        QTest::keyClick(&window(), key, modifiers);
        settle();
    }
    void click(QPoint point) {
        QTest::mouseClick(&window(), Qt::LeftButton, {}, point);
        settle();
    }
    void click(const QString& name) { click(areaOf(name).center()); }
    void drag(QPoint from, QPoint to) {
        QTest::mousePress(&window(), Qt::LeftButton, {}, from);
        for (int move = 1; move <= 5; ++move)
            QTest::mouseMove(&window(), from + (to - from) * move / 5);
        QTest::mouseRelease(&window(), Qt::LeftButton, {}, to);
        settle();
    }

    std::optional<QTemporaryDir> folder;
    std::optional<Preferences> preferences;
    std::optional<Logbook> logbook;
    std::optional<MainWindow> mainWindow;
};

} // namespace sightline::test
