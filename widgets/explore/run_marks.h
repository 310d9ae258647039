#pragma once

#include "widgets/common/history_writer.h"
#include "widgets/explore/run_record.h"

namespace covey {

class StepLog;

/// Takes the notes and bookmarks that the engineer puts on a run's steps, and stores each as soon as the run is.
class RunMarks final : public QObject {
public:
    RunMarks(WorkbenchContext& context, StepLog& log);

    /// Null if no run is shown.
    void setRecord(std::shared_ptr<RunRecord> record);
    /// Call it with all its marks when that run has been given its number in the history.
    void store(const RunRecord& record, const Marks& marks);
    /// Marks go to the step that is selected or, whenever the run moves on, to its latest.
    void follow();

private:
    void setStep(const StepDetail* step);

    StepLog& m_log;
    std::shared_ptr<RunRecord> m_record;
    std::uint64_t m_followed = 0;
    HistoryWriter m_writer;
};

} // namespace covey
