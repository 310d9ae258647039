#pragma once

#include "core/model/agent/read_agent.h"
#include "widgets/common/page.h"
#include "widgets/explore/run_record.h"

#include <QElapsedTimer>

class QStackedLayout;

namespace covey {

class Banner;
class EmptyState;
class FailureActions;
class FailureCard;
class Popover;
class RunMarks;
class RunSession;
class RunHeadline;
class RunTools;
class RunViews;
class Segments;
class SourceView;
class SuiteView;
struct RunNews;

/// Runs the current agent, shows it at work, and lets the engineer take over. One agent runs at a time.
class ExplorePage final : public Page {
    Q_OBJECT
public:
    explicit ExplorePage(WorkbenchContext& context);
    ~ExplorePage() override;

    QWidget* makeTools() override;
    QList<QAction*> menuActions(Menu menu) const override;
    void open(const PageRequest& request) override;
    bool mayClose() override;

    /// Of the agent that is shown; null if it has none.
    std::shared_ptr<const RunRecord> record() const { return m_shown; }

protected:
    void showEvent(QShowEvent* event) override;

private:
    void makeActions();
    void previewAgent();
    bool accept(const AgentCheck& check, const QString& path);
    void showRecord(std::shared_ptr<RunRecord> record);
    void showView();
    SuiteView& suite();
    SourceView& source();
    void showNotices();
    void updateSummary();

    // explore_page_runs.cpp
    void replaceRun(const ExploreAgent& request);
    void startPending();
    void start(const ExploreAgent& request, std::shared_ptr<const Agent> agent);
    void onProgress(const RunNews& news);
    void onFinished(const std::shared_ptr<const RunReport>& report);
    void startComparison(const std::shared_ptr<RunRecord>& record);
    void stop();
    /// Gives the order to the run that is shown, first starting one, paused, if there is none.
    void steer(std::function<void(RunControl&)> order);

    void editDraws(const Proposal& proposal);
    void showPair(const PairCount& pair);

    QAction* m_run = nullptr;
    QAction* m_pause = nullptr;
    QAction* m_step = nullptr;
    QAction* m_newEpisode = nullptr;
    QAction* m_takeOver = nullptr;
    QAction* m_compare = nullptr;
    QAction* m_faster = nullptr;
    QAction* m_slower = nullptr;
    FailureActions* m_failureActions;
    RunTools* m_tools = nullptr;
    Banner* m_banner;
    RunHeadline* m_summary;
    FailureCard* m_failure;
    RunViews* m_views = nullptr;
    /// These two are made when they are first shown.
    SuiteView* m_suite = nullptr;
    SourceView* m_source = nullptr;
    Segments* m_viewChoice;
    QStackedLayout* m_viewStack;
    QAction* m_toggleSource = nullptr;
    RunMarks* m_marks = nullptr;
    EmptyState* m_noAgent;
    EmptyState* m_broken;
    QStackedLayout* m_stack;
    Popover* m_popover = nullptr;

    QHash<QString, std::shared_ptr<RunRecord>> m_records;
    std::shared_ptr<RunRecord> m_shown;
    std::shared_ptr<RunRecord> m_running;
    std::unique_ptr<RunSession> m_session;
    std::unique_ptr<RunSession> m_comparison;
    /// Waits for the run before it to end, and for its agent to be read.
    std::optional<ExploreAgent> m_pending;
    std::function<void(RunControl&)> m_firstOrder;
    /// Of a suite; absent for all.
    std::optional<std::vector<std::string>> m_wantedTests;
    LatestJob m_reading;
    LatestJob m_previewing;
    std::optional<Span> m_problemPlace;
    QElapsedTimer m_sinceRate;
    std::uint64_t m_stepsAtRate = 0;
};

} // namespace covey
