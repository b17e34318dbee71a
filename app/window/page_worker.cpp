#include "app/window/page_worker.h"

#include "app/refusal.h"

namespace sightline {
namespace {

using namespace std::chrono_literals;

constexpr auto dragPatience = 400ms;
constexpr auto endlessPatience = 24h;

bool haveSameRun(State one, const State& other) {
    one.position = other.position;
    return one == other;
}

} // namespace

void PageWorker::request(const PageRequest& wanted) {
    if (wanted.posed.question || m_replayer.isPrepared(wanted.state))
        paint(wanted);
    else
        prepare(wanted);
    m_newest = wanted;
}

void PageWorker::cancel() {
    m_preparer.cancel();
    m_viewer.cancel();
    m_preparing.reset();
    m_newest = {};
}

void PageWorker::prepare(const PageRequest& wanted) {
    if (m_preparing && Replayer::haveSameStage(*m_preparing, wanted.state))
        return;
    const bool isEdit = m_preparing && m_preparing->lesson == wanted.state.lesson && wanted.state.world->isEdited();
    m_preparing = wanted.state;
    const auto whenPrepared = [this, wanted] {
        if (m_preparing == wanted.state)
            m_preparing.reset();
        if (m_newest.state.lesson != wanted.state.lesson || m_newest.posed.question)
            return;
        // During a drag the newest state is never ready, so the one just prepared has to do.
        if (m_replayer.isPrepared(m_newest.state))
            paint(m_newest);
        else if (m_newest.state.world->isEdited())
            paint(wanted);
    };
    m_preparer.post(guarded([this, state = wanted.state, whenPrepared](Progress& progress) {
                        m_replayer.prepare(state, progress);
                        QMetaObject::invokeMethod(this, whenPrepared);
                    }),
                    isEdit ? dragPatience : 0ms);
}

void PageWorker::paint(const PageRequest& wanted) {
    // What a slow run has worked out serves its other steps too.
    const std::chrono::milliseconds patience =
        haveSameRun(wanted.state, m_newest.state) && !wanted.posed.question ? endlessPatience : dragPatience;
    m_viewer.post(guarded([this, wanted](Progress& progress) {
                      QMetaObject::invokeMethod(
                          this, [this, page = m_painter.paint(wanted, progress)] { emit finished(page); });
                  }),
                  patience);
}

JobThread::Job PageWorker::guarded(JobThread::Job job) {
    return [this, job = std::move(job)](Progress& progress) {
        if (const std::optional<Text> reason = whyRefused([&] { job(progress); }))
            QMetaObject::invokeMethod(this, [this, reason] { emit failed(*reason); });
    };
}

} // namespace sightline
