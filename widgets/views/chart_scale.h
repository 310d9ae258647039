#pragma once

#include "widgets/views/chart.h"

namespace covey {

/// One axis of a chart as it is shown. Its ends are positions: values, or on a logarithmic axis their logarithms.
struct ChartScale {
    ChartAxis axis;
    double low = 0;
    double high = 1;

    double positionOf(double value) const;
    double valueAt(double position) const;
    /// From 0 at the low end to 1 at the high.
    double shareOf(double value) const { return (positionOf(value) - low) / (high - low); }
    /// Shows these values and what the axis asks for, with a `margin` of that span at an end that the data sets.
    void cover(double least, double most, double margin);
    /// Round values, about as many as are wanted, by position and with their labels.
    std::vector<std::pair<double, QString>> ticks(int wanted) const;
    /// In full, for a tooltip.
    QString text(double value) const;
};

} // namespace covey
