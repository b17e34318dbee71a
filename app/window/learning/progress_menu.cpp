#include "app/window/learning/progress_menu.h"

#include "app/progress/logbook.h"

#include <QGuiApplication>

namespace sightline {

ProgressMenu::ProgressMenu(Session& session, Prompter& prompter, Logbook& logbook)
    : m_session(session), m_prompter(prompter), m_logbook(logbook) {
    connect(&logbook, &Logbook::troubled, &session, &Session::report);
    // Another window may have been at work meanwhile.
    connect(qGuiApp, &QGuiApplication::applicationStateChanged, &logbook, &Logbook::sync);
    logbook.sync();
}

void ProgressMenu::exportAll() {
    m_prompter.askToSave({phrase("progress", "Export progress"), phrase("progress", "Progress"), {"json"}},
                         phrase("progress", "sightline-progress"), [this](const QString& path) {
                             attempt([&] { m_logbook.exportTo(path); }, phrase("app", "Saved as “%1”.").with(path));
                         });
}

void ProgressMenu::importMore() {
    m_prompter.askToOpen(
        {phrase("progress", "Import progress"), phrase("progress", "Progress"), {"json"}}, [this](const QString& path) {
            attempt([&] { m_logbook.importFrom(path); }, phrase("progress", "The file’s progress was added to yours."));
        });
}

void ProgressMenu::reset() {
    m_prompter.confirm(phrase("progress", "Forget which exercises you have solved? This cannot be undone."),
                       phrase("progress", "Forget them"), [this] { m_logbook.reset(); });
}

void ProgressMenu::attempt(const std::function<void()>& work, const Text& success) {
    try {
        m_session.inform(success); // First, so that any trouble with saving replaces it.
        work();
    } catch (const Refusal& refusal) {
        m_session.report(refusal.reason);
    }
}

} // namespace sightline
