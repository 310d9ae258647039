#pragma once

#include "core/features/ranking/selector.h"
#include "widgets/common/delay.h"
#include "widgets/common/workbench_context.h"
#include "widgets/history/backtest_panel.h"

#include <QWidget>

class QLabel;
class QLineEdit;
class QSlider;

namespace covey {

class Banner;
class Facts;
class Panel;
class SelectionModel;
class SelectionRunner;

/// What to run within a budget, with each test's reason, and how that would have done in the past.
class SelectionView final : public QWidget {
    Q_OBJECT
public:
    SelectionView(WorkbenchContext& context, Banner& banner, QAction* import);

    /// For the row above the view.
    QWidget* bar() const { return m_bar; }
    QAction* runAction() const { return m_run; }
    QAction* exportAction() const { return m_backtest->exportAction(); }
    QList<QAction*> copyActions() const { return m_copies; }
    /// While the outcomes of a run are shown, they stay.
    void load(const std::string& path);

protected:
    void hideEvent(QHideEvent* event) override;

private:
    void makeBar();
    QWidget* makeSummary();
    void reload();
    void moveBudget();
    void select();
    void showSelection(Selection selection);
    void copy(Result<std::string> (*arguments)(std::span<const std::string>));
    TimeBudget budget() const;

    WorkbenchContext& m_context;
    std::string m_path;
    std::shared_ptr<const Selector> m_selector;
    /// Absent unless it is known what has changed.
    std::optional<std::vector<std::string>> m_changedFiles;
    bool m_showsOutcomes = false;
    QWidget* m_bar;
    QSlider* m_slider;
    QLabel* m_amount;
    QLineEdit* m_since;
    SelectionModel* m_model;
    Panel* m_listPanel = nullptr;
    Facts* m_facts;
    BacktestPanel* m_backtest;
    QWidget* m_side;
    SelectionRunner* m_runner;
    QAction* m_run;
    QList<QAction*> m_copies;
    /// The backtest waits for the slider to rest.
    Delay m_rest{200, [this] { m_backtest->load(m_path, budget().amount); }};
    LatestJob m_loading;
    LatestJob m_selecting;
};

} // namespace covey
