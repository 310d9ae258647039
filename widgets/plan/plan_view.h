#pragma once

#include "core/features/plan/plan_report.h"
#include "widgets/common/panel.h"

#include <QTreeWidget>

namespace covey {

/// A plan's calls, over the state after the chosen one; or why there is no plan.
class PlanView final : public QWidget {
    Q_OBJECT
public:
    PlanView();

    void showAdvice(const QString& title, const QString& advice);
    void showPlan(const PlanReport& report, const planning::Limits& limits);
    /// A row for each method, with the calls that lead to it.
    void showMethods(const std::vector<std::pair<std::string, PlanReport>>& plans, const planning::Limits& limits);
    /// Beside the title, while the last result stays in view.
    void showBusy();

private:
    void showRows(const QStringList& headers, const QString& caption, bool withState);
    void showStateAt(int row);

    QTreeWidget* m_calls;
    QTreeWidget* m_state;
    Panel* m_callsPanel = new Panel(tr("Plan"), m_calls);
    Panel* m_statePanel = new Panel(tr("State"), m_state);
    EmptyState* m_empty = new EmptyState("plan", {}, {});
    PlanReport m_report;
};

} // namespace covey
