#pragma once

#include "core/model/data/data_suite.h"

#include <atomic>
#include <mutex>

namespace covey {

/// What the thread that generates shares with the page, which samples it.
class DataWatch {
public:
    struct Sample {
        /// Without its curve, of which `curve` is a copy.
        DataProgress progress;
        std::vector<DataSearchSample> curve;
    };

    Sample sample() const
    {
        const std::lock_guard lock(m_mutex);
        return m_latest;
    }

    void note(const DataProgress& progress)
    {
        const std::lock_guard lock(m_mutex);
        m_latest.progress = {progress.phase, progress.done, progress.total, progress.evaluations};
        m_latest.curve.insert(m_latest.curve.end(), progress.curve.begin() + std::ssize(m_latest.curve),
                              progress.curve.end());
    }

    /// Stop was pressed. What is ready by then is still shown.
    std::atomic<bool> stops = false;

private:
    mutable std::mutex m_mutex;
    Sample m_latest;
};

} // namespace covey
