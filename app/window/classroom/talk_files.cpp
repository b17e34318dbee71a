#include "app/window/classroom/talk_files.h"

#include "app/export/talk_export.h"

#include <QRegularExpression>

namespace sightline {
namespace {

Prompter::FileKind talkKind(const Text& title) { return {title, phrase("talk", "Talks"), {"sightline"}}; }

} // namespace

TalkFiles::TalkFiles(Session& session, Prompter& prompter, Errands& errands, Presenter& presenter, TalkEditor& editor,
                     const QString& safetyFolder)
    : m_session(session), m_prompter(prompter), m_errands(errands), m_presenter(presenter), m_editor(editor),
      m_safetyCopy(safetyFolder) {
    m_keeper.setSingleShot(true);
    m_keeper.setInterval(300);
    connect(&m_keeper, &QTimer::timeout, this, &TalkFiles::keepSafe);
    connect(&editor, &TalkEditor::changed, this, [this] {
        if (!m_editor.isUnsaved())
            m_safetyCopy.discard();
        else if (!m_keeper.isActive())
            m_keeper.start();
    });
}

void TalkFiles::keepSafe() {
    if (m_editor.isUnsaved() && !m_safetyCopy.keep(m_editor.talk(), m_path) && !std::exchange(m_hasSaidUnsafe, true))
        m_session.report(phrase("talk", "No safety copy of the talk can be kept, so save it often."));
}

void TalkFiles::rescue() {
    if (std::optional<talk::SafetyCopy::Rescued> rescued = m_safetyCopy.rescue()) {
        m_path = rescued->path;
        m_editor.load(std::move(rescued->talk), false);
        m_session.report(
            phrase("talk", "Sightline was not closed properly. Your unsaved talk is back, in the menu “Talk”."));
    }
}

void TalkFiles::askToOpen() {
    m_prompter.askToOpen(talkKind(phrase("talk", "Open a talk")), [this](const QString& path) { open(path); });
}

void TalkFiles::open(const QString& path) {
    m_errands.run(phrase("app", "Reading…"), [this, path](const Progress&) -> Action {
        return [this, path, opened = talk::readTalk(path)] {
            whenNothingIsUnsaved([this, path, opened] { take(opened, path); });
        };
    });
}

void TalkFiles::take(talk::Talk opened, const QString& path) {
    m_path = QFileInfo(path).absoluteFilePath();
    m_editor.load(std::move(opened), true);
    if (!m_editor.talk().slides().isEmpty())
        m_presenter.goTo(0);
    reportProblems();
}

void TalkFiles::reportProblems() {
    const QList<talk::Stop>& stops = m_editor.talk().stops;
    const QList<Text> problems = m_editor.talk().problems();
    Text all;
    for (const Text& problem : problems.mid(0, 3))
        all = all.then(problem);
    m_session.report(
        problems.isEmpty()
            ? all
            : all.then(phrase("talk", "All stops stay in the talk; “Edit the talk” marks those with a problem.")));
    if (const auto lacking = std::ranges::find_if(stops, &talk::Stop::lacksItsFile); lacking != stops.end())
        m_prompter.confirm(phrase("talk", "The talk needs the scene “%1”, which is missing.")
                               .with(QFileInfo(lacking->missingFile()).fileName()),
                           phrase("talk", "Find it…"),
                           [this, stop = lacking - stops.begin()] { locate(static_cast<int>(stop)); });
}

void TalkFiles::locate(int stop) {
    const QString missing = m_editor.talk().stops.at(stop).missingFile();
    const Prompter::FileKind kind{phrase("talk", "Where is “%1”?").with(QFileInfo(missing).fileName()),
                                  phrase("app", "Maps and models"),
                                  {QFileInfo(missing).suffix()}};
    m_prompter.askToOpen(kind, [this, missing](const QString& found) {
        m_errands.run(phrase("app", "Reading…"),
                      [this, missing, found, stops = m_editor.talk().stops](const Progress&) mutable -> Action {
                          talk::WorldCache worlds;
                          for (talk::Stop& each : stops) {
                              if (each.missingFile() != missing)
                                  continue;
                              each = talk::Stop(
                                  talk::withPaths(each.json(),
                                                  [&](const QString& path) { return path == missing ? found : path; }),
                                  worlds);
                              if (!each.slide())
                                  throw Refusal{each.problem()};
                          }
                          return [this, stops] {
                              m_editor.change([&](talk::Talk& talk) { talk.stops = stops; });
                              reportProblems();
                          };
                      });
    });
}

void TalkFiles::paste(const QString& text) {
    m_errands.run(phrase("app", "Reading…"), [this, text](const Progress&) -> Action {
        const talk::Talk pasted = talk::talkInText(text, QDir::homePath());
        if (pasted.stops.size() != 1 || !pasted.stops.first().slide())
            return [this, pasted] {
                whenNothingIsUnsaved([this, pasted] {
                    take(pasted, {});
                    m_path.clear();
                });
            };
        return [this, pasted] {
            m_presenter.show(pasted.slides().first());
            m_session.report(pasted.stops.first().problem());
        };
    });
}

void TalkFiles::startNew() {
    whenNothingIsUnsaved([this] {
        m_path.clear();
        m_editor.load({}, true);
    });
}

Text TalkFiles::suggestedName() const {
    const QString name =
        m_path.isEmpty() ? m_editor.title()
                               .remove(QRegularExpression(R"([^\w -])", QRegularExpression::UseUnicodePropertiesOption))
                               .simplified()
                               .left(60)
                         : QFileInfo(m_path).completeBaseName();
    return name.isEmpty() ? phrase("talk", "talk") : name;
}

void TalkFiles::saveThen(const Action& goOn, bool asksForName) {
    const auto saveTo = [this, goOn](const QString& path) {
        try {
            talk::writeTalk(m_editor.talk(), path);
        } catch (const Refusal& refusal) {
            m_session.report(refusal.reason);
            return;
        }
        m_path = path;
        m_editor.markSaved();
        m_session.inform(phrase("app", "Saved as “%1”.").with(path));
        if (goOn)
            goOn();
    };
    if (asksForName || m_path.isEmpty())
        m_prompter.askToSave(talkKind(phrase("talk", "Save the talk")), suggestedName(), saveTo);
    else
        saveTo(m_path);
}

void TalkFiles::exportAs(bool webPage) {
    const Prompter::FileKind kind{
        phrase("talk", "Export the talk"), QString(webPage ? "HTML" : "PDF"), {webPage ? "html" : "pdf"}};
    m_prompter.askToSave(kind, suggestedName(), [this](const QString& path) {
        const talk::Talk& talk = m_editor.talk();
        const qsizetype leftOut = talk.stops.size() - talk.slides().size();
        m_errands.save(
            path,
            [path, talk, language = m_session.display().look.language](Progress& progress) {
                exportTalk(talk, path, language, progress);
            },
            leftOut > 0 ? phrase("talk", "Stops that cannot be shown were left out: %1.").with(leftOut) : Text());
    });
}

void TalkFiles::whenNothingIsUnsaved(const Action& goOn) {
    if (!m_editor.isUnsaved()) {
        goOn();
        return;
    }
    m_prompter.confirm(
        phrase("talk", "The talk has unsaved changes."), phrase("talk", "Save"),
        [this, goOn] { saveThen(goOn, false); }, phrase("talk", "Discard"),
        [this, goOn] {
            m_editor.load({}, true);
            m_path.clear();
            goOn();
        });
}

bool TalkFiles::mayClose() {
    if (!m_editor.isUnsaved())
        return true;
    keepSafe();
    whenNothingIsUnsaved([this] { emit mayCloseNow(); });
    return false;
}

} // namespace sightline
