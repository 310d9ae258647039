#pragma once

#include "widgets/common/workbench_context.h"
#include "widgets/history/selection_model.h"

#include <QTimer>

namespace covey {

class Banner;

/// Runs a selection on another thread, and tells of it in a banner.
class SelectionRunner final : public QObject {
    Q_OBJECT
public:
    SelectionRunner(WorkbenchContext& context, Banner& banner, QObject* owner);
    ~SelectionRunner() override;

    /// Asks the workspace's suites which tests there are now, and selects again among those.
    void start(const TimeBudget& budget, const std::vector<std::string>& changedFiles);
    bool isRunning() const { return m_shared != nullptr; }

Q_SIGNALS:
    void selected(const covey::Selection& selection);
    void progressed(const covey::SelectionModel::Outcomes& outcomes);
    void finished();

private:
    struct Shared;
    void stop();
    void report();
    void finish(const Result<std::vector<RunReport>>& reports);

    WorkbenchContext& m_context;
    Banner& m_banner;
    std::shared_ptr<Shared> m_shared;
    std::size_t m_planned = 0;
    QTimer m_ticks;
    LatestJob m_job;
};

} // namespace covey
