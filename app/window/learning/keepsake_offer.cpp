#include "app/window/learning/keepsake_offer.h"

#include "app/export/whole_file.h"
#include "chapters/catalogue.h"

#include <QFileInfo>

namespace sightline {

KeepsakeOffer::KeepsakeOffer(Session& session, Prompter& prompter, Errands& errands)
    : m_session(session), m_prompter(prompter), m_errands(errands) {
    connect(&session, &Session::lookChanged, this, &KeepsakeOffer::update);
    connect(&session, &Session::stateChanged, this, [this] {
        if (m_session.state().lesson != m_lesson)
            update();
    });
    update();
}

void KeepsakeOffer::save() {
    const std::optional<Keepsake>& keepsake = chapterOf(*m_lesson).keepsake;
    if (!keepsake)
        return;
    const auto write = [write = keepsake->write, state = m_session.state(),
                        language = m_session.display().look.language] { return write(state, language); };
    const QFileInfo name(keepsake->fileName);
    m_prompter.askToSave({keepsake->title, phrase("app", "Programs"), {name.suffix()}}, name.baseName(),
                         [this, write](const QString& path) {
                             m_errands.save(path, [=](const Progress&) { writeTextFile(path, write()); });
                         });
}

void KeepsakeOffer::update() {
    m_lesson = m_session.state().lesson;
    const Chapter& chapter = chapterOf(*m_lesson);
    const Keepsake keepsake = chapter.keepsake.value_or(Keepsake());
    m_title = m_session.say(keepsake.title);
    m_description = m_session.say(keepsake.description);
    m_thingsToTry.clear();
    for (const Text& thing : keepsake.thingsToTry)
        m_thingsToTry.append(m_session.say(thing));
    m_isInLastLesson = m_lesson == &chapter.lessons.back();
    emit changed();
}

} // namespace sightline
