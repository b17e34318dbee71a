#include "app/window/classroom/view_exporter.h"

#include "app/export/picture_file.h"
#include "chapters/exercise/question.h"
#include "words/typed_number.h"

#include <QClipboard>
#include <QGuiApplication>

namespace sightline {

ViewExporter::ViewExporter(Session& session, Prompter& prompter, Errands& errands)
    : m_session(session), m_prompter(prompter), m_errands(errands) {}

void ViewExporter::setPercent(int wanted) {
    m_percent = std::clamp(wanted, qRound(100 * Sheet::smallestScale), qRound(100 * Sheet::largestScale));
    emit changed();
}

void ViewExporter::enterPercent(const QString& typed) {
    if (const std::optional<double> number = readTypedNumber(typed, m_session.display().look.language, {"%"}))
        setPercent(qRound(std::clamp(*number, 0.0, 1e6)));
}

Sheet ViewExporter::sheet() const {
    return {static_cast<Sheet::Part>(m_part), m_session.display().look, m_percent / 100.0,
            m_session.display().viewport};
}

QString ViewExporter::pixels() const {
    const QSize size = m_session.shown() != nullptr ? sheet().pixelsFor(*m_session.shown()) : QSize();
    return QString("%1 × %2").arg(size.width()).arg(size.height());
}

std::shared_ptr<const Shown> ViewExporter::shown() const {
    const Page& page = m_session.page();
    if (!page.request.posed.question)
        return page.shown;
    Shown posed = *page.shown;
    posed.view.caption = page.request.posed.question->prompt;
    return std::make_shared<const Shown>(std::move(posed));
}

void ViewExporter::copy() {
    if (!shown())
        return;
    m_errands.run(phrase("app", "Saving…"),
                  [this, sheet = sheet(), shown = shown()](const Progress&) -> Errands::Ending {
                      return [this, image = sheet.imageOf(*shown)] {
                          QGuiApplication::clipboard()->setImage(image);
                          m_session.inform(phrase("export", "The picture is on the clipboard."));
                      };
                  });
}

void ViewExporter::save(const QString& ending) {
    if (!shown())
        return;
    const Prompter::FileKind kind{phrase("export", "Save the picture"), ending.toUpper(), {ending}};
    m_prompter.askToSave(kind, QString(shown()->state.lesson->id).replace('/', '-'),
                         [this, sheet = sheet(), shown = shown()](const QString& path) {
                             m_errands.save(path, [path, sheet, shown](Progress& progress) {
                                 Replayer replayer;
                                 PictureFile(path).write(sheet, *shown, replayer, progress);
                             });
                         });
}

} // namespace sightline
