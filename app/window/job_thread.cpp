#include "app/window/job_thread.h"

#include <QThreadPool>

#include <utility>

namespace sightline {
namespace {

void run(const JobThread::Job& job, Progress& progress) {
    try {
        job(progress);
    } catch (const Cancelled&) {
        return;
    }
}

} // namespace

// QPainter hands small fills to the global pool and waits, which takes longer than the fills. On a thread of that pool,
// it does them itself.
JobThread::JobThread() {
    QThreadPool& pool = *QThreadPool::globalInstance();
    pool.setMaxThreadCount(pool.maxThreadCount() + 1);
    pool.start([this] {
        work();
        m_ended.release();
    });
}

JobThread::~JobThread() {
    {
        const std::scoped_lock lock(m_mutex);
        m_isClosing = true;
    }
    cancel();
    m_wake.notify_one();
    m_ended.acquire();
    QThreadPool::globalInstance()->setMaxThreadCount(QThreadPool::globalInstance()->maxThreadCount() - 1);
}

void JobThread::post(Job job, std::chrono::milliseconds patience) {
    const std::scoped_lock lock(m_mutex);
    m_waiting = std::move(job);
    if (m_running && std::chrono::steady_clock::now() - m_started >= patience)
        m_running->cancel();
    m_wake.notify_one();
}

void JobThread::cancel() { post({}, {}); }

std::optional<double> JobThread::progress() const {
    const std::scoped_lock lock(m_mutex);
    return m_running ? std::optional(m_running->share()) : std::nullopt;
}

void JobThread::work() {
    std::unique_lock lock(m_mutex);
    while (true) {
        m_wake.wait(lock, [this] { return m_waiting || m_isClosing; });
        if (m_isClosing)
            return;
        Job job = std::exchange(m_waiting, {});
        Progress& progress = m_running.emplace();
        m_started = std::chrono::steady_clock::now();
        lock.unlock();
        run(job, progress);
        job = {};
        lock.lock();
        m_running.reset();
    }
}

} // namespace sightline
