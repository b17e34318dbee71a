#pragma once

#include "app/window/session.h"

#include <QUrl>

namespace sightline {

/// Asks the user for a file, or for a yes.
class Prompter : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It belongs to the App.")
    Q_PROPERTY(QString title MEMBER m_title NOTIFY fileWanted FINAL)
    Q_PROPERTY(QStringList filters MEMBER m_filters NOTIFY fileWanted FINAL)
    Q_PROPERTY(bool saves MEMBER m_saves NOTIFY fileWanted FINAL)
    Q_PROPERTY(QUrl folder MEMBER m_folder NOTIFY fileWanted FINAL)
    Q_PROPERTY(QUrl suggestion MEMBER m_suggestion NOTIFY fileWanted FINAL)
    Q_PROPERTY(QString question MEMBER m_question NOTIFY yesWanted FINAL)
    Q_PROPERTY(QString yes MEMBER m_yes NOTIFY yesWanted FINAL)

public:
    struct FileKind {
        Text title;
        Text name;
        QStringList endings;
    };
    using PathTaker = std::function<void(const QString&)>;

    explicit Prompter(Session& session);

    /// If the user backs out, nothing is called.
    void askToOpen(const FileKind& kind, PathTaker take);
    /// Adds the ending if it is missing, and asks before a file is replaced.
    void askToSave(const FileKind& kind, const Text& suggestedName, PathTaker take);
    void confirm(const Text& question, const Text& yes, std::function<void()> goAhead);

    Q_INVOKABLE void answerFile(const QUrl& url);
    Q_INVOKABLE void answerYes();

signals:
    void fileWanted();
    void yesWanted();

private:
    void ask(const FileKind& kind, bool saves, PathTaker take);

    Session& m_session;
    QString m_title;
    QStringList m_filters;
    bool m_saves = false;
    QUrl m_folder;
    QUrl m_suggestion;
    QString m_question;
    QString m_yes;
    PathTaker m_take;
    std::function<void()> m_goAhead;
};

} // namespace sightline
