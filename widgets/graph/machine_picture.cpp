#include "widgets/graph/machine_picture.h"

#include "widgets/common/words.h"

#include <QFontMetricsF>
#include <QPainter>

#include <cmath>
#include <numbers>

namespace covey {
namespace {

constexpr double nodePadding = 12;
constexpr double visitsWidth = 40;

QFont nodeTitleFont()
{
    return textFont(13, QFont::DemiBold);
}

QSizeF edgeLabelSize(const StateMachine::Edge& edge)
{
    return QFontMetricsF(codeFont(11)).size(0, edge.label);
}

QRectF boxAround(QPointF centre, QSizeF size)
{
    return {centre - QPointF(size.width(), size.height()) / 2, size};
}

QPointF between(QPointF from, QPointF to, double share)
{
    return from + (to - from) * share;
}

} // namespace

void MachinePicture::setMachine(StateMachine machine)
{
    m_machine = std::move(machine);
    const QFontMetricsF title(nodeTitleFont());
    const QFontMetricsF detail(codeFont(11));
    m_sizes.clear();
    for (const StateMachine::Node& node : m_machine.nodes) {
        const double width
            = std::max(title.horizontalAdvance(node.title) + visitsWidth, detail.horizontalAdvance(node.detail));
        m_sizes.emplace_back(std::ceil(std::min(width, 170.0) / 8) * 8 + 2 * nodePadding,
                             node.detail.isEmpty() ? 38 : 52);
    }
    m_busiest = 0;
    for (const StateMachine::Edge& edge : m_machine.edges) {
        m_busiest = std::max(m_busiest, edge.count);
    }
}

MachinePicture::Order MachinePicture::order() const
{
    Order order{.shape = {.nodes = m_sizes}};
    std::ranges::transform(m_machine.nodes, std::back_inserter(order.nodeKeys), &StateMachine::Node::key);
    for (const StateMachine::Edge& edge : m_machine.edges) {
        if (edge.major) {
            order.shape.edges.push_back({edge.from, edge.to, m_machine.labelled ? edgeLabelSize(edge) : QSizeF(0, 0)});
            order.edgeKeys.push_back(m_machine.keyOf(edge));
        }
    }
    return order;
}

GraphLayout MachinePicture::layOutWithoutGraphviz() const
{
    GraphLayout layout;
    const double count = m_sizes.size();
    for (const StateMachine::Node& node : m_machine.nodes) {
        const double angle = 2 * std::numbers::pi * layout.centres.size() / count;
        layout.centres.push_back(
            node.at.value_or(QPointF(-1.4 * std::cos(angle), -std::sin(angle)) * (90 + 18 * count)));
        layout.bounds |= boxAround(layout.centres.back(), m_sizes[layout.centres.size() - 1]);
    }
    const auto box = [&](int node) { return boxAround(layout.centres[node], m_sizes[node]); };
    const std::vector<GraphShape::Edge> edges = order().shape.edges;
    std::vector<std::vector<QPointF>> neighbours(m_sizes.size());
    for (const GraphShape::Edge& edge : edges) {
        neighbours[edge.from].push_back(layout.centres[edge.to]);
        neighbours[edge.to].push_back(layout.centres[edge.from]);
    }
    for (const GraphShape::Edge& edge : edges) {
        const auto& added = layout.routes.emplace_back(edge.from == edge.to
                                                           ? loopAt(box(edge.from), neighbours[edge.from], edge.label)
                                                           : routeBetween(box(edge.from), box(edge.to), edge.label));
        layout.bounds |= added.path.boundingRect() | boxAround(added.label, edge.label);
    }
    return layout;
}

void MachinePicture::moveTo(const Order& order, const GraphLayout& layout)
{
    decltype(m_centres) centres;
    decltype(m_routes) routes;
    for (std::size_t index = 0; const std::uint32_t key : order.nodeKeys) {
        const auto old = m_centres.constFind(key);
        centres[key] = {old == m_centres.cend() ? std::nullopt : std::optional(old->to), layout.centres[index++]};
    }
    for (std::size_t index = 0; const std::uint64_t key : order.edgeKeys) {
        const auto old = m_routes.constFind(key);
        routes[key] = {old == m_routes.cend() ? std::nullopt : std::optional(old->to), layout.routes[index++]};
    }
    m_centres = std::move(centres);
    m_routes = std::move(routes);
    m_bounds = layout.bounds.adjusted(-18, -4, 4, 4);
    m_progress = 0;
}

std::optional<QRectF> MachinePicture::nodeBox(int node) const
{
    const auto move = node < 0 ? m_centres.cend() : m_centres.constFind(m_machine.nodes[node].key);
    if (move == m_centres.cend()) {
        return std::nullopt;
    }
    return boxAround(between(move->from.value_or(move->to), move->to, m_progress), m_sizes[node]);
}

std::optional<GraphLayout::Route> MachinePicture::route(int edge) const
{
    const StateMachine::Edge& wanted = m_machine.edges[edge];
    const auto move = m_routes.constFind(m_machine.keyOf(wanted));
    if (move == m_routes.cend() || move->to.path.isEmpty()) {
        const auto from = nodeBox(wanted.from);
        const auto to = nodeBox(wanted.to);
        return from && to ? std::optional(routeBetween(*from, *to, edgeLabelSize(wanted))) : std::nullopt;
    }
    if (m_progress >= 1 || !move->from) {
        return move->to;
    }
    constexpr int pieces = 12;
    const auto at = [&](double along) {
        return between(move->from->path.pointAtPercent(along), move->to.path.pointAtPercent(along), m_progress);
    };
    GraphLayout::Route moving{QPainterPath(at(0)), between(move->from->label, move->to.label, m_progress)};
    for (int piece = 1; piece <= pieces; ++piece) {
        moving.path.lineTo(at(static_cast<double>(piece) / pieces));
    }
    return moving;
}

int MachinePicture::nodeAt(QPointF position) const
{
    for (int node = 0; node < std::ssize(m_sizes); ++node) {
        if (nodeBox(node).value_or(QRectF()).contains(position)) {
            return node;
        }
    }
    return -1;
}

int MachinePicture::edgeAt(QPointF position, double reach) const
{
    QPainterPathStroker stroker;
    stroker.setWidth(2 * reach);
    for (int index = 0; index < std::ssize(m_machine.edges); ++index) {
        const StateMachine::Edge& edge = m_machine.edges[index];
        const auto way = edge.major ? route(index) : std::nullopt;
        if (way
            && ((m_machine.labelled && boxAround(way->label, edgeLabelSize(edge)).contains(position))
                || stroker.createStroke(way->path).contains(position))) {
            return index;
        }
    }
    return -1;
}

void MachinePicture::paint(QPainter& painter, int focus) const
{
    std::vector<bool> near(m_sizes.size(), focus < 0);
    std::vector<int> labelled;
    const QColor idle = colors().faint;
    for (int index = 0; index < std::ssize(m_machine.edges); ++index) {
        const StateMachine::Edge& edge = m_machine.edges[index];
        const bool touches = edge.from == focus || edge.to == focus;
        if (touches) {
            near[edge.from] = near[edge.to] = true;
        }
        if (touches || (edge.major && m_routes.contains(m_machine.keyOf(edge)))) {
            const bool isNew = edge.major && !m_routes.value(m_machine.keyOf(edge)).from;
            painter.setOpacity(opacityOf(isNew) * (focus < 0 || touches ? 1 : 0.25));
            paintEdge(painter, index, edge.from == focus ? colors().accentText : idle);
            if (m_machine.labelled ? focus < 0 || touches : edge.from == focus) {
                labelled.push_back(index);
            }
        }
    }
    for (int node = 0; node < std::ssize(m_sizes); ++node) {
        const bool isNew = !m_centres.value(m_machine.nodes[node].key).from;
        painter.setOpacity(opacityOf(isNew) * (near[node] || node == focus ? 1 : 0.35));
        paintNode(painter, node, Tone::Neutral);
    }
    for (const int edge : labelled) {
        painter.setOpacity(opacityOf(!m_routes.value(m_machine.keyOf(m_machine.edges[edge])).from));
        paintLabel(painter, edge, colors().muted);
    }
    painter.setOpacity(1);
}

void MachinePicture::paintNode(QPainter& painter, int node, Tone tone) const
{
    const auto box = nodeBox(node);
    if (!box) {
        return;
    }
    const StateMachine::Node& shown = m_machine.nodes[node];
    const bool plain = tone == Tone::Neutral;
    const QColor line = plain  ? blend(colors().strongBorder, colors().faint, 0.35)
        : tone == Tone::Accent ? colors().accent
                               : toneColor(tone);
    painter.setPen(Qt::NoPen);
    if (!plain) {
        painter.setBrush(withAlpha(line, 0.18));
        painter.drawRoundedRect(box->adjusted(-5, -5, 5, 5), 15, 15);
    }
    if (shown.initial) {
        const QPointF entry(box->left(), box->center().y());
        painter.setBrush(plain ? colors().muted : line);
        painter.drawPolygon(QPolygonF({entry + QPointF(-10, -6), entry + QPointF(-1, 0), entry + QPointF(-10, 6)}));
    }
    painter.setPen(QPen(line, plain ? 1.2 : 1.8, shown.visits > 0 || !plain ? Qt::SolidLine : Qt::DashLine));
    painter.setBrush(!plain ? softToneColor(tone) : shown.visits > 0 ? colors().raised : colors().surface);
    if (shown.several) {
        painter.drawRoundedRect(box->translated(4, 4), 10, 10);
    }
    painter.drawRoundedRect(*box, 10, 10);

    const QRectF inside = box->adjusted(nodePadding, 8, -nodePadding, -8);
    const QRectF first(inside.topLeft(), QSizeF(inside.width(), shown.detail.isEmpty() ? inside.height() : 18));
    const auto write = [&](const QRectF& where, Qt::Alignment side, const QString& text, double room) {
        painter.drawText(where, static_cast<int>(side | Qt::AlignVCenter) | Qt::TextSingleLine,
                         QFontMetricsF(painter.font()).elidedText(text, Qt::ElideRight, room + 1));
    };
    painter.setFont(nodeTitleFont());
    painter.setPen(shown.visits > 0 ? colors().text : colors().muted);
    write(first, Qt::AlignLeft, shown.title, inside.width() - visitsWidth);
    painter.setFont(textFont(11));
    painter.setPen(plain ? colors().muted : toneColor(tone));
    write(first, Qt::AlignRight,
          tone == Tone::Bad      ? "✕"
              : shown.visits > 0 ? compactNumber(shown.visits)
                                 : QString(),
          visitsWidth);
    painter.setFont(codeFont(11));
    write(inside.adjusted(0, 19, 0, 0), Qt::AlignLeft, shown.detail, inside.width());
}

void MachinePicture::paintEdge(QPainter& painter, int edge, const QColor& color) const
{
    const auto way = route(edge);
    if (!way || way->path.elementCount() < 2) {
        return;
    }
    const std::uint64_t count = m_machine.edges[edge].count;
    const double width = count == 0 ? 1 : 1.1 + 1.3 * std::sqrt(static_cast<double>(count) / m_busiest);
    QPainterPath path = way->path;
    const int last = path.elementCount() - 1;
    const QPointF tip = path.elementAt(last);
    const QLineF heading(path.pointAtPercent(std::max(0.0, 1 - 9 / std::max(path.length(), 9.0))), tip);
    const QPointF ahead = heading.length() > 0 ? (tip - heading.p1()) / heading.length() : QPointF(1, 0);
    const QPointF base = tip - ahead * (7 + width);
    const QPointF aside = QPointF(-ahead.y(), ahead.x()) * (3 + width / 2);
    // The line stops under the head, which would otherwise be blunt.
    path.setElementPositionAt(last, (tip - ahead * 5).x(), (tip - ahead * 5).y());
    painter.strokePath(path, QPen(color, width, count == 0 ? Qt::DashLine : Qt::SolidLine, Qt::FlatCap));
    painter.setPen(Qt::NoPen);
    painter.setBrush(color);
    painter.drawPolygon(QPolygonF({tip, base + aside, base - aside}));
}

void MachinePicture::paintLabel(QPainter& painter, int edge, const QColor& color) const
{
    if (const auto way = route(edge)) {
        const QRectF box = boxAround(way->label, edgeLabelSize(m_machine.edges[edge])).adjusted(-2, 0, 2, 0);
        painter.setPen(Qt::NoPen);
        painter.setBrush(colors().surface);
        painter.drawRoundedRect(box, 4, 4);
        painter.setFont(codeFont(11));
        painter.setPen(color);
        painter.drawText(box, Qt::AlignCenter, m_machine.edges[edge].label);
    }
}

} // namespace covey
