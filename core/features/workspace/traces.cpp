#include "core/features/workspace/traces.h"

#include "core/base/files.h"
#include "core/features/workspace/save_file.h"
#include "core/model/agent/agent_secrets.h"
#include "core/results/stored_run.h"

#include <filesystem>

namespace covey {

Result<> saveTrace(const std::string& path, const Agent& agent, Trace trace, std::optional<Failure> failure)
{
    namespace fs = std::filesystem;
    std::error_code ignored;
    const fs::path agentFile = agentPath(agent);
    const fs::path fromTrace = fs::proximate(agentFile, fs::absolute(path, ignored).parent_path(), ignored);
    return checkIsNoInput(path, agentFile).and_then([&] {
        return saveFile(
            path,
            writeTraceFile({agent.name, fromTrace, concealedOverrides(agent), std::move(failure), std::move(trace)}));
    });
}

Result<TraceFile> loadTrace(const std::string& path)
{
    const Result<std::string> text = readFile(path);
    if (!text) {
        return fail(text.error());
    }
    Result<TraceFile> file = readTraceFile(*text);
    if (!file) {
        return fail(located(file.error(), path, *text));
    }
    if (!file->agentFile.empty()) {
        file->agentFile = std::filesystem::path(path).parent_path() / file->agentFile;
    }
    return file;
}

} // namespace covey
