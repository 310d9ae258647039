#include "app/cli/overrides.h"

#include "app/cli/terminal.h"
#include "core/features/workspace/load_agent.h"
#include "core/model/value/value_text.h"

#include <algorithm>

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

} // namespace covey
