#pragma once

#include "core/base/statistics/point_index.h"
#include "widgets/common/export_view.h"
#include "widgets/common/theme.h"

#include <QWidget>

namespace covey {

struct ChartAxis {
    /// A Duration is in nanoseconds, a Share from 0 to 1, a Date in seconds since 1970. A Count has whole ticks.
    enum class Unit : std::uint8_t { Number, Count, Duration, Share, Bytes, Date };

    QString title;
    Unit unit = Unit::Number;
    bool logarithmic = false;
    /// The axis reaches at least this far, whatever the data.
    std::optional<double> low;
    std::optional<double> high;
};

struct ChartSeries {
    enum class Style : std::uint8_t { Line, Dashed, Steps, FilledSteps, Dots, LineAndDots, Band };

    /// Empty keeps it out of the legend and of tooltips.
    QString name;
    Style style = Style::Line;
    /// For seriesColor(), unless there is a tone.
    int color = 0;
    std::shared_ptr<const PointIndex> points;
    std::optional<Tone> tone;
    /// A Band's other edge.
    std::shared_ptr<const PointIndex> upper;
};

/// For many points, call it on another thread.
inline std::shared_ptr<const PointIndex> chartPoints(std::vector<Point> points)
{
    return std::make_shared<PointIndex>(std::move(points));
}

/// A vertical line with a label.
struct ChartMarker {
    double x = 0;
    QString label;
    Tone tone = Tone::Neutral;
};

/// The one chart. It draws the lowest and highest point of each pixel column, so any number of points is quick and no
/// spike is hidden. The wheel or + and - zoom, a drag or the arrows pan, a double click or Home shows all.
class Chart final : public QWidget, public Exportable {
    Q_OBJECT
public:
    Chart();

    void setAxes(ChartAxis x, ChartAxis y);
    /// Keeps the zoom.
    void setSeries(std::vector<ChartSeries> series, std::vector<ChartMarker> markers = {});
    /// More lines for a point's tooltip. Here and below, `point` is its position as given to chartPoints().
    void setDescriber(std::function<QString(int series, std::size_t point)> describe);
    void resetZoom();

    std::pair<double, double> shownRange() const;
    /// In the widget.
    QPoint positionOf(Point point) const;

    QSize pictureSize() const override { return size(); }
    void paintPicture(QPainter& painter) override;
    QList<QStringList> table() const override;

Q_SIGNALS:
    void pointClicked(int series, std::size_t point);

private:
    class View;
    View* m_view;
};

} // namespace covey
