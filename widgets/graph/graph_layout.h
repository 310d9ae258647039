#pragma once

#include "core/base/problem.h"

#include <QPainterPath>
#include <QPointer>

#include <functional>

class QProcess;

namespace covey {

/// A graph as boxes and arrows, in pixels. No text of it reaches Graphviz.
struct GraphShape {
    struct Edge {
        int from = 0;
        int to = 0;
        /// Room to leave for its label; may be empty.
        QSizeF label;
        bool operator==(const Edge&) const = default;
    };
    std::vector<QSizeF> nodes;
    std::vector<Edge> edges;
    bool operator==(const GraphShape&) const = default;
};

struct GraphLayout {
    struct Route {
        /// From the border of one node to the border of the other.
        QPainterPath path;
        QPointF label;
    };
    std::vector<QPointF> centres;
    std::vector<Route> routes;
    QRectF bounds;
};

/// Lays graphs out with Graphviz's `dot`, as a child process. A newer request ends an older one, as does destruction.
class GraphLayouter {
public:
    GraphLayouter() = default;
    ~GraphLayouter() { cancel(); }
    GraphLayouter(const GraphLayouter&) = delete;
    GraphLayouter& operator=(const GraphLayouter&) = delete;

    /// Of several arrangements it gives the one that fills `room` best, preferring the one that it gave last.
    void start(const GraphShape& shape, QSizeF room, std::function<void(Result<GraphLayout>)> done);
    void cancel();
    bool isBusy() const { return !m_process.isNull(); }

private:
    QPointer<QProcess> m_process;
    int m_arrangement = -1;
};

/// A curve between two placed nodes, or a loop over one. Opposite edges bend apart.
GraphLayout::Route routeBetween(const QRectF& from, const QRectF& to, QSizeF label = {});
/// A loop on the side of the node that is farthest from its neighbours.
GraphLayout::Route loopAt(const QRectF& node, std::span<const QPointF> neighbours, QSizeF label = {});

} // namespace covey
