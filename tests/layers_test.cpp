// Link lines cannot stop an include of something that lives wholly in a header, so this does.
#include "tests/support/suite.h"

#include <QDirIterator>
#include <QRegularExpression>

using namespace sightline;

namespace {

bool mayInclude(const QString& file, const QString& header) {
    const QStringList layers{"words", "renderers", "chapters", "app"};
    const QString layer = file.section('/', 0, 0);
    const QString folder = header.section('/', 1, 1);
    if (layers.indexOf(header.section('/', 0, 0)) > layers.indexOf(layer))
        return false;
    if (layer == "renderers" && !file.startsWith("renderers/formats/"))
        return !header.startsWith('Q') && !header.startsWith("words/") && folder != "formats";
    if (layer == "chapters" && header.startsWith("chapters/") && file != "chapters/catalogue.cpp")
        return QStringList{"lesson", "exercise", "diagram", "scenes", file.section('/', 1, 1)}.contains(folder);
    return true;
}

} // namespace

class LayersTest : public QObject {
    Q_OBJECT

private slots:
    void dependenciesPointOneWay() {
        const QRegularExpression include("#include [<\"]([^>\"]+)");
        const QDir root(SOURCE_FOLDER);
        int includes = 0;
        for (const char* layer : {"words", "renderers", "chapters", "app"}) {
            for (QDirIterator files(root.filePath(layer), {"*.h", "*.cpp"}, QDir::Files, QDirIterator::Subdirectories);
                 files.hasNext();) {
                const QString file = root.relativeFilePath(files.next());
                for (const QRegularExpressionMatch& match :
                     include.globalMatch(QString(test::readFile(root.filePath(file))))) {
                    QVERIFY2(mayInclude(file, match.captured(1)), qPrintable(file + " includes " + match.captured(1)));
                    ++includes;
                }
            }
        }
        QVERIFY(includes > 100);
    }
};

SIGHTLINE_SUITE(LayersTest)
#include "layers_test.moc"
