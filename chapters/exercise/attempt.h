#pragma once

#include "chapters/exercise/exercise.h"
#include "chapters/exercise/marking.h"

namespace sightline {

/// A learner's work on one variant of an exercise.
class Attempt {
public:
    /// What an action adds to the learner's progress.
    enum class Credit { Nothing, Tried, Solved };

    Attempt(Task task, quint32 variant);

    Task task() const { return m_task; }
    quint32 variant() const { return m_variant; }
    const std::shared_ptr<const Question>& question() const { return m_question; }
    const Response& response() const { return m_response; }
    /// Of the response as it stands.
    const std::optional<Verdict>& verdict() const { return m_verdict; }
    bool showsHint() const { return m_showsHint; }
    bool showsSolution() const { return m_showsSolution; }
    bool wasHelped() const { return m_wasHelped; }
    bool isSolved() const { return isRight() && !m_wasHelped; }
    bool awaitsRating() const { return isOpenQuestion() && m_showsSolution && !m_verdict; }
    /// The items that stand out: the chosen ones, or with the solution the right ones.
    QList<int> markedItems() const { return m_showsSolution ? m_question->right : m_response.chosen; }

    /// Choosing an item again takes it back, in a set or an order.
    void choose(int item);
    /// An open question has one field too, for the learner's own words.
    void type(int field, const QString& text);
    Credit check(Language language);
    Credit rate(bool hadAll);
    void showHint() { m_showsHint = true; }
    void showSolution();
    /// For "Show me": the variant can no longer count as solved, unless it does already.
    void noteHelp() { m_wasHelped = m_wasHelped || !m_showsSolution; }

private:
    bool isOpenQuestion() const { return m_question->kind == Question::Kind::Open; }
    bool isRight() const { return m_verdict && m_verdict->outcome == Verdict::Outcome::Right; }
    Credit credit() const;

    Task m_task;
    quint32 m_variant;
    std::shared_ptr<const Question> m_question;
    Response m_response;
    std::optional<Verdict> m_verdict;
    bool m_showsHint = false;
    bool m_showsSolution = false;
    bool m_wasHelped = false;
};

} // namespace sightline
