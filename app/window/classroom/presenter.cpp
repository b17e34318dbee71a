#include "app/window/classroom/presenter.h"

#include "chapters/catalogue.h"

namespace sightline {

Presenter::Presenter(Session& session, Navigator& navigator, Player& player, Tutor& tutor)
    : m_session(session), m_navigator(navigator), m_player(player), m_tutor(tutor) {
    connect(&navigator, &Navigator::changed, this, &Presenter::changed);
    connect(&tutor, &Tutor::changed, this, &Presenter::changed);
}

QString Presenter::heading() const {
    const Attempt* attempt = m_tutor.attempt();
    if (isAtStop() && (attempt == nullptr || slides().value(m_place).task == attempt->task()))
        return m_session.say(slides().value(m_place).title);
    return m_session.say(attempt != nullptr ? attempt->task().exercise->title : m_session.state().lesson->title);
}

QString Presenter::place() const {
    const Text era = chapterOf(*m_session.state().lesson).name;
    return m_session.say(isAtStop() ? pattern("%1 · %2/%3").with(era, m_place + 1, slides().size()) : era);
}

void Presenter::setTalk(QList<Slide> slides) {
    if (slides.size() != m_talk.size())
        m_place = none;
    m_talk = std::move(slides);
    emit changed();
}

void Presenter::show(const Slide& slide) {
    m_navigator.open(slide.lesson().id);
    m_tutor.close();
    m_player.pause();
    m_asked = none;
    if (slide.isExercise()) {
        m_tutor.present(slide.task, slide.variant);
        return;
    }
    m_session.change(slide.state);
    m_session.showWhole();
    if (slide.playsTo)
        m_player.playTo(*slide.playsTo);
}

void Presenter::goTo(int slide) {
    const Slide chosen = slides().at(slide);
    show(chosen);
    m_place = slide;
    m_shownLesson = &chosen.lesson();
    emit changed();
}

void Presenter::start() {
    if (std::exchange(m_isPresenting, true))
        return;
    m_session.dismissNews();
    if (hasTalk() && m_place == none)
        goTo(0);
    if (m_tutor.showsSummary())
        m_tutor.close();
    emit presentingChanged();
}

void Presenter::stop() {
    m_isPresenting = m_isBlank = false;
    emit presentingChanged();
    emit changed();
}

void Presenter::next() {
    if (m_isBlank)
        toggleBlank();
    else if (const Attempt* attempt = m_tutor.attempt(); attempt != nullptr && !attempt->showsSolution())
        m_tutor.card()->showSolution();
    else
        move(1);
}

void Presenter::previous() { m_isBlank ? toggleBlank() : move(-1); }

void Presenter::move(int by) {
    const bool continues = hasTalk() ? m_place != none : isAtStop();
    const int wanted = continues ? m_place + by : std::min(by, 0);
    if (wanted >= 0 && wanted < slides().size()) {
        goTo(wanted);
        return;
    }
    if (hasTalk()) {
        if (!continues)
            goTo(0);
        return;
    }
    const Lesson* before = m_session.state().lesson;
    m_navigator.advance(by);
    if (m_session.state().lesson != before)
        goTo(by > 0 ? 0 : sizeOf(slides()) - 1);
}

void Presenter::ask() {
    m_tutor.close();
    const QList<Task> tasks = tasksOf(*m_session.state().lesson);
    m_asked = m_asked + 1 < tasks.size() ? m_asked + 1 : none;
    if (m_asked != none)
        m_tutor.present(tasks[m_asked], 0);
}

void Presenter::toggleEnlarged(Enlarged pane) {
    m_enlarged = m_enlarged == pane ? Neither : pane;
    emit changed();
}

void Presenter::toggleSpotlight() {
    m_hasSpotlight = !m_hasSpotlight;
    emit changed();
}

void Presenter::toggleBlank() {
    m_isBlank = !m_isBlank;
    m_player.pause();
    emit changed();
}

} // namespace sightline
