#pragma once

#include <atomic>

namespace sightline {

struct Cancelled {};

/// Connects long work with whoever waits for it, on any threads.
class Progress {
public:
    /// Throws `Cancelled` once nobody waits any longer.
    void report(double done, double total) {
        m_share = total > 0 ? done / total : 0;
        throwIfCancelled();
    }
    void throwIfCancelled() const {
        if (m_cancelled)
            throw Cancelled{};
    }
    void cancel() { m_cancelled = true; }
    bool isCancelled() const { return m_cancelled; }
    double share() const { return m_share; }

private:
    std::atomic<double> m_share = 0;
    std::atomic<bool> m_cancelled = false;
};

} // namespace sightline
