#pragma once

#include "core/results/quality_report.h"
#include "widgets/common/workbench_context.h"

#include <QWidget>

class QComboBox;
class QTreeWidget;

namespace covey {

class Chart;
class Panel;
class VerdictCard;
class WayPanel;

/// An evolving run: fitness by generation, the Pareto front, and the hardest tests. A point opens in Replay.
class EvolveView final : public QWidget {
    Q_OBJECT
public:
    explicit EvolveView(WorkbenchContext& context);

    void showAgent(std::shared_ptr<const Agent> agent);
    /// `soFar` is null until the first tests have run.
    void showProgress(std::shared_ptr<const QualityReport> soFar, bool shrinking, double seconds);
    void showResult(RunReport report);

private:
    void showQuality(std::shared_ptr<const QualityReport> quality, double seconds);
    void plotFitness();
    void plotFront();
    void listHardest();
    void showHardest(int row);
    /// Null for a point that stands for no one test.
    const Specimen* specimenInFitness(int series, std::size_t point) const;
    const Specimen& specimenInFront(int series, std::size_t point) const;
    QString describe(const Specimen* specimen) const;
    void open(const Specimen* specimen);
    std::size_t shownGoal() const;

    WorkbenchContext& m_context;
    VerdictCard* m_card;
    QComboBox* m_goal;
    Chart* m_fitness;
    Chart* m_front;
    Panel* m_fitnessPanel;
    Panel* m_frontPanel;
    QTreeWidget* m_hardest;
    Panel* m_hardestPanel;
    WayPanel* m_way;
    std::shared_ptr<const Agent> m_agent;
    std::shared_ptr<const QualityReport> m_quality;
    std::vector<Finding> m_findings;
    /// The rows of m_hardest that follow the findings.
    std::vector<Specimen> m_listed;
};

} // namespace covey
