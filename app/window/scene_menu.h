#pragma once

#include "app/window/errands.h"
#include "app/window/prompter.h"
#include "app/window/rows.h"

#include <QUrl>

namespace sightline {

/// The scenes to choose from, and the ways in which users bring their own. Files are read in the background.
class SceneMenu : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It belongs to the App.")
    Q_PROPERTY(sightline::Rows* entries MEMBER m_entries CONSTANT FINAL)
    Q_PROPERTY(QString name READ name NOTIFY changed FINAL)

public:
    SceneMenu(Session& session, Prompter& prompter, Errands& errands);

    /// Short enough for a button.
    QString name() const;

    Q_INVOKABLE void choose(int entry);
    Q_INVOKABLE void askForFile();
    Q_INVOKABLE void openFile(const QUrl& url);
    Q_INVOKABLE void openText(const QString& text);
    /// A map's text, or a file copied in a file manager.
    Q_INVOKABLE void paste();

signals:
    void changed();
    /// Before the user's choice takes over the page.
    void entering();
    /// What was brought turned out to be a talk.
    void talkFileBrought(const QString& path);
    void talkTextBrought(const QString& text);

private:
    using WorldPointer = std::shared_ptr<const World>;

    /// The museum's place holds null: it is built only when it is chosen.
    QList<WorldPointer> worlds() const;
    QString nameOf(const World& world) const;
    void load(const std::function<WorldPointer()>& read);

    void enter(const WorldPointer& world);
    void update();

    Session& m_session;
    Prompter& m_prompter;
    Errands& m_errands;
    Rows* m_entries = new Rows({"name", "chosen"}, this);
    WorldPointer m_own;
    WorldPointer m_edited;
};

} // namespace sightline
