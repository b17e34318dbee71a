// The real program, started as a user would, without a display.
#include "app/talk/talk.h"
#include "chapters/catalogue.h"
#include "tests/support/suite.h"

#include <QImageReader>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QSvgRenderer>
#include <QTemporaryDir>

using namespace sightline;
using namespace sightline::test;

class CommandLineTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { writeFile(m_folder.filePath("hall.txt"), "#######\n#.....#\n#######\n"); }

    void listNamesEveryLessonInTheSystemsLanguage() {
        const QJsonArray lessons = run("list --json", "de_AT.UTF-8").json.array();
        QCOMPARE(lessons.size(), sizeOf(allLessons()));
        QCOMPARE(lessons[0]["title"].toString(), allLessons()[0]->title.in(Language::German));
        QCOMPARE(run("list --json", "fr_FR.UTF-8").json[0]["title"].toString(),
                 allLessons()[0]->title.in(Language::English));
    }

    void infoCountsTriangles() {
        const QJsonDocument answer = run("info hall.txt --json").json;
        QCOMPARE(answer["kind"], "grid");
        QCOMPARE(answer["triangles"], 12); // A box.
    }

    void allErasAgreeOnADepth() {
        for (const QString id :
             {"painter/sort", "raycaster/columns", "bsp/traverse", "pvs/frame", "gpu/parallel", "raytracing/rays"}) {
            const QJsonDocument answer =
                run("render " + id +
                    " --scene hall.txt --at 1.75,1.5 --yaw 0 --size 41x21 --pixel 20,10 --view frame --json -o out.ppm")
                    .json;
            QVERIFY2(isNear(answer["pixels"][0]["depth"].toDouble(), 4.25), qPrintable(id));
            QCOMPARE(answer["step"], answer["steps"]);
            QCOMPARE(QImage(m_folder.filePath("out.ppm")).size(), QSize(41, 21));
        }
    }

    void picturesAreWrittenInEveryFormat() {
        for (const QString format : {"png", "svg", "pdf", "gif"})
            QCOMPARE(run("render bsp/traverse --step 4 -o out." + format).status, 0);
        QCOMPARE(QImage(m_folder.filePath("out.png")).size(), QSize(1600, 900));
        QVERIFY(QSvgRenderer(m_folder.filePath("out.svg")).isValid());
        QVERIFY(readFile(m_folder.filePath("out.svg")).contains(">D2<"));
        QVERIFY(readFile(m_folder.filePath("out.pdf")).trimmed().endsWith("%%EOF"));
        QCOMPARE(QImageReader(m_folder.filePath("out.gif")).imageCount(), 5);
    }

    void badInputTouchesNothing_data() {
        QTest::addColumn<QString>("words");
        QTest::addColumn<QString>("cause");
        const auto add = [](const char* words, const char* cause) { QTest::newRow(words) << words << cause; };
        add("nonsense/lesson", "nonsense/lesson");
        add("", "missing");
        add("gpu/parallel extra", "extra");
        add("gpu/parallel --frobnicate", "frobnicate");
        add("gpu/parallel --software", "--software");
        add("gpu/parallel --scene gone.txt", "gone.txt");
        add("gpu/parallel --scene hall.txt --map E1M1", "E1M1");
        add("gpu/parallel --set units=0", "8192");
        add("gpu/parallel --set unit=5", "units");
        add("gpu/parallel --size 99999x5", "--size");
        add("gpu/parallel --at 1,nan", "--at");
        add("gpu/parallel --fov 180", "--fov");
        add("gpu/parallel --step -1", "--step");
        add("gpu/parallel --step 20", "19");
        add("gpu/parallel --pixel 30,0", "29,19");
        add("gpu/parallel --view top", "frame");
        add("gpu/parallel --lang fr", "de, en");
        add("gpu/parallel -o kept.jpg", ".png");
        add("gpu/parallel -o nowhere/kept.png", "nowhere");
    }

    void badInputTouchesNothing() {
        QFETCH(const QString, words);
        QFETCH(const QString, cause);
        const QString kept = writeFile(m_folder.filePath("kept.png"), "precious");
        const Outcome outcome = run("render -o kept.png " + words);
        QCOMPARE(outcome.status, 2);
        QVERIFY2(outcome.errors.count('\n') == 1 && outcome.errors.contains(cause), qPrintable(outcome.errors));
        QCOMPARE(readFile(kept), "precious");
    }

    void worksheetTakesChaptersLessonsAndExercises() {
        const QJsonDocument answer =
            run("worksheet gpu/parallel/ticks gpu bsp/traverse --variants 2 --json -o quiz.xml").json;
        QCOMPARE(answer["exercises"][0], "gpu/parallel/ticks");
        QCOMPARE(answer["exercises"].toArray().size(),
                 tasksOf(chapterOf(*findLesson("gpu/parallel"))).size() + tasksOf(*findLesson("bsp/traverse")).size());
        const QByteArray written = readFile(m_folder.filePath("quiz.xml"));
        for (const QString words : {"gp -o quiz.xml", "gpu --variants 0 -o quiz.xml", "gpu --seed x -o quiz.xml",
                                    "gpu -o quiz.png", "gpu", "-o quiz.xml"})
            QCOMPARE(run("worksheet " + words).status, 2);
        QVERIFY(written.contains("<quiz>") && readFile(m_folder.filePath("quiz.xml")) == written);
    }

    void stopsAndTalksAreRendered() {
        QCOMPARE(run("render gpu/parallel --stop 3 --scale 0.5 --json -o out.png").json["steps"], 3);
        QCOMPARE(QImage(m_folder.filePath("out.png")).size(), QSize(800, 450));
        talk::writeTalk({.stops = {talk::Stop(tourOf(*findLesson("gpu/parallel")).at(2))}},
                        m_folder.filePath("t.sightline"));
        QCOMPARE(run("info t.sightline --json").json["kind"], "talk");
        QCOMPARE(run("render t.sightline --json -o out.svg").json["step"], 2);
        for (const QString format : {"pdf", "html"})
            QCOMPARE(run("render t.sightline --json -o talk." + format).json["stops"], 1);
        QCOMPARE(run("render t.sightline --stop 2 -o out.png").status, 2);
    }

    void withoutADisplayItPointsToRender() {
#if defined(Q_OS_WIN) || defined(Q_OS_MACOS)
        QSKIP("This system always has a display.");
#endif
        const Outcome outcome = run("");
        QCOMPARE(outcome.status, 2);
        QVERIFY(outcome.errors.contains("render"));
    }

private:
    struct Outcome {
        int status;
        QJsonDocument json;
        QString errors;
    };

    Outcome run(const QString& words, const QString& locale = "en_GB.UTF-8") const {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"})
            environment.remove(name);
        environment.insert("LANGUAGE", locale.section('.', 0, 0));
        environment.insert("XDG_CONFIG_HOME", m_folder.path());
        QProcess program;
        program.setProcessEnvironment(environment);
        program.setWorkingDirectory(m_folder.path());
        program.start(PROGRAM_PATH, QProcess::splitCommand(words));
        const bool ended = program.waitForFinished() && program.exitStatus() == QProcess::NormalExit;
        return {ended ? program.exitCode() : -1, QJsonDocument::fromJson(program.readAllStandardOutput()),
                program.readAllStandardError()};
    }

    QTemporaryDir m_folder;
};

SIGHTLINE_SUITE(CommandLineTest)
#include "command_line_test.moc"
