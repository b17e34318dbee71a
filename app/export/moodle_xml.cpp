#include "app/export/moodle_xml.h"

#include "app/export/figure.h"
#include "chapters/catalogue.h"
#include "chapters/exercise/workshop.h"

#include <QBuffer>
#include <QLocale>
#include <QPainter>
#include <QRegularExpression>
#include <QXmlStreamWriter>

namespace sightline {
namespace {

using Kind = Question::Kind;

QString plainNumber(double value) { return QString::number(value, 'f', QLocale::FloatingPointShortest); }

/// Moodle allows only certain fractions. A hundred divided by one to ten, to five decimals, are among them.
QString shareOf(qsizetype count) { return plainNumber(rounded(100.0 / static_cast<double>(count), 5)); }

const char* typeOf(const Question& question) {
    switch (question.kind) {
    case Kind::Number: return question.blanks.size() == 1 ? "numerical" : "cloze";
    case Kind::Order: return "shortanswer";
    case Kind::Open: return "essay";
    default: return "multichoice";
    }
}

class QuizWriter {
public:
    QuizWriter(QXmlStreamWriter& xml, Language language) : m_xml(xml), m_look{.language = language} {}

    void writeCategory(const Task& task) {
        QStringList path{"$course$", "top", "Sightline"};
        for (const Text& name : {chapterOf(*task.lesson).name, task.lesson->tab, task.exercise->title})
            path.append(plain(name).replace('/', "//"));
        m_xml.writeStartElement("question");
        m_xml.writeAttribute("type", "category");
        writePlain("category", path.join('/'));
        m_xml.writeEndElement();
    }

    void writeQuestion(const Task& task, int variant, const Question& question) {
        m_xml.writeStartElement("question");
        m_xml.writeAttribute("type", typeOf(question));
        writePlain("name", plain(pattern("%1 (%2)").with(task.exercise->title, letterOf(variant))));
        const bool hasFigure = question.figure != Question::Figure::Nothing;
        writeHtml("questiontext", textOf(question), hasFigure ? pictureOf(question, false) : QByteArray());
        writeHtml("generalfeedback",
                  (question.kind == Kind::Open ? "" : "<p><b>" + html(question.answer()) + "</b></p>") +
                      paragraph(question.solution),
                  question.hasTargets() ? pictureOf(question, true) : QByteArray());
        if (question.kind == Kind::Open)
            writeEssay(question);
        else if (question.kind == Kind::Order)
            writeOrder(question);
        else if (question.hasItems())
            writeChoices(question);
        else if (question.blanks.size() == 1)
            writeNumber(question.blanks.front());
        if (question.kind != Kind::Open)
            writeHtml("hint", paragraph(question.hint));
        m_xml.writeEndElement();
    }

private:
    QString plain(const Text& text) const { return text.in(m_look.language); }
    QString html(const Text& text) const { return htmlOf(text, m_look); }
    QString paragraph(const Text& text) const { return text.isEmpty() ? QString() : "<p>" + html(text) + "</p>"; }

    QByteArray pictureOf(const Question& question, bool showsSolution) const {
        constexpr double scale = 1.5;
        QImage image((figureSizeOf(question) * scale).toSize(), QImage::Format_RGB32);
        image.fill(m_look.palette->card);
        QPainter painter(&image);
        paintFigure(painter, question, image.rect(), showsSolution, {m_look.palette, m_look.language, 1.2});
        painter.end();
        QBuffer png;
        image.save(&png, "png");
        return png.data();
    }

    QString textOf(const Question& question) const {
        Text how = question.instruction();
        // Moodle takes both a point and a comma for the decimal sign, and so reads 64.000 and 64,000 as 64.
        if (question.kind == Kind::Number)
            how = how.then(phrase("worksheet", "Write only the number, with no comma between the thousands."));
        if (question.kind == Kind::Order)
            how = phrase("worksheet", "Write the letters one after the other, with nothing else.");
        QString text = paragraph(question.prompt) + paragraph(how);
        for (const Blank& blank : question.blanks)
            if (question.blanks.size() > 1)
                text += "<p>" + html(blank.label) + ": " + embedded(blank) + ' ' + html(blank.unit) + "</p>";
        return text;
    }

    /// A field within the text, as in {1:NUMERICAL:=500:0~%0%499:0#Why not}.
    QString embedded(const Blank& blank) const {
        static const QRegularExpression special("([}#~/\\\\])");
        const auto range = [&](double value) {
            return plainNumber(blank.shown(value)) + ':' + plainNumber(blank.tolerance());
        };
        QString field = "{1:NUMERICAL:=" + range(blank.value);
        for (const Blank::Mistake& mistake : blank.mistakes)
            field +=
                "~%0%" + range(mistake.value) + '#' + plain(mistake.feedback).toHtmlEscaped().replace(special, "\\\\1");
        return field + '}';
    }

