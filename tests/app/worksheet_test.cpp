#include "app/export/paper.h"
#include "chapters/catalogue.h"
#include "tests/support/suite.h"

#include <QDomDocument>
#include <QPainter>
#include <QRegularExpression>
#include <QTemporaryDir>

using namespace sightline;
using namespace sightline::test;

namespace {

QList<QDomElement> childrenOf(const QDomElement& parent, const QString& name) {
    QList<QDomElement> children;
    for (QDomElement child = parent.firstChildElement(name); !child.isNull(); child = child.nextSiblingElement(name))
        children.append(child);
    return children;
}

QString textIn(const QDomElement& parent, const QString& name) {
    return parent.firstChildElement(name).firstChildElement("text").text();
}

} // namespace

class WorksheetTest : public QObject {
    Q_OBJECT

private slots:
    void moodleFileFollowsTheFormat() {
        const QStringList fractions{"100",      "50",   "33.33333", "25", "20", "16.66667",
                                    "14.28571", "12.5", "11.11111", "10", "0"};
        const QList<QDomElement> entries = quizOf({allTasks(), 5, 3, false, Language::German});
        QCOMPARE(entries.size(), 4 * allTasks().size());
        for (int entry = 0; entry < entries.size(); ++entry) {
            const QDomElement& question = entries[entry];
            const QString type = question.attribute("type");
            QCOMPARE(type == "category", entry % 4 == 0);
            if (type == "category")
                continue;
            const QString text = textIn(question, "questiontext");
            QVERIFY(!textIn(question, "name").isEmpty() && !text.isEmpty() &&
                    !textIn(question, "generalfeedback").isEmpty());
            QCOMPARE(text.contains("ohne Tausenderpunkt"), type == "numerical" || type == "cloze");
            const QDomElement file = question.firstChildElement("questiontext").firstChildElement("file");
            QCOMPARE(text.contains("@@PLUGINFILE@@/" + file.attribute("name")),
                     !QImage::fromData(QByteArray::fromBase64(file.text().toLatin1())).isNull());

            double gained = 0;
            for (const QDomElement& answer : childrenOf(question, "answer")) {
                QVERIFY(fractions.contains(answer.attribute("fraction").remove('-')));
                gained += std::max(0.0, answer.attribute("fraction").toDouble());
            }
            QVERIFY(type == "essay" || type == "cloze" ||
                    (type == "shortanswer" ? gained >= 100 : isNear(gained, 100)));
        }
    }

    void moodleNumbersArePlain() {
        const QList<QDomElement> entries =
            quizOf({tasksOf(*findLesson("raytracing/rays")), 0, 1, false, Language::German});
        const auto cloze =
            std::ranges::find_if(entries, [](const QDomElement& entry) { return entry.attribute("type") == "cloze"; });
        QVERIFY(cloze != entries.end() && textIn(*cloze, "questiontext").contains("{1:NUMERICAL:=64000:0~%0%320:0#"));
    }

    void variantsDifferAndDependOnlyOnTheSeed() {
        Progress progress;
        const Worksheet all({allTasks(), 7, 4}, progress);
        for (const std::vector<Question>& variants : all.questions) {
            QSet<std::size_t> different;
            for (const Question& question : variants)
                different.insert(question.fingerprint());
            QCOMPARE(different.size(), 4);
        }
        QCOMPARE(Worksheet({{allTasks().last()}, 7, 2}, progress).questions[0][1].fingerprint(),
                 all.questions.back()[1].fingerprint());
    }

    void solutionsHavePagesOfTheirOwn() {
        Progress progress;
        const QList<Task> one{allTasks().first()};
        QCOMPARE(paperOf(Worksheet({one, 0, 3, false}, progress)).pageCount(), 3);
        QCOMPARE(paperOf(Worksheet({one, 0, 3, true}, progress)).pageCount(), 6);
        saveWorksheet({one, 0, 3, true}, m_folder.filePath("sheet.pdf"), progress);
        QCOMPARE(QString::fromLatin1(readFile(m_folder.filePath("sheet.pdf")))
                     .count(QRegularExpression(R"(/MediaBox \[0 0 595\S* 842)")),
                 6);
    }

    void nothingReachesIntoThePrintersMargin() {
        Progress progress;
        for (const Language language : allLanguages) {
            const Worksheet worksheet({allTasks(), 3, 1, true, language}, progress);
            const Paper paper = paperOf(worksheet);
            QImage blank(Paper::size.toSize(), QImage::Format_RGB32);
            blank.fill(Qt::white);
            for (int page = 0; page < paper.pageCount(); ++page) {
                QImage image = blank.copy();
                QPainter painter(&image);
                paper.paintPage(painter, page);
                QVERIFY(image != blank);
                painter.fillRect(image.rect().adjusted(55, 45, -55, -34), Qt::white);
                QVERIFY(image == blank);
            }
        }
    }

    void cancelledWorkKeepsTheOldFile() {
        Progress progress;
        progress.cancel();
        const QString path = writeFile(m_folder.filePath("kept.pdf"), "precious");
        QVERIFY_THROWS_EXCEPTION(Cancelled, saveWorksheet({allTasks()}, path, progress));
        QCOMPARE(readFile(path), "precious");
    }

private:
    QList<QDomElement> quizOf(const WorksheetPlan& plan) {
        Progress progress;
        saveWorksheet(plan, m_folder.filePath("quiz.xml"), progress);
        m_document.setContent(readFile(m_folder.filePath("quiz.xml")));
        return childrenOf(m_document.firstChildElement("quiz"), "question");
    }

    QTemporaryDir m_folder;
    QDomDocument m_document;
};

SIGHTLINE_SUITE(WorksheetTest)
#include "worksheet_test.moc"
