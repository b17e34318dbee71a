#include "chapters/exercise/attempt.h"

namespace sightline {

Attempt::Attempt(Task task, quint32 variant)
    : m_task(task), m_variant(variant), m_question(std::make_shared<const Question>(task.variant(variant))) {
    m_response.typed.resize(isOpenQuestion() ? 1 : sizeOf(m_question->blanks));
}

void Attempt::choose(int item) {
    if (m_showsSolution || item < 0 || item >= sizeOf(m_question->items))
        return;
    if (m_question->kind == Question::Kind::Choice || m_question->kind == Question::Kind::Pick)
        m_response.chosen = {item};
    else if (!m_response.chosen.removeOne(item))
        m_response.chosen.append(item);
    m_verdict.reset();
}

void Attempt::type(int field, const QString& text) {
    if (m_showsSolution || field < 0 || field >= m_response.typed.size())
        return;
    m_response.typed[field] = text;
    m_verdict.reset();
}

Attempt::Credit Attempt::check(Language language) {
    // Checking the same response again is no new try.
    if (isOpenQuestion() || m_showsSolution || m_verdict)
        return Credit::Nothing;
    m_verdict = mark(*m_question, m_response, language);
    m_showsSolution = isRight();
    return credit();
}

Attempt::Credit Attempt::rate(bool hadAll) {
    if (!awaitsRating())
        return Credit::Nothing;
    m_verdict = Verdict{hadAll ? Verdict::Outcome::Right : Verdict::Outcome::Wrong, {}};
    return credit();
}

void Attempt::showSolution() {
    if (m_showsSolution)
        return;
    m_wasHelped = m_wasHelped || !isOpenQuestion();
    m_showsSolution = true;
    m_verdict.reset();
}

Attempt::Credit Attempt::credit() const {
    if (!m_verdict || m_verdict->outcome == Verdict::Outcome::Unfinished)
        return Credit::Nothing;
    return isSolved() ? Credit::Solved : Credit::Tried;
}

} // namespace sightline
