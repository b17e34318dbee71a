#include "app/window/scene_menu.h"

#include "app/talk/talk.h"
#include "chapters/catalogue.h"
#include "chapters/scenes/worlds.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>

namespace sightline {

SceneMenu::SceneMenu(Session& session, Prompter& prompter, Errands& errands)
    : m_session(session), m_prompter(prompter), m_errands(errands) {
    connect(&session, &Session::stateChanged, this, &SceneMenu::update);
    connect(&session, &Session::lookChanged, this, &SceneMenu::update);
    update();
}

void SceneMenu::choose(int entry) {
    const WorldPointer world = worlds().value(entry);
    enter(world ? world : scenes::museumWorld());
}

void SceneMenu::askForFile() {
    m_prompter.askToOpen(
        {phrase("app", "Open a grid map or a model"),
         phrase("app", "Maps and models"),
         {"txt", "map", "cub", "csv", "tsv", "py", "c", "cpp", "h", "obj", "gltf", "glb", "sightline"}},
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

void SceneMenu::load(const std::function<WorldPointer()>& read) {
    m_errands.run(phrase("app", "Reading…"), [this, read](const Progress&) -> Errands::Ending {
        return [this, world = read()] {
            m_session.dismissMessage();
            enter(world);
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
    m_entries->set(entries);
    emit changed();
}

} // namespace sightline
