#pragma once

#include "app/window/session.h"

namespace sightline {

/// Reading and exporting, in the background, with progress and a way to cancel. They run one after the other.
class Errands : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It belongs to the App.")
    /// Empty while there is nothing that takes long.
    Q_PROPERTY(QString doing MEMBER m_doing NOTIFY changed FINAL)
    Q_PROPERTY(double progress READ progress NOTIFY changed FINAL)

public:
    using Ending = std::function<void()>;
    using Work = std::function<Ending(Progress&)>;

    explicit Errands(Session& session);

    bool isBusy() const { return !m_queue.isEmpty(); }
    double progress() const { return m_thread.progress().value_or(0); }
    /// What the work returns is then called on our own thread. A `Refusal` is reported.
    void run(const Text& doing, Work work);
    /// Says in the end that the file is saved, followed by the remark.
    void save(const QString& path, const std::function<void(Progress&)>& write, const Text& remark = {});
    Q_INVOKABLE void cancel();

signals:
    void changed();

private:
    void startFirst();
    void finish(int ticket, const Ending& ending);

    Session& m_session;
    QList<std::pair<Text, Work>> m_queue;
    int m_ticket = 0;
    QString m_doing;
    QTimer m_ticker;
    JobThread m_thread;
};

} // namespace sightline
