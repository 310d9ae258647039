#pragma once

#include "core/features/timing/trends/timing_overview.h"

#include <QListWidget>

namespace covey {

/// Commands and benchmarks, worst first, each with its times, a sparkline and its verdict.
class TimingList final : public QListWidget {
public:
    TimingList();

    /// Selects the row of that name, or else the first. Emits nothing.
    void setTimings(std::shared_ptr<const TimingOverview> timings, const QString& wanted);
    /// Null if there is none.
    const TimingRow* rowAt(int row) const;

private:
    std::shared_ptr<const TimingOverview> m_timings;
};

} // namespace covey
