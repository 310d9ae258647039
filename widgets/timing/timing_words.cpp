#include "widgets/timing/timing_words.h"

#include "widgets/common/words.h"

#include <QObject>

namespace covey {
namespace {

QString steadyRemark(const TimingRow& row)
{
    if (row.command) {
        return QObject::tr("follows neither the state nor the step, and is no slower than it used to be");
    }
    const TimeSeries& series = row.trend->series;
    return row.isTest()
        ? QObject::tr("is a test, timed in %Ln cycle(s)", nullptr, static_cast<int>(series.times.size()))
        : QObject::tr("from %1, on %2").arg(toQt(series.owner), toQt(series.times.back().machine->host));
}

} // namespace

Tone toneOf(const TimingRow& row)
{
    switch (row.status) {
    case TimingStatus::Degraded: return Tone::Bad;
    case TimingStatus::Slower:
    case TimingStatus::Unconfirmed: return Tone::Warning;
    case TimingStatus::Grows: return Tone::Accent;
    case TimingStatus::Steady: return Tone::Good;
    default: return Tone::Neutral;
    }
}

QString badgeOf(const TimingRow& row)
{
    switch (row.status) {
    case TimingStatus::Degraded: return QObject::tr("Degraded");
    case TimingStatus::Slower: return QObject::tr("Slower");
    case TimingStatus::Grows: return row.timing.follows == "step" ? QObject::tr("Drifts") : QObject::tr("Grows");
    case TimingStatus::Steady: return QObject::tr("Steady");
    default: return QObject::tr("Inconclusive");
    }
}

QString remarkOf(const TimingRow& row)
{
    const std::optional<Trend>& trend = row.trend;
    switch (row.status) {
    case TimingStatus::Slower:
        return trend->slowdown < 2
            ? QObject::tr("takes %1% longer than it used to").arg(qRound(100 * (trend->slowdown - 1)))
            : QObject::tr("takes %1 times as long as it used to").arg(decimalNumber(trend->slowdown, 1));
    case TimingStatus::Unconfirmed:
    case TimingStatus::TooFewRuns:
        return trend ? translated(trend->why) : QObject::tr("has no stored run to be compared with");
    case TimingStatus::Steady: return steadyRemark(row);
    default:
        return !row.timing.remark.empty() ? translated(row.timing.remark)
                                          : QObject::tr("has too few samples, or too few earlier runs, to judge");
    }
}

} // namespace covey
