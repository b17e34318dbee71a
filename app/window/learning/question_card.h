#pragma once

#include "app/window/rows.h"
#include "app/window/session.h"
#include "chapters/exercise/attempt.h"

namespace sightline {

class Logbook;

/// The question that is being worked on: its words, its fields and its buttons.
class QuestionCard : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It belongs to the Tutor.")
    Q_PROPERTY(QString title MEMBER m_title NOTIFY changed FINAL)
    Q_PROPERTY(QString level MEMBER m_level NOTIFY changed FINAL)
    Q_PROPERTY(QString prompt MEMBER m_prompt NOTIFY changed FINAL)
    Q_PROPERTY(QString guidance MEMBER m_guidance NOTIFY changed FINAL)
    Q_PROPERTY(sightline::Rows* blanks MEMBER m_blanks CONSTANT FINAL)
    Q_PROPERTY(sightline::Rows* items MEMBER m_items CONSTANT FINAL)
    Q_PROPERTY(bool lettered MEMBER m_isLettered NOTIFY changed FINAL)
    Q_PROPERTY(bool openQuestion MEMBER m_isOpenQuestion NOTIFY changed FINAL)
    Q_PROPERTY(QString ownWords MEMBER m_ownWords NOTIFY changed FINAL)
    /// Each of these three is empty until it is to be seen.
    Q_PROPERTY(QString feedback MEMBER m_feedback NOTIFY changed FINAL)
    Q_PROPERTY(QString hint MEMBER m_hint NOTIFY changed FINAL)
    Q_PROPERTY(QString solution MEMBER m_solution NOTIFY changed FINAL)
    /// What the class is to choose from or to find, and then the solution.
    Q_PROPERTY(QString forClass MEMBER m_forClass NOTIFY changed FINAL)
    Q_PROPERTY(Mood mood MEMBER m_mood NOTIFY changed FINAL)
    Q_PROPERTY(bool awaitsRating MEMBER m_awaitsRating NOTIFY changed FINAL)
    /// Whether "Show me" has let the lesson take over.
    Q_PROPERTY(bool explaining READ isExplaining NOTIFY changed FINAL)

public:
    /// The same as `Verdict::Outcome`.
    enum Mood : std::uint8_t { Neutral, Wrong, Right };
    Q_ENUM(Mood)

    QuestionCard(Session& session, Logbook& logbook);

    /// Null gives the page back to the lesson. The attempt must live for as long as it is shown.
    void show(Attempt* attempt);
    const Attempt* attempt() const { return m_attempt; }
    bool isExplaining() const { return m_lessonState.has_value(); }

    Q_INVOKABLE void choose(int item);
    Q_INVOKABLE void type(int field, const QString& text);
    Q_INVOKABLE void check();
    Q_INVOKABLE void rate(bool hadAll);
    Q_INVOKABLE void showHint();
    Q_INVOKABLE void showSolution();
    Q_INVOKABLE void showMe();
    Q_INVOKABLE void backToQuestion() { show(m_attempt); }

signals:
    void changed();
    /// Another question, or the same one after "Show me".
    void posed();

private:
    void act(const std::function<void(Attempt&)>& action);
    void record(Attempt::Credit credit);
    void update();
    void updateFields();

    Session& m_session;
    Logbook& m_logbook;
    Attempt* m_attempt = nullptr;
    std::optional<State> m_lessonState; ///< To return to after "Show me".
    Rows* m_blanks = new Rows({"label", "unit", "typed", "echo"}, this);
    Rows* m_items = new Rows({"label", "chosen"}, this);
    QString m_title;
    QString m_level;
    QString m_prompt;
    QString m_guidance;
    QString m_ownWords;
    QString m_feedback;
    QString m_hint;
    QString m_solution;
    QString m_forClass;
    Mood m_mood = Neutral;
    bool m_isLettered = false;
    bool m_isOpenQuestion = false;
    bool m_awaitsRating = false;
};

} // namespace sightline
