// The exported page, used by a script in headless Chromium.
#include "app/export/talk_export.h"
#include "chapters/catalogue.h"
#include "chapters/exercise/question.h"
#include "tests/support/suite.h"
#include "words/typed_number.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QProcess>
#include <QStandardPaths>
#include <QTemporaryDir>
#include <QUrl>

#ifdef Q_OS_UNIX
#include <unistd.h>
#endif

using namespace sightline;
using namespace sightline::test;

namespace {

constexpr const char* markup = "</script><img id=injected src=x onerror=\"document.title='run'\"> & <b>%1</b>";

} // namespace

class WebPageTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() {
        if (QStandardPaths::findExecutable("chromium").isEmpty())
            QSKIP("There is no chromium on the PATH.");
        talk::Talk talk{.rest = {{"title", markup}},
                        .stops = {talk::Stop(tourOf(*findLesson("raycaster/columns")).at(1))}};
        talk.stops[0].setTitle(markup);
        talk.stops[0].setNote(markup);
        for (const char* id :
             {"gpu/parallel/ticks", "wireframe/edges/size", "bsp/traverse/order", "raytracing/rays/shadows"})
            talk.stops.append(talk::Stop(Slide{.task = *findTask(id)}));
        Progress progress;
        exportTalk(talk, m_folder.filePath("talk.html"), Language::German, progress);
    }

    void notesAndNamesStayText() {
        const QJsonArray seen = inBrowser("readTitlesAndNote");
        QCOMPARE(seen, (QJsonArray{markup, markup, markup, markup, true, 0}));
    }

    void sliderStepsThroughViews() {
        const QJsonArray seen = inBrowser("slideToTheEnd");
        QCOMPARE(seen, (QJsonArray{"Spalte 199 von 320", "Spalte 320 von 320", true, true}));
    }

    void answersAreCheckedAndListed() {
        const auto rightOf = [](const char* id) {
            QJsonArray right;
            for (const int item : findTask(id)->variant(0).right)
                right.append(item);
            return right;
        };
        const QJsonArray seen = inBrowser("doHomework", {rightOf("wireframe/edges/size"), rightOf("bsp/traverse/order"),
                                                         rightOf("raytracing/rays/shadows")});
        QCOMPARE(seen[0], "Antworte z|Noch nicht|Gelöst!|Noch nicht|Gelöst!|Noch nicht|Gelöst!");
        QCOMPARE(seen[1], "2 Gelöst!|2 Gelöst!|2 Gelöst!|0 Lösung gezeigt");
    }

    void numbersAreReadAsInTheProgram() {
        const QStringList entries{"64000", "64 000",    "64.000",   "64,000",     "64'000",      "64.000,5", "64,000.5",
                                  "0,5",   ".5",        "0.500",    "2 Mio.",     "1,5 million", "2k",       "6,4·10^4",
                                  "2e6",   "500 Takte", "500 takt", "200-mal",    "x = 3",       "−3,25",    "1,2,3",
                                  "64 00", "3 4",       "320*200",  "2 Milionen", "viele",       ""};
        QJsonArray expected;
        for (const Language language : allLanguages) {
            for (const QString& entry : entries) {
                const std::optional<double> number = readTypedNumber(entry, language, {"Takte"});
                expected.append(number ? QJsonValue(*number) : QJsonValue());
            }
        }
        QCOMPARE(inBrowser("readInBothLanguages", QJsonArray::fromStringList(entries)), expected);
    }

private:
    /// Calls a function of web_page_uses.js in a copy of the page, and returns what it returns.
    QJsonArray inBrowser(const QByteArray& use, const QJsonArray& values = {}) {
        const QByteArray script = "<script>" + readFile(SOURCE_FOLDER "/tests/app/web_page_uses.js") + "report(" + use +
                                  ", " + QJsonDocument(values).toJson() + ");</script>";
        const QString page =
            writeFile(m_folder.filePath("driven.html"), readFile(m_folder.filePath("talk.html")) + script);
        const QTemporaryDir profile;
        QStringList arguments{"--headless",
                              "--disable-gpu",
                              "--disable-quic",
                              "--no-first-run",
                              "--disable-background-networking",
                              "--disable-component-update",
                              "--disable-sync",
                              "--user-data-dir=" + profile.path(),
                              "--dump-dom",
                              QUrl::fromLocalFile(page).toString()};
#ifdef Q_OS_UNIX
        if (geteuid() == 0) // Chromium does not start as root otherwise.
            arguments.prepend("--no-sandbox");
#endif
        QProcess browser;
        browser.start("chromium", arguments);
        browser.waitForFinished(120'000);
        const QString seen = QString::fromUtf8(browser.readAllStandardOutput()).section("SEEN", 1, 1);
        const QJsonDocument answer = QJsonDocument::fromJson(QByteArray::fromPercentEncoding(seen.toUtf8()));
        if (answer.isNull())
            qWarning("%s", browser.readAllStandardError().right(1000).constData());
        return answer.array();
    }

    QTemporaryDir m_folder;
};

SIGHTLINE_SUITE(WebPageTest)
#include "web_page_test.moc"
