#pragma once

#include "app/cli/subcommand.h"

#include <span>

namespace covey {

struct CommandPath {
    /// "covey history list"
    std::string words;
    const Subcommand* command = nullptr;
    /// The command's own, with those that the parser adds.
    std::vector<Option> options;
};

/// The program first, and each subcommand before its children.
std::vector<CommandPath> allCommands(const Subcommand& program);

bool isPositional(const Option& option);
bool takesValue(const Option& option);
/// "-o" and "--output"
std::vector<std::string> spellingsOf(const Option& option);

std::string manPage(std::span<const CommandPath> commands, const std::string& version);
std::string bashCompletion(std::span<const CommandPath> commands);
std::string zshCompletion(std::span<const CommandPath> commands);
std::string fishCompletion(std::span<const CommandPath> commands);

} // namespace covey
