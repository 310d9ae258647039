#pragma once

#include "widgets/common/delay.h"
#include "widgets/graph/graph_view.h"
#include "widgets/graph/machine_picture.h"

#include <QElapsedTimer>
#include <QVariantAnimation>

namespace covey {

/// An agent's state machine with what a run has covered of it.
class StateGraph final : public GraphView {
    Q_OBJECT
public:
    StateGraph();

    /// Starts afresh. Its modes, if it has any, show at once.
    void setAgent(std::shared_ptr<const Agent> agent);
    /// Shows the abstract states even of an agent with modes.
    void setLearned(bool learned);
    /// Counts of the same run as before, earlier or later. Call it a few times a second at most.
    void setCounts(const CoverageCounts& counts);
    /// Where the agent is, and by which command it came there or, if `failed`, which one failed there. Cheap.
    void setCurrent(std::optional<StateId> state, std::optional<CommandId> command = {}, bool failed = false);

    /// "3 states · 7 transitions"
    QString summary() const;
    bool isEmpty() const { return machine().nodes.empty(); }
    /// No layout or movement is under way.
    bool isSettled() const;
    /// Where the node with that title is, in the widget.
    std::optional<QRectF> nodeRect(const QString& title) const;

    QList<QStringList> table() const override;

protected:
    QRectF graphBounds() const override { return m_picture.bounds(); }
    std::vector<QRectF> nodeBoxes() const override;
    QString tipAt(QPointF point) const override;
    void paintBackdrop(QPainter& painter) override;
    void paintGraph(QPainter& painter, const Exposure& exposure) const override;
    void paintOverlay(QPainter& painter) const override;
    void resizeEvent(QResizeEvent* event) override;

private:
    /// A dot that travels along the edge that was just taken.
    struct Pulse {
        std::uint64_t edgeKey = 0;
        qint64 startedAt = 0;
    };

    const StateMachine& machine() const { return m_picture.machine(); }
    std::optional<StateId> drawnId(std::optional<StateId> state) const;
    /// These two give -1 if there is none.
    int nodeOf(std::optional<StateId> state) const;
    int edgeTaken() const;
    void rebuild();
    void layOut(bool evenIfUnchanged);
    void glideTo(const MachinePicture::LayoutRequest& request, const GraphLayout& layout);

    std::shared_ptr<const Agent> m_agent;
    bool m_isLearned = false;
    /// As namedStatesOf() gives them.
    CoverageCounts m_counts;
    std::vector<StateId> m_idOf;
    /// The states that have a node of their own, and the step at which they were chosen.
    std::vector<StateId> m_shown;
    std::uint64_t m_shownSince = 0;
    MachinePicture m_picture;
    MachinePicture::LayoutRequest m_laidOut;
    GraphLayouter m_layouter;
    QString m_layoutProblem;
    Delay m_afterResize{400, [this] { layOut(true); }};
    /// Where the agent comes to rest gets a node of its own.
    Delay m_afterRest{400, [this] { rebuild(); }};
    QVariantAnimation m_glide;
    Camera m_glideStart;

    std::optional<StateId> m_state;
    std::optional<StateId> m_previous;
    std::optional<CommandId> m_command;
    bool m_hasFailed = false;
    std::vector<Pulse> m_pulses;
    QElapsedTimer m_clock;
    QTimer m_frames;
};

} // namespace covey
