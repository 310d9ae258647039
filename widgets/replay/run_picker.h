#pragma once

#include "core/results/stored_run.h"
#include "widgets/common/workbench_context.h"

#include <QComboBox>

namespace covey {

/// Names what is open, and offers the workspace's latest runs.
class RunPicker final : public QComboBox {
    Q_OBJECT
public:
    explicit RunPicker(WorkbenchContext& context);

    void setOpenRun(const RunSummary& run);
    /// A trace or a failure that is no stored run. Empty: nothing is open.
    void setOpenTitle(const QString& title);
    void refresh();

Q_SIGNALS:
    void runChosen(qint64 run);

private:
    void fill();

    WorkbenchContext& m_context;
    std::vector<RunSummary> m_latest;
    std::optional<RunSummary> m_open;
    QString m_title;
    LatestJob m_job;
};

} // namespace covey
