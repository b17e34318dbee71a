#include "renderers/formats/scene_file.h"
#include "tests/support/suite.h"

#include <QImage>
#include <QTemporaryDir>

using namespace sightline;
using namespace sightline::test;

namespace {

constexpr const char* square = "v 0 0 0\nv 1.5 0 0\nv 1.5 2 -3\nv 0 2 -3\n";

QByteArray gltfWith(const QByteArray& buffer) {
    return R"({"asset": {"version": "2.0"}, "scene": 0, "scenes": [{"nodes": [0]}],
        "nodes": [{"translation": [10, 0, 0], "children": [1]}, {"scale": [2, 2, 2], "mesh": 0}],
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}],
        "accessors": [{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3"}],
        "bufferViews": [{"buffer": 0, "byteLength": 36}], "buffers": [{"byteLength": 36, "uri": ")" +
           buffer + R"("}]})";
}

QByteArray triangleBytes() {
    constexpr std::array<float, 9> corners{0, 0, 0, 1, 0, 0, 0, 1, -2};
    return {reinterpret_cast<const char*>(corners.data()), sizeof corners};
}

} // namespace

class ModelTest : public QObject {
    Q_OBJECT

private slots:
    void spellings_data() {
        QTest::addColumn<QByteArray>("bytes");
        const QByteArray plain = square + QByteArray("f 1 2 3 4\n");
        QTest::newRow("plain") << plain;
        QTest::newRow("Windows") << "\xEF\xBB\xBF" + QByteArray(plain).replace("\n", "\r\n");
        QTest::newRow("indented") << "  " + QByteArray(plain).replace("\n", " # note\n\t");
        QTest::newRow("decimal commas") << QByteArray(plain).replace('.', ',');
        QTest::newRow("from the end") << square + QByteArray("f -4 -3 -2 -1");
        QTest::newRow("continued") << square + QByteArray("f 1 2 \\\n 3 4");
        QTest::newRow("missing normals") << square + QByteArray("f 1//1 2//1 3//1 4//1");
        QTest::newRow("one bad face") << plain + "f 1 2 99\n";
        QTest::newRow("not a number") << plain + "v nan 0 0\nf 1 2 5\n";
        QTest::newRow("missing materials") << "mtllib gone.mtl\nusemtl stone\n" + plain;
    }

    void spellings() {
        QFETCH(const QByteArray, bytes);
        const Mesh mesh = meshIn(bytes);
        QCOMPARE(mesh.triangleCount(), 2);
        QVERIFY(mesh.bounds().low == Vec3(0) && mesh.bounds().high == Vec3(1.5, 3, 2)); // y-up became z-up.
    }

    void textureIsFoundAndUpright() {
        QImage image(2, 2, QImage::Format_RGB32);
        image.fill(Qt::blue);
        image.setPixelColor(0, 0, Qt::red);
        QVERIFY(image.save(m_folder.filePath("my wall.png")));
        writeFile(m_folder.filePath("walls.mtl"),
                  "newmtl brick\n\tKd 1 1 1\n\tmap_Kd -s 1 1 1 C:\\Users\\me\\My Wall.PNG\n");
        const Mesh mesh = meshIn(
            "mtllib walls.mtl\nusemtl brick\nv 0 0 0\nv 1 0 0\nv 0 1 0\nvt 0 0\nvt 1 0\nvt 0 1\nf 1/1 2/2 3/3\n");
        const auto colourAt = [&](Vec3 point) {
            return mesh.materialOf(mesh.polygons[0]).colourAt(mesh.polygons[0].textureAxes.at(point), 0);
        };
        QCOMPARE(colourAt({0.1, 0, 0.8}), rgb(0xFF0000));
        QCOMPARE(colourAt({0.1, 0, 0.1}), rgb(0x0000FF));
    }

    void gltfNodesPlaceTheirMeshes() {
        writeFile(m_folder.filePath("corners.bin"), triangleBytes());
        for (const QByteArray& buffer : {QByteArray("corners.bin"), QByteArray("data:application/octet-stream;base64," +
                                                                               triangleBytes().toBase64())}) {
            const Box bounds = meshIn(gltfWith(buffer)).bounds();
            QVERIFY(bounds.low == Vec3(10, 0, 0) && bounds.high == Vec3(12, 4, 2));
        }
    }

    void refusals_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("cause");
        QTest::newRow("only points") << QByteArray(square) << "no faces";
        QTest::newRow("only a bad face") << square + QByteArray("f 1 2 9") << "line 5";
        QTest::newRow("cut off") << gltfWith("corners.bin").left(120) << "Line 2";
        QTest::newRow("buffer missing") << gltfWith("gone.bin") << "gone.bin";
        QTest::newRow("stub") << QByteArray("glTF\2") << "cut off";
    }

    void refusals() {
        QFETCH(const QByteArray, bytes);
        QFETCH(const QString, cause);
        const QString reason = refusalOf([&] { meshIn(bytes); });
        QVERIFY2(reason.contains(cause), qPrintable(reason));
    }

    void realModelHasAllItsFaces() {
        const QString path = sample("obj/spot_triangulated.obj");
        if (path.isEmpty())
            QSKIP("SIGHTLINE_SAMPLES names no folder with this model.");
        QCOMPARE(std::get<Mesh>(formats::readSceneFile(path).content).triangleCount(), readFile(path).count("\nf "));
    }

private:
    Mesh meshIn(const QByteArray& bytes) const {
        return std::get<Mesh>(formats::readSceneFile(writeFile(m_folder.filePath("model"), bytes)).content);
    }

    QTemporaryDir m_folder;
};

SIGHTLINE_SUITE(ModelTest)
#include "model_test.moc"
