#include "app/export/talk_export.h"
#include "app/talk/safety_copy.h"
#include "chapters/catalogue.h"
#include "chapters/exercise/workshop.h"
#include "chapters/scenes/door_opening.h"
#include "chapters/scenes/map_editing.h"
#include "chapters/scenes/worlds.h"
#include "tests/support/suite.h"
#include "tests/support/wad_writer.h"

#include <QDir>
#include <QJsonDocument>
#include <QTemporaryDir>

using namespace sightline;
using namespace sightline::test;
using talk::Stop;
using talk::Talk;

namespace {

constexpr const char* triangle = "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n";

/// As version 1 of the format writes it, with a lesson, an option and keys that we do not know.
constexpr const char* stored = R"({"format": "sightline-talk", "version": 1, "title": "Doom", "room": "B12", "stops": [
  {"lesson": "raycaster/columns", "title": "A hall", "note": "Look left", "scene": {"map": ["1111111", "1000001", "1111111"],
   "start": [1, 1, 0], "floor": "#b8b1a0", "ceiling": "#3b4259", "cells": [[5, 1, 2]]}, "eye": [1.5, 1.5, 0.5], "yaw": 0, "pitch": 0,
   "fov": 66, "size": [41, 21], "step": 21, "playTo": "last", "options": {"textures": "off", "fog": "on"}},
  {"lesson": "later/lesson", "secret": [1, 2]},
  {"exercise": "gpu/parallel/ticks", "variant": 0}]})";

State stateOf(const QString& lesson, const std::shared_ptr<const World>& world = nullptr) {
    State state = openingState(*findLesson(lesson), world);
    state.position.step = Position::last;
    return state;
}

State after(const State& state, const Gesture& gesture) { return state.lesson->edit(state, gesture).value(); }

Talk talkOf(const QList<State>& states) {
    Talk talk;
    for (const State& state : states)
        talk.stops.append(Stop(Slide{.state = state}));
    return talk;
}

} // namespace

class TalkTest : public QObject {
    Q_OBJECT

private slots:
    void init() {
        m_folder.emplace();
        m_path = m_folder->filePath("talk.sightline");
    }

