#pragma once

#include "core/results/stored_run.h"
#include "widgets/common/workbench_context.h"

#include <QWidget>

namespace covey {

class Chart;
class PairHeatMap;
class Panel;
class SourceView;

/// What one agent's runs covered, each alone and all together; or the source that anything stored covers.
class CoverageView final : public QWidget {
    Q_OBJECT
public:
    explicit CoverageView(WorkbenchContext& context);

    /// If the filter names no agent, that of the newest run that matches is shown.
    void load(const std::string& path, const RunFilter& filter);
    const QList<QAction*>& exportActions() const { return m_exports; }

private:
    void showCoverage();
    QString describe(std::size_t run) const;

    WorkbenchContext& m_context;
    CoverageOverRuns m_coverage;
    /// For each series, the runs of its points.
    std::vector<std::vector<std::size_t>> m_runsOfSeries;
    Chart* m_chart;
    PairHeatMap* m_heatMap;
    Panel* m_chartPanel;
    Panel* m_pairsPanel;
    /// Made when it is first asked for.
    SourceView* m_source = nullptr;
    QList<QAction*> m_exports;
    LatestJob m_job;
};

} // namespace covey
