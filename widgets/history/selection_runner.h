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

    /// Asks the workspace's suites which tests there are now, and selects again among those. If there is no
    /// suite for the history's tests, it offers to make one.
    void start(const TimeBudget& budget, const std::optional<std::vector<std::string>>& changedFiles);
    bool isRunning() const { return m_shared != nullptr; }

Q_SIGNALS:
    void started();
    void selected(const covey::Selection& selection);
    void progressed(const covey::SelectionModel::Outcomes& outcomes);
    void finished();

private:
    struct Shared;
    struct Ending;
    void launch(const QStringList& agentFiles, bool agentsAlone);
    void offerRunner(bool hasAgents);
    void stop();
    void report();
    void finish(const Result<Ending>& ending);

    WorkbenchContext& m_context;
    Banner& m_banner;
    std::shared_ptr<Shared> m_shared;
    TimeBudget m_budget;
    std::optional<std::vector<std::string>> m_changedFiles;
    std::size_t m_planned = 0;
    QTimer m_ticks;
    LatestJob m_job;
};

} // namespace covey
