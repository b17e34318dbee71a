#pragma once

#include "app/window/page_worker.h"

#include <QTimer>
#include <QUndoStack>
#include <QtQml/qqmlregistration.h>

namespace sightline {

/// Holds the state that the user asks for, and the page that last came of it. All else in the window reads these two.
class Session : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It belongs to the App.")
    Q_PROPERTY(bool canUndo READ canUndo NOTIFY historyChanged FINAL)
    Q_PROPERTY(bool canRedo READ canRedo NOTIFY historyChanged FINAL)
    Q_PROPERTY(bool posing READ isPosing NOTIFY posingChanged FINAL)
    Q_PROPERTY(bool slow MEMBER m_isSlow NOTIFY waitingChanged FINAL)
    Q_PROPERTY(double progress READ progress NOTIFY waitingChanged FINAL)
    Q_PROPERTY(QString message READ message NOTIFY messageChanged FINAL)
    Q_PROPERTY(bool problem MEMBER m_isProblem NOTIFY messageChanged FINAL)

public:
    Session(State state, const Look& look);

    const State& state() const { return m_request.state; }
    const Display& display() const { return m_request.display; }
    std::optional<Pixel> pixel() const { return m_request.pixel; }
    const Page& page() const { return m_page; }
    /// Null until the first page is there.
    const Shown* shown() const { return m_page.shown.get(); }
    /// Whether the page shows what was last asked for.
    bool isUpToDate() const { return m_page.request == m_request; }
    QString say(const Text& text) const { return text.in(display().look.language); }

    /// Goes to a state without a trace in the history.
    void show(const State& wanted);
    /// Can be undone. Changes count as one until `endGesture`.
    void changeInGesture(const State& wanted);
    Q_INVOKABLE void endGesture() { ++m_gesture; }
    void change(const State& wanted);
    void seek(Position position);
    /// Seeks the step of something that the user has pointed at.
    void select(int step);
    void setDisplay(const Display& wanted);
    /// Undoes panning and zooming, and closes the loupe.
    void showWhole();
    void selectPixel(std::optional<Pixel> wanted);
    void report(const Text& reason) { setMessage(reason, true); }
    void inform(const Text& news) { setMessage(news, false); }

    /// While a question is posed, the state stays as it is, whatever the user does. An empty one ends that.
    void pose(const Posed& posed);
    bool isPosing() const { return m_request.posed.question != nullptr; }
    /// Shows a state in which the user may do anything, with a history of its own.
    void beginDetour(const State& wanted);
    void endDetour(const State& before);

    bool canUndo() const { return !isPosing() && m_history->canUndo(); }
    bool canRedo() const { return !isPosing() && m_history->canRedo(); }
    Q_INVOKABLE void undo();
    Q_INVOKABLE void redo();
    /// Gives up waiting, and returns to the state of the page.
    Q_INVOKABLE void cancel();
    Q_INVOKABLE void dismissMessage() { report({}); }
    /// Leaves a problem standing.
    void dismissNews() {
        if (!m_isProblem)
            dismissMessage();
    }
    double progress() const { return m_worker.progress(); }
    QString message() const { return say(m_message); }

signals:
    void stateChanged();
    void selected();
    void lookChanged();
    void pageChanged();
    void historyChanged();
    void waitingChanged();
    void messageChanged();
    void posingChanged();
    void targetClicked(int item);

private:
    void sendRequest();
    void receive(const Page& arrived);
    void setSlow(bool isSlow);
    void setMessage(const Text& text, bool isProblem);

    PageRequest m_request;
    Page m_page;
    PageWorker m_worker;
    QUndoStack m_lessonHistory;
    QUndoStack m_detourHistory;
    QUndoStack* m_history = &m_lessonHistory;
    int m_gesture = 0;
    QTimer m_waiting;
    bool m_isSlow = false;
    Text m_message;
    bool m_isProblem = false;
    QTimer m_fading; ///< Good news goes away by itself.
};

} // namespace sightline
