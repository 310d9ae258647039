#include "app/cli/subcommands.h"
#include "app/cli/terminal.h"
#include "core/base/install_folder.h"
#include "core/base/text.h"

#include <unistd.h>

#include <algorithm>
#include <cstring>
#include <filesystem>

namespace covey {
namespace {

Result<ExitStatus> openWorkbench(const std::string& path)
{
    if (std::error_code ignored; !path.empty() && !std::filesystem::exists(path, ignored)) {
        std::vector<std::string> names;
        std::ranges::transform(program().children, std::back_inserter(names), &Subcommand::name);
        const std::optional<std::string> nearest = nearestName(path, names);
        return fail(nearest ? message("there is no subcommand '%1'; did you mean '%2'?", path, *nearest)
                            : message("'%1' is neither a subcommand nor a file or folder; see covey --help", path));
    }
    if (std::getenv("DISPLAY") == nullptr && std::getenv("WAYLAND_DISPLAY") == nullptr
        && std::getenv("QT_QPA_PLATFORM") == nullptr) {
        return fail(
            message("there is no display to open the workbench on; see covey --help for what works without one"));
    }
    const std::string workbench = installFolder() + "/bin/covey-workbench";
    execl(workbench.c_str(), workbench.c_str(), path.empty() ? nullptr : path.c_str(), nullptr);
    printProblem({.message = message("cannot start the workbench: %1", std::strerror(errno)), .file = workbench});
    return ExitStatus::OutOfOrder;
}

} // namespace

Subcommand program()
{
    const auto path = std::make_shared<std::string>();
    return {.name = "covey",
            .help = "Test agents: tests that choose their own next step. With no subcommand, opens the workbench.",
            .options = {{"PATH", "A folder, an agent or a trace to open in the workbench", path.get()}},
            .run = [path] { return openWorkbench(*path); },
            .children = {
                checkCommand(),
                evalCommand(),
                runCommand(),
                replayCommand(),
                verifyCommand(),
                evolveCommand(),
                newCommand(),
                exportCommand(),
                planCommand(),
                generateCommand(),
                teamCommand(),
                historyCommand(),
                selectCommand(),
                trendsCommand(),
                coverageCommand(),
            }};
}

} // namespace covey
