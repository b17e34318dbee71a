#pragma once

#include "app/window/job_thread.h"
#include "app/window/page.h"

#include <QObject>

namespace sightline {

/// Makes pages in the background. Precomputation has a thread of its own, so that it holds up no other lesson.
class PageWorker : public QObject {
    Q_OBJECT

public:
    void request(const PageRequest& wanted);
    /// Gives up all that has been requested.
    void cancel();
    double progress() const { return m_preparer.progress().value_or(m_viewer.progress().value_or(0)); }

signals:
    /// On the thread that the worker belongs to.
    void finished(const sightline::Page& page);
    void failed(const sightline::Text& reason);

private:
    void prepare(const PageRequest& wanted);
    void paint(const PageRequest& wanted);
    /// Turns what the job throws into `failed`.
    JobThread::Job guarded(JobThread::Job job);

    Replayer m_replayer;
    PagePainter m_painter{m_replayer};
    PageRequest m_newest;
    std::optional<State> m_preparing;
    JobThread m_preparer;
    JobThread m_viewer;
};

} // namespace sightline
