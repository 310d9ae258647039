#pragma once

#include "widgets/common/workbench_context.h"

#include <QWidget>

class QLabel;
class QLineEdit;

namespace covey {

class Chart;
class EmptyState;
class Facts;
class Panel;
class Segments;
class TestTableModel;
class VerdictGrid;

/// Every test's verdict in every cycle, and the record of the one that is selected.
class TestsView final : public QWidget {
    Q_OBJECT
public:
    TestsView(WorkbenchContext& context, QAction* import);

    /// For the row above the view.
    QWidget* bar() const { return m_bar; }
    QList<QAction*> exportActions() const { return m_exports; }
    void load(const std::string& path);
    /// Once the next load is done.
    void showTest(const QString& name, std::int64_t cycle);

private:
    QWidget* makeDetails();
    void narrow();
    void showRows();
    void showRecord();
    void showResult();
    void chooseCycle(std::int64_t id);

    WorkbenchContext& m_context;
    TestTableModel* m_model;
    VerdictGrid* m_grid;
    QWidget* m_bar;
    Segments* m_kinds;
    QLineEdit* m_search;
    EmptyState* m_empty;
    Panel* m_gridPanel = nullptr;
    QWidget* m_side = nullptr;
    QLabel* m_name;
    QLabel* m_message;
    Facts* m_record;
    Facts* m_result;
    Chart* m_chart;
    QList<QAction*> m_exports;
    /// It stays selected as the rows change.
    std::string m_chosen;
    std::optional<std::int64_t> m_wantedCycle;
    /// For each series of the chart, the ages of its points.
    std::vector<std::vector<int>> m_ages;
    LatestJob m_job;
};

} // namespace covey