    void everyViewComesBackAsTheSamePicture() {
        const Gesture lampDrag{Gesture::Kind::Drag, 0, Vec2(1.25, 2.5)};
        const auto pasted = scenes::worldFromText("F 10,20,30\n11111\n10S21\n10001\n11111");
        const auto model = scenes::worldFromFile(writeFile(m_folder->filePath("model.obj"), triangle));
        QList<State> states{
            after(stateOf("raycaster/columns"), {.place = Vec2(4.5, 4.5)}),
            after(stateOf("raycaster/columns", scenes::museumWorld()),
                  {.place = Vec2(scenes::museumWorld()->scene.setting().start.eye) + Vec2(0, 2)}),
            after(stateOf("raytracing/rays"), lampDrag),
            after(stateOf("raytracing/rays",
                          after(stateOf("raycaster/columns", pasted), {.place = Vec2(1.5, 1.5)}).world),
                  lampDrag),
            after(stateOf("painter/fill"), {Gesture::Kind::Drag, 1, Vec2(3, -4)}),
            after(stateOf("painter/failures"), {Gesture::Kind::Drag, 0, Vec2(0, 99)}),
            scenes::painted(scenes::resized(stateOf("raycaster/sprites"), {12, 9}), {5.5, 7.5}, {9.5, 7.5}, 8),
            after(stateOf("bsp/build"), {Gesture::Kind::Drag, 1000, Vec2(2, 2)}),
            stateOf("painter/sort", model),
            stateOf("wireframe/edges", scenes::worldFromText(triangle)),
            findTask("bsp/traverse/cut")->variant(4'000'000'000).showMe};
        for (const Lesson* lesson : allLessons())
            for (const Slide& slide : tourOf(*lesson))
                states.append(replay(slide.state).state);
        talk::writeTalk(talkOf(states), m_path);

        const Talk opened = talk::readTalk(m_path);
        QVERIFY2(opened.problems().isEmpty(), qPrintable(opened.problems().value(0).in(Language::English)));
        for (int stop = 0; stop < states.size(); ++stop) {
            const View before = replay(states[stop]).view;
            const View now = replay(opened.slides().at(stop).state).view;
            QVERIFY2(now.frame == before.frame &&
                         now.caption.in(Language::German) == before.caption.in(Language::German),
                     qPrintable(QString::number(stop)));
        }
    }

    void storedTalkOpensWholeAndKeepsWhatIsUnknown() {
        const Talk opened =
            talk::readTalk(writeFile(m_path, "\xEF\xBB\xBF" + QByteArray(stored).replace("\n", "\r\n")));
        const Slide first = opened.slides().at(0);
        QVERIFY(opened.title() == "Doom" && first.note == "Look left" && first.playsTo == Position::last);
        QVERIFY(first.state.settings["textures"] == 0 &&
                replay(first.state).view.caption.in(Language::English).contains("3.50 cells deep"));
        QCOMPARE(opened.slides().at(1).task.id(), "gpu/parallel/ticks");
        QVERIFY(opened.problems().at(0).in(Language::English).contains("fog") &&
                opened.problems().at(1).in(Language::English).contains("later/lesson"));
        talk::writeTalk(opened, m_path);
        QCOMPARE(QJsonDocument::fromJson(readFile(m_path)),
                 QJsonDocument::fromJson(QByteArray(stored).replace("\"version\": 1", "\"version\": 2")));
    }

    void paintersStopsOfVersion1KeepTheirPolygon() {
        const QString text =
            R"({"format": "sightline-talk", "version": 1, "stops": [{"lesson": "painter/sort", "step": 8, "substep": 3, )"
            R"("playTo": 11, "scene": {"builtIn": "painter/sort"}, "eye": [0, 0, 1.6], "yaw": 90, "pitch": 0, "fov": 80, )"
            R"("size": [320, 200], "options": {"overdraw": "off", "unsorted": "%1"}}]})";
        for (const char* unsorted : {"off", "on"}) {
            talk::writeTalk(talk::readTalk(writeFile(m_path, text.arg(unsorted).toUtf8())), m_path);
            const Slide slide = talk::readTalk(m_path).slides().at(0);
            const Shown shown = replay(slide.state);
            QCOMPARE(shown.outline.labelOf(slide.state.position.step).in(Language::English), "Polygon 8 of 13");
            QCOMPARE(shown.outline.labelOf(slide.playsTo.value()).in(Language::English), "Polygon 11 of 13");
            QCOMPARE(shown.view.substeps.done, 3);
        }
    }

    void treesStopsOfVersion1KeepTheirWall() {
        const Talk talk = talk::readTalk(writeFile(
            m_path,
            R"({"format": "sightline-talk", "version": 1, "stops": [{"lesson": "bsp/traverse", "step": 4, "size": [320, 200], )"
            R"("scene": {"builtIn": "bsp/traverse"}, "eye": [0.4, -0.1, 1.2], "yaw": 11, "pitch": 0, "fov": 66}]})"));
        const State state = talk.slides().at(0).state;
        QCOMPARE(replay(state).outline.labelOf(state.position.step).in(Language::English), "Wall 3 of 7");
    }

    void levelComesBackWithItsMapGameAndDoors() {
        const QString game = writeFile(m_folder->filePath("game.wad"), wadOf(picturesForTwoRooms()));
        const QString level = writeFile(m_folder->filePath("level.wad"), wadOf(twoRooms("MAP01") + twoRooms("MAP02")));
        const State closed = stateOf("bsp/doom", scenes::worldFromFile(level, {"MAP02", game}));
        const State state = scenes::openDoorAt(closed, {160, 100}).value_or(closed);
        talk::writeTalk(talkOf({state}), m_path);
        QVERIFY(!readFile(m_path).contains(m_folder->path().toUtf8()));

        const State opened = talk::readTalk(m_path).slides().at(0).state;
        QCOMPARE(opened.world->source.map, "MAP02");
        QVERIFY(replay(opened).view.frame == replay(state).view.frame &&
                replay(opened).view.frame != replay(closed).view.frame);
        QVERIFY(QFile::remove(game));
        QCOMPARE(talk::readTalk(m_path).stops.at(0).missingFile(), game);
    }

    void largeScenesAreFoundFromTheTalk() {
        QVERIFY(QDir(m_folder->path()).mkpath("school/models"));
        const auto model = scenes::worldFromFile(writeFile(m_folder->filePath("school/models/a.obj"), triangle));
        talk::writeTalk(talkOf({stateOf("painter/sort", model)}), m_folder->filePath("school/t.sightline"));
        QVERIFY(QDir(m_folder->path()).rename("school", "home"));
        QVERIFY(readFile(m_folder->filePath("home/t.sightline")).contains("\"models/a.obj\""));
        QCOMPARE(talk::readTalk(m_folder->filePath("home/t.sightline")).slides().size(), 1);
        QVERIFY(QFile::remove(m_folder->filePath("home/models/a.obj")));
        QVERIFY(talk::readTalk(m_folder->filePath("home/t.sightline")).stops.at(0).lacksItsFile());
    }

    void copiedViewIsShortAndTellsNothingElse() {
        const auto map = scenes::worldFromFile(
            writeFile(m_folder->filePath("game.py"), "password = 'swordfish'\nm = [[1,1,1],\n[1,0,1],\n[1,1,1]]\n"));
        const auto model = scenes::worldFromFile(writeFile(m_folder->filePath("a.obj"), triangle));
        const QString text = shortTextOf(talkOf({stateOf("raycaster/columns", map)}));
        QVERIFY(text.size() < 500 && !text.contains("swordfish"));
        QVERIFY(!shortTextOf(talkOf({stateOf("painter/sort", model)})).contains(m_folder->path()));
        QCOMPARE(talk::talkInText("My homework:\n" + text + "\nBye!").slides().size(), 1);
    }

    void badTalksAreRefusedWithTheCause() {
        const auto reasonFor = [&](const QByteArray& bytes) {
            return refusalOf([&] { talk::readTalk(writeFile(m_path, bytes)); });
        };
        QVERIFY(reasonFor(QByteArray(stored).replace("\"version\": 1", "\"version\": 3")).contains("newer version"));
        QVERIFY(reasonFor(QByteArray(stored).left(400)).contains("damaged"));
        QVERIFY(reasonFor("{}").contains("not a talk"));
        for (const auto& [good, bad] : {std::pair("[41, 21]", "[41, 99999]"), std::pair("[[5, 1, 2]]", "[[7, 1, 2]]"),
                                        std::pair("\"1000001\"", "\"10\""), std::pair("\"fov\": 66", "\"fov\": 0")})
            QVERIFY2(talk::talkInText(QString(stored).replace(good, bad))
                         .stops.at(0)
                         .problem()
                         .in(Language::English)
                         .contains("is damaged"),
                     bad);
    }

    void safetyCopyIsForWhenItsWindowIsGone() {
        std::optional<talk::SafetyCopy> window(m_folder->path());
        QVERIFY(window->keep(talk::talkInText(stored), "lesson.sightline"));
        talk::SafetyCopy other(m_folder->path());
        QVERIFY(!other.rescue());
        window.reset();
        const auto rescued = other.rescue();
        QVERIFY(rescued && rescued->talk.stops.size() == 3 && rescued->path == "lesson.sightline");
        other.discard();
        QVERIFY(!talk::SafetyCopy(m_folder->path()).rescue());
    }

    void handoutHasRoomForLongNotes() {
        Talk talk = talk::talkInText(stored);
        const auto pages = [&] {
            Progress progress;
            exportTalk(talk, m_folder->filePath("handout.pdf"), Language::German, progress);
            return readFile(m_folder->filePath("handout.pdf")).count("/MediaBox");
        };
        QCOMPARE(pages(), 1);
        talk.stops[0].setNote(QString("word ").repeated(4000));
        QVERIFY(pages() >= 4);
    }

    void cancelledExportKeepsTheOldFile() {
        for (const char* name : {"kept.pdf", "kept.html"}) {
            const QString path = writeFile(m_folder->filePath(name), "precious");
            Progress progress;
            progress.cancel();
            QVERIFY_THROWS_EXCEPTION(Cancelled,
                                     exportTalk(talk::talkInText(stored), path, Language::English, progress));
            QCOMPARE(readFile(path), "precious");
        }
    }

private:
    std::optional<QTemporaryDir> m_folder;
    QString m_path;
};

SIGHTLINE_SUITE(TalkTest)
#include "talk_test.moc"
