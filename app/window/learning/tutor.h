#pragma once

#include "app/progress/logbook.h"
#include "app/window/learning/question_card.h"
#include "app/window/navigator.h"

namespace sightline {

/// Leads through a lesson's exercises, and through a chapter's summary and mixed review.
class Tutor : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It belongs to the App.")
    Q_PROPERTY(sightline::QuestionCard* card READ card CONSTANT FINAL)
    Q_PROPERTY(sightline::Rows* exercises MEMBER m_exercises CONSTANT FINAL)
    Q_PROPERTY(sightline::Rows* summary MEMBER m_summary CONSTANT FINAL)
    Q_PROPERTY(bool active MEMBER m_isActive NOTIFY changed FINAL)
    Q_PROPERTY(bool reviewing READ isReviewing NOTIFY changed FINAL)
    Q_PROPERTY(bool showsSummary READ showsSummary NOTIFY changed FINAL)
    Q_PROPERTY(QString reviewTitle READ reviewTitle NOTIFY changed FINAL)
    Q_PROPERTY(QString score MEMBER m_score NOTIFY changed FINAL)

public:
    Tutor(Session& session, Navigator& navigator, Logbook& logbook);

    QuestionCard* card() { return &m_card; }
    bool isReviewing() const { return m_reviewed != nullptr; }
    bool showsSummary() const { return isReviewing() && m_current == none; }
    QString reviewTitle() const;
    /// Null while no exercise is open.
    const Attempt* attempt() const { return m_card.attempt(); }
    /// Opens a given variant of an exercise of the present lesson. The learner's own attempt at it stays as it is.
    void present(const Task& task, quint32 variant);

    /// At the lesson's first exercise that is not solved yet.
    Q_INVOKABLE void open();
    /// Brings back the lesson as it was.
    Q_INVOKABLE void close();
    Q_INVOKABLE void openSummary();
    Q_INVOKABLE void startReview();
    Q_INVOKABLE void choose(int exercise);
    /// What the main button does: check, compare, rate as complete, or go on.
    Q_INVOKABLE void proceed();
    Q_INVOKABLE void another();

signals:
    void changed();

private:
    using Attempts = std::map<QString, Attempt>;

    Attempts& attempts() { return isReviewing() ? m_reviewAttempts : m_attempts; }
    /// After a lesson's last exercise comes the next lesson, or the chapter's summary.
    void next();
    /// A review counts only its own answers.
    bool isSolved(const Task& task) const;
    void update();

    Session& m_session;
    Navigator& m_navigator;
    Logbook& m_logbook;
    QuestionCard m_card;
    Rows* m_exercises = new Rows({"title", "solved", "chosen"}, this);
    Rows* m_summary = new Rows({"sentence"}, this);
    bool m_isActive = false;
    bool m_reopens = false;
    const Chapter* m_reviewed = nullptr;
    QList<Task> m_tasks;
    int m_current = none;
    Attempts m_attempts;
    Attempts m_reviewAttempts;
    std::optional<Attempt> m_presented;
    QString m_score;
};

} // namespace sightline
