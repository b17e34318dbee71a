#include "chapters/catalogue.h"
#include "chapters/exercise/workshop.h"
#include "chapters/scenes/door_opening.h"
#include "chapters/scenes/worlds.h"
#include "renderers/scene/walking.h"
#include "tests/support/suite.h"
#include "tests/support/wad_writer.h"

#include <QBuffer>
#include <QImage>
#include <QRandomGenerator>
#include <QTemporaryDir>

using namespace sightline;
using namespace sightline::test;

namespace {

constexpr Pixel middle{160, 100};

State finished(const std::shared_ptr<const World>& world, const QString& lesson = "bsp/doom") {
    State state = openingState(*findLesson(lesson), world);
    state.size = {320, 200};
    state.position.step = Position::last;
    return state;
}

double depthAt(const State& state, Pixel pixel) {
    const Shown shown = replay(state);
    return storyOf(pixel, shown.run->touchesOf(pixel), shown).depth.value_or(infinity);
}

} // namespace

class WadTest : public QObject {
    Q_OBJECT

private slots:
    void allThreeFormatsGiveTheSamePicture() {
        const Frame expected = replay(finished(open(picturesForTwoRooms() + twoRooms("MAP01")))).view.frame;
        QCOMPARE(expected[middle], rgb(0x787878));
        QCOMPARE((expected[{5, 100}]), rgb(0xC8C8C8));
        QCOMPARE((expected[{160, 190}]), rgb(0x505050));
        for (const MapFormat format : {MapFormat::Hexen, MapFormat::Udmf}) {
            const auto world = open(picturesForTwoRooms() + twoRooms("MAP01", format));
            QVERIFY(world->notes.isEmpty());
            QVERIFY(replay(finished(world)).view.frame == expected);
        }
    }

    void textMapsAreReadAsEditorsSaveThem() {
        const Lumps clean = twoRooms("MAP01", MapFormat::Udmf);
        const Frame expected = replay(finished(open(clean))).view.frame;
        const QByteArray text = clean[1].second;
        for (const QByteArray& spelling :
             {QByteArray(text).replace("\n", "\r\n"), QByteArray("\xEF\xBB\xBF" + text), text.toUpper(),
              QByteArray(text).replace(" = ", "=").replace("; ", ";\n\t"),
              QByteArray(text).replace("type =", "comment = \"a } \\\" // b\"; user_x = 0x1F; type ="),
              QByteArray(text + '\0')}) {
            Lumps lumps = clean;
            lumps[1].second = spelling;
            QVERIFY2(replay(finished(open(lumps))).view.frame == expected, spelling.left(80).constData());
        }
    }

    void levelAloneGetsColoursAndTakesAGame() {
        const auto bare = open(twoRooms("E1M1"));
        QVERIFY(bare->lacksTextures && bare->notes.size() == 1);
        QCOMPARE(std::ranges::count(replay(finished(bare)).view.frame.values, undrawn), 0);
        const auto dressed = open(
            twoRooms("E1M1"), {.with = writeFile(m_folder.filePath("game.wad"), wadOf(picturesForTwoRooms(), "IWAD"))});
        QVERIFY(!dressed->lacksTextures && dressed->notes.isEmpty());
        QCOMPARE(replay(finished(dressed)).view.frame[middle], rgb(0x787878));
    }

    void pngFlatTakesThePalettesColours() {
        QImage image(64, 64, QImage::Format_RGB32);
        image.fill(0xFF303030);
        QBuffer png;
        QVERIFY(image.save(&png, "png"));
        const auto world = open(picturesForTwoRooms() + Lumps{{"FF_START", {}}, {"FLAT", png.data()}, {"FF_END", {}}} +
                                twoRooms("MAP01"));
        QCOMPARE((replay(finished(world)).view.frame[{160, 190}]), rgb(0x303030));
    }

    void mapsAreChosenByName() {
        const Lumps lumps = twoRooms("MAP01") + twoRooms("MAP07", MapFormat::Udmf);
        QCOMPARE(open(lumps)->maps, QStringList({"MAP01", "MAP07"}));
        QCOMPARE(open(lumps)->source.map, "MAP01");
        QCOMPARE(open(lumps, {.map = "map07"})->source.map, "MAP07");
        QVERIFY(refusalOf([&] { open(lumps, {.map = "MAP02"}); }).contains("only MAP01, MAP07"));
    }

    void levelOpensInEveryEraWithTheSameDepth() {
        const auto world = open(twoRooms("MAP01"));
        for (const char* lesson : {"painter/zbuffer", "bsp/portals", "bsp/traverse", "bsp/doom", "bsp/why", "pvs/frame",
                                   "gpu/parallel", "raytracing/rays"})
            QVERIFY2(isNear(depthAt(finished(world, lesson), middle), 256 - 64, 1e-4), lesson);
        QVERIFY(isNear(depthAt(finished(world, "raycaster/columns"), middle), 256 - 64, 0.1));
    }

    void thingsShowOnlyWhenSwitchedOn() {
        State state = finished(open(twoRooms("MAP01")));
        QVERIFY(isNear(depthAt(state, {160, 125}), 192));
        state.settings["things"] = 1;
        QVERIFY(isNear(depthAt(state, {160, 125}), 96));
    }

