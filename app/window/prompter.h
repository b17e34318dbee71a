#pragma once

#include "app/window/session.h"

#include <QDir>

class QFileDialog;

namespace sightline {

/// Asks the user for a file, or for a yes.
class Prompter : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It belongs to the App.")
    Q_PROPERTY(QString question MEMBER m_question NOTIFY yesWanted FINAL)
    Q_PROPERTY(QString yes MEMBER m_yes NOTIFY yesWanted FINAL)
    Q_PROPERTY(QString alternative MEMBER m_alternative NOTIFY yesWanted FINAL)

public:
    struct FileKind {
        Text title;
        Text name;
        QStringList endings;
    };
    using PathTaker = std::function<void(const QString&)>;

    explicit Prompter(Session& session);
    ~Prompter() override;
    Q_DISABLE_COPY_MOVE(Prompter)

    /// If the user backs out, nothing is called.
    void askToOpen(const FileKind& kind, PathTaker take);
    /// Adds the ending if it is missing, and asks before a file is replaced.
    void askToSave(const FileKind& kind, const Text& suggestedName, PathTaker take);
    void confirm(const Text& question, const Text& yes, std::function<void()> goAhead, const Text& alternative = {},
                 std::function<void()> doInstead = {});

    Q_INVOKABLE void answer(bool yes);

signals:

    void yesWanted();

private:
    /// With a suggested name, it is for saving.
    void ask(const FileKind& kind, const QString& suggestedName, PathTaker take);

    Session& m_session;
    std::unique_ptr<QFileDialog> m_dialog;
    QString m_folder = QDir::homePath();
    QString m_question;
    QString m_yes;
    QString m_alternative;

    std::function<void()> m_goAhead;
    std::function<void()> m_doInstead;
};

} // namespace sightline
