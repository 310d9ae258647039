#include "widgets/views/chart_view.h"

#include "widgets/common/words.h"

#include <QGraphicsLayout>
#include <QKeyEvent>
#include <QToolTip>

#include "widgets/common/painting.h"
#include <cmath>

namespace covey {
namespace {

QColor colorOfSeries(const ChartSeries& series)
{
    return series.tone ? toneColor(*series.tone) : seriesColor(series.color);
}

/// The axis itself runs from 0 to 1, which keeps Qt Charts clear of logarithms and of tiny ranges.
int setTicks(QCategoryAxis& axis, const ChartScale& scale, int wanted)
{
    const auto ticks = scale.ticks(std::max(wanted, 3));
    const QSignalBlocker quiet(axis);
    for (const QString& label : axis.categoriesLabels()) {
        axis.remove(label);
    }
    axis.setStartValue(-1);
    int widest = 0;
    for (const auto& [position, label] : ticks) {
        axis.append(label, (position - scale.low) / (scale.high - scale.low));
        widest = std::max(widest, QFontMetrics(axis.labelsFont()).horizontalAdvance(label));
    }
    return widest;
}

/// It ends at `right`.
void paintLegendSample(QPainter& painter, const ChartSeries& series, QPointF right)
{
    const QColor color = colorOfSeries(series);
    switch (series.style) {
    case ChartSeries::Style::Dots: return paintBox(painter, boxAround(right - QPointF(3, 0), {6, 6}), 3, color);
    case ChartSeries::Style::Band: painter.setPen(QPen(withAlpha(color, 0.3), 8, Qt::SolidLine, Qt::FlatCap)); break;
    case ChartSeries::Style::Dashed: painter.setPen(QPen(color, 2, Qt::DotLine, Qt::FlatCap)); break;
    default: painter.setPen(QPen(color, 2, Qt::SolidLine, Qt::FlatCap));
    }
    painter.drawLine(right - QPointF(12, 0), right);
}

QPolygonF asSteps(const QPolygonF& points)
{
    QPolygonF steps;
    for (const QPointF point : points) {
        if (!steps.isEmpty()) {
            steps << QPointF(point.x(), steps.last().y());
        }
        steps << point;
    }
    return steps;
}

} // namespace

Chart::View::View(Chart& owner)
    : QChartView(new QChart)
    , m_owner(owner)
{
    setFrameShape(QFrame::NoFrame);
    setMouseTracking(true);
    setViewportUpdateMode(QGraphicsView::FullViewportUpdate);
    chart()->legend()->hide();
    chart()->setBackgroundVisible(false);
    chart()->setMargins({});
    chart()->layout()->setContentsMargins(0, 0, 0, 0);
    chart()->addAxis(m_xAxis, Qt::AlignBottom);
    chart()->addAxis(m_yAxis, Qt::AlignLeft);
    for (QCategoryAxis* axis : {m_xAxis, m_yAxis}) {
        axis->setRange(0, 1);
        axis->setLabelsPosition(QCategoryAxis::AxisLabelsPositionOnValue);
        axis->setLabelsFont(textFont(11));
        axis->setTruncateLabels(false);
        axis->setLineVisible(false);
    }
    applyColors();
    onAppearanceChanged(this, [this] { applyColors(); });
}

void Chart::View::applyColors()
{
    setBackgroundBrush(colors().surface);
    for (QCategoryAxis* axis : {m_xAxis, m_yAxis}) {
        axis->setLabelsColor(colors().muted);
        axis->setGridLinePen(QPen(colors().border, 1));
    }
}

void Chart::View::fitScales()
{
    const auto each = [&](const auto& visit) {
        for (const ChartSeries& one : series) {
            for (const PointIndex* index : {one.points.get(), one.upper.get()}) {
                if (index != nullptr && !index->points().empty()) {
                    visit(*index, one.style);
                }
            }
        }
    };
    double least = INFINITY;
    double most = -INFINITY;
    bool dotted = false;
    each([&](const PointIndex& index, ChartSeries::Style style) {
        least = std::min(least, x.axis.logarithmic ? index.leastPositive().x : index.points().front().x);
        most = std::max(most, index.points().back().x);
        dotted = dotted || style == ChartSeries::Style::Dots || style == ChartSeries::Style::LineAndDots;
    });
    m_whole = x;
    m_whole.cover(least, most, dotted ? 0.015 : 0.001);
    x = zoomed ? x : m_whole;

    least = INFINITY;
    most = -INFINITY;
    each([&](const PointIndex& index, ChartSeries::Style style) {
        const std::size_t beyond = style == ChartSeries::Style::Dots ? 0 : 1;
        const std::size_t from = std::max(index.firstFrom(x.valueAt(x.low)), beyond) - beyond;
        const std::size_t to = std::min(index.firstFrom(x.valueAt(x.high)) + beyond, index.points().size());
        if (from < to) {
            const auto [lowest, highest] = index.extremes(from, to);
            const double low = index.points()[lowest].y;
            least = std::min(least, y.axis.logarithmic && low <= 0 ? index.leastPositive().y : low);
            most = std::max(most, index.points()[highest].y);
        }
    });
    y.cover(least, most, 0.06);
}

Chart::View::Drawn Chart::View::thinned(const PointIndex& points, ChartSeries::Style style,
                                        std::span<const double> edges) const
{
    Drawn drawn{.indices = points.thin(edges, style == ChartSeries::Style::Dots ? 10 : 1)};
    drawn.points.reserve(drawn.indices.size());
    for (const std::size_t index : drawn.indices) {
        drawn.points << positionOf(points.points()[index]);
    }
    return drawn;
}

void Chart::View::refresh()
{
    fitScales();
    const int labelWidth = setTicks(*m_yAxis, y, (height() - 60) / 36);
    const int left = (labelWidth + 11) / 12 * 12 + 22;
    m_plot = QRectF(left, 26, std::max(width() - left - 20, 10), std::max(height() - 26 - 40, 10));
    const int numberWidth = x.axis.logarithmic ? 52 : 76;
    setTicks(*m_xAxis, x,
             static_cast<int>(m_plot.width()) / (x.axis.unit == ChartAxis::Unit::Date ? 130 : numberWidth));
    chart()->setPlotArea(m_plot);
    Q_EMIT m_xAxis->categoriesChanged();
    Q_EMIT m_yAxis->categoriesChanged();

    std::vector<double> edges(static_cast<std::size_t>(m_plot.width()) + 1);
    for (std::size_t column = 0; column < edges.size(); ++column) {
        edges[column] = x.valueAt(std::lerp(x.low, x.high, column / (edges.size() - 1.0)));
    }
    m_hovered.reset();
    m_drawn.clear();
    for (const ChartSeries& one : series) {
        Drawn& drawn = m_drawn.emplace_back(one.points ? thinned(*one.points, one.style, edges) : Drawn());
        drawn.upper = one.upper ? thinned(*one.upper, one.style, edges).points : QPolygonF();
    }
    viewport()->update();
}

void Chart::View::paintSeries(QPainter& painter, const ChartSeries& shown, const Drawn& drawn) const
{
    using Style = ChartSeries::Style;
    const QColor color = colorOfSeries(shown);
    const bool crowded = drawn.points.size() > m_plot.width();
    const bool stepped = shown.style == Style::Steps || shown.style == Style::FilledSteps;
    const QPolygonF line = stepped ? asSteps(drawn.points) : drawn.points;
    painter.setPen(Qt::NoPen);
    painter.setBrush(withAlpha(color, 0.14));
    painter.setRenderHint(QPainter::Antialiasing, false);
    if (shown.style == Style::Band) {
        painter.setRenderHint(QPainter::Antialiasing);
        painter.drawPolygon(line + QPolygonF(QList(drawn.upper.rbegin(), drawn.upper.rend())));
        return;
    }
    if (shown.style == Style::FilledSteps) {
        painter.drawPolygon(line
                            + QList<QPointF>{{line.last().x(), m_plot.bottom()}, {line.first().x(), m_plot.bottom()}});
    }
    if (shown.style != Style::Dots) {
        // A wide line of many pieces is slow to outline as a whole.
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(
            QPen(color, crowded ? 1 : 1.8, shown.style == Style::Dashed ? Qt::DashLine : Qt::SolidLine, Qt::RoundCap));
        if (crowded || line.size() < 64 || shown.style == Style::Dashed) {
            painter.drawPolyline(line);
        } else {
            painter.drawLines(line.constData(), static_cast<int>(line.size() / 2));
            painter.drawLines(line.constData() + 1, static_cast<int>((line.size() - 1) / 2));
        }
    }
    if (shown.style == Style::Dots && crowded) {
        const QColor faded = withAlpha(color, 0.55);
        const QPointF* points = drawn.points.constData();
        for (qsizetype at = 0, last = drawn.points.size() - 1; at <= last; ++at) {
            // A point far above its neighbours is what the reader is looking for.
            const double beside = std::min(points[at > 0 ? at - 1 : 1].y(), points[at < last ? at + 1 : at - 1].y());
            const int side = points[at].y() < beside - m_plot.height() / 4 ? 3 : 2;
            painter.fillRect(points[at].x() - 1, points[at].y() - 1, side, side, side > 2 ? color : faded);
        }
    } else if (shown.style == Style::Dots || (shown.style == Style::LineAndDots && line.size() * 5 < m_plot.width())) {
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(withAlpha(color, shown.style == Style::Dots ? 0.6 : 1));
        const double radius = drawn.points.size() > 200 ? 1.9 : 2.8;
        for (const QPointF point : drawn.points) {
            painter.drawEllipse(point, radius, radius);
        }
    }
}

void Chart::View::paintCaptions(QPainter& painter) const
{
    painter.setRenderHint(QPainter::Antialiasing);
    const QFontMetrics metrics(textFont(11));
    paintText(painter, QRectF(m_plot.left(), height() - 18, m_plot.width(), 16), x.axis.title, textFont(11),
              colors().muted, Qt::AlignHCenter);
    double right = m_plot.right();
    for (auto one = series.rbegin(); one != series.rend(); ++one) {
        const QString name = metrics.elidedText(one->name, Qt::ElideRight, 160);
        const double left = right - metrics.horizontalAdvance(name);
        if (name.isEmpty() || left < space::huge) {
            continue;
        }
        painter.setPen(colors().muted);
        painter.drawText(QPointF(left, 14), name);
        paintLegendSample(painter, *one, {left - 5, 10});
        right = left - 28;
    }
    painter.setPen(colors().muted);
    painter.drawText(QPointF(space::small, 14),
                     metrics.elidedText(y.axis.title, Qt::ElideRight, static_cast<int>(right)));

    double clearFrom = 0;
    for (const ChartMarker& marker : markers) {
        const double at = positionOf({marker.x, 1}).x();
        if (at < m_plot.left() || at > m_plot.right() + 1) {
            continue;
        }
        painter.setPen(QPen(toneColor(marker.tone), 1.2, Qt::DashLine));
        painter.drawLine(QPointF(at, m_plot.top()), QPointF(at, m_plot.bottom()));
        QRectF tag(at + 4, m_plot.bottom() - 22, metrics.horizontalAdvance(marker.label) + 12, 18);
        tag.moveLeft(tag.right() > m_plot.right() ? at - 4 - tag.width() : tag.left());
        if (!marker.label.isEmpty() && tag.left() >= clearFrom) {
            paintBox(painter, tag, 5, softToneColor(marker.tone));
            paintText(painter, tag, marker.label, textFont(11), toneColor(marker.tone), Qt::AlignHCenter);
            clearFrom = tag.right();
        }
    }
}

void Chart::View::paintData(QPainter& painter) const
{
    painter.save();
    painter.setClipRect(m_plot.toRect().adjusted(-1, -3, 2, 2));
    for (std::size_t index = 0; index < m_drawn.size(); ++index) {
        if (!m_drawn[index].points.isEmpty()) {
            paintSeries(painter, series[index], m_drawn[index]);
        }
    }
    painter.restore();
    paintCaptions(painter);
    if (m_hovered) {
        painter.setPen(QPen(colorOfSeries(series[m_hovered->first]), 2));
        painter.setBrush(colors().surface);
        painter.drawEllipse(m_drawn[m_hovered->first].points[m_hovered->second], 4.5, 4.5);
    }
}

void Chart::View::show(double low, double high)
{
    const double whole = m_whole.high - m_whole.low;
    const double span = std::clamp(high - low, whole * 1e-7, whole);
    x.low = std::max(m_whole.low, std::min(low, m_whole.high - span));
    x.high = x.low + span;
    zoomed = span < whole;
    refresh();
}

void Chart::View::zoomBy(double factor, double share)
{
    const double fixed = std::lerp(x.low, x.high, share);
    show(fixed - (fixed - x.low) / factor, fixed + (x.high - fixed) / factor);
}

void Chart::View::hover(QPointF position)
{
    const auto before = std::exchange(m_hovered, std::nullopt);
    double nearest = 24;
    for (int index = 0; index < std::ssize(m_drawn); ++index) {
        const QPolygonF& points = m_drawn[index].points;
        const bool named = !series[index].name.isEmpty() && series[index].style != ChartSeries::Style::Band;
        for (qsizetype at = 0; named && at < points.size(); ++at) {
            const double distance = (points[at] - position).manhattanLength();
            if (distance < nearest && m_plot.adjusted(-2, -2, 2, 2).contains(points[at])) {
                nearest = distance;
                m_hovered = {index, at};
            }
        }
    }
    if (m_hovered == before) {
        return;
    }
    QString tip;
    if (m_hovered) {
        const ChartSeries& one = series[m_hovered->first];
        const std::size_t index = m_drawn[m_hovered->first].indices[m_hovered->second];
        const Point point = one.points->points()[index];
        tip = QString("%1: %2\n%3: %4").arg(one.name, y.text(point.y), x.axis.title, x.text(point.x));
        tip += describe ? '\n' + describe(m_hovered->first, one.points->originalPosition(index)) : QString();
    }
    QToolTip::showText(mapToGlobal(position.toPoint()), plainTip(tip.trimmed()), this);
    viewport()->update();
}

void Chart::View::resizeEvent(QResizeEvent* event)
{
    QChartView::resizeEvent(event);
    refresh();
}

void Chart::View::wheelEvent(QWheelEvent* event)
{
    zoomBy(std::pow(1.002, event->angleDelta().y()),
           std::clamp((event->position().x() - m_plot.left()) / m_plot.width(), 0.0, 1.0));
}

void Chart::View::keyPressEvent(QKeyEvent* event)
{
    const double stride = (x.high - x.low) / 8;
    switch (event->key()) {
    case Qt::Key_Left: show(x.low - stride, x.high - stride); break;
    case Qt::Key_Right: show(x.low + stride, x.high + stride); break;
    case Qt::Key_Plus:
    case Qt::Key_Equal: zoomBy(1.5, 0.5); break;
    case Qt::Key_Minus: zoomBy(1 / 1.5, 0.5); break;
    case Qt::Key_Home: m_owner.resetZoom(); break;
    default: event->ignore();
    }
}

void Chart::View::mousePressEvent(QMouseEvent* event)
{
    m_dragFrom = event->position();
    m_dragged = false;
}

void Chart::View::mouseMoveEvent(QMouseEvent* event)
{
    const double moved = event->position().x() - m_dragFrom.x();
    if (event->buttons() == Qt::NoButton) {
        hover(event->position());
    } else if (m_dragged || std::abs(moved) > 4) {
        m_dragged = true;
        m_dragFrom = event->position();
        const double shift = moved / m_plot.width() * (x.high - x.low);
        show(x.low - shift, x.high - shift);
    }
}

void Chart::View::mouseReleaseEvent(QMouseEvent* event)
{
    hover(event->position());
    if (m_hovered && !m_dragged) {
        const auto [index, at] = *m_hovered;
        Q_EMIT m_owner.pointClicked(index, series[index].points->originalPosition(m_drawn[index].indices[at]));
    }
}

} // namespace covey
