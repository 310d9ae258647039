#include "core/model/agent/agent.h"

#include <algorithm>
#include <array>

namespace covey {

std::string_view goalTypeName(Goal::Type type)
{
    constexpr std::array names{"commands", "pairs",    "triples", "states",   "transitions", "requirements",
                               "lines",    "branches", "reach",   "maximize", "minimize"};
    return names.at(static_cast<std::size_t>(type));
}

bool Agent::hasGoal(Goal::Type type) const
{
    return std::ranges::find(goals, type, &Goal::type) != goals.end();
}

std::optional<CommandId> Agent::findCommand(std::string_view commandName) const
{
    const auto found = std::ranges::find(commands, commandName, &Command::name);
    return found == commands.end() ? std::nullopt : std::optional<CommandId>(found - commands.begin());
}

Problem Agent::problemAt(const Line& line, Span inner, Message why) const
{
    return located({std::move(why), spanInText(source.text, line.place, inner)}, source.file, source.text);
}

} // namespace covey
