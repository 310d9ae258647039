#include "widgets/team/live_cycle.h"

namespace covey {

struct LiveCycle::Mailbox {
    RunControl control;
    std::mutex mutex;
    team::Cycle cycle;
    bool isFresh = false;

    /// Copies only what is new.
    void post(const team::Cycle& latest)
    {
        const std::scoped_lock lock(mutex);
        static_cast<team::CycleSummary&>(cycle) = latest;
        if (cycle.members.empty()) {
            cycle.members = latest.members;
        }
        for (const team::Event& event : std::span(latest.events).subspan(cycle.events.size())) {
            cycle.events.push_back(event);
            cycle.members[event.member].standing = latest.members[event.member].standing;
        }
        isFresh = true;
    }
};

LiveCycle::LiveCycle()
{
    m_samples.setInterval(100);
    connect(&m_samples, &QTimer::timeout, this, &LiveCycle::sample);
}

void LiveCycle::start(const TeamOptions& options)
{
    m_mailbox = std::make_shared<Mailbox>();
    m_samples.start();
    m_job.start(
        [options, mailbox = m_mailbox] {
            return runTeam(options, [&](const team::Cycle& cycle) { mailbox->post(cycle); }, mailbox->control);
        },
        [this](const Result<TeamReport>& report) {
            m_samples.stop();
            Q_EMIT finished(std::make_shared<Result<TeamReport>>(report));
        });
}

void LiveCycle::stop()
{
    if (m_mailbox) {
        m_mailbox->control.stop();
    }
}

void LiveCycle::abandon()
{
    stop();
    m_job.cancel();
    m_samples.stop();
}

void LiveCycle::sample()
{
    std::unique_lock lock(m_mailbox->mutex);
    if (std::exchange(m_mailbox->isFresh, false)) {
        const auto cycle = std::make_shared<const team::Cycle>(m_mailbox->cycle);
        lock.unlock();
        Q_EMIT progressed(cycle);
    }
}

} // namespace covey
