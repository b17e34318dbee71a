// A talk as one HTML file: the page in web/, and the talk as JSON within it.
#include "app/export/figure.h"
#include "app/export/talk_export.h"
#include "chapters/diagram/diagram_painter.h"
#include "chapters/diagram/summary.h"
#include "chapters/lesson/replayer.h"

#include <QBuffer>
#include <QCryptographicHash>
#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QPainter>

#include <set>

namespace sightline {
namespace {

constexpr int viewsPerStop = 12;

QString resource(const QString& name) {
    QFile file(":/export/web/" + name);
    return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
}

class PageData {
public:
    PageData(Language language, Progress& progress)
        : m_look{.language = language, .scale = 1.25}, m_progress(progress) {}

    QJsonObject of(const Text& title, const QList<Slide>& slides) {
        QJsonArray stops;
        for (const Slide& slide : slides) {
            m_progress.report(sizeOf(stops), sizeOf(slides));
            QJsonObject stop = slide.isExercise() ? exerciseOf(slide.task.variant(slide.variant)) : viewsOf(slide);
            stop["title"] = say(slide.title);
            stop["note"] = slide.note;
            stops.append(stop);
        }
        QJsonObject colours;
        for (const QString role : {"current", "done", "pending", "rejected", "light"})
            colours[role] = m_look.palette->colourOf(role).name();
        // Keys the answers that a browser remembers.
        const QByteArray fingerprint =
            QCryptographicHash::hash(QJsonDocument(stops).toJson(), QCryptographicHash::Sha256).toHex();
        return {{"colours", colours},  {"fingerprint", QString(fingerprint.left(16))},
                {"title", say(title)}, {"language", codeOf(m_look.language)},
                {"stops", stops},      {"pictures", QJsonArray::fromStringList(m_pictures)},
                {"words", words()}};
    }

private:
    QString say(const Text& text) const { return text.in(m_look.language); }

    QJsonArray spansOf(const Text& text) const {
        QJsonArray spans;
        for (const Text::Span& span : text.spansIn(m_look.language))
            spans.append(QJsonArray{span.text, span.role});
        return spans;
    }

    /// Returns its place among the pictures, of which each is held once.
    int picture(QSize size, const std::function<void(QPainter&, const QRectF&)>& paint) {
        QImage image(size, QImage::Format_RGB32);
        image.fill(m_look.palette->card);
        QPainter painter(&image);
        paint(painter, image.rect());
        painter.end();
        QBuffer png;
        image.save(&png, "png");
        const QString address = "data:image/png;base64," + QString::fromLatin1(png.data().toBase64());
        if (!m_pictures.contains(address))
            m_pictures.append(address);
        return static_cast<int>(m_pictures.indexOf(address));
    }

    QJsonObject viewOf(const Shown& shown) {
        const View& view = shown.view;
        QJsonArray counters;
        for (const Counter& counter : view.shownCounters())
            counters.append(QJsonArray{say(counter.text()), say(counter.label), say(counter.detail)});
        const QSize imageSize = QSize(view.frame.size.width, view.imageSize().height)
                                    .scaled(640, 640, Qt::KeepAspectRatio)
                                    .expandedTo({1, 1});
        return {{"label", say(shown.outline.labelOf(shown.state.position.step))},
                {"caption", spansOf(view.caption)},
                {"counters", counters},
                {"summary", say(summaryOf(view.diagram, shown.state.camera))},
                {"diagram", picture({640, 560},
                                    [&](QPainter& painter, const QRectF& area) {
                                        paintDiagram(painter, view.diagram, shown.state.camera, area, m_look);
                                    })},
                {"image", picture(imageSize, [&](QPainter& painter, const QRectF& area) {
                     paintImage(painter, view, area, m_look);
                 })}};
    }

    /// The stop's own view, among evenly spread steps.
    QJsonObject viewsOf(const Slide& slide) {
        const Shown own = m_replayer.show(slide.state, m_progress);
        const std::int64_t lastStep = own.outline.steps();
        std::set<std::pair<int, int>> positions;
        for (int sample = 0; sample <= viewsPerStop; ++sample)
            positions.emplace(lastStep * sample / viewsPerStop, Position::last);
        const std::pair ownPosition(own.state.position.step,
                                    own.view.substeps.areComplete() ? Position::last : own.state.position.substep);
        const auto start = positions.insert(ownPosition).first;

        QJsonArray views;
        State state = slide.state;
        for (const auto& [step, substep] : positions) {
            m_progress.throwIfCancelled();
            state.position = {step, substep};
            Progress ofThisStep;
            views.append(viewOf(m_replayer.show(state, ofThisStep)));
        }
        return {{"views", views}, {"start", static_cast<int>(std::distance(positions.begin(), start))}};
    }

