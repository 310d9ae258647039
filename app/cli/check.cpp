#include "app/cli/subcommands.h"
#include "app/cli/terminal.h"
#include "core/features/workspace/load_agent.h"

#include <algorithm>

namespace covey {
namespace {

struct CheckArguments {
    std::vector<std::string> files;
    bool json = false;
};

ExitStatus checkFiles(const CheckArguments& arguments)
{
    std::vector<Problem> problems;
    for (const std::string& file : arguments.files) {
        std::ranges::move(loadAgent(file).problems, std::back_inserter(problems));
    }
    if (arguments.json) {
        printJson(Value::record({{"problems", problemsJson(problems)}}));
    } else {
        std::ranges::for_each(problems, printProblem);
        if (problems.empty()) {
            printLine(styled("No problems", Style::Good) + " in " + counted(arguments.files.size(), "agent"));
        }
    }
    return hasErrors(problems) ? ExitStatus::BadInput : ExitStatus::Fine;
}

} // namespace

Subcommand checkCommand()
{
    const auto arguments = std::make_shared<CheckArguments>();
    return {.name = "check",
            .help = "Find mistakes in agents, without starting their targets",
            .options = {{.names = "FILE", .help = "Agent files", .variable = &arguments->files, .required = true},
                        jsonOption(arguments->json)},
            .run = [arguments] { return checkFiles(*arguments); }};
}

} // namespace covey