    void doorBlocksTheWayUntilItIsOpened() {
        State state = finished(open(twoRooms("MAP01")));
        const auto walkEast = [](const State& from) {
            Vec3 eye = from.camera.eye;
            for (int pace = 0; pace < 40; ++pace)
                eye = walked(from.scene(), eye, {8, 0});
            return eye.x;
        };
        QVERIFY(walkEast(state) < 256);
        QVERIFY(!scenes::openDoorAhead(state) && !scenes::openDoorAt(state, {5, 100}) &&
                !scenes::openDoorNear(state, {200, 128}, 10));
        state.camera.eye.x = 160;
        for (const std::optional<State>& opened : {scenes::openDoorAhead(state), scenes::openDoorAt(state, middle),
                                                   scenes::openDoorNear(state, {250, 40}, 10)}) {
            QVERIFY(isNear(depthAt(opened.value_or(state), middle), 528 - 160));
            QVERIFY(walkEast(opened.value_or(state)) > 400);
        }
    }

    void walkerDoesNotSlipIntoNarrowGaps() {
        SectorMapBuilder builder({Material()});
        builder.addRoom(SectorMapBuilder::rectangle({0, 0}, {100, 100}), {0, 128});
        builder.addRoom(SectorMapBuilder::rectangle({100, 0}, {124, 100}), {-64, 128});
        builder.addRoom(SectorMapBuilder::rectangle({124, 0}, {200, 100}), {0, 128});
        builder.addRoom(SectorMapBuilder::rectangle({200, 0}, {300, 100}), {-64, 128});
        const Scene scene(builder.build(), {}, {.eyeHeight = 41});
        QCOMPARE(walked(scene, {50, 50, 41}, {100, 0}).z, 41);
        const Vec3 inThePit = walked(scene, {50, 50, 41}, {200, 0});
        QCOMPARE(walked(scene, inThePit, {-100, 0}).z, 41 - 64);
        QCOMPARE(climbed(scene, inThePit, {1, 0}), inThePit);
        QCOMPARE(climbed(scene, inThePit, {-1, 0}).z, 41);
    }

    void damageIsNamed() {
        const QByteArray whole = wadOf(twoRooms("MAP01"));
        const auto refusalFor = [&](const QByteArray& bytes) {
            return refusalOf([&] { scenes::worldFromFile(writeFile(m_folder.filePath("bad.wad"), bytes)); });
        };
        QVERIFY(refusalFor(whole.chopped(20)).contains("cut off"));
        QVERIFY(refusalFor(QByteArray(whole).replace("VERTEXES", "VERTICES")).contains("bad.wad"));
        QVERIFY(refusalFor(wadOf(picturesForTwoRooms())).contains("no map"));
        Lumps text = twoRooms("MAP01", MapFormat::Udmf);
        text[1].second.truncate(70);
        QVERIFY(refusalFor(wadOf(text)).contains("line 3"));

        Lumps lumps = twoRooms("MAP01");
        lumps[2].second[0] = 99; // No such vertex.
        QVERIFY(open(lumps)->notes.last().in(Language::English).startsWith("1 line"));
    }

    void anyDamageIsRefusedOrDrawn() {
        QRandomGenerator random(3);
        int drawn = 0;
        for (int trial = 0; trial < 300; ++trial) {
            QByteArray bytes =
                wadOf(twoRooms("MAP01", static_cast<MapFormat>(trial % 3)) + picturesForTwoRooms().mid(2, 4));
            for (int change = 0; change < 6; ++change)
                bytes[random.bounded(bytes.size())] = static_cast<char>(random.bounded(256));
            refusalOf([&] {
                State state = finished(scenes::worldFromFile(
                    writeFile(m_folder.filePath("bad.wad"), bytes),
                    {.with = writeFile(m_folder.filePath("game.wad"), wadOf(picturesForTwoRooms()))}));
                state.size = {32, 20};
                QCOMPARE(std::ranges::count(replay(state).view.frame.values, undrawn), 0);
                ++drawn;
            });
        }
        QVERIFY(drawn > 100);
    }

    void sampleLevelsAreDrawnWhole() {
        if (sample("wad/map01-znod.wad").isEmpty())
            QSKIP("There are no sample files.");
        for (const char* name : {"freedoom-map01", "hexen-physics", "hexen-playermovement", "map01-nonodes",
                                 "map01-znod", "udmf-nonodes-jst1door"}) {
            const View view = replay(finished(scenes::worldFromFile(sample(QString("wad/%1.wad").arg(name))))).view;
            QCOMPARE(view.counted("pixelsWritten") - view.counted("paintedOver"), 64'000);
        }
    }

private:
    std::shared_ptr<const World> open(const Lumps& lumps, const formats::Choice& choice = {}) {
        return scenes::worldFromFile(writeFile(m_folder.filePath("level.wad"), wadOf(lumps)), choice);
    }

    QTemporaryDir m_folder;
};

SIGHTLINE_SUITE(WadTest)
#include "wad_test.moc"
