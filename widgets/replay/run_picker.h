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

    /// With no `run`, `title` names a trace or a failure that is not stored. With neither, nothing is open.
    void setOpen(std::optional<RunSummary> run, const QString& title = {});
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
