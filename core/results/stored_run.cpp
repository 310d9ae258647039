#include "core/results/stored_run.h"

#include <filesystem>

namespace covey {

std::string_view runStatusName(RunStatus status)
{
    switch (status) {
    case RunStatus::Running: return "running";
    case RunStatus::Interrupted: return "interrupted";
    default: return verdictName(static_cast<Verdict>(status));
    }
}

std::optional<RunStatus> runStatusNamed(std::string_view name)
{
    for (int number = 0; number <= static_cast<int>(RunStatus::Interrupted); ++number) {
        if (runStatusName(static_cast<RunStatus>(number)) == name) {
            return static_cast<RunStatus>(number);
        }
    }
    return std::nullopt;
}

void addMarks(Trace& trace, const Marks& marks, std::uint64_t stepsBefore)
{
    for (const auto& [step, mark] : marks) {
        if (step > stepsBefore && step - stepsBefore <= trace.steps.size()) {
            trace.steps[step - stepsBefore - 1].note = mark.note;
            trace.steps[step - stepsBefore - 1].bookmarked = mark.bookmarked;
        }
    }
}

Marks marksOf(const Trace& trace)
{
    Marks marks;
    for (std::uint64_t step = 0; const TraceStep& marked : trace.steps) {
        if (++step; marked.bookmarked || !marked.note.empty()) {
            marks[step] = {marked.note, marked.bookmarked};
        }
    }
    return marks;
}

std::vector<OutputPiece> outputOf(const Finding& finding)
{
    std::vector<OutputPiece> output;
    for (const StepDetail& detail : finding.details) {
        if (!detail.output.empty()) {
            output.push_back({.step = detail.number, .text = detail.output});
        }
    }
    return output;
}

std::string agentPath(const Agent& agent)
{
    return agent.source.folder / std::filesystem::path(agent.source.file).filename();
}

} // namespace covey
