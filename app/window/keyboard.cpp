#include "app/window/keyboard.h"

#include "chapters/scenes/door_opening.h"
#include "renderers/scene/walking.h"

namespace sightline {

namespace {

State afterUsing(State state) {
    if (const std::optional<State> opened = scenes::openDoorAhead(state))
        return *opened;
    state.camera.eye = climbed(state.scene(), state.camera.eye, directionAt(state.camera.yawDegrees));
    return state;
}

} // namespace

Keyboard::Keyboard(Session& session, Player& player) : m_session(session), m_player(player) {
    m_ticker.setInterval(16);
    m_ticker.setTimerType(Qt::PreciseTimer);
    connect(&m_ticker, &QTimer::timeout, this,
            [this] { walk(std::min(0.1, static_cast<double>(m_sinceTick.restart()) / 1000)); });
}

bool Keyboard::press(int key, int modifiers, bool isRepeat) {
    if ((modifiers & (Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier)) != 0)
        return false;
    const bool shift = (modifiers & Qt::ShiftModifier) != 0;
    switch (key) {
    case Qt::Key_Space:
        if (!isRepeat)
            m_player.togglePlaying();
        break;
    case Qt::Key_Left: shift ? m_player.previousSubstep() : m_player.stepBy(-1); break;
    case Qt::Key_Right: shift ? m_player.nextSubstep() : m_player.stepBy(1); break;
    case Qt::Key_Home: m_player.seek(0); break;
    case Qt::Key_End: m_player.seek(m_player.steps()); break;
    case Qt::Key_Equal: // On an English keyboard, + without Shift.
    case Qt::Key_Plus: m_player.setSpeed(m_player.speed() + 1); break;
    case Qt::Key_Minus: m_player.setSpeed(m_player.speed() - 1); break;
    case Qt::Key_F: m_session.change(afterUsing(m_session.state())); break;
    case Qt::Key_Escape:
        m_session.selectPixel({});
        m_session.dismissMessage();
        break;
    default: return startWalking(key);
    }
    return true;
}

bool Keyboard::startWalking(int key) {
    if (!QList<int>{Qt::Key_W, Qt::Key_A, Qt::Key_S, Qt::Key_D, Qt::Key_Q, Qt::Key_E}.contains(key) ||
        !m_session.state().lesson->hasEye)
        return false;
    m_held.insert(key);
    if (!m_ticker.isActive()) {
        m_session.endGesture();
        m_sinceTick.start();
        m_ticker.start();
        walk(0.03); // Even the shortest tap moves.
    }
    return true;
}

void Keyboard::release(int key, bool isRepeat) {
    if (!isRepeat && m_held.remove(key) && m_held.isEmpty())
        releaseAll();
}

void Keyboard::releaseAll() {
    m_held.clear();
    m_ticker.stop();
    m_session.endGesture();
}

void Keyboard::walk(double seconds) {
    constexpr double eyeHeightsPerSecond = 3;
    constexpr double degreesPerSecond = 100;
    const auto axis = [this](int positive, int negative) {
        return (m_held.contains(positive) ? 1.0 : 0.0) - (m_held.contains(negative) ? 1.0 : 0.0);
    };
    State state = m_session.state();
    Camera& camera = state.camera;
    camera.yawDegrees += axis(Qt::Key_Q, Qt::Key_E) * degreesPerSecond * seconds;
    const Vec2 ahead = directionAt(camera.yawDegrees);
    const Vec2 move = ahead * axis(Qt::Key_W, Qt::Key_S) + leftOf(ahead) * axis(Qt::Key_A, Qt::Key_D);
    if (move != Vec2(0))
        camera.eye = walked(state.scene(), camera.eye,
                            glm::normalize(move) * (eyeHeightsPerSecond * state.scene().setting().eyeHeight * seconds));
    m_session.changeInGesture(state);
}

} // namespace sightline
