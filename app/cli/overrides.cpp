#include "app/cli/overrides.h"

#include "app/cli/terminal.h"
#include "core/features/workspace/agent_files.h"
#include "core/features/workspace/load_agent.h"
#include "core/model/value/value_text.h"

#include <algorithm>
#include <filesystem>
#include <set>

namespace covey {

Result<std::vector<NamedValue>> readOverrides(const std::vector<std::string>& settings)
{
    std::vector<NamedValue> overrides;
    for (const std::string& setting : settings) {
        const std::size_t equals = setting.find('=');
        const Result<Json> value
            = parseJson(equals == std::string::npos ? "" : std::string_view(setting).substr(equals + 1));
        if (!value) {
            return fail(message("--set takes NAME=JSON, such as size=8 or 'word=\"text\"', not '%1'", setting));
        }
        const std::string name = setting.substr(0, equals);
        std::erase_if(overrides, [&](const NamedValue& earlier) { return earlier.name == name; });
        overrides.push_back({name, fromJson(*value)});
    }
    return overrides;
}

AgentCheck loadWithSettings(const std::string& path, const std::vector<std::string>& settings)
{
    Result<std::vector<NamedValue>> overrides = readOverrides(settings);
    AgentCheck check = overrides ? loadAgent(path, std::move(*overrides)) : AgentCheck{.problems = {overrides.error()}};
    if (check.agent) {
        std::ranges::for_each(check.problems, printProblem);
    }
    return check;
}

Result<AgentSet> loadAgentsWithSettings(const std::vector<std::string>& paths, const std::vector<std::string>& settings)
{
    const Result<std::vector<NamedValue>> overrides = readOverrides(settings);
    if (!overrides) {
        return fail(overrides.error());
    }
    AgentSet set;
    std::set<std::filesystem::path> loaded;
    std::vector<NamedValue> unused = *overrides;
    for (const std::string& path : paths) {
        std::error_code ignored;
        for (const std::string& file :
             std::filesystem::is_directory(path, ignored) ? agentFilesIn(path) : std::vector{path}) {
            if (!loaded.insert(std::filesystem::weakly_canonical(file, ignored)).second) {
                continue;
            }
            AgentCheck check = loadAgent(file);
            const auto isItsConstant = [&](const NamedValue& setting) {
                return check.agent && std::ranges::count(check.agent->constants, setting.name, &NamedValue::name) > 0;
            };
            std::vector<NamedValue> own;
            std::ranges::copy_if(*overrides, std::back_inserter(own), isItsConstant);
            std::erase_if(unused, isItsConstant);
            check = own.empty() ? check : loadAgent(file, std::move(own));
            std::ranges::move(check.problems, std::back_inserter(set.problems));
            if (check.agent) {
                set.agents.push_back(check.agent);
            }
        }
    }
    if (!unused.empty() && !hasErrors(set.problems)) {
        return fail(message("--set: no agent has a constant '%1'", unused[0].name));
    }
    return set;
}

} // namespace covey
