#include "app/window/navigator.h"

#include "app/progress/logbook.h"
#include "chapters/catalogue.h"

namespace sightline {
namespace {

bool comesAlong(const World& world) { return world.origin != World::Origin::Prepared; }

} // namespace

Navigator::Navigator(Session& session, const Logbook& logbook) : m_session(session), m_logbook(logbook) {
    connect(&logbook, &Logbook::changed, this, &Navigator::update);
    connect(&session, &Session::lookChanged, this, &Navigator::update);
    connect(&session, &Session::stateChanged, this, [this] {
        if (m_session.state().lesson != m_listed)
            update();
    });
    update();
}

void Navigator::open(const QString& id) {
    emit leaving();
    goTo(findLesson(id));
    emit arrived();
}

void Navigator::goTo(const Lesson* lesson) {
    const State from = m_session.state();
    if (lesson == nullptr || lesson == from.lesson)
        return;
    m_left[from.lesson] = from;
    if (comesAlong(*from.world)) // It would otherwise stay in memory after the next file is opened.
        m_left[from.lesson].world = nullptr;

    State to = m_left.value(lesson, openingState(*lesson));
    if (comesAlong(*from.world)) {
        to.world = from.world;
        to.moved = {};
        to.camera = from.camera;
        to.position = {.step = from.position.step == Position::last ? Position::last : Position::opening};
    } else if (!to.world) {
        to = to.in(preparedWorldOf(*lesson), Position::opening);
    }
    m_session.endGesture();
    m_session.show(to);
}

void Navigator::openEra(int era) { open(chapters().at(era).lessons.front().id); }

void Navigator::advance(int places) {
    if (const Lesson* lesson = neighbour(places))
        open(lesson->id);
}

void Navigator::reset() {
    const State& state = m_session.state();
    const std::shared_ptr<const World> original = state.world->original ? state.world->original : state.world;
    m_session.change(
        openingState(*state.lesson, comesAlong(*original) || practiceSceneOf(state) != none ? original : nullptr));
    m_session.showWhole();
}

const Lesson* Navigator::neighbour(int places) const {
    const std::vector<const Lesson*>& lessons = allLessons();
    const auto place = std::ranges::find(lessons, m_session.state().lesson) - lessons.begin() + places;
    return place >= 0 && place < sizeOf(lessons) ? lessons[place] : nullptr;
}

void Navigator::update() {
    m_listed = m_session.state().lesson;
    const auto progressIn = [&](const QList<Task>& tasks) {
        const auto solved =
            std::ranges::count_if(tasks, [&](const Task& task) { return m_logbook.entryOf(task.id()).solved > 0; });
        return QVariantList{static_cast<int>(solved), sizeOf(tasks)};
    };
    Rows::Table eras;
    for (const Chapter& chapter : chapters()) {
        if (std::ranges::count(chapter.lessons, m_listed->id, &Lesson::id) > 0)
            m_era = static_cast<int>(eras.size());
        eras.append(QVariantList{m_session.say(chapter.name), chapter.year, chapter.lessons.front().id} +
                    progressIn(tasksOf(chapter)));
    }
    m_eras->set(eras);

    Rows::Table tabs;
    for (const Lesson& lesson : chapters()[m_era].lessons)
        tabs.append(QVariantList{m_session.say(lesson.tab), lesson.id} + progressIn(tasksOf(lesson)));
    m_tabs->set(tabs);

    Rows::Table links;
    for (const QString& id : m_listed->buildsOn)
        links.append({m_session.say(phrase("app", "Builds on")), m_session.say(findLesson(id)->title), id});
    if (const Lesson* next = neighbour(1))
        links.append({m_session.say(phrase("app", "Next")), m_session.say(next->title), next->id});
    m_links->set(links);
    emit changed();
}

} // namespace sightline
