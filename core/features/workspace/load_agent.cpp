#include "core/features/workspace/load_agent.h"

#include "core/base/files.h"
#include "core/features/metamodel/read_metamodel.h"
#include "core/model/agent/agent_secrets.h"
#include "core/runtime/drivers/plugins.h"

#include <algorithm>
#include <filesystem>

namespace covey {
namespace {

std::filesystem::path absolutePath(const std::string& path)
{
    std::error_code ignored;
    return std::filesystem::weakly_canonical(std::filesystem::absolute(path.empty() ? "." : path, ignored), ignored);
}

} // namespace

AgentCheck checkAgentText(std::string text, const std::string& path, std::vector<NamedValue> overrides)
{
    // Only an agent with a target pays for reading the manifests.
    return readAgent(
        {std::move(text), path, absolutePath(path).parent_path(), std::move(overrides)},
        [](const Json& target) { return checkTarget(target, findPlugins()); }, openInstanceFiles);
}

AgentCheck loadAgent(const std::string& path, std::vector<NamedValue> overrides)
{
    Result<std::string> text = readFile(path, agentSizeLimit);
    if (!text) {
        return {.problems = {located(text.error(), path, "")}};
    }
    AgentCheck check = checkAgentText(*text, path, overrides);
    // Constants from a trace or a history have masks in place of secrets.
    const std::vector<NamedValue> revealed = check.agent ? revealedOverrides(overrides, *check.agent) : overrides;
    return std::ranges::equal(revealed, overrides, {}, &NamedValue::value, &NamedValue::value)
        ? check
        : checkAgentText(std::move(*text), path, revealed);
}

std::string workspaceOf(const std::string& path)
{
    std::error_code ignored;
    std::filesystem::path start = absolutePath(path);
    if (!is_directory(start, ignored)) {
        start = start.parent_path();
    }
    for (std::filesystem::path folder = start;; folder = folder.parent_path()) {
        if (exists(folder / ".covey", ignored) || exists(folder / ".git", ignored)) {
            return folder;
        }
        if (folder == folder.parent_path()) {
            return start;
        }
    }
}

std::string defaultHistoryPath(const std::string& path)
{
    const char* named = std::getenv("COVEY_HISTORY");
    return named != nullptr && *named != '\0' ? named : workspaceOf(path) + "/.covey/history.db";
}

} // namespace covey
