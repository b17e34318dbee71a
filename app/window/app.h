#pragma once

#include "app/window/controls.h"
#include "app/window/keyboard.h"
#include "app/window/narration.h"
#include "app/window/navigator.h"
#include "app/window/preferences.h"
#include "app/window/scene_menu.h"

namespace sightline {

/// All that the views are given.
class App : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The window is started with one.")
    Q_PROPERTY(sightline::Preferences* preferences READ preferences CONSTANT FINAL)
    Q_PROPERTY(sightline::Session* session READ session CONSTANT FINAL)
    Q_PROPERTY(sightline::Navigator* navigator READ navigator CONSTANT FINAL)
    Q_PROPERTY(sightline::SceneMenu* scenes READ scenes CONSTANT FINAL)
    Q_PROPERTY(sightline::Player* player READ player CONSTANT FINAL)
    Q_PROPERTY(sightline::Controls* controls READ controls CONSTANT FINAL)
    Q_PROPERTY(sightline::Narration* narration READ narration CONSTANT FINAL)
    Q_PROPERTY(sightline::Keyboard* keyboard READ keyboard CONSTANT FINAL)

public:
    App(Preferences& preferences, State state, const Look& look)
        : m_preferences(preferences), m_session(std::move(state), look) {}

    Preferences* preferences() { return &m_preferences; }
    Session* session() { return &m_session; }
    Navigator* navigator() { return &m_navigator; }
    SceneMenu* scenes() { return &m_scenes; }
    Player* player() { return &m_player; }
    Controls* controls() { return &m_controls; }
    Narration* narration() { return &m_narration; }
    Keyboard* keyboard() { return &m_keyboard; }

private:
    Preferences& m_preferences;
    Session m_session;
    Navigator m_navigator{m_session};
    SceneMenu m_scenes{m_session};
    Player m_player{m_session};
    Controls m_controls{m_session};
    Narration m_narration{m_session};
    Keyboard m_keyboard{m_session, m_player};
};

} // namespace sightline
