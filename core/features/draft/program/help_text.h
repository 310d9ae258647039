#pragma once

#include <string>
#include <vector>

namespace covey {

/// An operand, or an option with perhaps a value.
struct HelpArgument {
    /// Empty for an operand.
    std::string option;
    /// What stands for its value, in lower case; empty for an option that takes none.
    std::string placeholder;
    /// The values that are allowed, if they are listed.
    std::vector<std::string> choices;
    bool isOptional = false;
};

struct HelpSubcommand {
    std::string name;
    std::string summary;
    /// What the same line says that it takes.
    std::vector<HelpArgument> operands;
};

/// What a program says of itself, in the manner of GNU, argparse, Click, Cobra, clap, Commander or docopt.
struct Help {
    std::vector<HelpSubcommand> subcommands;
    std::vector<HelpArgument> operands;
    /// One that is not optional is required.
    std::vector<HelpArgument> options;
};

/// `subcommand` is the one whose help it is, if any.
Help readHelp(std::string_view text, const std::string& subcommand = {});

} // namespace covey
