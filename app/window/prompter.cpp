#include "app/window/prompter.h"

#include <QDir>

namespace sightline {

Prompter::Prompter(Session& session) : m_session(session), m_folder(QUrl::fromLocalFile(QDir::homePath())) {}

void Prompter::askToOpen(const FileKind& kind, PathTaker take) { ask(kind, false, std::move(take)); }

void Prompter::askToSave(const FileKind& kind, const Text& suggestedName, PathTaker take) {
    const QString ending = '.' + kind.endings.first();
    m_suggestion = QUrl::fromLocalFile(QDir(m_folder.toLocalFile()).filePath(m_session.say(suggestedName) + ending));
    // Not every file dialog asks before replacing, and none knows the ending that we add.
    ask(kind, true, [this, ending, take = std::move(take)](const QString& typed) {
        const QString path = typed.endsWith(ending, Qt::CaseInsensitive) ? typed : typed + ending;
        if (QFile::exists(path))
            confirm(phrase("app", "“%1” exists already. Replace it?").with(QFileInfo(path).fileName()),
                    phrase("app", "Replace"), std::bind(take, path));
        else
            take(path);
    });
}

void Prompter::ask(const FileKind& kind, bool saves, PathTaker take) {
    m_title = m_session.say(kind.title);
    m_filters = {m_session.say(kind.name) + " (*." + kind.endings.join(" *.") + ')'};
    if (!saves)
        m_filters.append(m_session.say(phrase("app", "All files")) + " (*)");
    m_saves = saves;
    m_take = std::move(take);
    emit fileWanted();
}

void Prompter::confirm(const Text& question, const Text& yes, std::function<void()> goAhead) {
    m_question = m_session.say(question);
    m_yes = m_session.say(yes);
    m_goAhead = std::move(goAhead);
    emit yesWanted();
}

void Prompter::answerFile(const QUrl& url) {
    if (!url.isLocalFile() || !m_take)
        return;
    m_folder = QUrl::fromLocalFile(QFileInfo(url.toLocalFile()).absolutePath());
    std::exchange(m_take, {})(url.toLocalFile());
}

void Prompter::answerYes() {
    if (m_goAhead)
        std::exchange(m_goAhead, {})();
}

} // namespace sightline
