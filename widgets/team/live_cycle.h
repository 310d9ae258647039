#pragma once

#include "core/features/team/run_team.h"
#include "widgets/common/latest_job.h"

#include <QTimer>

namespace covey {

/// Runs a team on another thread, and samples what it has done so far.
class LiveCycle final : public QObject {
    Q_OBJECT
public:
    LiveCycle();
    ~LiveCycle() override { stop(); }

    void start(const TeamOptions& options);
    /// It still finishes, soon.
    void stop();
    /// Stops it, and says no more of it.
    void abandon();
    bool isRunning() const { return m_job.isBusy(); }

Q_SIGNALS:
    void progressed(const std::shared_ptr<const covey::team::Cycle>& cycle);
    void finished(const std::shared_ptr<const covey::Result<covey::TeamReport>>& report);

private:
    struct Mailbox;

    void sample();

    std::shared_ptr<Mailbox> m_mailbox;
    QTimer m_samples;
    LatestJob m_job;
};

} // namespace covey
