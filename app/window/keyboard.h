#pragma once

#include "app/window/player.h"

#include <QSet>

namespace sightline {

/// The keys that work wherever the focus is: stepping and walking.
class Keyboard : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It belongs to the App.")

public:
    Keyboard(Session& session, Player& player);

    /// Returns whether the key means something here.
    Q_INVOKABLE bool press(int key, int modifiers, bool isRepeat);
    Q_INVOKABLE void release(int key, bool isRepeat);
    /// For when the releases would go elsewhere.
    Q_INVOKABLE void releaseAll();

private:
    bool startWalking(int key);
    void walk(double seconds);

    Session& m_session;
    Player& m_player;
    QSet<int> m_held;
    QTimer m_ticker;
    QElapsedTimer m_sinceTick;
};

} // namespace sightline
