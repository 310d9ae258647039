#pragma once

#include "widgets/common/painting.h"

#include <QPainterPath>

#include <span>

namespace covey {

struct EdgeRoute {
    /// From the border of one node to the border of the other.
    QPainterPath path;
    /// May be empty.
    QRectF label;

    QRectF bounds() const { return path.boundingRect() | label; }
    /// Whether the point is on the label, or within `reach` of the line.
    bool isAt(QPointF point, double reach) const;
};

/// From border to border. It bends to its left by `bend` pixels, so that the opposite edge takes another way.
QPainterPath curveBetween(const QRectF& from, const QRectF& to, double bend);
/// A curve with its label beside it, or a loop if the two nodes are one.
EdgeRoute routeBetween(const QRectF& from, const QRectF& to, QSizeF label);
/// A loop on the side of the node that is farthest from its neighbours.
EdgeRoute loopAt(const QRectF& node, std::span<const QPointF> neighbours, QSizeF label);

/// Arrows are at the end of the path. UML's diamond, for a container, and triangle, for a base class, are at its start.
enum class EdgeMark : std::uint8_t { Arrow, OpenArrow, Diamond, Triangle };

void paintEdge(QPainter& painter, QPainterPath path, const QPen& pen, EdgeMark mark = EdgeMark::Arrow);
/// The text, which may have several lines, on a plate that hides what is behind it.
void paintEdgeLabel(QPainter& painter, const QRectF& label, const QString& text, const QFont& font, const QColor& color,
                    const QColor& plate);

} // namespace covey
