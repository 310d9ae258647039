#pragma once

#include "core/features/verify/bridge.h"
#include "widgets/common/workbench_context.h"

#include <QWidget>

class QTreeWidget;

namespace covey {

class EmptyState;
class Panel;
class WayPanel;

/// The four checks side by side, what each comparison of neighbours shows, and which check found which issue.
class BridgeView final : public QWidget {
    Q_OBJECT
public:
    explicit BridgeView(WorkbenchContext& context);

    void clear();
    void showProgress(BridgeCheck check, const SearchStatistics& soFar);
    void showResult(Result<Bridge> result);

private:
    class Card;

    void showCheck(BridgeCheck check);
    void showComparison(std::size_t left);
    void listIssues();
    void showIssue(int row, int column);

    std::array<Card*, bridgeChecks> m_checks{};
    std::array<Card*, bridgeChecks - 1> m_comparisons{};
    QTreeWidget* m_issues;
    Panel* m_issuePanel;
    EmptyState* m_noIssues;
    WayPanel* m_way;
    std::optional<Bridge> m_bridge;
};

} // namespace covey
