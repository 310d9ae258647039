#include "core/features/team/evidence.h"

#include "core/features/workspace/save_file.h"

#include <filesystem>
#include <fmt/format.h>

namespace covey {

Result<TraceFile> traceOfEvidence(const team::Participant& helper, const team::Evidence& evidence)
{
    return readTraceFile(evidence.trace).map([&](TraceFile file) {
        file.agentFile = helper.file;
        return file;
    });
}

Result<> saveEvidence(const team::Cycle& cycle, const std::string& folder)
{
    std::error_code ignored;
    std::filesystem::create_directories(folder, ignored);
    const std::string shardName = cycle.shard.count > 1 ? fmt::format("shard-{}-", cycle.shard.index) : "";
    std::map<std::uint32_t, int> countByRequest;
    for (const team::Event& event : cycle.events) {
        for (const team::Evidence& piece : event.evidence) {
            Result<TraceFile> trace = traceOfEvidence(cycle.members[event.member], piece);
            if (!trace) {
                continue;
            }
            trace->agentFile = std::filesystem::proximate(trace->agentFile, folder, ignored);
            const std::string path = fmt::format("{}/{}request-{}-{}.trace.json", folder, shardName, event.request,
                                                 ++countByRequest[event.request]);
            if (Result<> saved = saveFile(path, writeTraceFile(*trace)); !saved) {
                return saved;
            }
        }
    }
    return {};
}

} // namespace covey
