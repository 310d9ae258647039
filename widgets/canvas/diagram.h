#pragma once

#include "widgets/graph/edges.h"

#include <QStringList>

#include <optional>
#include <set>
#include <vector>

namespace covey {

class AgentDocument;

/// Modes and commands, by their positions in the agent.
struct Picked {
    std::set<std::size_t> modes;
    std::set<std::size_t> commands;

    bool isEmpty() const { return modes.empty() && commands.empty(); }
    bool operator==(const Picked&) const = default;
};

/// An agent's modes and commands as the canvas shows them, before they have places and routes.
struct Sketch {
    struct Mode {
        QString name;
        std::optional<QPointF> at;
        bool hasProblem = false;
        bool operator==(const Mode&) const = default;
    };
    struct Label {
        std::size_t command = 0;
        QString text;
        bool isGuarded = false;
        bool hasProblem = false;
        bool operator==(const Label&) const = default;
    };
    /// All the commands between two modes share one arrow.
    struct Arrow {
        std::size_t from = 0;
        std::size_t to = 0;
        std::vector<Label> labels;
        bool operator==(const Arrow&) const = default;
    };

    /// The agent's own; and after them "any mode", if some command has no `from`.
    std::vector<Mode> modes;
    std::size_t ownModes = 0;
    std::vector<Arrow> arrows;

    static Sketch of(const AgentDocument& document);
    bool operator==(const Sketch&) const = default;
};

QSizeF sizeOfMode(const Sketch::Mode& mode);
QSizeF sizeOfLabels(const Sketch::Arrow& arrow);

/// A sketch with its modes in place and its arrows routed around them.
struct Diagram {
    struct Route : EdgeRoute {
        /// The point of the path that the labels belong to.
        QPointF anchor;
    };

    Sketch sketch;
    std::vector<QRectF> boxes;
    std::vector<Route> routes;
    QRectF bounds;

    /// Each arrow takes the bend, and its labels the place, that cover the least of what is there.
    static Diagram of(Sketch sketch, const std::vector<QPointF>& centres);

    QRectF labelRect(std::size_t arrow, std::size_t label) const;
    std::optional<std::size_t> commandAt(QPointF point) const;
};

/// What is `focused` stands out with its arrows, and the rest recedes.
void paintDiagram(QPainter& painter, const Diagram& diagram, const QRectF& visible, const Picked& selected,
                  const Picked& focused);

} // namespace covey
