#pragma once

#include "app/talk/slide.h"
#include "app/window/learning/tutor.h"
#include "app/window/player.h"

namespace sightline {

/// Goes from stop to stop: through the talk, if there is one, and else through the lessons' own stops.
class Presenter : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It belongs to the App.")
    Q_PROPERTY(bool presenting READ isPresenting NOTIFY presentingChanged FINAL)
    Q_PROPERTY(bool blank MEMBER m_isBlank NOTIFY changed FINAL)
    Q_PROPERTY(bool spotlight MEMBER m_hasSpotlight NOTIFY changed FINAL)
    Q_PROPERTY(Enlarged enlarged MEMBER m_enlarged NOTIFY changed FINAL)
    Q_PROPERTY(QString heading READ heading NOTIFY changed FINAL)
    Q_PROPERTY(QString place READ place NOTIFY changed FINAL)

public:
    enum Enlarged : std::uint8_t { Neither, DiagramPane, ImagePane };
    Q_ENUM(Enlarged)

    Presenter(Session& session, Navigator& navigator, Player& player, Tutor& tutor);

    bool isPresenting() const { return m_isPresenting; }
    QString heading() const;
    QString place() const;
    /// Empty for none.
    void setTalk(QList<Slide> slides);
    void goTo(int slide);
    void show(const Slide& slide);

    /// Both keep the state. A talk that has not begun starts at its first stop.
    Q_INVOKABLE void start();
    Q_INVOKABLE void stop();
    /// A question to the class is first revealed.
    Q_INVOKABLE void next();
    Q_INVOKABLE void previous();
    /// Puts the lesson's next exercise to the class.
    Q_INVOKABLE void ask();
    Q_INVOKABLE void toggleEnlarged(sightline::Presenter::Enlarged pane);
    Q_INVOKABLE void toggleSpotlight();
    void toggleBlank();

signals:
    void changed();
    void presentingChanged();

private:
    bool hasTalk() const { return !m_talk.isEmpty(); }
    QList<Slide> slides() const { return hasTalk() ? m_talk : tourOf(*m_session.state().lesson); }
    /// Whether the page is still in the lesson of the stop that was shown last.
    bool isAtStop() const { return m_place != none && m_session.state().lesson == m_shownLesson; }
    void move(int by);

    Session& m_session;
    Navigator& m_navigator;
    Player& m_player;
    Tutor& m_tutor;
    QList<Slide> m_talk;
    int m_place = none;
    const Lesson* m_shownLesson = nullptr;
    bool m_isPresenting = false;
    bool m_isBlank = false;
    bool m_hasSpotlight = false;
    Enlarged m_enlarged = Neither;
    int m_asked = none;
};

} // namespace sightline
