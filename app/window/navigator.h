#pragma once

#include "app/window/rows.h"
#include "app/window/session.h"

namespace sightline {

class Logbook;

/// Leads from lesson to lesson. The museum and users' scenes come along; each lesson keeps its own settings.
class Navigator : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It belongs to the App.")
    Q_PROPERTY(sightline::Rows* eras MEMBER m_eras CONSTANT FINAL)
    Q_PROPERTY(sightline::Rows* tabs MEMBER m_tabs CONSTANT FINAL)
    Q_PROPERTY(sightline::Rows* links MEMBER m_links CONSTANT FINAL)
    Q_PROPERTY(int era MEMBER m_era NOTIFY changed FINAL)
    Q_PROPERTY(QString lesson READ lessonId NOTIFY changed FINAL)
    Q_PROPERTY(QString title READ title NOTIFY changed FINAL)
    Q_PROPERTY(QString goal READ goal NOTIFY changed FINAL)

public:
    Navigator(Session& session, const Logbook& logbook);

    QString lessonId() const { return m_session.state().lesson->id; }
    QString title() const { return m_session.say(m_session.state().lesson->title); }
    QString goal() const { return m_session.say(m_session.state().lesson->goal); }

    Q_INVOKABLE void open(const QString& id);
    Q_INVOKABLE void openEra(int era);
    /// Opens the lesson so many places farther on in the catalogue, if there is one.
    Q_INVOKABLE void advance(int places);
    /// The lesson as it opens; a scene that came along stays.
    Q_INVOKABLE void reset();

signals:
    void changed();
    /// Around each `open`, even of the present lesson.
    void leaving();
    void arrived();

private:
    const Lesson* neighbour(int places) const;
    void goTo(const Lesson* lesson);
    void update();

    Session& m_session;
    const Logbook& m_logbook;
    Rows* m_eras = new Rows({"name", "year", "lesson", "solved", "exercises"}, this);
    Rows* m_tabs = new Rows({"name", "lesson", "solved", "exercises"}, this);
    Rows* m_links = new Rows({"heading", "title", "lesson"}, this);
    int m_era = 0;
    const Lesson* m_listed = nullptr;
    QHash<const Lesson*, State> m_left;
};

} // namespace sightline
