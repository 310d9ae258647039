#pragma once

#include "widgets/common/workbench_context.h"

class QAction;
class QWidget;

namespace covey {

/// What can be done with the failure that is shown.
class FailureActions final : public QObject {
public:
    FailureActions(QWidget& page, WorkbenchContext& context);

    /// With no such finding, they are disabled.
    void setFinding(std::shared_ptr<const RunReport> report, int index);
    /// The first is the primary one.
    QList<QAction*> actions() const { return m_actions; }

private:
    const Finding& finding() const { return m_report->findings[m_index]; }
    void inspect();
    void saveTrace();
    void saveTest();
    void copy() const;

    QWidget& m_page;
    WorkbenchContext& m_context;
    std::shared_ptr<const RunReport> m_report;
    int m_index = 0;
    QList<QAction*> m_actions;
    /// A failure of timing has none.
    QList<QAction*> m_needSteps;
};

} // namespace covey
