#include "widgets/canvas/diagram.h"

#include "widgets/common/theme.h"

#include <QFontMetricsF>
#include <QHash>

#include <array>
#include <cmath>
#include <numbers>

namespace covey {
namespace {

constexpr double modeHeight = 40;
constexpr double labelHeight = 18;
constexpr double widestText = 200;

/// Finds what a rectangle touches without looking at everything.
class RectGrid {
public:
    void add(const QRectF& rect)
    {
        visitCells(rect, [&](quint64 cell) { m_cells[cell].push_back(rect); });
    }

    /// The area that it shares with the others; that of a point is how many hold it.
    double overlap(const QRectF& rect) const
    {
        double shared = 0;
        visitCells(rect, [&](quint64 cell) {
            const auto found = m_cells.constFind(cell);
            for (std::size_t at = 0; found != m_cells.cend() && at < found->size(); ++at) {
                const QRectF both = rect.intersected((*found)[at]);
                shared += !both.isEmpty() && cellOf(both.left(), both.top()) == cell ? both.width() * both.height() : 0;
            }
        });
        return shared;
    }

private:
    static constexpr double side = 128;
    static quint64 cellOf(double x, double y)
    {
        return static_cast<quint64>(std::floor(x / side) + 1e6) << 32
            | static_cast<quint64>(std::floor(y / side) + 1e6);
    }
    template <typename Visit> static void visitCells(const QRectF& rect, Visit visit)
    {
        const quint64 first = cellOf(rect.left(), rect.top());
        const quint64 last = cellOf(rect.right(), rect.bottom());
        for (quint64 column = first >> 32; column <= last >> 32; ++column) {
            for (quint64 row = first & UINT32_MAX; row <= (last & UINT32_MAX); ++row) {
                visit(column << 32 | row);
            }
        }
    }

    QHash<quint64, std::vector<QRectF>> m_cells;
};

struct Curve {
    std::array<QPointF, 4> points;

    QPointF at(double t) const
    {
        const double s = 1 - t;
        return points[0] * (s * s * s) + points[1] * (3 * s * s * t) + points[2] * (3 * s * t * t)
            + points[3] * (t * t * t);
    }
    QPainterPath path() const
    {
        QPainterPath path(points[0]);
        path.cubicTo(points[1], points[2], points[3]);
        return path;
    }
};

/// Where the way from the centre of a box with round ends towards a point leaves it.
QPointF borderOfMode(const QRectF& box, QPointF towards)
{
    const QPointF way = towards - box.center();
    const QPointF unit = way.isNull() ? QPointF(1, 0) : way / std::hypot(way.x(), way.y());
    const double radius = box.height() / 2 + 2;
    const double straight = (box.width() - box.height()) / 2;
    const double x = std::abs(unit.x());
    const double y = std::abs(unit.y());
    const bool leavesBySide = radius * x <= straight * y;
    return box.center()
        + unit * (leavesBySide ? radius / y : straight * x + std::sqrt(radius * radius - straight * straight * y * y));
}

Curve bentCurve(const QRectF& from, const QRectF& to, double bend)
{
    const QPointF way = to.center() - from.center();
    const QPointF aside = QPointF(way.y(), -way.x()) * (bend / std::max(std::hypot(way.x(), way.y()), 1.0));
    const QPointF start = borderOfMode(from, from.center() + way / 3 + aside);
    const QPointF end = borderOfMode(to, to.center() - way / 3 + aside);
    return {{start, start + (end - start) / 3 + aside * 0.8, end - (end - start) / 3 + aside * 0.8, end}};
}

class Router {
public:
    explicit Router(Diagram& diagram)
        : m_diagram(diagram)
    {
        for (const QRectF& box : diagram.boxes) {
            m_modes.add(box.adjusted(-6, -6, 6, 6));
        }
        for (const Sketch::Arrow& arrow : diagram.sketch.arrows) {
            m_ends.insert({arrow.from, arrow.to});
        }
    }

