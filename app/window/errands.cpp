#include "app/window/errands.h"

#include "app/refusal.h"

namespace sightline {

Errands::Errands(Session& session) : m_session(session) {
    m_ticker.setInterval(150);
    connect(&m_ticker, &QTimer::timeout, this, [this] {
        m_doing = m_session.say(m_queue.first().first);
        emit changed();
    });
}

void Errands::run(const Text& doing, Work work) {
    m_queue.append({doing, std::move(work)});
    if (m_queue.size() == 1)
        startFirst();
}

void Errands::save(const QString& path, const std::function<void(Progress&)>& write, const Text& remark) {
    run(phrase("app", "Saving…"), [this, path, write, remark](Progress& progress) -> Ending {
        write(progress);
        return [this, path, remark] { m_session.inform(phrase("app", "Saved as “%1”.").with(path).then(remark)); };
    });
}

void Errands::cancel() {
    m_thread.cancel();
    if (isBusy())
        finish(m_ticket, [] {});
}

void Errands::startFirst() {
    m_ticker.start();
    m_thread.post(
        [this, work = m_queue.first().second, ticket = m_ticket](Progress& progress) {
            Ending ending;
            if (const std::optional<Text> reason = whyRefused([&] { ending = work(progress); }))
                ending = [this, reason] { m_session.report(*reason); };
            QMetaObject::invokeMethod(this, [this, ticket, ending] { finish(ticket, ending); });
        },
        std::chrono::hours(1));
}

void Errands::finish(int ticket, const Ending& ending) {
    if (ticket != m_ticket)
        return;
    ++m_ticket;
    m_queue.removeFirst();
    m_ticker.stop();
    m_doing.clear();
    emit changed();
    if (isBusy())
        startFirst();
    ending();
}

} // namespace sightline
