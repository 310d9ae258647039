#include "widgets/explore/run_marks.h"

#include "core/features/history/edit.h"
#include "widgets/explore/step_log.h"
#include "widgets/views/mark_editor.h"
#include "widgets/views/step_table.h"

namespace covey {

RunMarks::RunMarks(WorkbenchContext& context, StepLog& log)
    : QObject(&log)
    , m_log(log)
    , m_writer(context)
{
    StepTable& table = log.runTable();
    table.setMarker(
        [this](const StepDetail& step) { return m_record ? markerOf(m_record->marks, step) : markerOf({}, step); });
    connect(&table, &StepTable::stepChosen, this, [this, &table](int row) { setStep(table.stepAt(row).get()); });
    connect(&log.markEditor(), &MarkEditor::markChanged, this, [this, &table](std::uint64_t step, const Mark& mark) {
        m_record->marks[step] = mark;
        table.viewport()->update();
        store(*m_record, {{step, mark}});
    });
    follow();
}

void RunMarks::setRecord(std::shared_ptr<RunRecord> record)
{
    setStep(nullptr);
    m_record = std::move(record);
    m_followed = 0;
    follow();
}

void RunMarks::follow()
{
    // A run at speed has no step to point at, and one that is not stored has nowhere to keep a mark.
    const bool isAtRest = m_record && (m_record->report || m_record->snapshot.phase == RunPhase::Paused);
    const bool isOffered = isAtRest && m_record->historyPath && (!m_record->report || m_record->report->runId);
    m_log.markEditor().setVisible(isOffered);
    const StepDetail* latest = nullptr;
    for (const StepDetail& step : isOffered ? std::span(m_record->tail) : std::span<StepDetail>()) {
        latest = step.type == StepDetail::Type::Step ? &step : latest;
    }
    if (const std::uint64_t number = latest != nullptr ? latest->number : 0;
        std::exchange(m_followed, number) != number) {
        setStep(latest);
    }
}

void RunMarks::setStep(const StepDetail* step)
{
    const bool isMarkable = step != nullptr && step->type == StepDetail::Type::Step && m_followed != 0;
    const std::uint64_t number = isMarkable ? step->number : 0;
    m_log.markEditor().setStep(number,
                               isMarkable && m_record->marks.contains(number) ? m_record->marks[number] : Mark());
}

void RunMarks::store(const RunRecord& record, const Marks& marks)
{
    if (record.runId && !marks.empty()) {
        m_writer.write(
            [path = *record.historyPath, run = *record.runId, marks] { return markSteps(path, run, 0, marks); });
    }
}

} // namespace covey
