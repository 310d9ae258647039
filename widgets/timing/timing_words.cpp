#include "widgets/timing/timing_words.h"

#include "widgets/common/words.h"

#include <QCoreApplication>

namespace covey {
namespace {

struct TimingWords {
    Q_DECLARE_TR_FUNCTIONS(TimingRow)
};

QString steadyRemark(const TimingRow& row)
{
    if (row.command) {
        return TimingWords::tr("follows neither the state nor the step, and is no slower than it used to be");
    }
    const TimeSeries& series = row.trend->series;
    return row.isTest()
        ? TimingWords::tr("is a test, timed in %Ln cycle(s)", nullptr, static_cast<int>(series.times.size()))
        : TimingWords::tr("from %1, on %2").arg(toQt(series.owner), toQt(series.times.back().machine->host));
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
    case TimingStatus::Degraded: return TimingWords::tr("Degraded");
    case TimingStatus::Slower: return TimingWords::tr("Slower");
    case TimingStatus::Grows:
        return row.timing.follows == "step" ? TimingWords::tr("Drifts") : TimingWords::tr("Grows");
    case TimingStatus::Steady: return TimingWords::tr("Steady");
    default: return TimingWords::tr("Inconclusive");
    }
}

QString remarkOf(const TimingRow& row)
{
    const std::optional<Trend>& trend = row.trend;
    switch (row.status) {
    case TimingStatus::Slower:
        return trend->slowdown < 2
            ? TimingWords::tr("takes %1% longer than it used to").arg(qRound(100 * (trend->slowdown - 1)))
            : TimingWords::tr("takes %1 times as long as it used to").arg(decimalNumber(trend->slowdown, 1));
    case TimingStatus::Unconfirmed:
    case TimingStatus::TooFewRuns:
        return trend ? translated(trend->why) : TimingWords::tr("has no stored run to be compared with");
    case TimingStatus::Steady: return steadyRemark(row);
    default:
        return !row.timing.remark.empty() ? translated(row.timing.remark)
                                          : TimingWords::tr("has too few samples, or too few earlier runs, to judge");
    }
}

} // namespace covey
