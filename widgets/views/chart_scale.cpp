#include "widgets/views/chart_scale.h"

#include "widgets/common/words.h"

#include <QDateTime>
#include <QLocale>

#include <cmath>

namespace covey {
namespace {

double roundStep(double rough)
{
    const double power = std::pow(10, std::floor(std::log10(rough)));
    for (const int factor : {1, 2, 5}) {
        if (rough <= factor * power) {
            return factor * power;
        }
    }
    return 10 * power;
}

/// For units, thousands, millions and thousands of millions.
QStringList suffixesOf(ChartAxis::Unit unit)
{
    switch (unit) {
    case ChartAxis::Unit::Duration: return {" ns", " µs", " ms", " s"};
    case ChartAxis::Unit::Bytes: return {" B", " kB", " MB", " GB"};
    default: return {"", "k", "M", "G"};
    }
}

/// With as many digits as tell it from a neighbour `step` away.
QString tickText(ChartAxis::Unit unit, double value, double step)
{
    using Unit = ChartAxis::Unit;
    if (unit == Unit::Date) {
        return QLocale().toString(QDateTime::fromSecsSinceEpoch(std::llround(value)),
                                  step < 86'400 ? QObject::tr("d MMM HH:mm", "date format")
                                                : QObject::tr("d MMM", "date format"));
    }
    if (unit == Unit::Share) {
        return QLocale().toString(value * 100, 'g', 6) + '%';
    }
    int scale = 0;
    for (; scale < 3 && std::abs(value) >= 999.999 && (step >= 10 || unit != Unit::Count); ++scale) {
        value /= 1000;
        step /= 1000;
    }
    return value == 0 ? "0" : QLocale().toString(value, 'g', 10) + suffixesOf(unit)[scale];
}

} // namespace

double ChartScale::positionOf(double value) const
{
    if (!axis.logarithmic) {
        return value;
    }
    return value > 0 ? std::log10(value) : low;
}

double ChartScale::valueAt(double position) const
{
    return axis.logarithmic ? std::pow(10, position) : position;
}

void ChartScale::cover(double least, double most, double margin)
{
    const bool fixedLow = axis.low && *axis.low <= least && (*axis.low > 0 || !axis.logarithmic);
    const bool fixedHigh = axis.high && *axis.high >= most;
    least = std::isfinite(least) ? least : 0;
    most = std::isfinite(most) ? most : 1;
    // A logarithmic axis puts what is not positive at `low`, so the old one must not count.
    low = 0;
    low = positionOf(fixedLow ? *axis.low : least);
    high = std::max(low, positionOf(fixedHigh ? *axis.high : most));
    const double roomOfOneValue = axis.logarithmic ? 0.5 : std::max(1.0, std::abs(high) / 10);
    const double room = high > low ? (high - low) * margin : roomOfOneValue;
    low -= fixedLow ? 0 : room;
    high += fixedHigh && high > low ? (high - low) * margin / 2 : room;
}

std::vector<std::pair<double, QString>> ChartScale::ticks(int wanted) const
{
    std::vector<std::pair<double, QString>> found;
    const auto add = [&](double value, double step) {
        const double position = positionOf(value);
        if (position >= low && position <= high && (value > 0 || !axis.logarithmic)) {
            found.emplace_back(position, tickText(axis.unit, value, step));
        }
    };
    if (axis.logarithmic && high - low > 0.9) {
        const int stride = static_cast<int>(std::ceil((high - low) / wanted));
        for (int power = static_cast<int>(std::floor(low / stride)) * stride; power <= high; power += stride) {
            for (const int factor : {1, 2, 5}) {
                if (factor == 1 || (high - low) * 2.5 <= wanted || high - low < 1.6) {
                    add(factor * std::pow(10, power), std::pow(10, power));
                }
            }
        }
        return found;
    }
    const double rough = (valueAt(high) - valueAt(low)) / wanted;
    double step = axis.unit == ChartAxis::Unit::Count ? std::max(1.0, roundStep(rough)) : roundStep(rough);
    if (axis.unit == ChartAxis::Unit::Date) {
        const double withinDay = rough > 1800 ? 3600 : 60;
        const double unit = rough > 43'200 ? 86'400 : withinDay;
        step = unit * std::max(1.0, roundStep(rough / unit));
    }
    const double first = std::ceil(valueAt(low) / step);
    for (int index = 0; index <= wanted + 1; ++index) {
        add((first + index) * step, step);
    }
    return found;
}

QString ChartScale::text(double value) const
{
    switch (axis.unit) {
    case ChartAxis::Unit::Duration: return shortDuration(value);
    case ChartAxis::Unit::Share: return QLocale().toString(value * 100, 'g', 3) + '%';
    case ChartAxis::Unit::Bytes: return QLocale().formattedDataSize(std::llround(value), 1, QLocale::DataSizeSIFormat);
    case ChartAxis::Unit::Date:
        return QLocale().toString(QDateTime::fromSecsSinceEpoch(std::llround(value)), QLocale::ShortFormat);
    default: return QLocale().toString(value, 'g', value == std::round(value) ? 15 : 5);
    }
}

} // namespace covey
