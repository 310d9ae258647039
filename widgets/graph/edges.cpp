#include "widgets/graph/edges.h"

#include "widgets/common/theme.h"

#include <algorithm>
#include <array>

namespace covey {
namespace {

/// Where the line from a box's centre toward `outside` leaves it.
QPointF borderPoint(const QRectF& box, QPointF outside)
{
    const QPointF way = outside - box.center();
    const double reach = std::max(std::abs(way.x()) / box.width(), std::abs(way.y()) / box.height()) * 2;
    return reach > 0 ? box.center() + way / reach : box.center();
}

/// Of length 1, and to the left of the way from one box to the other.
QPointF normalBetween(const QRectF& from, const QRectF& to)
{
    const QLineF line(from.center(), to.center());
    return line.length() > 0 ? QPointF(line.dy(), -line.dx()) / line.length() : QPointF(0, -1);
}

/// Coordinates with their origin at an end of the path, and x along the path from there.
QTransform frameAtEnd(const QPainterPath& path, bool atStart)
{
    constexpr double markLength = 8;
    const int last = path.elementCount() - 1;
    const auto pointAt = [&](int index) { return QPointF(path.elementAt(atStart ? index : last - index)); };
    // The control points give the direction, and are much cheaper than a point at some length along the curve.
    QLineF heading(pointAt(0), pointAt(1));
    for (int index = 2; index <= last && heading.length() < markLength; ++index) {
        heading.setP2(pointAt(index));
    }
    return QTransform::fromTranslate(heading.x1(), heading.y1()).rotate(-heading.angle());
}

} // namespace

bool EdgeRoute::isAt(QPointF point, double reach) const
{
    if (label.contains(point)) {
        return true;
    }
    QPainterPathStroker stroker;
    stroker.setWidth(2 * reach);
    return path.controlPointRect().adjusted(-reach, -reach, reach, reach).contains(point)
        && stroker.createStroke(path).contains(point);
}

QPainterPath curveBetween(const QRectF& from, const QRectF& to, double bend)
{
    const QPointF control = (from.center() + to.center()) / 2 + normalBetween(from, to) * bend;
    QPainterPath path(borderPoint(from, control));
    path.quadTo(control, borderPoint(to, control));
    return path;
}

EdgeRoute routeBetween(const QRectF& from, const QRectF& to, QSizeF label)
{
    if (from == to) {
        return loopAt(from, {}, label);
    }
    const QPainterPath path
        = curveBetween(from, to, std::clamp(QLineF(from.center(), to.center()).length() * 0.16, 24.0, 70.0));
    const QPointF normal = normalBetween(from, to);
    const double clearance = std::abs(normal.x()) * label.width() + std::abs(normal.y()) * label.height();
    return {path, boxAround(path.pointAtPercent(0.5) + normal * (clearance / 2 + 4), label)};
}

EdgeRoute loopAt(const QRectF& node, std::span<const QPointF> neighbours, QSizeF label)
{
    const auto crowding = [&](QPointF side) {
        double nearest = 0.5;
        for (const QPointF neighbour : neighbours) {
            const QLineF way(node.center(), neighbour);
            nearest = std::max(nearest, (way.dx() * side.x() + way.dy() * side.y()) / std::max(way.length(), 1.0));
        }
        return nearest;
    };
    const QPointF out = std::ranges::min(std::array<QPointF, 4>{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}}, {}, crowding);
    const QPointF along(-out.y(), out.x());
    const QPointF foot = borderPoint(node, node.center() + out);
    QPainterPath path(foot - along * 10);
    path.cubicTo(foot - along * 28 + out * 40, foot + along * 28 + out * 40, foot + along * 10);
    return {path, boxAround(foot + out * (35 + (out.x() != 0 ? label.width() : label.height()) / 2), label)};
}

void paintEdge(QPainter& painter, QPainterPath path, const QPen& pen, EdgeMark mark)
{
    if (path.elementCount() < 2) {
        return;
    }
    const QTransform end = frameAtEnd(path, mark == EdgeMark::Diamond || mark == EdgeMark::Triangle);
    if (mark == EdgeMark::Arrow) {
        // The line stops under the head, which would otherwise be blunt.
        const QPointF neck = end.map(QPointF(5, 0));
        path.setElementPositionAt(path.elementCount() - 1, neck.x(), neck.y());
        painter.strokePath(path, pen);
        return paintArrowHead(painter, neck, end.map(QPointF()), pen.color(), 6.5 + pen.widthF());
    }
    painter.strokePath(path, pen);
    painter.setPen(QPen(pen.color(), pen.widthF(), Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    if (mark == EdgeMark::OpenArrow) {
        painter.drawPolyline(end.map(QPolygonF({{8, -4}, {0, 0}, {8, 4}})));
    } else if (mark == EdgeMark::Diamond) {
        painter.setBrush(pen.color());
        painter.drawPolygon(end.map(QPolygonF({{0, 0}, {5, -3}, {10, 0}, {5, 3}})));
    } else {
        painter.setBrush(colors().surface);
        painter.drawPolygon(end.map(QPolygonF({{0, 0}, {10, -5.5}, {10, 5.5}})));
    }
}

void paintEdgeLabel(QPainter& painter, const QRectF& label, const QString& text, const QFont& font, const QColor& color,
                    const QColor& plate)
{
    paintBox(painter, label.adjusted(-2, 0, 2, 0), 4, plate);
    painter.setFont(font);
    painter.setPen(color);
    painter.drawText(label, Qt::AlignCenter | Qt::TextDontClip, text);
}

} // namespace covey
