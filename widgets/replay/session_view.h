#pragma once

#include "core/features/replay/differences.h"
#include "core/features/replay/session.h"
#include "widgets/replay/step_pages.h"

#include <QTimer>
#include <QWidget>

class QAction;
class QLabel;

namespace covey {

class FindBar;
class MarkEditor;
class PairHeatMap;
class Panel;
class StateGraph;
class StateView;
class StepTable;
class StepView;
class Timeline;
class Transport;

/// One recording of a session, at one step: its timeline, its steps, and the run as it then stood.
class SessionView final : public QWidget {
    Q_OBJECT
public:
    SessionView();

    /// The recording has at least one step. Opens at `position`.
    void setRecording(const Session& session, RecordingIndex recordingIndex, Position position);
    void setDifference(std::optional<Difference> difference);
    void goTo(Position position);
    Position position() const;
    /// Null until the first has been read; it may lag behind position().
    const std::shared_ptr<const Moment>& moment() const { return m_moment; }
    /// Hands over a note that is being typed.
    void commitNote();

    /// Off while there is nothing to show.
    void setActionsEnabled(bool enabled);
    QList<QAction*> playActions() const;
    QList<QAction*> editActions() const;
    QList<QAction*> viewActions() const { return m_viewActions; }
    QList<QAction*> exportActions() const { return m_exportActions; }

Q_SIGNALS:
    void markChanged(std::uint64_t step, const covey::Mark& mark);
    void problemFound(const covey::Problem& problem);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QWidget* makeTimelinePanel();
    QWidget* makeViews();
    void choose(std::size_t index);
    void readMoment();
    void showMoment();
    void showCoverage();
    void updateLandmarks();
    void goToLandmark(bool forward);

    std::shared_ptr<const Recording> m_recording;
    std::vector<PairCount> m_pairs;
    std::uint64_t m_pairsTotal = 0;
    Marks m_marks;
    std::optional<Difference> m_difference;
    std::size_t m_index = 0;
    std::shared_ptr<const Moment> m_moment;
    std::unique_ptr<StepPages> m_pages;

    Transport* m_transport;
    FindBar* m_find;
    QLabel* m_findProblem;
    Timeline* m_timeline;
    StepTable* m_steps;
    StepView* m_step;
    MarkEditor* m_markEditor;
    StateView* m_state;
    StateGraph* m_graph;
    PairHeatMap* m_heatMap;
    Panel* m_stepsPanel = nullptr;
    Panel* m_stepPanel = nullptr;
    Panel* m_statePanel = nullptr;
    Panel* m_graphPanel = nullptr;
    Panel* m_pairsPanel = nullptr;
    QList<QAction*> m_viewActions;
    QList<QAction*> m_exportActions;
    /// The graph is laid out anew at most this often.
    QTimer m_graphRest;
    bool m_graphIsStale = false;
    bool m_actionsEnabled = true;
    LatestJob m_momentJob;
    LatestJob m_pairsJob;
};

} // namespace covey
