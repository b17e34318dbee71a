#include "app/window/prompter.h"

#include <QFileDialog>
#include <QGuiApplication>
#include <QWindow>

namespace sightline {

Prompter::Prompter(Session& session) : m_session(session) {}

Prompter::~Prompter() = default;

void Prompter::askToOpen(const FileKind& kind, PathTaker take) { ask(kind, {}, std::move(take)); }

void Prompter::askToSave(const FileKind& kind, const Text& suggestedName, PathTaker take) {
    const QString ending = '.' + kind.endings.first();
    // The dialog does not know the ending that we add, so it is we who ask before replacing.
    ask(kind, m_session.say(suggestedName) + ending, [this, ending, take = std::move(take)](const QString& typed) {
        const QString path = typed.endsWith(ending, Qt::CaseInsensitive) ? typed : typed + ending;
        if (QFile::exists(path))
            confirm(phrase("app", "“%1” exists already. Replace it?").with(QFileInfo(path).fileName()),
                    phrase("app", "Replace"), std::bind(take, path));
        else
            take(path);
    });
}

// The dialog is that of Qt Widgets, or the system's. Qt Quick 6.4's own has no places, and cannot make a folder.
void Prompter::ask(const FileKind& kind, const QString& suggestedName, PathTaker take) {
    const bool saves = !suggestedName.isEmpty();
    QStringList filters{m_session.say(kind.name) + " (*." + kind.endings.join(" *.") + ')'};
    if (!saves)
        filters.append(m_session.say(phrase("app", "All files")) + " (*)");
    m_dialog = std::make_unique<QFileDialog>(nullptr, m_session.say(kind.title), m_folder);
    m_dialog->setNameFilters(filters);
    m_dialog->setAcceptMode(saves ? QFileDialog::AcceptSave : QFileDialog::AcceptOpen);
    m_dialog->setFileMode(saves ? QFileDialog::AnyFile : QFileDialog::ExistingFile);
    m_dialog->setOption(QFileDialog::DontConfirmOverwrite);
    m_dialog->selectFile(suggestedName);
    m_dialog->setModal(true);
    m_dialog->winId(); // Gives it a window, which can then be told whose it is.
    m_dialog->windowHandle()->setTransientParent(QGuiApplication::focusWindow());
    connect(
        m_dialog.get(), &QFileDialog::fileSelected, this,
        [this, take = std::move(take)](const QString& path) {
            m_folder = QFileInfo(path).absolutePath();
            take(path);
        },
        Qt::QueuedConnection);
    m_dialog->show();
}

void Prompter::confirm(const Text& question, const Text& yes, std::function<void()> goAhead, const Text& alternative,
                       std::function<void()> doInstead) {
    m_alternative = m_session.say(alternative);
    m_doInstead = std::move(doInstead);
    m_question = m_session.say(question);
    m_yes = m_session.say(yes);
    m_goAhead = std::move(goAhead);
    emit yesWanted();
}

void Prompter::answer(bool yes) {
    if (const std::function<void()> action = std::exchange(yes ? m_goAhead : m_doInstead, {}))
        action();
}

} // namespace sightline
