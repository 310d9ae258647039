#pragma once

#include "widgets/common/theme.h"
#include "widgets/graph/graph_layout.h"
#include "widgets/graph/state_machine.h"

#include <QHash>

namespace covey {

/// Draws a StateMachine, in its own coordinates, and moves it smoothly from one layout to the next.
class MachinePicture {
public:
    /// What to lay out, with the keys by which the result still fits a machine that has grown meanwhile.
    struct LayoutRequest {
        GraphShape shape;
        std::vector<std::uint32_t> nodeKeys;
        std::vector<std::uint64_t> edgeKeys;
        bool operator==(const LayoutRequest&) const = default;
    };

    const StateMachine& machine() const { return m_machine; }
    void setMachine(StateMachine machine);
    LayoutRequest layoutRequest() const;
    /// Where the modes say that they are, or else in a ring.
    GraphLayout layOutWithoutGraphviz() const;
    /// Starts to move there; setProgress() goes from 0 to 1.
    void moveTo(const LayoutRequest& request, const GraphLayout& layout);
    void setProgress(double progress) { m_progress = progress; }

    /// Of the layout that it is moving to.
    QRectF bounds() const { return m_bounds; }
    /// Absent until it has a place.
    std::optional<QRectF> nodeBox(int node) const;
    std::optional<EdgeRoute> route(int edge) const;
    /// Null if there is none within reach.
    const StateMachine::Edge* edgeAt(QPointF point, double reach) const;

    /// `focus` is a node or -1. All that does not touch that node fades.
    void paint(QPainter& painter, int focus) const;
    void paintNode(QPainter& painter, int node, Tone tone) const;
    void paintTransition(QPainter& painter, int edge, const QColor& color) const;
    void paintLabel(QPainter& painter, int edge, const QColor& color) const;

private:
    template <typename Place> struct Move {
        std::optional<Place> from;
        Place to;
    };

    double opacityOf(bool isNew) const { return isNew ? m_progress : 1; }

    StateMachine m_machine;
    std::vector<QSizeF> m_sizes;
    std::uint64_t m_busiest = 0;
    QHash<std::uint32_t, Move<QPointF>> m_centres;
    QHash<std::uint64_t, Move<EdgeRoute>> m_routes;
    QRectF m_bounds;
    double m_progress = 1;
};

} // namespace covey
