#include "app/window/player.h"

namespace sightline {

namespace {

constexpr std::array speedNames{"¼×", "½×", "1×", "2×", "4×"};
constexpr int usualSpeed = 2;

} // namespace

double stepsPlayed(double seconds, int steps) {
    constexpr double slowestPace = 0.4;
    constexpr double firstPace = 0.8;
    constexpr double duration = 20;
    const double pace = std::clamp(steps / duration, slowestPace, firstPace);
    const double hurried = std::max(0.0, steps - pace * duration);
    // The more steps there are, the later the hurry has to set in.
    return pace * seconds + hurried * std::pow(seconds / duration, 1 + std::log10(1 + hurried));
}

Player::Player(Session& session) : m_session(session) {
    setSpeed(usualSpeed);
    m_ticker.setInterval(16);
    m_ticker.setTimerType(Qt::PreciseTimer);
    connect(&m_ticker, &QTimer::timeout, this, &Player::tick);
    connect(&session, &Session::stateChanged, this, &Player::changed);
    connect(&session, &Session::posingChanged, this, &Player::pause);
    connect(&session, &Session::selected, this, &Player::pause);
    connect(&session, &Session::pageChanged, this, &Player::update);
}

int Player::step() const {
    const int wanted = m_session.state().position.step;
    if (wanted == Position::opening)
        return m_session.shown() != nullptr ? m_session.shown()->state.position.step : 0;
    return std::min(wanted, steps());
}

QString Player::stepLabel() const {
    const Shown* shown = m_session.shown();
    return shown != nullptr ? m_session.say(shown->outline.labelOf(shown->state.position.step)) : QString();
}

QString Player::substepLabel() const {
    if (m_session.shown() == nullptr || m_session.shown()->view.substepLabel.isEmpty())
        return {};
    const View& view = m_session.shown()->view;
    return m_session.say(view.substepLabel.with(view.substeps.done, view.substeps.total));
}

void Player::setSpeed(int place) {
    m_speed = std::clamp(place, 0, sizeOf(speedNames) - 1);
    Rows::Table speeds;
    for (int speed = 0; speed < sizeOf(speedNames); ++speed)
        speeds.append({speedNames[speed], speed == m_speed});
    m_speeds->set(speeds);
    emit playingChanged();
}

QString Player::speedName() const { return speedNames[m_speed]; }

void Player::seek(int wanted) {
    pause();
    // At the end the picture stays complete, however many steps the next camera needs.
    m_session.seek({.step = wanted >= steps() ? Position::last : std::max(0, wanted)});
}

void Player::seekSubstep(int wanted) {
    if (wanted >= substeps()) {
        seek(step());
    } else {
        pause();
        m_session.seek({step(), std::max(1, wanted)});
    }
}

void Player::stepBy(int count) { seek(step() + count - (count > 0 && substep() < substeps() ? 1 : 0)); }

void Player::nextSubstep() {
    if (substep() < substeps()) {
        seekSubstep(substep() + 1);
    } else if (step() < steps()) {
        pause();
        m_session.seek({step() + 1, 1});
    }
}

void Player::previousSubstep() {
    if (substep() > 1)
        seekSubstep(substep() - 1);
    else
        seek(step() - 1);
}

void Player::togglePlaying() {
    if (isPlaying() || m_session.isPosing() || steps() == 0) {
        pause();
        return;
    }
    const int finished = step() - (substep() < substeps() ? 1 : 0);
    play(finished == steps() ? 0 : finished, Position::last, 1);
}

void Player::playTo(int lastStep) { play(std::max(0, m_session.state().position.step), lastStep, 2); }

void Player::play(int firstStep, int lastStep, double haste) {
    m_firstStep = firstStep;
    m_lastStep = lastStep;
    m_haste = haste;
    m_playedLesson = m_session.state().lesson;
    m_seconds = 0;
    m_sinceTick.start();
    m_ticker.start();
    emit playingChanged();
}

void Player::pause() {
    m_ticker.stop();
    emit playingChanged();
}

void Player::tick() {
    if (m_session.state().lesson != m_playedLesson) {
        pause();
        return;
    }
    const double elapsed = static_cast<double>(m_sinceTick.restart()) / 1000;
    // Until the first page of this run is there, its steps are not known.
    if (m_seconds == 0 && !m_session.isUpToDate())
        return;
    m_seconds += elapsed * m_haste * std::exp2(m_speed - usualSpeed);
    const double played = m_firstStep + stepsPlayed(m_seconds, steps());
    if (played >= std::min(m_lastStep, steps())) {
        seek(std::min(m_lastStep, steps()));
        return;
    }
    // While there is time to follow them, the sub-steps run through the first half of each step.
    constexpr double fastestWithSubsteps = 2;
    Position position{.step = static_cast<int>(played) + 1};
    const bool isSlow = stepsPlayed(m_seconds + 1, steps()) - stepsPlayed(m_seconds, steps()) < fastestWithSubsteps;
    if (const double share = 2 * (played - std::floor(played)); isSlow && share < 1)
        position.substep =
            m_session.shown()->state.position.step == position.step ? 1 + static_cast<int>(share * substeps()) : 1;
    m_session.seek(position);
}

void Player::update() {
    constexpr int mostMarks = 64;
    const std::vector<Touch>& touches = m_session.page().touches;
    Rows::Table marks;
    for (int touch = sizeOf(touches) - 1; touch >= 0; touch -= strideFor(sizeOf(touches), mostMarks))
        marks.append({touches[touch].step, touches[touch].written});
    m_marks->set(marks);

    Rows::Table ends;
    int end = 0;
    for (const Phase& phase : m_session.shown()->outline.phases)
        if (end += phase.steps; end < steps())
            ends.append(QVariantList{end});
    m_phaseEnds->set(ends);
    emit changed();
}

} // namespace sightline
