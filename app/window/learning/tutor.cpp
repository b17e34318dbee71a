#include "app/window/learning/tutor.h"

#include "chapters/catalogue.h"
#include "chapters/exercise/dice.h"

namespace sightline {
namespace {

quint32 anyVariant() { return QRandomGenerator::global()->bounded(1U, std::numeric_limits<quint32>::max()); }

/// A few of the chapter's exercises, those not yet solved first, and two of earlier chapters between them.
QList<Task> mixedReview(const Chapter& chapter, const Logbook& logbook) {
    Dice dice(anyVariant(), false);
    QList<Task> own = tasksOf(chapter);
    QList<Task> earlier = allTasks().first(allTasks().indexOf(own.first()));
    dice.shuffle(own);
    dice.shuffle(earlier);
    std::ranges::stable_partition(own, [&](const Task& task) { return logbook.entryOf(task.id()).solved == 0; });
    // Only what the learner has met before, since chapters may be taken in any order.
    earlier.removeIf([&](const Task& task) { return logbook.entryOf(task.id()).tried == 0; });
    QList<Task> mixed = own.mid(0, 4) + earlier.mid(0, 2);
    dice.shuffle(mixed);
    return mixed;
}

} // namespace

Tutor::Tutor(Session& session, Navigator& navigator, Logbook& logbook)
    : m_session(session), m_navigator(navigator), m_logbook(logbook), m_card(session, logbook) {
    connect(&navigator, &Navigator::leaving, this, [this] {
        m_reopens = m_isActive && !isReviewing();
        close();
    });
    connect(&navigator, &Navigator::arrived, this, [this] { m_reopens ? open() : update(); });
    connect(&navigator, &Navigator::changed, this, &Tutor::update);
    connect(&logbook, &Logbook::changed, this, &Tutor::update);
    update();
}

QString Tutor::reviewTitle() const {
    return isReviewing() ? m_session.say(phrase("tutor", "Looking back: %1").with(m_reviewed->name)) : QString();
}

bool Tutor::isSolved(const Task& task) const {
    if (!isReviewing())
        return m_logbook.entryOf(task.id()).solved > 0;
    const auto attempt = m_reviewAttempts.find(task.id());
    return attempt != m_reviewAttempts.end() && attempt->second.isSolved();
}

void Tutor::open() {
    if (m_isActive)
        return;
    const QList<Task> tasks = tasksOf(*m_session.state().lesson);
    const bool resumes = tasks == m_tasks && m_current != none;
    m_tasks = tasks;
    m_isActive = true;
    const auto unsolved = std::ranges::find_if_not(m_tasks, [&](const Task& task) { return isSolved(task); });
    choose(resumes ? m_current : static_cast<int>((unsolved - m_tasks.begin()) % m_tasks.size()));
}

void Tutor::present(const Task& task, quint32 variant) {
    close();
    m_tasks = tasksOf(*task.lesson);
    m_current = static_cast<int>(m_tasks.indexOf(task));
    m_isActive = true;
    m_card.show(&m_presented.emplace(task, variant));
    update();
}

void Tutor::close() {
    m_card.show(nullptr);
    if (std::exchange(m_reviewed, nullptr) != nullptr)
        m_current = none;
    m_isActive = false;
    update();
}

void Tutor::openSummary() {
    m_card.show(nullptr);
    if (!isReviewing())
        m_tasks.clear();
    m_reviewed = &chapterOf(*m_session.state().lesson);
    m_isActive = true;
    m_current = none;
    update();
}

void Tutor::startReview() {
    openSummary();
    m_reviewAttempts.clear();
    m_tasks = mixedReview(*m_reviewed, m_logbook);
    choose(0);
}

void Tutor::choose(int exercise) {
    const Task task = m_tasks.at(exercise);
    const bool isFirstMeeting = !isReviewing() && m_logbook.entryOf(task.id()).solved == 0;
    m_current = exercise;
    m_card.show(&attempts().try_emplace(task.id(), task, isFirstMeeting ? 0 : anyVariant()).first->second);
    update();
}

void Tutor::proceed() {
    const Attempt& attempt = *m_card.attempt();
    if (attempt.awaitsRating())
        m_card.rate(true);
    else if (attempt.showsSolution())
        next();
    else if (attempt.question()->kind == Question::Kind::Open)
        m_card.showSolution();
    else
        m_card.check();
}

void Tutor::next() {
    const Lesson& lesson = *m_tasks.last().lesson;
    if (m_current + 1 < m_tasks.size()) {
        choose(m_current + 1);
    } else if (isReviewing() || &lesson == &chapterOf(lesson).lessons.back()) {
        openSummary();
    } else {
        close();
        m_navigator.advance(1);
    }
}

void Tutor::another() {
    const Task task = m_tasks.at(m_current);
    const std::size_t before = m_card.attempt()->question()->fingerprint();
    Attempt fresh(task, anyVariant());
    for (int tries = 0; tries < 50 && fresh.question()->fingerprint() == before; ++tries)
        fresh = Attempt(task, anyVariant());
    attempts().insert_or_assign(task.id(), std::move(fresh));
    choose(m_current);
}

void Tutor::update() {
    const QList<Task> tasks = m_isActive ? m_tasks : tasksOf(*m_session.state().lesson);
    Rows::Table rows;
    for (int exercise = 0; exercise < tasks.size(); ++exercise)
        rows.append({m_session.say(tasks[exercise].exercise->title), isSolved(tasks[exercise]), exercise == m_current});
    m_exercises->set(rows);
    const auto solved = std::ranges::count_if(tasks, [&](const Task& task) { return isSolved(task); });
    m_score = tasks.isEmpty() ? QString() : QString("%1/%2").arg(solved).arg(tasks.size());

    Rows::Table sentences;
    for (const Text& sentence : isReviewing() ? m_reviewed->summary : QList<Text>())
        sentences.append(QVariantList{htmlOf(sentence, m_session.display().look)});
    m_summary->set(sentences);
    emit changed();
}

} // namespace sightline
