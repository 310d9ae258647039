#include "app/manual/manual.h"
#include "core/base/text.h"

namespace covey {
namespace {

void addCommand(std::vector<CommandPath>& all, const Subcommand& command, const std::string& words)
{
    all.push_back({words, &command, command.options});
    all.back().options.push_back({"-h,--help", "Print help"});
    for (const Subcommand& child : command.children) {
        addCommand(all, child, words + ' ' + child.name);
    }
}

} // namespace

std::vector<CommandPath> allCommands(const Subcommand& program)
{
    std::vector<CommandPath> all;
    addCommand(all, program, program.name);
    all.front().options.push_back({"--version", "Print the version"});
    return all;
}

bool isPositional(const Option& option)
{
    return !option.names.starts_with('-');
}

bool takesValue(const Option& option)
{
    return !std::holds_alternative<bool*>(option.variable);
}

std::vector<std::string> spellingsOf(const Option& option)
{
    const auto spellings = split(option.names, ',');
    return {spellings.begin(), spellings.end()};
}

} // namespace covey
