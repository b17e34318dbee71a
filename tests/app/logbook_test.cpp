#include "app/progress/logbook.h"
#include "tests/support/suite.h"

#include <QLockFile>
#include <QSignalSpy>
#include <QTemporaryDir>
#include <QThread>

#include <thread>

#ifdef Q_OS_UNIX
#include <csignal>
#include <sys/wait.h>
#include <unistd.h>
#endif

using namespace sightline;
using namespace sightline::test;

namespace {

/// As version 1 of the format writes it, with an exercise and keys that we do not know.
constexpr const char* stored = R"({"format": "sightline-progress", "version": 1, "pupil": "kept",
    "exercises": {"gpu/parallel/ticks": {"tried": 3, "solved": 1}, "later/lesson/task": {"tried": 2, "solved": 2, "stars": 5}}})";

Logbook::Entry entryIn(const QString& path, const QString& exercise) {
    Logbook logbook(path);
    logbook.sync();
    return logbook.entryOf(exercise);
}

} // namespace

class LogbookTest : public QObject {
    Q_OBJECT

private slots:
    void init() {
        m_folder.emplace();
        m_path = m_folder->filePath("progress.json");
    }

    void storedProgressOpensWholeAndStaysWhole() {
        writeFile(m_path, stored);
        Logbook(m_path).note("gpu/parallel/ticks", true);
        QVERIFY((entryIn(m_path, "gpu/parallel/ticks") == Logbook::Entry{4, 2}));
        QVERIFY(readFile(m_path).contains("stars") && readFile(m_path).contains("kept"));
    }

    void twoWindowsLoseNothing() {
        const auto work = [this] {
            Logbook logbook(m_path);
            for (int answer = 0; answer < 30; ++answer)
                logbook.note("shared", answer % 2 == 0);
        };
        const std::unique_ptr<QThread> other(QThread::create(work));
        other->start();
        work();
        other->wait();
        QVERIFY((entryIn(m_path, "shared") == Logbook::Entry{60, 30}));
    }

    void resetInOneWindowHoldsInTheOther() {
        Logbook one(m_path);
        Logbook other(m_path);
        one.note("old", true);
        other.reset();
        one.note("new", true);
        QVERIFY(one.entryOf("old").solved == 0 && entryIn(m_path, "new").solved == 1);
    }

    void busyFileIsWrittenLater() {
        QLockFile lock(m_path + ".lock");
        QVERIFY(lock.lock());
        Logbook logbook(m_path);
        logbook.note("patient", true);
        QVERIFY(logbook.entryOf("patient").solved == 1 && !QFile::exists(m_path));
        lock.unlock();
        QTRY_COMPARE(entryIn(m_path, "patient").solved, 1);
    }

    void killDuringAWriteLeavesAWholeFile() {
#ifdef Q_OS_UNIX
        writeFile(m_path, stored);
        for (int kills = 1; kills <= 12; ++kills) {
            const pid_t child = fork();
            QVERIFY(child >= 0);
            if (child == 0)
                for (Logbook logbook(m_path);;)
                    logbook.note("endless", true);
            std::this_thread::sleep_for(std::chrono::microseconds(5000 + 370 * kills));
            kill(child, SIGKILL);
            waitpid(child, nullptr, 0);
            Logbook(m_path).note("afterwards", true);
            QVERIFY(entryIn(m_path, "gpu/parallel/ticks").tried == 3 && entryIn(m_path, "afterwards").solved == kills);
        }
#else
        QSKIP("It needs fork.");
#endif
    }

    void lockThatAKillLeftEmptyLosesNothing() {
        writeFile(m_path + ".lock", "");
        Logbook(m_path).note("afterwards", true);
        QCOMPARE(entryIn(m_path, "afterwards").solved, 1);
    }

    void unwritableFolderIsSaidOnce() {
        // A file in the folder's place stops even an administrator.
        Logbook logbook(writeFile(m_folder->filePath("home"), "") + "/sightline/progress.json");
        const QSignalSpy trouble(&logbook, &Logbook::troubled);
        logbook.sync();
        logbook.note("one", true);
        logbook.note("two", true);
        QCOMPARE(trouble.size(), 1);
        logbook.exportTo(m_path);
        QVERIFY(entryIn(m_path, "one").solved == 1 && entryIn(m_path, "two").solved == 1);
    }

    void damagedFileIsKeptAside() {
        const QByteArrayList damaged{QByteArray(stored).left(90), "", "[1, 2]",
                                     QByteArray(stored).replace("3", "\"three\"")};
        for (const QByteArray& bytes : damaged) {
            Logbook logbook(writeFile(m_path, bytes));
            const QSignalSpy trouble(&logbook, &Logbook::troubled);
            logbook.note("fresh", true);
            QVERIFY(trouble.size() == 1 && entryIn(m_path, "fresh").solved == 1);
        }
        for (int number = 1; number <= damaged.size(); ++number)
            QCOMPARE(readFile(m_path + ".damaged-" + QString::number(number)), damaged[number - 1]);
    }

    void newerFileIsLeftAlone() {
        const QByteArray newer = QByteArray(stored).replace("\"version\": 1", "\"version\": 2");
        Logbook(writeFile(m_path, newer)).note("fresh", true);
        QCOMPARE(readFile(m_path), newer);
    }

    void importAddsAndRefuses() {
        Logbook logbook(m_path);
        logbook.note("ours", true);
        const QString theirs =
            writeFile(m_folder->filePath("theirs.json"), "\xEF\xBB\xBF" + QByteArray(stored).replace("\n", "\r\n"));
        logbook.importFrom(theirs);
        logbook.importFrom(theirs);
        QVERIFY(refusalOf([&] { logbook.importFrom(writeFile(theirs, "{}")); }).contains("theirs.json"));
        QVERIFY((entryIn(m_path, "gpu/parallel/ticks") == Logbook::Entry{3, 1}) && entryIn(m_path, "ours").solved == 1);
    }

private:
    std::optional<QTemporaryDir> m_folder;
    QString m_path;
};

SIGHTLINE_SUITE(LogbookTest)
#include "logbook_test.moc"
