#pragma once

#include "core/features/ranking/backtest.h"
#include "widgets/common/latest_job.h"
#include "widgets/common/panel.h"

namespace covey {

class Chart;
class Facts;

/// What selection would have caught on the history's own past, against the time spent.
class BacktestPanel final : public Panel {
    Q_OBJECT
public:
    BacktestPanel();

    QAction* exportAction() const { return m_export; }
    void load(const std::string& path, double share);

private:
    void showScore(const BacktestScore& score, double share);

    Facts* m_facts;
    Chart* m_chart;
    QAction* m_export;
    LatestJob m_job;

    explicit BacktestPanel(QWidget* body);
};

} // namespace covey
