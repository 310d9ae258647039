#pragma once

#include "core/results/stored_run.h"
#include "widgets/common/workbench_context.h"

#include <QWidget>

class QLabel;
class QTableWidget;

namespace covey {

class Facts;
class Panel;
class StepTable;

/// Failures grouped by cause, and the latest trace of the one that is selected.
class FailuresView final : public QWidget {
    Q_OBJECT
public:
    explicit FailuresView(WorkbenchContext& context);

    void load(const std::string& path, const std::optional<std::string>& agent);

Q_SIGNALS:
    void runsWanted(const covey::Cause& cause, const QString& caption);

private:
    void showGroups(std::vector<FailureGroup> groups);
    void showSelected();
    void replay();

    WorkbenchContext& m_context;
    std::string m_path;
    std::vector<FailureGroup> m_groups;
    /// The selected group's latest, once it has been read.
    std::optional<ReplayFinding> m_latest;
    bool m_replayWhenRead = false;
    QTableWidget* m_table;
    QLabel* m_message;
    Facts* m_facts;
    StepTable* m_steps;
    QWidget* m_side;
    Panel* m_listPanel;
    Panel* m_summaryPanel;
    Panel* m_stepsPanel;
    LatestJob m_groupsJob;
    LatestJob m_traceJob;
};

} // namespace covey