    QJsonObject blankOf(const Blank& blank) const {
        QJsonArray mistakes;
        for (const Blank::Mistake& mistake : blank.mistakes)
            mistakes.append(QJsonObject{{"value", blank.shown(mistake.value)}, {"feedback", say(mistake.feedback)}});
        return {{"label", say(blank.label)},
                {"unit", say(blank.unit)},
                {"value", blank.shown(blank.value)},
                {"tolerance", blank.tolerance()},
                {"mistakes", mistakes}};
    }

    QJsonObject exerciseOf(const Question& question) {
        constexpr std::array kinds{"number", "choice", "choice", "order", "set", "open"};
        QJsonArray blanks;
        QJsonArray items;
        QJsonArray right;
        for (const Blank& blank : question.blanks)
            blanks.append(blankOf(blank));
        for (const Item& item : question.items)
            items.append(QJsonObject{{"label", say(item.label)}, {"feedback", say(item.feedback)}});
        for (const int item : question.right)
            right.append(item);
        QJsonObject json{{"kind", kinds[static_cast<int>(question.kind)]},
                         {"prompt", spansOf(question.prompt.then(question.instruction()))},
                         {"hint", say(question.hint)},
                         {"answer", say(question.answer())},
                         {"solution", say(question.solution)},
                         {"blanks", blanks},
                         {"items", items},
                         {"right", right}};
        if (question.figure != Question::Figure::Nothing) {
            json["figure"] =
                picture((figureSizeOf(question) * 1.6).toSize(), [&](QPainter& painter, const QRectF& area) {
                    paintFigure(painter, question, area, false, m_look);
                });
            json["summary"] = say(summaryOf(question.viewWith({}, false).diagram, question.showMe.camera));
        }
        return json;
    }

    QJsonObject words() const {
        return {{"back", say(phrase("web", "Back"))},
                {"next", say(phrase("web", "Next"))},
                {"step", say(phrase("web", "Step"))},
                {"image", say(phrase("web", "What you see"))},
                {"check", say(phrase("web", "Check"))},
                {"hint", say(phrase("web", "Hint"))},
                {"solution", say(phrase("web", "Solution"))},
                {"answer", say(phrase("web", "Answer"))},
                {"right", say(phrase("web", "Solved!"))},
                {"wrong", say(phrase("web", "Not yet."))},
                {"unfinished", say(phrase("web", "Finish your answer first."))},
                {"readAs", say(phrase("web", "Read as"))},
                {"noNumber", say(phrase("web", "That is not a number yet."))},
                {"inOrder", say(phrase("web", "Tap them in that order. A second tap takes one back."))},
                {"results", say(phrase("web", "Result sheet"))},
                {"name", say(phrase("web", "Name"))},
                {"exercise", say(phrase("web", "Exercise"))},
                {"tries", say(phrase("web", "Tries"))},
                {"result", say(phrase("web", "Result"))},
                {"shown", say(phrase("web", "solution shown"))},
                {"unsolved", say(phrase("web", "not solved"))},
                {"unmarked", say(phrase("web", "for the teacher to mark"))},
                {"print", say(phrase("web", "Print"))},
                {"clear", say(phrase("web", "Delete my answers"))}};
    }

    Look m_look;
    Progress& m_progress;
    Replayer m_replayer;
    QStringList m_pictures;
};

} // namespace

bool writeWebPage(QIODevice& file, const Text& title, const QList<Slide>& slides, Language language,
                  Progress& progress) {
    // With no "<" in it, nothing that users have typed can end the script element that holds the data.
    const QByteArray data = QJsonDocument(PageData(language, progress).of(title, slides))
                                .toJson(QJsonDocument::Compact)
                                .replace("<", "\\u003c");
    const QString script = resource("numbers.js") + resource("exercise.js") + resource("page.js");
    return file.write(resource("page.html")
                          .arg(codeOf(language), resource("page.css"), QString::fromUtf8(data), script)
                          .toUtf8()) > 0;
}

} // namespace sightline
