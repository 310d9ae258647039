#include "widgets/graph/graph_layout.h"

#include "core/features/graphviz/dot_graph.h"
#include "core/features/graphviz/run_graphviz.h"

#include <array>

namespace covey {
namespace {

constexpr double pointsPerInch = 72;
/// The first two suit a graph with a direction, and the last a dense one without.
constexpr std::array arrangements{
    "rankdir=LR;nodesep=0.3;ranksep=0.42;",
    "rankdir=TB;nodesep=0.36;ranksep=0.42;",
    "layout=neato;overlap=prism;overlap_scaling=-2;sep=\"+22\";esep=\"+6\";splines=true;start=1;",
};

std::string dotText(const GraphShape& shape, const std::string& arrangement)
{
    DotGraph graph(
        "layout",
        arrangement
            + R"(nslimit=4;mclimit=0.6;node[shape=box,style=rounded,fixedsize=true,label=""];edge[arrowhead=none];)");
    for (std::size_t index = 0; index < shape.nodes.size(); ++index) {
        const QSizeF inches = shape.nodes[index] / pointsPerInch;
        graph.addNode(index, {}, QString("width=%1,height=%2").arg(inches.width()).arg(inches.height()).toStdString());
    }
    for (std::size_t index = 0; index < shape.edges.size(); ++index) {
        const auto& [from, to, label] = shape.edges[index];
        // The plain output reorders edges, and keeps only their colour to tell them by.
        graph.addEdge(from, to,
                      label.isEmpty() ? DotLabel()
                                      : DotLabel::blank(qRound(label.width()) + 8, qRound(label.height()) + 4),
                      QString(R"(color="#%1")").arg(index, 6, 10, QChar('0')).toStdString());
    }
    return graph.text();
}

QPointF pointAt(const QList<QByteArray>& words, qsizetype index)
{
    return QPointF(words.value(index).toDouble(), -words.value(index + 1).toDouble()) * pointsPerInch;
}

Result<std::vector<GraphLayout>> readPlainLayouts(const std::string& output, const GraphShape& shape)
{
    std::vector<GraphLayout> layouts;
    GraphLayout layout;
    for (const QByteArray& line : QByteArray::fromStdString(output).replace("\\\n", "").split('\n')) {
        const QList<QByteArray> words = line.split(' ');
        const std::size_t node = words.value(1).mid(1).toUInt();
        const std::size_t edge = QByteArray(words.last()).replace('"', "").mid(1).toUInt();
        if (words[0] == "graph") {
            layout = {std::vector<QRectF>(shape.nodes.size()), std::vector<EdgeRoute>(shape.edges.size()),
                      QRectF({}, pointAt(words, 2)).normalized()};
        } else if (words[0] == "node" && node < layout.boxes.size()) {
            layout.boxes[node] = boxAround(pointAt(words, 2), shape.nodes[node]);
        } else if (words[0] == "edge" && edge < layout.routes.size()) {
            QPainterPath path(pointAt(words, 4));
            for (qsizetype at = 6; at + 6 <= 4 + 2 * words.value(3).toInt(); at += 6) {
                path.cubicTo(pointAt(words, at), pointAt(words, at + 2), pointAt(words, at + 4));
            }
            const QSizeF label = shape.edges[edge].label;
            layout.routes[edge] = {
                path, boxAround(label.isEmpty() ? path.pointAtPercent(0.5) : pointAt(words, words.size() - 4), label)};
        } else if (words[0] == "stop") {
            layouts.push_back(layout);
        }
    }
    if (layouts.empty()) {
        return fail(message("Graphviz could not lay this graph out"));
    }
    return layouts;
}

Result<std::vector<GraphLayout>> layOutEachWay(const GraphShape& shape, const Voided& voided)
{
    std::string source = dotText(shape, arrangements[0]) + dotText(shape, arrangements[1]);
    if (shape.nodes.size() > 8 && std::ranges::all_of(shape.edges, &QSizeF::isEmpty, &GraphShape::Edge::label)) {
        source += dotText(shape, arrangements[2]);
    }
    return runGraphviz(source, {.format = "plain", .stop = &voided}).and_then([&](const std::string& output) {
        return readPlainLayouts(output, shape);
    });
}

} // namespace

double GraphLayout::scaleIn(QSizeF room) const
{
    const QSizeF size = bounds.size().expandedTo({1, 1});
    return std::min(room.width() / size.width(), room.height() / size.height());
}

GraphLayout layOutAt(const GraphShape& shape, std::span<const QPointF> centres)
{
    GraphLayout layout;
    for (std::size_t node = 0; node < centres.size(); ++node) {
        layout.bounds |= layout.boxes.emplace_back(boxAround(centres[node], shape.nodes[node]));
    }
    std::vector<std::vector<QPointF>> neighbours(centres.size());
    for (const GraphShape::Edge& edge : shape.edges) {
        neighbours[edge.from].push_back(centres[edge.to]);
        neighbours[edge.to].push_back(centres[edge.from]);
    }
    for (const auto& [from, to, label] : shape.edges) {
        layout.routes.push_back(from == to ? loopAt(layout.boxes[from], neighbours[from], label)
                                           : routeBetween(layout.boxes[from], layout.boxes[to], label));
        layout.bounds |= layout.routes.back().bounds();
    }
    return layout;
}

void GraphLayouter::start(const GraphShape& shape, QSizeF room, std::function<void(Result<GraphLayout>)> done)
{
    const auto choose = [this, room](const std::vector<GraphLayout>& layouts) {
        double best = -1;
        const int last = m_arrangement;
        for (int index = 0; index < std::ssize(layouts); ++index) {
            if (const double score = std::min(1.0, layouts[index].scaleIn(room)) * (index == last ? 1.2 : 1);
                score > best) {
                best = score;
                m_arrangement = index;
            }
        }
        return layouts[m_arrangement];
    };
    m_job.start([shape](const Voided& voided) { return layOutEachWay(shape, voided); },
                [choose, done = std::move(done)](const Result<std::vector<GraphLayout>>& layouts) {
                    done(layouts.map(choose));
                });
}

} // namespace covey
