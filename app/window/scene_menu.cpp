#include "app/window/scene_menu.h"

#include "app/talk/talk.h"
#include "chapters/catalogue.h"
#include "chapters/scenes/worlds.h"

#include <QClipboard>
#include <QFileInfo>
#include <QGuiApplication>
#include <QMimeData>
#include <QStandardPaths>

namespace sightline {

SceneMenu::SceneMenu(Session& session, Prompter& prompter, Errands& errands)
    : m_session(session), m_prompter(prompter), m_errands(errands) {
    for (const char* game : {"freedoom1.wad", "freedoom2.wad"})
        if (const QString path =
                QStandardPaths::locate(QStandardPaths::GenericDataLocation, QString("games/doom/") + game);
            !path.isEmpty())
            m_games.append(path);
    connect(&session, &Session::stateChanged, this, &SceneMenu::update);
    connect(&session, &Session::lookChanged, this, &SceneMenu::update);
    update();
    if (session.state().world->lacksTextures)
        QTimer::singleShot(0, this, &SceneMenu::offerGame);
}

void SceneMenu::choose(int entry) {
    if (const QString game = m_games.value(entry - worlds().size()); !game.isEmpty()) {
        openFile(QUrl::fromLocalFile(game));
        return;
    }
    const WorldPointer world = worlds().value(entry);
    enter(world ? world : scenes::museumWorld());
}

void SceneMenu::chooseMap(int entry) {
    const World& world = *m_session.state().world;
    loadLevel(world.maps.value(entry), world.source.with);
}

void SceneMenu::loadLevel(const QString& map, const QString& game) {
    if (mapName().isEmpty()) // The level was refused while the user was being asked.
        return;
    load([file = m_session.state().world->source.file,
          choice = formats::Choice{map, game}] { return scenes::worldFromFile(file, choice); },
         false);
}

void SceneMenu::askForGame() {
    m_prompter.askToOpen({phrase("app", "Open the game’s IWAD"), phrase("app", "WAD files"), {"wad", "WAD"}},
                         [this](const QString& path) { loadLevel(mapName(), path); });
}

void SceneMenu::offerGame() {
    const Text question = phrase(
        "app", "This level takes its textures from a game’s IWAD. Until you add one, colours stand in for them.");
    const QString fitting = m_games.filter(mapName().startsWith('E') ? "freedoom1" : "freedoom2").value(0);
    if (fitting.isEmpty())
        m_prompter.confirm(question, phrase("app", "Choose an IWAD…"), [this] { askForGame(); });
    else
        m_prompter.confirm(
            question, phrase("app", "Use Freedoom"), [this, fitting] { loadLevel(mapName(), fitting); },
            phrase("app", "Choose an IWAD…"), [this] { askForGame(); });
}

void SceneMenu::askForFile() {
    m_prompter.askToOpen(
        {phrase("app", "Open a map, a level or a model"),
         phrase("app", "Maps and models"),
         {"txt", "map", "cub", "csv", "tsv", "py", "c", "cpp", "h", "wad", "WAD", "obj", "gltf", "glb", "sightline"}},
        [this](const QString& path) { openFile(QUrl::fromLocalFile(path)); });
}

void SceneMenu::openFile(const QUrl& url) {
    if (url.isLocalFile() && talk::isTalkFile(url.toLocalFile()))
        emit talkFileBrought(url.toLocalFile());
    else if (url.isLocalFile())
        load([path = url.toLocalFile()] { return scenes::worldFromFile(path); });
    else
        m_session.report(
            phrase("app", "“%1” is not a file on this computer. Save it first.").with(url.toDisplayString()));
}

void SceneMenu::openText(const QString& text) {
    if (talk::isTalkText(text))
        emit talkTextBrought(text);
    else
        load([text] { return scenes::worldFromText(text); });
}

void SceneMenu::paste() {
    const QClipboard& clipboard = *QGuiApplication::clipboard();
    if (const QMimeData* content = clipboard.mimeData(); content != nullptr && content->urls().value(0).isLocalFile())
        openFile(content->urls().first());
    else
        openText(clipboard.text());
}

QList<SceneMenu::WorldPointer> SceneMenu::worlds() const {
    const Lesson& lesson = *m_session.state().lesson;
    QList<WorldPointer> all;
    for (const PracticeScene& scene : lesson.scenes)
        all.append(preparedWorldOf(lesson, scene.name));
    all.append(nullptr);
    for (const WorldPointer& world : {m_own, m_edited})
        if (world)
            all.append(world);
    return all;
}

QString SceneMenu::name() const {
    const World& world = *m_session.state().world;
    return m_session.say(world.name) + (world.isEdited() ? "*" : "");
}

QString SceneMenu::nameOf(const World& world) const {
    return m_session.say(world.isEdited() ? phrase("app", "%1 (edited)").with(world.name) : world.name);
}

void SceneMenu::load(const std::function<WorldPointer()>& read, bool offersGame) {
    m_errands.run(phrase("app", "Reading…"), [this, read, offersGame](const Progress&) -> Errands::Ending {
        return [this, offersGame, world = read()] {
            m_session.dismissMessage();
            enter(world);
            if (offersGame && world->lacksTextures)
                offerGame();
        };
    });
}

void SceneMenu::enter(const WorldPointer& world) {
    emit entering();
    if (world == m_session.state().world)
        return;
    m_session.change(
        m_session.state().in(world, world->origin == World::Origin::Prepared ? Position::opening : Position::last));
    m_session.selectPixel({});
}

void SceneMenu::update() {
    const WorldPointer& current = m_session.state().world;
    if (current->isEdited())
        m_edited = current;
    else if (current->origin == World::Origin::Own)
        m_own = current;

    const bool isMuseum = current->origin == World::Origin::Museum && !current->isEdited();
    Rows::Table entries;
    for (const WorldPointer& world : worlds())
        entries.append(
            {world ? nameOf(*world) : m_session.say(phrase("scenes", "Museum")), world ? world == current : isMuseum});
    for (const QString& game : m_games)
        entries.append({QFileInfo(game).baseName().replace("freedoom", "Freedoom, Phase "), false});
    m_entries->set(entries);
    Rows::Table maps;
    for (const QString& map : current->maps)
        maps.append({map, map == mapName()});
    m_maps->set(maps);
    emit changed();
}

} // namespace sightline
