#include "app/window/session.h"

#include "chapters/catalogue.h"

namespace sightline {
namespace {

class Change final : public QUndoCommand {
public:
    Change(Session& session, State after, int gesture)
        : m_session(session), m_before(session.state()), m_after(std::move(after)), m_gesture(gesture) {}

    void undo() override { m_session.show(m_before); }
    void redo() override { m_session.show(m_after); }
    int id() const override { return m_gesture; }
    bool mergeWith(const QUndoCommand* later) override {
        m_after = static_cast<const Change*>(later)->m_after;
        return true;
    }

private:
    Session& m_session;
    State m_before;
    State m_after;
    int m_gesture;
};

} // namespace

Session::Session(State state, const Look& look) : m_request{std::move(state), {look}} {
    for (QUndoStack* history : {&m_lessonHistory, &m_detourHistory}) {
        history->setUndoLimit(100);
        connect(history, &QUndoStack::indexChanged, this, &Session::historyChanged);
    }
    connect(this, &Session::posingChanged, this, &Session::historyChanged);
    m_fading.setInterval(4000);
    connect(&m_fading, &QTimer::timeout, this, &Session::dismissMessage);
    m_waiting.setInterval(250);
    connect(&m_waiting, &QTimer::timeout, this, [this] { setSlow(true); });

    connect(this, &Session::lookChanged, this, &Session::messageChanged);
    connect(&m_worker, &PageWorker::finished, this, &Session::receive);
    connect(&m_worker, &PageWorker::failed, this, [this](const Text& reason) {
        cancel();
        report(reason);
    });
    sendRequest();
}

void Session::show(const State& wanted) {
    if (wanted == state() || isPosing())
        return;
    if (wanted.lesson != state().lesson || wanted.size != state().size)
        m_request.pixel.reset();
    if (wanted.lesson != state().lesson ||
        (wanted.world != state().world && !wanted.world->isEdited() && !state().world->isEdited()))
        m_request.display.viewport = {};
    m_request.state = wanted;
    sendRequest();
    emit stateChanged();
}

void Session::changeInGesture(const State& wanted) {
    if (wanted != state() && !isPosing())
        m_history->push(new Change(*this, wanted, m_gesture));
}

void Session::change(const State& wanted) {
    endGesture();
    changeInGesture(wanted);
    endGesture();
}

void Session::seek(Position position) {
    State wanted = state();
    wanted.position = position;
    show(wanted);
}

void Session::select(int step) {
    seek({.step = step});
    emit selected();
}

void Session::setDisplay(const Display& wanted) {
    const Display before = std::exchange(m_request.display, wanted);
    if (wanted != before)
        sendRequest();
    if (wanted.look != before.look)
        emit lookChanged();
}

void Session::showWhole() {
    m_request.display.viewport = {};
    selectPixel({});
}

void Session::selectPixel(std::optional<Pixel> wanted) {
    m_request.pixel = isPosing() ? std::nullopt : wanted;
    sendRequest();
}

void Session::setMessage(const Text& text, bool isProblem) {
    m_message = text;
    m_isProblem = isProblem;
    isProblem ? m_fading.stop() : m_fading.start();
    emit messageChanged();
}

void Session::pose(const Posed& posed) {
    const Posed before = std::exchange(m_request.posed, posed);
    if (posed == before)
        return;
    if (posed.question != before.question) {
        m_request.pixel.reset();
        m_request.display.viewport = {};
    }
    sendRequest();
    emit posingChanged();
}

void Session::beginDetour(const State& wanted) {
    m_detourHistory.clear();
    m_history = &m_detourHistory;
    // In one go, so that the lesson's state is never seen in between.
    m_request.posed = {};
    show(wanted);
    emit posingChanged();
}

void Session::endDetour(const State& before) {
    m_history = &m_lessonHistory;
    m_request.pixel.reset();
    m_request.display.viewport = {};
    show(before);
    emit historyChanged();
}

void Session::undo() {
    if (canUndo())
        m_history->undo();
}

void Session::redo() {
    if (canRedo())
        m_history->redo();
}

void Session::cancel() {
    m_worker.cancel();
    m_request.pixel.reset();
    m_request.state =
        shown() != nullptr && !m_page.request.posed.question ? m_page.request.state : openingState(*state().lesson);
    sendRequest();
    emit stateChanged();
}

void Session::sendRequest() {
    m_worker.request(m_request);
    if (!m_waiting.isActive())
        m_waiting.start();
}

void Session::receive(const Page& arrived) {
    if (arrived.request.state.lesson != state().lesson || arrived.request.posed.question != m_request.posed.question)
        return;
    m_page = arrived;
    if (isUpToDate())
        m_waiting.stop();
    else
        m_waiting.start();
    if (m_isSlow)
        setSlow(false);
    emit pageChanged();
}

void Session::setSlow(bool isSlow) {
    m_isSlow = isSlow;
    emit waitingChanged();
}

} // namespace sightline
