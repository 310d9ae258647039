// What holds for every subcommand: no output replaces an input, and no failed write goes untold.
#include "app/cli/report_options.h"
#include "app/cli/subcommand.h"
#include "app/cli/terminal.h"
#include "core/features/workspace/agent_files.h"
#include "core/features/workspace/save_file.h"

#include <fcntl.h>
#include <unistd.h>

#include <csignal>
#include <cstring>
#include <filesystem>

namespace covey {
namespace {

std::vector<std::string> textsOf(const Option& option)
{
    if (const auto* const text = std::get_if<std::string*>(&option.variable)) {
        return (*text)->empty() ? std::vector<std::string>() : std::vector{**text};
    }
    if (const auto* const text = std::get_if<std::optional<std::string>*>(&option.variable);
        text != nullptr && **text) {
        return {***text};
    }
    const auto* const list = std::get_if<std::vector<std::string>*>(&option.variable);
    return list != nullptr ? **list : std::vector<std::string>();
}

Result<> checkOutput(const std::string& path, const Option& output, const Option& other)
{
    for (const std::string& text : other.choices.empty() ? textsOf(other) : std::vector<std::string>()) {
        if ((other.isOutput() || other.names == "--history") && isSameFile(path, text) && !isStream(path)) {
            return fail({.message = message("%1 and %2 name the same file", output.names, other.names), .file = path});
        }
        // Nothing but a file that is there can be an input, and looking through a large folder takes time.
        std::error_code ignored;
        const bool isFolder = std::filesystem::exists(path, ignored) && std::filesystem::is_directory(text, ignored);
        for (const std::string& input : isFolder ? agentFilesIn(text) : std::vector{text}) {
            if (Result<> checked = checkIsNoInput(path, input); !checked) {
                return checked;
            }
        }
    }
    return {};
}

/// Before the work, so that a long run is not in vain.
Result<> checkOutputs(const Subcommand& command)
{
    for (const Option& output : command.options) {
        for (const std::string& path : output.isOutput() ? textsOf(output) : std::vector<std::string>()) {
            Result<> checked = checkReplaceable(path, output.placeholder == "AGENT" ? Output::Agent : Output::Other);
            for (const Option& other : command.options) {
                checked = checked && &other != &output ? checkOutput(path, output, other) : checked;
            }
            if (!checked) {
                return checked;
            }
        }
    }
    return {};
}

bool wantsJson(const Subcommand& command)
{
    const auto json = std::ranges::find(command.options, "--json", &Option::names);
    return json != command.options.end() && *std::get<bool*>(json->variable);
}

} // namespace

ExitStatus runGuarded(const Subcommand& command)
{
    const Result<ExitStatus> status = checkOutputs(command).and_then([&] { return command.run(); });
    return status ? *status : refuse(status.error(), wantsJson(command));
}

void prepareOutput()
{
    // A reader that leaves, or a limit on the size of files, then fails a write, and the other outputs are still made.
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
    // A closed stream's number would go to the next file that is opened, and what is printed into that file.
    for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
        if (fcntl(stream, F_GETFD) < 0) {
            open("/dev/null", O_RDONLY);
        }
    }
}

ExitStatus finishOutput(ExitStatus status)
{
    const int error = flushStandardOutput();
    if (error == EPIPE) {
        // As quietly as other programs end under `| head`.
        return status != ExitStatus::Fine ? status
                                          : static_cast<ExitStatus>(static_cast<int>(ExitStatus::Stopped) + SIGPIPE);
    }
    return error == 0
        ? status
        : statusAfterWriting(fail(message("cannot write to standard output: %1", std::strerror(error))), status);
}

} // namespace covey
