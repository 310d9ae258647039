#pragma once

#include "core/results/recording/recording.h"
#include "widgets/common/latest_job.h"

#include <map>

namespace covey {

/// A recording's steps for a view that scrolls: those near what was asked for, read on another thread.
class StepPages {
public:
    /// `arrived` is called whenever more can be had.
    StepPages(std::shared_ptr<const Recording> recording, std::function<void()> arrived);

    /// Null until it has been read.
    std::shared_ptr<const StepDetail> at(std::size_t index);

private:
    using Steps = std::shared_ptr<const std::vector<StepDetail>>;
    void read(std::size_t page);

    std::shared_ptr<const Recording> m_recording;
    std::function<void()> m_arrived;
    std::map<std::size_t, Steps> m_pages;
    LatestJob m_job;
};

} // namespace covey
