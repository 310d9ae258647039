#include "core/runtime/drivers/launch_target.h"

#include "core/base/install_folder.h"
#include "core/model/agent/confinement.h"
#include "core/model/value/value_text.h"
#include "core/runtime/drivers/confine.h"
#include "core/runtime/drivers/plugins.h"

#include <dlfcn.h>
#include <sys/wait.h>

#include <cstring>
#include <filesystem>

namespace covey {
namespace {

std::string ourWorker(const std::string& name)
{
    return installFolder() + "/lib/covey/plugins/" + name + "/covey-" + name + "-worker";
}

/// What `${name}` stands for in a manifest: its folder, or a setting. Paths start at the agent's folder.
std::optional<std::string> placeholderValue(std::string_view name, const Plugin& plugin, const Agent& agent)
{
    if (name == "plugin") {
        return plugin.folder;
    }
    const Json* properties = plugin.settings.find("properties");
    const Json* property = properties != nullptr ? properties->find(name) : nullptr;
    if (property == nullptr) {
        return std::nullopt;
    }
    const Json* value = agent.target.settings.find(name);
    if (value == nullptr && (value = property->find("default")) == nullptr) {
        return "";
    }
    if (!value->isString()) {
        return toJson(fromJson(*value));
    }
    const bool isPath
        = formatOfSetting(plugin, name).ends_with("-path") && value->string.find('/') != std::string::npos;
    return isPath ? (std::filesystem::path(agent.source.folder) / value->string).string() : value->string;
}

std::string fillPlaceholders(std::string text, const Plugin& plugin, const Agent& agent)
{
    for (std::size_t open = 0; (open = text.find("${", open)) != std::string::npos;) {
        const std::size_t close = text.find('}', open);
        const std::optional<std::string> value = close == std::string::npos
            ? std::nullopt
            : placeholderValue(text.substr(open + 2, close - open - 2), plugin, agent);
        if (value) {
            text.replace(open, close + 1 - open, *value);
        }
        open += value ? value->size() : 2;
    }
    return text;
}

tl::unexpected<Problem> refuseSetting(const Agent& agent, Message why, Span span)
{
    return fail(located({.message = std::move(why), .span = span}, agent.source.file, agent.source.text));
}

/// In a build with a sanitizer, an interpreter has to load its runtime first, and may leak as it likes.
Launch withOurSanitizer(Launch launch)
{
    for (const char* symbol : {"__asan_init", "__tsan_init"}) {
        if (Dl_info runtime{};
            !launch.arguments[0].starts_with(installFolder()) && dladdr(dlsym(RTLD_DEFAULT, symbol), &runtime) != 0) {
            // Without the C++ library, the runtime finds no function to pass exceptions on to.
            launch.environment.emplace_back("LD_PRELOAD", std::string(runtime.dli_fname) + " libstdc++.so.6");
            launch.environment.emplace_back("LSAN_OPTIONS", "detect_leaks=0");
        }
    }
    return launch;
}

} // namespace

Result<Launch> launchOfWorker(const Agent& agent, const TemporaryFolder& temporary, const std::string& builtLibrary)
{
    if (agent.target.driver.empty()) {
        return Launch{
            .arguments = {ourWorker("model")}, .directory = agent.source.folder, .keeperLease = temporary.lease()};
    }
    const Json& settings = agent.target.settings;
    if (agent.target.driver == "suite") {
        return refuseSetting(agent, message("a suite has tests and no steps, so it can only be run"), settings.span);
    }
    const std::optional<Plugin> plugin = findPlugin(agent.target.driver);
    if (!plugin || plugin->program.empty()) {
        return refuseSetting(agent, message("the driver '%1' is not available", agent.target.driver), settings.span);
    }
    std::vector<std::string> arguments;
    if (!plugin->isWorker) {
        arguments.push_back(ourWorker("process"));
    }
    for (const std::string& argument : plugin->program) {
        const bool isBuilt = !builtLibrary.empty() && argument == "${library}";
        arguments.push_back(isBuilt ? builtLibrary : fillPlaceholders(argument, *plugin, agent));
    }
    return launchAsTarget(std::move(arguments), agent, temporary).map(withOurSanitizer);
}

Result<Launch> launchAsTarget(std::vector<std::string> arguments, const Agent& agent, const TemporaryFolder& temporary)
{
    const Json& settings = agent.target.settings;
    Launch launch{.arguments = std::move(arguments),
                  .environment = {{"TMPDIR", temporary.path()}},
                  .keeperLease = temporary.lease()};
    if (const Json* environment = settings.find("env")) {
        for (const Json& variable : environment->children) {
            launch.environment.emplace_back(variable.key, variable.string);
        }
    }
    if (const Json* directory = settings.find("directory")) {
        launch.directory = std::filesystem::path(agent.source.folder) / directory->string;
        if (std::error_code ignored; !std::filesystem::is_directory(launch.directory, ignored)) {
            return refuseSetting(agent, message("there is no folder '%1'", directory->string), directory->span);
        }
    }
    if (isConfined(agent)) {
        return confine(std::move(launch), temporary.path(), agent.source.folder);
    }
    launch.directory = launch.directory.empty() ? agent.source.folder : launch.directory;
    return launch;
}

Message howItEnded(int status)
{
    if (WIFSIGNALED(status)) {
        const char* name = sigabbrev_np(WTERMSIG(status));
        return name == nullptr ? message("the target was killed by signal %1", WTERMSIG(status))
                               : message("the target was killed by SIG%1 (%2)", name, sigdescr_np(WTERMSIG(status)));
    }
    return message("the target ended its process with status %1", WEXITSTATUS(status));
}

} // namespace covey
