#pragma once

#include "core/results/team/tally.h"
#include "widgets/common/page.h"
#include "widgets/team/live_cycle.h"
#include "widgets/team/playhead.h"

class QComboBox;
class QLineEdit;
class QStackedLayout;

namespace covey {

class CycleView;
class EmptyState;
class Segments;
class WhatIfView;

/// The workspace's agents as a team: a run of it live or replayed, and what other willingness would do.
class TeamPage final : public Page {
public:
    explicit TeamPage(WorkbenchContext& context);
    ~TeamPage() override;

    QWidget* makeTools() override;
    QList<QAction*> menuActions(Menu menu) const override;

    const Playhead& playhead() const { return m_playhead; }
    bool isBusy() const;

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void run();
    void takeReport(const Result<TeamReport>& report);
    void openExample();
    /// Lists the stored runs; opens the newest, unless the user has picked another.
    void reload();
    void showStoredRuns(const std::vector<team::ListedCycle>& runs);
    void openRun(std::int64_t id);
    void updateState();

    Playhead m_playhead;
    LiveCycle m_live;
    Segments* m_mode;
    QComboBox* m_runs;
    QLineEdit* m_budget;
    QLineEdit* m_changed;
    QAction* m_run;
    QAction* m_stop;
    EmptyState* m_empty;
    CycleView* m_cycleView;
    WhatIfView* m_whatIf;
    QStackedLayout* m_stack;
    bool m_hasModel = false;
    LatestJob m_listing;
    LatestJob m_loading;
    LatestJob m_learning;
};

} // namespace covey