    void writePlain(const QString& element, const QString& text) {
        m_xml.writeStartElement(element);
        m_xml.writeTextElement("text", text);
        m_xml.writeEndElement();
    }

    void writeHtml(const QString& element, const QString& text, const QByteArray& png = {}) {
        const QString name = element + ".png";
        const QString image = QString("<p><img src=\"@@PLUGINFILE@@/%1\" alt=\"%2\"></p>")
                                  .arg(name, plain(phrase("worksheet", "The scene from above")));
        m_xml.writeStartElement(element);
        m_xml.writeAttribute("format", "html");
        m_xml.writeTextElement("text", png.isEmpty() ? text : text + image);
        if (!png.isEmpty()) {
            m_xml.writeStartElement("file");
            m_xml.writeAttribute("name", name);
            m_xml.writeAttribute("path", "/");
            m_xml.writeAttribute("encoding", "base64");
            m_xml.writeCharacters(png.toBase64());
            m_xml.writeEndElement();
        }
        m_xml.writeEndElement();
    }

    void writeAnswer(const QString& fraction, const QString& text, const Text& feedback,
                     std::optional<double> tolerance = {}) {
        m_xml.writeStartElement("answer");
        m_xml.writeAttribute("fraction", fraction);
        m_xml.writeTextElement("text", text);
        writeHtml("feedback", paragraph(feedback));
        if (tolerance)
            m_xml.writeTextElement("tolerance", plainNumber(*tolerance));
        m_xml.writeEndElement();
    }

    void writeNumber(const Blank& blank) {
        writeAnswer("100", plainNumber(blank.shown(blank.value)), {}, blank.tolerance());
        for (const Blank::Mistake& mistake : blank.mistakes)
            writeAnswer("0", plainNumber(blank.shown(mistake.value)), mistake.feedback, blank.tolerance());
    }

    /// In a set, the wrong ticks cost as much as the right ones gain, so ticking everything earns nothing.
    void writeChoices(const Question& question) {
        const bool isSet = question.kind == Kind::Set;
        m_xml.writeTextElement("single", isSet ? "false" : "true");
        m_xml.writeTextElement("shuffleanswers", "0");
        m_xml.writeTextElement("answernumbering", "none");
        for (int item = 0; item < sizeOf(question.items); ++item) {
            if (question.right.contains(item))
                writeAnswer(shareOf(question.right.size()), html(question.items[item].label), {});
            else
                writeAnswer(isSet ? '-' + shareOf(sizeOf(question.items) - question.right.size()) : "0",
                            html(question.items[item].label), question.items[item].feedback);
        }
    }

    void writeOrder(const Question& question) {
        m_xml.writeTextElement("usecase", "0");
        const auto writeSpellings = [&](const QString& fraction, const QList<int>& order, const Text& feedback) {
            QStringList letters;
            for (const int item : order)
                letters.append(plain(question.items[item].label));
            for (const char* glue : {"", " ", ",", ", ", "-"})
                writeAnswer(fraction, letters.join(glue), feedback);
        };
        writeSpellings("100", question.right, {});
        for (const Question::WrongOrder& wrong : question.wrongOrders)
            writeSpellings("0", wrong.order, wrong.feedback);
    }

    void writeEssay(const Question& question) {
        m_xml.writeTextElement("responseformat", "plain");
        m_xml.writeTextElement("responserequired", "1");
        m_xml.writeTextElement("responsefieldlines", "10");
        m_xml.writeTextElement("attachments", "0");
        writeHtml("graderinfo", paragraph(question.solution));
    }

    QXmlStreamWriter& m_xml;
    Look m_look;
};

} // namespace

bool writeMoodleXml(QIODevice& file, const Worksheet& worksheet, Progress& progress) {
    QXmlStreamWriter xml(&file);
    xml.setAutoFormatting(true);
    xml.writeStartDocument();
    xml.writeStartElement("quiz");
    QuizWriter quiz(xml, worksheet.plan.language);
    const QList<Task>& tasks = worksheet.plan.tasks;
    for (int task = 0; task < tasks.size(); ++task) {
        progress.report(task, sizeOf(tasks));
        quiz.writeCategory(tasks[task]);
        for (int variant = 0; variant < worksheet.plan.variants; ++variant)
            quiz.writeQuestion(tasks[task], variant, worksheet.questions[task][variant]);
    }
    xml.writeEndDocument();
    return !xml.hasError();
}

} // namespace sightline
