#pragma once

#include "widgets/timing/timing_data.h"

#include <QListWidget>

namespace covey {

/// Commands and benchmarks, worst first, each with its times, a sparkline and its verdict.
class TimingList final : public QListWidget {
public:
    TimingList();

    /// Selects the row of that name, or else the first. Emits nothing.
    void setTimings(std::shared_ptr<const TimingData> timings, const QString& wanted);
    /// Null if there is none.
    const TimingRow* rowAt(int row) const;

private:
    std::shared_ptr<const TimingData> m_timings;
};

} // namespace covey
