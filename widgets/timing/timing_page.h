#pragma once

#include "widgets/common/page.h"
#include "widgets/timing/timing_plots.h"

#include <QTimer>

class QComboBox;
class QLabel;
class QStackedLayout;
class QToolButton;

namespace covey {

class EmptyState;
class Panel;
class TimingList;

/// A command's time within a run and across runs.
class TimingPage final : public Page {
    Q_OBJECT
public:
    explicit TimingPage(WorkbenchContext& context);

    QWidget* makeTools() override;
    QList<QAction*> menuActions(Menu menu) const override;
    void open(const PageRequest& request) override;

    bool isBusy() const { return m_loading.isBusy() || m_plotting.isBusy() || m_comparing.isBusy(); }

protected:
    void showEvent(QShowEvent* event) override;

private:
    struct ChartPanel {
        Chart* chart = nullptr;
        Panel* panel = nullptr;
        void show(Plot plot) const;
    };

    ChartPanel makeChartPanel(const QString& title, const QString& stem, const QString& ifEmpty);
    QWidget* makeContent();
    void connectCharts();
    void reload();
    void showTimings(std::shared_ptr<const TimingOverview> timings);
    void showRow();
    void plotChosenCalls();
    void showCalls();
    void showDistribution();
    void compare();
    void acceptChange();
    const TimingRow* row() const;

    QComboBox* m_run;
    QComboBox* m_other;
    QComboBox* m_against;
    QToolButton* m_logX;
    QToolButton* m_logY;
    QAction* m_accept;
    QList<QAction*> m_exports;
    TimingList* m_list;
    QLabel* m_badge;
    QLabel* m_name;
    QLabel* m_remark;
    ChartPanel m_calls;
    ChartPanel m_distribution;
    ChartPanel m_trend;
    ChartPanel m_memory;
    EmptyState* m_empty;
    QStackedLayout* m_stack;

    std::optional<std::int64_t> m_wantedRun;
    QString m_wantedRow;
    /// Empty: whatever the command's time follows.
    QString m_wantedAgainst;
    std::shared_ptr<const TimingOverview> m_timings;
    std::map<std::string, TimeHistogram> m_otherTimes;
    Plot m_callsPlot;
    /// Of each point in that plot.
    std::shared_ptr<const std::vector<double>> m_callSteps;
    LatestJob m_loading;
    LatestJob m_plotting;
    LatestJob m_comparing;
    LatestJob m_accepting;
    QTimer m_live;
};

} // namespace covey
