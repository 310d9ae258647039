#pragma once

#include "widgets/common/delay.h"
#include "widgets/explore/run_record.h"

#include <QElapsedTimer>
#include <QWidget>

class QStackedWidget;
class QToolButton;

namespace covey {

class Chart;
class CommandChips;
class FeedbackView;
class PairHeatMap;
class Panel;
class Segments;
class StateGraph;
class StateView;
class StepLog;

/// The five panels of Explore: state machine, pairs, steps, state and coverage.
class RunViews final : public QWidget {
    Q_OBJECT
public:
    RunViews(QAction* runAction, QAction* compareAction);

    /// Starts afresh. The record is then read again at each of the calls below.
    void setRecord(std::shared_ptr<const RunRecord> record);
    /// A fast run gives more news than anyone can read, so each panel takes its turn, one a frame.
    void showProgress(std::span<const StepDetail> steps, bool newCounts);
    void showOutcome(int finding);
    void showCurves();

    PairHeatMap& heatMap() const { return *m_heatMap; }
    CommandChips& chips() const { return *m_chips; }
    StepLog& log() const { return *m_log; }
    QList<QAction*> exportActions() const { return m_exportActions; }

private:
    enum Part : std::uint8_t { GraphPart, PairsPart, CurvePart, LogPart, StatePart, Parts };

    void arrange();
    void refresh(Part part);
    void refreshCurves();
    void refreshNext();
    void showStep(const StepDetail& step, const StepDetail* before);

    std::shared_ptr<const RunRecord> m_record;
    StateGraph* m_graph;
    Segments* m_graphKind;
    PairHeatMap* m_heatMap;
    Chart* m_chart;
    FeedbackView* m_feedback;
    QStackedWidget* m_curves;
    QToolButton* m_showsFeedback;
    StateView* m_state;
    CommandChips* m_chips;
    StepLog* m_log;
    Panel* m_graphPanel;
    Panel* m_pairsPanel;
    Panel* m_statePanel = nullptr;
    Panel* m_curvePanel;
    QList<QAction*> m_exportActions;
    /// Of the two kinds of curves.
    std::array<QWidget*, 2> m_exportButtons{};

    std::vector<StepDetail> m_unlogged;
    std::shared_ptr<const Feasibility> m_feasibility;
    /// The user has chosen which curves to see. Until then, the feedback comes forward once it has seen code.
    bool m_isCurveChosen = false;
    std::array<bool, Parts> m_stale{};
    std::array<qint64, Parts> m_refreshedAt{};
    QElapsedTimer m_clock;
    Delay m_catchUp{20, [this] { refreshNext(); }};
};

} // namespace covey
