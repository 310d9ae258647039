#include "core/features/draft/class_binding.h"

#include "core/base/files.h"
#include "core/base/install_folder.h"
#include "core/features/draft/discovery/discovery_program.h"
#include "core/model/value/json_values.h"

#include <QProcess>
#include <fmt/format.h>

#include <filesystem>

namespace covey {
namespace {

std::vector<std::string> compilerFlagsOf(const DiscoveryRequest& request)
{
    std::vector<std::string> flags;
    for (const QString& flag : QProcess::splitCommand(QString::fromStdString(request.input("cflags")))) {
        flags.push_back(flag.toStdString());
    }
    return flags;
}

/// The target is compiled in the agent's folder, and the user may stand elsewhere.
std::vector<std::string> flagsFromAgent(const DiscoveryRequest& request)
{
    std::vector<std::string> flags = compilerFlagsOf(request);
    for (std::size_t index = 0; index < flags.size(); ++index) {
        for (const std::string_view option : {"-I", "-isystem", "-iquote", "-idirafter"}) {
            if (flags[index] == option && index + 1 < flags.size()) {
                ++index;
                flags[index] = request.fromAgent(flags[index]);
                break;
            }
            if (flags[index].starts_with(option)) {
                flags[index] = fmt::format("{}{}", option, request.fromAgent(flags[index].substr(option.size())));
                break;
            }
        }
    }
    return flags;
}

bool isFileOfUser(const std::string& input, const DiscoveryRequest& request)
{
    std::error_code ignored;
    return std::filesystem::is_regular_file(request.absolute(input), ignored);
}

std::vector<std::string> linesOfInput(const DiscoveryRequest& request, const std::string& name)
{
    const std::string input = request.input(name);
    const std::vector<std::string_view> lines = input.empty() ? std::vector<std::string_view>() : split(input, '\n');
    return {lines.begin(), lines.end()};
}

} // namespace

std::vector<std::string> classReaderCommand(const DiscoveryRequest& request)
{
    const std::string header = request.input("header");
    const bool isFile = isFileOfUser(header, request);
    std::vector<std::string> command{discoveryProgram("covey-read-classes"),
                                     isFile ? request.absolute(header) : header,
                                     isFile ? request.fromAgent(header) : header,
                                     request.input("class"),
                                     request.input("library").empty() && request.input("source").empty() ? "alone"
                                                                                                         : "linked",
                                     "-working-directory=" + request.absolute("."),
                                     "-I" + installFolder() + "/include"};
    std::ranges::move(compilerFlagsOf(request), std::back_inserter(command));
    return command;
}

void placeBinding(Discovery& discovery, const DiscoveryRequest& request)
{
    const std::string& stem = discovery.api.classes.front().name;
    std::string name = stem + ".binding.cpp";
    const auto isTaken = [&] {
        std::error_code ignored;
        discovery.bindingPath = std::filesystem::path(request.folder) / name;
        return std::filesystem::exists(std::filesystem::symlink_status(discovery.bindingPath, ignored))
            && readFile(discovery.bindingPath) != discovery.binding;
    };
    for (int number = 2; isTaken(); ++number) {
        name = fmt::format("{}_{}.binding.cpp", stem, number);
    }
    std::vector<std::string> sources{"./" + name};
    std::ranges::transform(linesOfInput(request, "source"), std::back_inserter(sources),
                           [&](const std::string& source) { return request.fromAgent(source); });
    Value target = Value::map();
    setJsonLines(target, "sources", sources, true);
    setJsonLines(target, "cflags", flagsFromAgent(request), true);
    if (const std::string library = request.input("library"); !library.empty()) {
        setJsonLines(target, "libs", {isFileOfUser(library, request) ? request.fromAgent(library) : "-l:" + library},
                     true);
    }
    mergeInto(discovery.agent, Value::record({{"target", target}}));
}

} // namespace covey
