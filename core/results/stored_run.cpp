#include "core/results/stored_run.h"

#include <filesystem>

namespace covey {

std::string_view runStatusName(RunStatus status)
{
    if (const Verdict* verdict = std::get_if<Verdict>(&status)) {
        return verdictName(*verdict);
    }
    return status == Unfinished::Running ? "running" : "interrupted";
}

std::optional<RunStatus> runStatusNamed(std::string_view name)
{
    const auto* found = std::ranges::find(runStatuses, name, runStatusName);
    return found == runStatuses.end() ? std::nullopt : std::optional(*found);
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
