#include "core/model/code/measured_code.h"

#include "core/model/trace/journal.h"

namespace covey {

std::optional<CodeEvidence> MeasuredCode::evidenceFor(const CodePoint& point, const Agent& agent) const
{
    const FileCoverage* whole = coverage.find(point.file);
    if (whole == nullptr || !covers(coverage, point)) {
        return std::nullopt;
    }
    // Only the whole file says where a function starts and which number a branch has, so news is laid over a blank one.
    CodeCoverage soFar{{*whole}};
    FileCoverage& file = soFar.files[0];
    std::ranges::for_each(file.lines, [](LineCount& line) { line.count = 0; });
    std::ranges::for_each(file.branches, [](BranchCount& branch) { branch.count = 0; });
    for (const std::shared_ptr<const Witness>& witness : witnesses) {
        for (const auto& [steps, news] : witness->arrivals) {
            const FileCoverage* inFile = news.find(point.file);
            if (inFile == nullptr) {
                continue;
            }
            file.merge(*inFile, Combine::Greatest);
            if (covers(soFar, point)) {
                Trace trace = lastEpisodeOf(agent, witness->events);
                trace.steps.resize(std::min<std::size_t>(steps, trace.steps.size()));
                return CodeEvidence{witness->episode, witness->stepsBefore + steps, std::move(trace)};
            }
        }
    }
    return std::nullopt;
}

} // namespace covey
