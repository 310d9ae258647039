#pragma once

#include "widgets/common/panel.h"
#include "widgets/common/workbench_context.h"

namespace covey {

class StepTable;

/// The steps to a failure, a goal or a record, and the button that opens them in Replay.
class WayPanel final : public Panel {
public:
    WayPanel(WorkbenchContext& context, const QString& title, const QString& advice);

    /// `way` may have no failure. `agent` is the one by which its events are played.
    void showWay(std::shared_ptr<const Agent> agent, Finding way, const QString& title);
    void clear();
    void openInReplay();

private:
    WayPanel(WorkbenchContext& context, const QString& title, QWidget* body);

    WorkbenchContext& m_context;
    QString m_emptyTitle;
    QLabel* m_message;
    StepTable* m_steps;
    QPushButton* m_open;
    ReplayFinding m_shown;
};

} // namespace covey
