#include "widgets/views/chart.h"

#include "widgets/common/controls.h"
#include "widgets/views/chart_view.h"

namespace covey {

Chart::Chart()
    : m_view(new View(*this))
{
    setMinimumSize(180, 110);
    setFocusProxy(m_view);
    m_view->setAccessibleName(tr("Plot"));
    m_view->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    makeColumn(this)->addWidget(m_view);
}

void Chart::setAxes(ChartAxis x, ChartAxis y)
{
    m_view->zoomed = m_view->zoomed && x.title == m_view->x.axis.title && x.logarithmic == m_view->x.axis.logarithmic;
    m_view->x.axis = std::move(x);
    m_view->y.axis = std::move(y);
    m_view->refresh();
}

void Chart::setSeries(std::vector<ChartSeries> series, std::vector<ChartMarker> markers)
{
    m_view->series = std::move(series);
    m_view->markers = std::move(markers);
    m_view->refresh();
}

void Chart::setDescriber(std::function<QString(int, std::size_t)> describe)
{
    m_view->describe = std::move(describe);
}

void Chart::resetZoom()
{
    m_view->zoomed = false;
    m_view->refresh();
}

std::pair<double, double> Chart::shownRange() const
{
    return {m_view->x.valueAt(m_view->x.low), m_view->x.valueAt(m_view->x.high)};
}

QPoint Chart::positionOf(Point point) const
{
    return m_view->positionOf(point).toPoint();
}

void Chart::paintPicture(QPainter& painter)
{
    m_view->render(&painter, QRectF(rect()), rect());
}

QList<QStringList> Chart::table() const
{
    const auto heading = [](const ChartAxis& axis) {
        return axis.unit == ChartAxis::Unit::Duration ? axis.title + " (ns)" : axis.title;
    };
    QList<QStringList> rows{{"series", heading(m_view->x.axis), heading(m_view->y.axis)}};
    for (const ChartSeries& one : m_view->series) {
        for (const PointIndex* index : {one.points.get(), one.upper.get()}) {
            for (const Point point : index != nullptr ? index->points() : std::span<const Point>()) {
                rows.append({one.name, QString::number(point.x, 'g', 15), QString::number(point.y, 'g', 15)});
            }
        }
    }
    return rows;
}

} // namespace covey
