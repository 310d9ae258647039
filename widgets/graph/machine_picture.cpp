#include "widgets/graph/machine_picture.h"

#include "widgets/common/words.h"

#include <QFontMetricsF>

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

MachinePicture::LayoutRequest MachinePicture::layoutRequest() const
{
    LayoutRequest request{.shape = {.nodes = m_sizes}};
    std::ranges::transform(m_machine.nodes, std::back_inserter(request.nodeKeys), &StateMachine::Node::key);
    for (const StateMachine::Edge& edge : m_machine.edges) {
        if (edge.major) {
            request.shape.edges.push_back(
                {edge.from, edge.to, m_machine.labelled ? edgeLabelSize(edge) : QSizeF(0, 0)});
            request.edgeKeys.push_back(m_machine.keyOf(edge));
        }
    }
    return request;
}

GraphLayout MachinePicture::layOutWithoutGraphviz() const
{
    std::vector<QPointF> centres;
    const double count = m_sizes.size();
    for (const StateMachine::Node& node : m_machine.nodes) {
        const double angle = 2 * std::numbers::pi * centres.size() / count;
        centres.push_back(node.at.value_or(QPointF(-1.4 * std::cos(angle), -std::sin(angle)) * (90 + 18 * count)));
    }
    return layOutAt(layoutRequest().shape, centres);
}

void MachinePicture::moveTo(const LayoutRequest& request, const GraphLayout& layout)
{
    decltype(m_centres) centres;
    decltype(m_routes) routes;
    for (std::size_t index = 0; const std::uint32_t key : request.nodeKeys) {
        const auto old = m_centres.constFind(key);
        centres[key]
            = {old == m_centres.cend() ? std::nullopt : std::optional(old->to), layout.boxes[index++].center()};
    }
    for (std::size_t index = 0; const std::uint64_t key : request.edgeKeys) {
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

std::optional<EdgeRoute> MachinePicture::route(int edge) const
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
    EdgeRoute moving{
        QPainterPath(at(0)),
        boxAround(between(move->from->label.center(), move->to.label.center(), m_progress), move->to.label.size())};
    for (int piece = 1; piece <= pieces; ++piece) {
        moving.path.lineTo(at(static_cast<double>(piece) / pieces));
    }
    return moving;
}

const StateMachine::Edge* MachinePicture::edgeAt(QPointF point, double reach) const
{
    for (int index = 0; const StateMachine::Edge& edge : m_machine.edges) {
        if (edge.major && route(index).value_or(EdgeRoute()).isAt(point, reach)) {
            return &edge;
        }
        ++index;
    }
    return nullptr;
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
            paintTransition(painter, index, edge.from == focus ? colors().accentText : idle);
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
    const bool isVisited = shown.visits > 0;
    QPen outline(blend(colors().strongBorder, colors().faint, 0.35), 1.2, isVisited ? Qt::SolidLine : Qt::DashLine);
    QColor fill = isVisited ? colors().raised : colors().surface;
    QColor entryColor = colors().muted;
    if (tone != Tone::Neutral) {
        entryColor = tone == Tone::Accent ? colors().accent : toneColor(tone);
        outline = QPen(entryColor, 1.8);
        fill = softToneColor(tone);
        paintBox(painter, box->adjusted(-5, -5, 5, 5), 15, withAlpha(entryColor, 0.18));
    }
    if (shown.initial) {
        const QPointF entry(box->left() - 1, box->center().y());
        paintArrowHead(painter, entry - QPointF(1, 0), entry, entryColor, 10);
    }
    if (shown.several) {
        paintBox(painter, box->translated(4, 4), 10, fill, outline);
    }
    paintBox(painter, *box, 10, fill, outline);

    const QRectF inside = box->adjusted(nodePadding, 8, -nodePadding, -8);
    const QRectF first(inside.topLeft(), QSizeF(inside.width(), shown.detail.isEmpty() ? inside.height() : 18));
    paintText(painter, first.adjusted(0, 0, -visitsWidth, 0), shown.title, nodeTitleFont(),
              isVisited ? colors().text : colors().muted);
    if (isVisited || tone == Tone::Bad) {
        paintText(painter, first, tone == Tone::Bad ? "✕" : compactNumber(shown.visits), textFont(11), toneColor(tone),
                  Qt::AlignRight);
    }
    paintText(painter, inside.adjusted(0, 19, 0, 0), shown.detail, codeFont(11), toneColor(tone));
}

void MachinePicture::paintTransition(QPainter& painter, int edge, const QColor& color) const
{
    const double count = m_machine.edges[edge].count;
    if (const auto way = route(edge)) {
        paintEdge(painter, way->path,
                  count == 0 ? QPen(color, 1, Qt::DashLine, Qt::FlatCap)
                             : QPen(color, 1.1 + 1.3 * std::sqrt(count / m_busiest)));
    }
}

void MachinePicture::paintLabel(QPainter& painter, int edge, const QColor& color) const
{
    const StateMachine::Edge& shown = m_machine.edges[edge];
    if (const auto way = route(edge)) {
        // A crowded graph is laid out with no room for labels, and shows a few all the same.
        paintEdgeLabel(painter, boxAround(way->label.center(), edgeLabelSize(shown)), shown.label, codeFont(11), color,
                       colors().surface);
    }
}

} // namespace covey