    void routeAll()
    {
        const std::vector<Sketch::Arrow>& arrows = m_diagram.sketch.arrows;
        m_diagram.routes.resize(arrows.size());
        std::vector<Curve> curves(arrows.size());
        std::vector<std::pair<double, std::size_t>> byLength;
        for (std::size_t index = 0; index < arrows.size(); ++index) {
            if (arrows[index].from != arrows[index].to) {
                curves[index] = chooseCurve(arrows[index]);
                byLength.emplace_back(QLineF(curves[index].points[0], curves[index].points[3]).length(), index);
                markLine(curves[index]);
            }
        }
        for (std::size_t index = 0; index < arrows.size(); ++index) {
            if (arrows[index].from == arrows[index].to) {
                m_diagram.routes[index] = chooseLoop(arrows[index]);
            }
        }
        // A short arrow has the fewest places for its labels, so it chooses first.
        std::ranges::sort(byLength);
        for (const auto& [length, index] : byLength) {
            m_diagram.routes[index] = placeLabels(curves[index], sizeOfLabels(arrows[index]));
        }
    }

private:
    static int samplesOf(const Curve& curve)
    {
        return std::clamp(static_cast<int>(QLineF(curve.points[0], curve.points[3]).length() / 14), 6, 60);
    }

    void markLine(const Curve& curve)
    {
        for (int sample = 0, samples = samplesOf(curve); sample <= samples; ++sample) {
            m_lines.add(boxAround(curve.at(static_cast<double>(sample) / samples), {6, 6}));
        }
    }

    Curve chooseCurve(const Sketch::Arrow& arrow) const
    {
        const QRectF from = m_diagram.boxes[arrow.from];
        const QRectF to = m_diagram.boxes[arrow.to];
        // Opposite arrows each keep to their own side.
        const bool isPaired = m_ends.contains({arrow.to, arrow.from});
        const auto bends = isPaired ? std::array{30.0, 60.0, 95.0, 135.0, 180.0, 240.0, 320.0}
                                    : std::array{0.0, 50.0, -50.0, 110.0, -110.0, 200.0, -200.0};
        Curve best;
        double least = HUGE_VAL;
        for (std::size_t choice = 0; choice < bends.size() && least > 0.5 * static_cast<double>(choice); ++choice) {
            const Curve curve = bentCurve(from, to, bends.at(choice));
            double cost = 0.5 * static_cast<double>(choice);
            for (int sample = 1, samples = samplesOf(curve); sample < samples; ++sample) {
                const QPointF point = curve.at(static_cast<double>(sample) / samples);
                const bool isAtEnd
                    = from.adjusted(-7, -7, 7, 7).contains(point) || to.adjusted(-7, -7, 7, 7).contains(point);
                cost += isAtEnd ? 0 : 4 * m_modes.overlap(boxAround(point, {1, 1}));
            }
            best = cost < least ? curve : best;
            least = std::min(least, cost);
        }
        return best;
    }

    double costOfLabels(const QRectF& labels) const
    {
        const QRectF room = labels.adjusted(-2, -2, 2, 2);
        return 40 * (m_modes.overlap(room) + m_labels.overlap(room)) + m_lines.overlap(room);
    }

    Diagram::Route chooseLoop(const Sketch::Arrow& arrow)
    {
        const QRectF box = m_diagram.boxes[arrow.from];
        const QSizeF size = sizeOfLabels(arrow);
        Diagram::Route best;
        double least = HUGE_VAL;
        for (const int eighth : {6, 2, 0, 4, 7, 5, 1, 3}) {
            const QPointF out(std::cos(eighth * std::numbers::pi / 4), std::sin(eighth * std::numbers::pi / 4));
            const QPointF across(-out.y(), out.x());
            const QPointF foot
                = borderOfMode(box, box.center() + QPointF(out.x() * box.width(), out.y() * box.height()));
            const Curve curve{{borderOfMode(box, foot - across * 10), foot + out * 44 - across * 30,
                               foot + out * 44 + across * 30, borderOfMode(box, foot + across * 10)}};
            const QPointF apex = curve.at(0.5);
            const QRectF labels
                = boxAround(apex + QPointF(out.x() * (size.width() / 2 + 2), out.y() * (size.height() / 2 + 2)), size);
            const QRectF loop = boxAround(foot + out * 22, {24, 24});
            if (const double cost = costOfLabels(labels) + 3 * m_lines.overlap(loop) + 40 * m_labels.overlap(loop);
                cost < least) {
                least = cost;
                best = {{curve.path(), labels}, apex};
            }
        }
        m_labels.add(best.label);
        m_labels.add(best.path.boundingRect());
        return best;
    }

