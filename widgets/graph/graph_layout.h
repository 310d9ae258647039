#pragma once

#include "core/base/problem.h"
#include "widgets/common/latest_job.h"
#include "widgets/graph/edges.h"

namespace covey {

/// A graph as boxes and arrows, in pixels. No text of it reaches Graphviz.
struct GraphShape {
    struct Edge {
        int from = 0;
        int to = 0;
        /// Room to leave for its label; may be empty.
        QSizeF label{0, 0};
        bool operator==(const Edge&) const = default;
    };
    std::vector<QSizeF> nodes;
    std::vector<Edge> edges;
    bool operator==(const GraphShape&) const = default;
};

struct GraphLayout {
    std::vector<QRectF> boxes;
    std::vector<EdgeRoute> routes;
    QRectF bounds;

    /// The scale at which it just fits.
    double scaleIn(QSizeF room) const;
};

/// Routes the edges between nodes that have their places already.
GraphLayout layOutAt(const GraphShape& shape, std::span<const QPointF> centres);

/// Lays graphs out with Graphviz, in the background. A newer request ends an older one, as does destruction.
class GraphLayouter {
public:
    /// Of several arrangements it gives the one that fills `room` best, preferring the one that it gave last.
    void start(const GraphShape& shape, QSizeF room, std::function<void(Result<GraphLayout>)> done);
    void cancel() { m_job.cancel(); }
    bool isBusy() const { return m_job.isBusy(); }

private:
    LatestJob m_job;
    int m_arrangement = -1;
};

} // namespace covey
