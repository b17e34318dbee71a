#include "renderers/formats/scene_file.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QStringEncoder>
#include <QTemporaryDir>

using namespace sightline;
using namespace sightline::test;

namespace {

formats::GridFile gridIn(const formats::SceneFile& file) { return std::get<formats::GridFile>(file.content); }

/// Rows from north to south, with a slash after each.
QString digitsOf(const formats::SceneFile& file) {
    const Buffer<Grid::Kind> cells = gridIn(file).cells;
    QString digits;
    for (int y = cells.size.height - 1; y >= 0; --y) {
        for (int x = 0; x < cells.size.width; ++x)
            digits += QString::number(cells[{x, y}]);
        digits += '/';
    }
    return digits;
}

} // namespace

class GridTest : public QObject {
    Q_OBJECT

private slots:
    void spellings_data() {
        QTest::addColumn<QByteArray>("bytes");
        const auto add = [](const char* name, const QByteArray& bytes) { QTest::newRow(name) << bytes; };
        const QByteArray plain = "#####\n#..##\n#...#\n#####\n";
        add("signs", plain);
        add("digits", "11111\n10011\n10001\n11111");
        add("blanks", "#####\n#  ##\n#   #\n#####");
        add("letters", "XXXXX\nX..XX\nX...X\nXXXXX");
        add("blocks", "█████\n█░░██\n█░░░█\n█████");
        add("Windows", "\xEF\xBB\xBF" + QByteArray(plain).replace("\n", "\r\n"));
        add("old Mac", QByteArray(plain).replace('\n', '\r'));
        add("UTF-16", QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(QString(plain)));
        add("title", "My level 2\n==========\n\n" + plain + "\nby class 9b\n");
        add("indented", "  #####  \n  #..##\n  #...# \n  #####\n\n");
        add("spread", "# # # # #\n# . . # #\n# . . . #\n# # # # #");
        add("commas", "1,1,1,1,1\n1,0,0,1,1\n1,0,0,0,1\n1,1,1,1,1");
        add("semicolons", "Karte;;;;\n#;#;#;#;#\n#;;;#;#\n#;;;;#\n#;#;#;#;#\n;;;;\n");
        add("tabs", "1\t1\t1\t1\t1\n1\t\t\t1\t1\n1\t\t\t\t1\n1\t1\t1\t1\t1");
        add("quoted", "\"1\",\"1\",\"1\",\"1\",\"1\"\n\"1\",\"0\",\"0\",\"1\",\"1\"\n\"1\",\"0\",\"0\",\"0\","
                      "\"1\"\n\"1\",\"1\",\"1\",\"1\",\"1\"");
        add("data frame", ",0,1,2,3,4\n0,1,1,1,1,1\n1,1,0,0,1,1\n2,1,0,0,0,1\n3,1,1,1,1,1");
        add("Python strings", "# \"#\" is a wall, \"..\" two floors\nMAP = [\n  \"#####\",  # north \"####\"\n  "
                              "'#..##',\n  \"#...#\",\n  \"#####\",\n]\nprint(\"#####\")\n");
        add("Python lists",
            "world = [[1,1,1,1,1],\n [1,0,0,1,1], # [1,1,1,1,1]\n [1,0,0,0,1],\n [1,1,1,1,1]]\nstart = [1, 1]\n");
        add("Python text", "MAP = \"\"\"\n" + plain + "\"\"\"\n");
        add("C", "#include <stdio.h>\n/* 1 = '#' */\nint map[4][5] = {\n {1,1,1,1,1}, // {0,0}\n {1,0,0,1,1},\n "
                 "{1,0,0,0,1},\n {1,1,1,1,1}\n};\nint x[2] = {1, 1};\n");
        add("from a chat",
            "Here is your map:\n```python\nm = [[1,1,1,1,1],\n[1,0,0,1,1],\n[1,0,0,0,1],\n[1,1,1,1,1]]\n```\nEnjoy!");
        add("flat C", "int map[] = {\n1,1,1,1,1,\n1,0,0,1,1,\n1,0,0,0,1,\n1,1,1,1,1,\n};");
        add("cub", "NO ./north.xpm\nF 220,100,0\nC 225,30,0\n\n11111\n10011\n10N01\n11111\n");
    }

    void spellings() {
        QFETCH(const QByteArray, bytes);
        QCOMPARE(digitsOf(formats::readSceneFile(writeFile(m_folder.filePath("map"), bytes))),
                 "11111/10011/10001/11111/");
    }

    void cubHasStartAndColours() {
        const formats::GridFile file = gridIn(formats::readPastedText("F 220,100,0\n\n1111\n10W1\n1001\n1111"));
        QVERIFY(file.start == Cell(2, 2));
        QCOMPARE(file.startYaw, 180);
        QVERIFY(file.floor == rgb(0xDC6400));
    }

    void repairsAreNamed() {
        const formats::SceneFile file = formats::readPastedText("#####\n#..\n#.2.#\n#####");
        QCOMPARE(digitsOf(file), "11111/10011/10201/11111/");
        QVERIFY(file.notes.value(0).in(Language::English).contains("line 2"));
    }

    void refusals_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("cause");
        QTest::newRow("empty") << QByteArray(" \n") << "empty";
        QTest::newRow("prose") << QByteArray("Dear class,\nplease bring a map.\n") << "no model and no map";
        QTest::newRow("binary") << QByteArray("\x89PNG\0\0\1", 7) << "not a grid map";
        QTest::newRow("solid") << QByteArray("###\n###") << "no free cell";
        QTest::newRow("too wide") << ("#.\n" + QByteArray(1025, '#')) << "Line 2";
        QTest::newRow("too long") << QByteArray("#.#\n").repeated(1025) << "Line 1,025";
    }

    void refusals() {
        QFETCH(const QByteArray, bytes);
        QFETCH(const QString, cause);
        const QString reason =
            refusalOf([&] { formats::readSceneFile(writeFile(m_folder.filePath("level.txt"), bytes)); });
        QVERIFY2(reason.contains("level.txt") && reason.contains(cause), qPrintable(reason));
    }

    void realMapsOpenWhereOneCanStand() {
        if (sample("grid").isEmpty())
            QSKIP("SIGHTLINE_SAMPLES names no folder with grid maps.");
        for (const QFileInfo& entry : QDir(sample("grid")).entryInfoList(QDir::Files)) {
            const formats::GridFile file = gridIn(formats::readSceneFile(entry.filePath()));
            QCOMPARE((file.cells[{file.start.x, file.start.y}]), 0);
        }
    }

private:
    QTemporaryDir m_folder;
};

SIGHTLINE_SUITE(GridTest)
#include "grid_test.moc"
