// The window's parts that need no window.
#include "app/window/graphics.h"
#include "app/window/player.h"
#include "app/window/preferences.h"
#include "tests/support/suite.h"

#include <QSemaphore>
#include <QTemporaryDir>

using namespace sightline;
using namespace sightline::test;
using namespace std::chrono_literals;

class PartsTest : public QObject {
    Q_OBJECT

private slots:
    void runningJobFinishesAndOnlyTheNewestWaits() {
        QSemaphore started;
        QSemaphore mayEnd;
        QSemaphore ended;
        QList<int> done;
        JobThread thread;
        thread.post(
            [&](const Progress& progress) {
                started.release();
                mayEnd.acquire();
                progress.throwIfCancelled();
                done.append(1);
            },
            1h);
        started.acquire();
        for (const int job : {2, 3, 4})
            thread.post(
                [&, job](const Progress&) {
                    done.append(job);
                    ended.release();
                },
                1h);
        mayEnd.release();
        ended.acquire();
        QCOMPARE(done, (QList{1, 4}));
    }

    void endlessJobIsCancelled() {
        QSemaphore signal;
        JobThread thread;
        thread.post(
            [&](Progress& progress) {
                signal.release();
                while (true)
                    progress.report(1, 2);
            },
            1h);
        signal.acquire();
        thread.post([&](const Progress&) { signal.release(); }, 0ms);
        QVERIFY(signal.tryAcquire(1, 30'000));
    }

    void playStartsSlowlyAndTakesTwentySeconds() {
        for (const int steps : {9, 49, 320, 64'000, 2'000'000}) {
            QVERIFY(stepsPlayed(1, steps) < 1.5);
            QVERIFY(isNear(stepsPlayed(20, steps), steps));
        }
    }

    void emulatedOpenGlIsNoGraphicsCard() {
        QVERIFY(!isGraphicsCard(""));
        QVERIFY(!isGraphicsCard("llvmpipe (LLVM 15.0.6, 256 bits)"));
        QVERIFY(isGraphicsCard("Mesa Intel(R) UHD Graphics 620 (KBL GT2)"));
    }

    void whatIsImposedIsNotRemembered() {
        const QString path =
            writeFile(m_folder.filePath("imposed.ini"), "[General]\nversion=1\nlanguage=de\ntheme=dark\n");
        Preferences(path).impose(Language::English, false);
        QVERIFY(Preferences(path).language() == Language::German && Preferences(path).isDark());
    }

    void preferencesThatCannotBeReadAreKept() {
        for (const QByteArray content : {"[General]\nversion=2\n", "[General\nno ini at all\n"}) {
            const QString path = writeFile(m_folder.filePath(QString::number(content.size())), content);
            Preferences(path).setDark(true);
            QCOMPARE(readFile(path), content);
        }
    }

private:
    QTemporaryDir m_folder;
};

SIGHTLINE_SUITE(PartsTest)
#include "parts_test.moc"
