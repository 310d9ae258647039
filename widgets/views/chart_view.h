#pragma once

#include "widgets/views/chart.h"
#include "widgets/views/chart_scale.h"

#include <QCategoryAxis>
#include <QChartView>

namespace covey {

/// Qt Charts draws the frame, the grid and the ticks. Its series make an item of each dot and lay themselves out
/// again at each change, so the thinned points are painted over it.
class Chart::View final : public QChartView {
public:
    explicit View(Chart& owner);

    void refresh();
    void paintData(QPainter& painter) const;
    QPointF positionOf(Point point) const
    {
        return {m_plot.left() + x.shareOf(point.x) * m_plot.width(),
                m_plot.bottom() - y.shareOf(point.y) * m_plot.height()};
    }

    ChartScale x;
    ChartScale y;
    std::vector<ChartSeries> series;
    std::vector<ChartMarker> markers;
    std::function<QString(int, std::size_t)> describe;
    bool zoomed = false;

protected:
    void drawForeground(QPainter* painter, const QRectF& /*exposed*/) override { paintData(*painter); }
    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* /*event*/) override { m_owner.resetZoom(); }
    void leaveEvent(QEvent* /*event*/) override { hover({-100, -100}); }

private:
    struct Drawn {
        std::vector<std::size_t> indices;
        QPolygonF points;
        QPolygonF upper;
    };

    void applyColors();
    void fitScales();
    Drawn thinned(const PointIndex& points, ChartSeries::Style style, std::span<const double> edges) const;
    void paintSeries(QPainter& painter, const ChartSeries& shown, const Drawn& drawn) const;
    void paintCaptions(QPainter& painter) const;
    void show(double low, double high);
    void zoomBy(double factor, double share);
    void hover(QPointF position);

    Chart& m_owner;
    QCategoryAxis* m_xAxis = new QCategoryAxis;
    QCategoryAxis* m_yAxis = new QCategoryAxis;
    ChartScale m_whole;
    QRectF m_plot;
    std::vector<Drawn> m_drawn;
    /// A series, and a place in what is drawn of it.
    std::optional<std::pair<int, qsizetype>> m_hovered;
    QPointF m_dragFrom;
    bool m_dragged = false;
};

} // namespace covey