    Diagram::Route placeLabels(const Curve& curve, QSizeF size)
    {
        Diagram::Route best{{curve.path()}};
        double least = HUGE_VAL;
        // On the line if there is room; else beside it, and then further off, joined to it by a dotted line.
        for (const double away : {0.0, 0.5, -0.5, 1.3, -1.3, 2.4, -2.4}) {
            for (int step = 0; step < 11 && least > 900 * std::abs(away); ++step) {
                const double along = 0.5 + (step % 2 == 0 ? 0.035 : -0.035) * (step + step % 2);
                const QPointF anchor = curve.at(along);
                const QPointF way = curve.at(along + 0.01) - anchor;
                const QPointF normal = QPointF(way.y(), -way.x()) / std::max(std::hypot(way.x(), way.y()), 1e-6);
                const double reach = std::abs(normal.x()) * size.width() + std::abs(normal.y()) * size.height();
                const QRectF labels = boxAround(anchor + normal * (away * reach), size);
                if (const double cost = costOfLabels(labels) + 900 * std::abs(away) + 12 * step; cost < least) {
                    least = cost;
                    best.label = labels;
                    best.anchor = anchor;
                }
            }
        }
        m_labels.add(best.label);
        return best;
    }

    Diagram& m_diagram;
    std::set<std::pair<std::size_t, std::size_t>> m_ends;
    RectGrid m_modes;
    RectGrid m_labels;
    RectGrid m_lines;
};

} // namespace

QSizeF sizeOfMode(const Sketch::Mode& mode)
{
    static const QFontMetricsF metrics(textFont(13, QFont::DemiBold));
    return {std::clamp(std::ceil(metrics.horizontalAdvance(mode.name)), 44.0, widestText) + 36, modeHeight};
}

QSizeF sizeOfLabels(const Sketch::Arrow& arrow)
{
    static const QFontMetricsF metrics(codeFont(11));
    double widest = 0;
    for (const Sketch::Label& label : arrow.labels) {
        widest = std::max(widest,
                          std::min(std::ceil(metrics.horizontalAdvance(label.text)), widestText)
                              + (label.isGuarded ? 11 : 0));
    }
    return {widest + 14, labelHeight * static_cast<double>(arrow.labels.size())};
}

Diagram Diagram::of(Sketch sketch, const std::vector<QPointF>& centres)
{
    Diagram diagram{std::move(sketch)};
    for (std::size_t index = 0; index < centres.size(); ++index) {
        diagram.boxes.push_back(boxAround(centres[index], sizeOfMode(diagram.sketch.modes[index])));
        diagram.bounds |= diagram.boxes.back().adjusted(index == 0 ? -28 : 0, 0, 0, 0);
    }
    Router(diagram).routeAll();
    for (const Route& route : diagram.routes) {
        diagram.bounds |= route.bounds();
    }
    return diagram;
}

QRectF Diagram::labelRect(std::size_t arrow, std::size_t label) const
{
    const QRectF all = routes[arrow].label;
    return {all.left(), all.top() + labelHeight * static_cast<double>(label), all.width(), labelHeight};
}

std::optional<std::size_t> Diagram::commandAt(QPointF point) const
{
    for (std::size_t arrow = routes.size(); arrow-- > 0;) {
        for (std::size_t label = 0; routes[arrow].label.contains(point) && label < sketch.arrows[arrow].labels.size();
             ++label) {
            if (labelRect(arrow, label).contains(point)) {
                return sketch.arrows[arrow].labels[label].command;
            }
        }
    }
    for (std::size_t arrow = 0; arrow < routes.size(); ++arrow) {
        if (routes[arrow].isAt(point, 5)) {
            return sketch.arrows[arrow].labels.front().command;
        }
    }
    return std::nullopt;
}

} // namespace covey
