#include "widgets/graph/graph_layout.h"

#include <QProcess>
#include <QTransform>

#include <sys/resource.h>

namespace covey {
namespace {

constexpr double pointsPerInch = 72;
/// Ranks suit a machine with a direction; springs, last, suit a tangle.
constexpr std::array arrangements{
    "rankdir=LR;nodesep=0.3;ranksep=0.42;",
    "rankdir=TB;nodesep=0.36;ranksep=0.42;",
    "layout=neato;overlap=prism;overlap_scaling=-2;sep=\"+22\";esep=\"+6\";splines=true;start=1;",
};

QByteArray dotText(const GraphShape& shape, const char* arrangement)
{
    QString text = QString("digraph{%1 nslimit=4;mclimit=0.6;node[shape=box,style=rounded,fixedsize=true,label=\"\"];"
                           "edge[arrowhead=none];\n")
                       .arg(arrangement);
    for (std::size_t index = 0; index < shape.nodes.size(); ++index) {
        const QSizeF inches = shape.nodes[index] / pointsPerInch;
        text += QString("%1[width=%2,height=%3];\n").arg(index).arg(inches.width()).arg(inches.height());
    }
    for (std::size_t index = 0; index < shape.edges.size(); ++index) {
        // The plain output reorders edges, and keeps only their colour to tell them by.
        const auto& [from, to, label] = shape.edges[index];
        text += QString("%1->%2[color=\"#%3\"").arg(from).arg(to).arg(index, 6, 10, QChar('0'));
        if (!label.isEmpty()) {
            text
                += QString(
                       R"(,label=<<table border="0" fixedsize="true" width="%1" height="%2"><tr><td></td></tr></table>>)")
                       .arg(qRound(label.width()) + 8)
                       .arg(qRound(label.height()) + 4);
        }
        text += "];\n";
    }
    return (text + "}\n").toUtf8();
}

QPointF pointAt(const QList<QByteArray>& words, qsizetype index)
{
    return QPointF(words.value(index).toDouble(), -words.value(index + 1).toDouble()) * pointsPerInch;
}

std::vector<GraphLayout> readPlainLayouts(QByteArray output, const GraphShape& shape)
{
    std::vector<GraphLayout> layouts;
    GraphLayout layout;
    for (const QByteArray& line : output.replace("\\\n", "").split('\n')) {
        const QList<QByteArray> words = line.split(' ');
        if (words[0] == "graph") {
            layout = {std::vector<QPointF>(shape.nodes.size()), std::vector<GraphLayout::Route>(shape.edges.size()),
                      QRectF({}, pointAt(words, 2)).normalized()};
        } else if (words[0] == "node" && words.value(1).toUInt() < layout.centres.size()) {
            layout.centres[words.value(1).toUInt()] = pointAt(words, 2);
        } else if (words[0] == "edge") {
            const std::size_t index = QByteArray(words.last()).replace('"', "").mid(1).toUInt();
            if (index >= layout.routes.size()) {
                continue;
            }
            GraphLayout::Route& route = layout.routes[index];
            route.path = QPainterPath(pointAt(words, 4));
            for (qsizetype at = 6; at + 6 <= 4 + 2 * words.value(3).toInt(); at += 6) {
                route.path.cubicTo(pointAt(words, at), pointAt(words, at + 2), pointAt(words, at + 4));
            }
            route.label = shape.edges[index].label.isEmpty() ? route.path.pointAtPercent(0.5)
                                                             : pointAt(words, words.size() - 4);
        } else if (words[0] == "stop") {
            layouts.push_back(layout);
        }
    }
    return layouts;
}

/// Where the line from a box's centre toward `outside` leaves it.
QPointF borderPoint(const QRectF& box, QPointF outside)
{
    const QPointF way = outside - box.center();
    const double reach = std::max(std::abs(way.x()) / box.width(), std::abs(way.y()) / box.height()) * 2;
    return reach > 0 ? box.center() + way / reach : box.center();
}

} // namespace

void GraphLayouter::start(const GraphShape& shape, QSizeF room, std::function<void(Result<GraphLayout>)> done)
{
    cancel();
    QByteArray input = dotText(shape, arrangements[0]) + dotText(shape, arrangements[1]);
    if (shape.nodes.size() > 8 && std::ranges::all_of(shape.edges, &QSizeF::isEmpty, &GraphShape::Edge::label)) {
        input += dotText(shape, arrangements[2]);
    }
    auto* process = new QProcess;
    m_process = process;
    const auto finish = [this, process, shape, room, done = std::move(done)] {
        std::vector<GraphLayout> layouts = readPlainLayouts(process->readAllStandardOutput(), shape);
        const bool started = process->error() != QProcess::FailedToStart;
        cancel();
        if (layouts.empty()) {
            done(fail(started ? message("Graphviz could not lay this graph out")
                              : message("Install Graphviz for a tidier layout: its program “dot” was not found")));
            return;
        }
        double best = -1;
        const int last = m_arrangement;
        for (int index = 0; index < std::ssize(layouts); ++index) {
            const QSizeF size = layouts[index].bounds.size().expandedTo({1, 1});
            const double fit = std::min({1.0, room.width() / size.width(), room.height() / size.height()});
            if (const double score = fit * (index == last ? 1.2 : 1); score > best) {
                best = score;
                m_arrangement = index;
            }
        }
        done(std::move(layouts[m_arrangement]));
    };
    QObject::connect(process, &QProcess::finished, process, finish);
    QObject::connect(process, &QProcess::errorOccurred, process, [finish](QProcess::ProcessError error) {
        if (error == QProcess::FailedToStart) {
            finish();
        }
    });
    // A run must not lose its core to a drawing.
    process->setChildProcessModifier([] { setpriority(PRIO_PROCESS, 0, 10); });
    process->setStandardErrorFile(QProcess::nullDevice());
    process->start("dot", {"-Tplain"});
    process->write(input);
    process->closeWriteChannel();
}

void GraphLayouter::cancel()
{
    if (QProcess* process = std::exchange(m_process, nullptr)) {
        process->disconnect();
        process->kill();
        process->deleteLater();
    }
}

GraphLayout::Route loopAt(const QRectF& node, std::span<const QPointF> neighbours, QSizeF label)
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
    GraphLayout::Route route{QPainterPath(foot - along * 10)};
    route.path.cubicTo(foot - along * 28 + out * 40, foot + along * 28 + out * 40, foot + along * 10);
    route.label = foot + out * (35 + std::max(0.0, out.x() != 0 ? label.width() : label.height()) / 2);
    return route;
}

GraphLayout::Route routeBetween(const QRectF& from, const QRectF& to, QSizeF label)
{
    GraphLayout::Route route;
    label = label.expandedTo({0, 0});
    if (from == to) {
        return loopAt(from, {}, label);
    }
    const QLineF line(from.center(), to.center());
    const QLineF unit = line.length() > 0 ? line.normalVector().unitVector() : QLineF(0, 0, 0, -1);
    const QPointF normal(unit.dx(), unit.dy());
    const QPointF control = line.center() + normal * std::clamp(line.length() * 0.16, 24.0, 70.0);
    route.path.moveTo(borderPoint(from, control));
    route.path.quadTo(control, borderPoint(to, control));
    const double clearance = std::abs(normal.x()) * label.width() + std::abs(normal.y()) * label.height();
    route.label = route.path.pointAtPercent(0.5) + normal * (clearance / 2 + 4);
    return route;
}

} // namespace covey
