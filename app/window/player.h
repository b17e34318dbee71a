#pragma once

#include "app/window/rows.h"
#include "app/window/session.h"

#include <QElapsedTimer>

namespace sightline {

/// How many of `steps` are done after so many seconds of playing. It starts slowly and takes about 20 seconds.
double stepsPlayed(double seconds, int steps);

/// The slider and its buttons.
class Player : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It belongs to the App.")
    Q_PROPERTY(int step READ step NOTIFY changed FINAL)
    Q_PROPERTY(int steps READ steps NOTIFY changed FINAL)
    Q_PROPERTY(int substep READ substep NOTIFY changed FINAL)
    Q_PROPERTY(int substeps READ substeps NOTIFY changed FINAL)
    Q_PROPERTY(QString stepLabel READ stepLabel NOTIFY changed FINAL)
    Q_PROPERTY(QString substepLabel READ substepLabel NOTIFY changed FINAL)
    Q_PROPERTY(sightline::Rows* marks MEMBER m_marks CONSTANT FINAL)
    Q_PROPERTY(sightline::Rows* phaseEnds MEMBER m_phaseEnds CONSTANT FINAL)
    Q_PROPERTY(bool playing READ isPlaying NOTIFY playingChanged FINAL)
    Q_PROPERTY(QString speedName READ speedName NOTIFY playingChanged FINAL)
    Q_PROPERTY(sightline::Rows* speeds MEMBER m_speeds CONSTANT FINAL)

public:
    explicit Player(Session& session);

    int step() const;
    int steps() const { return m_session.shown() != nullptr ? m_session.shown()->outline.steps() : 0; }
    int substep() const { return std::min(m_session.state().position.substep, substeps()); }
    int substeps() const { return m_session.shown() != nullptr ? m_session.shown()->view.substeps.total : 0; }
    QString stepLabel() const;
    QString substepLabel() const;
    bool isPlaying() const { return m_ticker.isActive(); }
    /// A place in the list of speeds.
    int speed() const { return m_speed; }
    Q_INVOKABLE void setSpeed(int place);
    QString speedName() const;

    /// All of these pause.
    Q_INVOKABLE void seek(int wanted);
    Q_INVOKABLE void seekSubstep(int wanted);
    Q_INVOKABLE void stepBy(int count);
    Q_INVOKABLE void nextSubstep();
    Q_INVOKABLE void previousSubstep();
    Q_INVOKABLE void togglePlaying();
    void pause();
    /// From the state's step, at twice the speed.
    void playTo(int lastStep);

signals:
    void changed();
    void playingChanged();

private:
    void play(int firstStep, int lastStep, double haste);
    void tick();
    void update();

    Session& m_session;
    Rows* m_marks = new Rows({"step", "written"}, this);
    Rows* m_phaseEnds = new Rows({"step"}, this);
    Rows* m_speeds = new Rows({"name", "chosen"}, this);
    QTimer m_ticker;
    QElapsedTimer m_sinceTick;
    const Lesson* m_playedLesson = nullptr;
    int m_firstStep = 0;
    int m_lastStep = 0;
    double m_haste = 1;
    double m_seconds = 0;
    int m_speed = 0;
};

} // namespace sightline
