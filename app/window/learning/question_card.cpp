#include "app/window/learning/question_card.h"

#include "app/progress/logbook.h"
#include "chapters/exercise/workshop.h"

namespace sightline {
namespace {

using Kind = Question::Kind;

Text guidanceFor(const Question& question) {
    switch (question.kind) {
    case Kind::Pick: return phrase("tutor", "Click it in the plan, or here.");
    case Kind::Set: return phrase("tutor", "Mark all that apply, in the plan or here.");
    case Kind::Order: return phrase("tutor", "Click them in that order. A second click takes one back.");
    case Kind::Open: return phrase("tutor", "Answer in your own words, then compare.");
    default: return question.instruction();
    }
}

Text offerOf(const Question& question) {
    Text offer;
    const auto append = [&](const Text& next) {
        offer = offer.isEmpty() ? next : pattern("%1  |  %2").with(offer, next);
    };
    for (const Blank& blank : question.blanks)
        append(blank.label.then(pattern("[?](current) %1").with(blank.unit)));
    for (int item = 0; question.kind == Kind::Choice && item < sizeOf(question.items); ++item)
        append(pattern("[%1](done) %2").with(letterOf(item), question.items[item].label));
    if (question.kind == Kind::Set)
        return phrase("tutor", "More than one may be right.");
    return question.instruction().then(offer);
}

Text feedbackOn(const Attempt& attempt) {
    const std::optional<Verdict>& verdict = attempt.verdict();
    if (!verdict)
        return {};
    if (verdict->outcome == Verdict::Outcome::Right)
        return attempt.wasHelped() ? phrase("tutor", "Right. Since you were shown, solve another one to make it count.")
                                   : phrase("tutor", "[Solved!](done)");
    if (attempt.question()->kind == Kind::Open)
        return phrase("tutor", "Read the explanation once more, and come back to this later.");
    return verdict->outcome == Verdict::Outcome::Wrong ? phrase("tutor", "[Not yet.](rejected)").then(verdict->feedback)
                                                       : verdict->feedback;
}

} // namespace

QuestionCard::QuestionCard(Session& session, Logbook& logbook) : m_session(session), m_logbook(logbook) {
    connect(&session, &Session::lookChanged, this, &QuestionCard::update);
    connect(&session, &Session::targetClicked, this, &QuestionCard::choose);
}

void QuestionCard::show(Attempt* attempt) {
    m_attempt = attempt;
    if (const std::optional<State> before = std::exchange(m_lessonState, {}))
        m_session.endDetour(*before);
    if (attempt == nullptr)
        m_session.pose({});
    update();
    emit posed();
}

void QuestionCard::act(const std::function<void(Attempt&)>& action) {
    if (m_attempt == nullptr)
        return;
    action(*m_attempt);
    update();
}

void QuestionCard::choose(int item) {
    act([&](Attempt& attempt) { attempt.choose(item); });
}

void QuestionCard::type(int field, const QString& text) {
    act([&](Attempt& attempt) { attempt.type(field, text); });
}

void QuestionCard::check() {
    act([&](Attempt& attempt) { record(attempt.check(m_session.display().look.language)); });
}

void QuestionCard::rate(bool hadAll) {
    act([&](Attempt& attempt) { record(attempt.rate(hadAll)); });
}

void QuestionCard::showHint() { act(&Attempt::showHint); }

void QuestionCard::showSolution() { act(&Attempt::showSolution); }

void QuestionCard::showMe() {
    act([&](Attempt& attempt) {
        attempt.noteHelp();
        m_lessonState = m_lessonState.value_or(m_session.state());
        m_session.beginDetour(attempt.question()->showMe);
    });
}

void QuestionCard::record(Attempt::Credit credit) {
    if (credit != Attempt::Credit::Nothing)
        m_logbook.note(m_attempt->task().id(), credit == Attempt::Credit::Solved);
}

void QuestionCard::update() {
    if (m_attempt != nullptr) {
        const Attempt& attempt = *m_attempt;
        const Question& question = *attempt.question();
        const Look& look = m_session.display().look;
        if (!isExplaining())
            m_session.pose({attempt.question(), attempt.markedItems(), attempt.showsSolution()});
        m_title = m_session.say(attempt.task().exercise->title);
        m_level = m_session.say(
            pattern("%1 · %2").with(phrase("exercise", "Exercise"), nameOf(attempt.task().exercise->level)));
        m_prompt = htmlOf(question.prompt, look);
        m_guidance = attempt.showsSolution() ? QString() : m_session.say(guidanceFor(question));
        m_feedback = htmlOf(feedbackOn(attempt), look);
        m_mood = attempt.verdict() ? static_cast<Mood>(attempt.verdict()->outcome) : Neutral;
        m_hint = attempt.showsHint() && !attempt.showsSolution() ? htmlOf(question.hint, look) : QString();
        const Text answer = question.answer().isEmpty() ? Text() : pattern("[%1.](done)").with(question.answer());
        m_solution = attempt.showsSolution() ? htmlOf(answer.then(question.solution), look) : QString();
        m_forClass = attempt.showsSolution() ? m_solution : htmlOf(offerOf(question), look);
        m_awaitsRating = attempt.awaitsRating();
        updateFields();
    }
    emit changed();
}

void QuestionCard::updateFields() {
    const Question& question = *m_attempt->question();
    const QStringList& typed = m_attempt->response().typed;
    m_isLettered = question.hasTargets();
    m_isOpenQuestion = question.kind == Kind::Open;
    m_ownWords = m_isOpenQuestion ? typed.first() : QString();

    Rows::Table blanks;
    for (const Blank& blank : question.blanks) {
        const QString& entry = typed[blanks.size()];
        blanks.append({m_session.say(blank.label), m_session.say(blank.unit), entry,
                       m_session.say(echoOf(blank, entry, m_session.display().look.language))});
    }
    m_blanks->set(blanks);

    Rows::Table items;
    for (const Item& item : question.items) {
        const qsizetype rank = m_attempt->markedItems().indexOf(items.size());
        items.append(
            {m_session.say(question.kind == Kind::Order && rank >= 0 ? pattern("%1. %2").with(rank + 1, item.label)
                                                                     : item.label),
             rank >= 0});
    }
    m_items->set(items);
}

} // namespace sightline
