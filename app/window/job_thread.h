#pragma once

#include "renderers/core/progress.h"

#include <QSemaphore>

#include <chrono>
#include <condition_variable>
#include <functional>
#include <mutex>
#include <optional>

namespace sightline {

/// Runs one job at a time on a thread of its own. Of the jobs that wait, only the newest is kept.
class JobThread {
public:
    using Job = std::function<void(Progress&)>;

    JobThread();
    ~JobThread();
    JobThread(const JobThread&) = delete;
    JobThread& operator=(const JobThread&) = delete;

    /// A running job may finish, so that a drag keeps showing pictures, unless it has already taken longer than
    /// `patience`.
    void post(Job job, std::chrono::milliseconds patience);
    void cancel();
    /// How far the running job has got.
    std::optional<double> progress() const;

private:
    void work();

    mutable std::mutex m_mutex;
    std::condition_variable m_wake;
    Job m_waiting;
    std::optional<Progress> m_running;
    std::chrono::steady_clock::time_point m_started;
    bool m_isClosing = false;
    QSemaphore m_ended;
};

} // namespace sightline
