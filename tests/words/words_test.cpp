#include "chapters/diagram/palette.h"
#include "chapters/lesson/lesson_text.h"
#include "tests/support/suite.h"

#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QXmlStreamReader>

using namespace sightline;

namespace {

struct Message {
    QString source;
    QStringList translations;
    bool isFinished = true;
};

QList<Message> messagesIn(const QString& path) {
    QList<Message> messages;
    for (QXmlStreamReader xml(test::readFile(path)); !xml.atEnd();) {
        xml.readNext();
        if (xml.isStartElement() && xml.name() == u"source")
            messages.append({xml.readElementText()});
        else if (xml.isStartElement() && xml.name() == u"translation")
            messages.last().isFinished = !xml.attributes().hasAttribute("type");
        else if (xml.isCharacters() && !xml.isWhitespace() && !messages.isEmpty())
            messages.last().translations.append(xml.text().toString());
        else if (xml.isStartElement() && xml.name() == u"name")
            xml.skipCurrentElement();
    }
    return messages;
}

QSet<QString> placeholdersIn(const QString& text) {
    QSet<QString> found;
    for (const QRegularExpressionMatch& match : QRegularExpression(R"(%\d|\]\(\w+\))").globalMatch(text))
        found.insert(match.captured());
    return found;
}

} // namespace

class WordsTest : public QObject {
    Q_OBJECT

private slots:
    void numbersFollowTheLanguage() {
        QCOMPARE(Text::number(-64000.25, 2).in(Language::English), "−64,000.25");
        QCOMPARE(Text::number(-64000.25, 2).in(Language::German), "−64.000,25");
        QCOMPARE(Text::number(-0.001, 1).in(Language::German), "0,0");
    }

    void pluralsFollowTheFirstArgument() {
        const Text rays = plural("raytracing", "%1 ray(s)");
        QCOMPARE(rays.with(1).in(Language::English), "1 ray");
        QCOMPARE(rays.with(1200).in(Language::German), "1.200 Strahlen");
    }

    void argumentsStayText() {
        const QString name = "<b>[x](current) %2 *y*";
        QCOMPARE(htmlOf(pattern("%1 %2").with(name, 5), {}), name.toHtmlEscaped() + " 5");
        QCOMPARE(parseLessonText("{name}", {{"name", name}}, {}).paragraphs.at(0).html, name.toHtmlEscaped());
    }

    /// Collects the texts afresh, so that one that was never put into the catalogues is noticed too.
    void cataloguesAreComplete() {
        const QTemporaryDir folder;
        const QStringList names{"sightline_de.ts", "sightline_en.ts"};
        for (const QString& name : names)
            QVERIFY(QFile::copy(SOURCE_FOLDER "/translations/" + name, folder.filePath(name)));
        QCOMPARE(QProcess::execute(CMAKE_PATH, {"-DLUPDATE=" LUPDATE_PATH, "-DOUT=" + folder.path(), "-P",
                                                SOURCE_FOLDER "/cmake/UpdateTranslations.cmake"}),
                 0);
        for (const QString& name : names) {
            const QList<Message> messages = messagesIn(folder.filePath(name));
            QVERIFY(messages.size() > 10);
            for (const Message& message : messages) {
                QVERIFY2(message.isFinished && !message.translations.isEmpty(),
                         qPrintable(name + " lacks: " + message.source));
                for (const QString& translation : message.translations)
                    QVERIFY2(placeholdersIn(translation) == placeholdersIn(message.source), qPrintable(translation));
            }
        }
    }
};

SIGHTLINE_SUITE(WordsTest)
#include "words_test.moc"
