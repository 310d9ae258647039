#pragma once

#include "core/base/problem.h"
#include "core/base/verdict.h"

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace covey {

/// After an interruption it is `Stopped` plus the signal's number.
enum class ExitStatus : std::uint8_t {
    Fine = 0,
    Finding = 1,
    BadInput = 2,
    OutOfOrder = 3,
    Inconclusive = 4,
    Stopped = 128
};

ExitStatus exitStatusOf(Verdict verdict);

/// A flag, an option or a positional argument, and the variable that takes its value.
struct Option {
    /// "--seed", "-o,--output", or "AGENT" for a positional argument.
    std::string names;
    std::string help;
    std::variant<bool*, std::string*, std::vector<std::string>*, std::optional<std::string>*,
                 std::optional<std::uint64_t>*, std::optional<double>*>
        variable;
    /// Stands for the value in the help: "FILE", "N".
    std::string placeholder;
    bool required = false;
    std::vector<std::string> choices;
    /// A list takes one value each time that its option is given, unless this is set.
    bool greedy = false;
    /// If it is not empty, the value may be left out, and this stands for it.
    std::string implied;

    /// Whether it names a file that is replaced.
    bool isOutput() const { return placeholder == "OUT" || (names.starts_with("-o,") && placeholder == "AGENT"); }
};

/// Describes a subcommand without CLI11, which only parse_arguments.cpp includes.
struct Subcommand {
    std::string name;
    std::string help;
    std::vector<Option> options;
    /// Keeps the options' variables alive. Absent if one of the children must be named. An error is refused.
    std::function<Result<ExitStatus>()> run;
    std::vector<Subcommand> children;
};

/// Runs the subcommand that the arguments name, or says what is wrong with them.
ExitStatus parseAndRun(const Subcommand& program, int argc, char** argv);
/// Runs it, unless one of its outputs would replace something that must not be lost.
ExitStatus runGuarded(const Subcommand& command);
/// Around all of that. The second fails if standard output did not take all that was printed.
void prepareOutput();
ExitStatus finishOutput(ExitStatus status);

} // namespace covey
