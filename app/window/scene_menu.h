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
    /// Of a WAD. The name is empty for all other scenes.
    Q_PROPERTY(sightline::Rows* maps MEMBER m_maps CONSTANT FINAL)
    Q_PROPERTY(QString mapName READ mapName NOTIFY changed FINAL)

public:
    SceneMenu(Session& session, Prompter& prompter, Errands& errands);

    /// Short enough for a button.
    QString name() const;
    QString mapName() const { return m_session.state().world->source.map; }

    Q_INVOKABLE void choose(int entry);
    Q_INVOKABLE void chooseMap(int entry);
    Q_INVOKABLE void askForFile();
    /// For the IWAD that has the open level's textures.
    Q_INVOKABLE void askForGame();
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
    void load(const std::function<WorldPointer()>& read, bool offersGame = true);
    void offerGame();
    void loadLevel(const QString& map, const QString& game);

    void enter(const WorldPointer& world);
    void update();

    Session& m_session;
    Prompter& m_prompter;
    Errands& m_errands;
    Rows* m_entries = new Rows({"name", "chosen"}, this);
    Rows* m_maps = new Rows({"name", "chosen"}, this);
    QStringList m_games; ///< The paths of those that are installed. They follow the worlds in the menu.
    WorldPointer m_own;
    WorldPointer m_edited;
};

} // namespace sightline
