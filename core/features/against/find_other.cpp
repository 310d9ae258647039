#include "core/features/against/find_other.h"

#include "core/base/text.h"
#include "core/runtime/drivers/built_target.h"

namespace covey {
namespace {

namespace fs = std::filesystem;

tl::unexpected<Problem> refuseOther(const Agent& agent, const Message& why, const Json* setting = nullptr)
{
    const Problem problem{.message = message("--against: %1", why), .file = agent.source.file};
    return fail(setting == nullptr ? problem
                                   : located({problem.message, setting->span}, agent.source.file, agent.source.text));
}

Result<> checkCanBeMirrored(const Agent& agent)
{
    const Json& settings = agent.target.settings;
    if (!makesCalls(agent)) {
        return refuseOther(agent, message("a suite or a pure model makes no calls to compare"));
    }
    const Json* url = settings.find("base_url");
    if (agent.target.driver == "http" && url != nullptr && url->string.find("${port}") == std::string::npos) {
        return refuseOther(
            agent,
            message(
                "each target needs a server of its own; give the agent a 'start' command, and ${port} in 'base_url'"),
            url);
    }
    return {};
}

std::optional<fs::path> existingPath(const Agent& agent, const std::string& name)
{
    std::error_code ignored;
    for (const fs::path& path : {fs::absolute(name, ignored), fs::path(agent.source.folder) / name}) {
        if (fs::path real = canonical(path, ignored); !real.empty()) {
            return real;
        }
    }
    return std::nullopt;
}

} // namespace

bool makesCalls(const Agent& agent)
{
    return !agent.target.driver.empty() && agent.target.driver != "suite";
}

Result<Other> findOther(const Agent& agent, const std::string& name)
{
    if (const Result<> checked = checkCanBeMirrored(agent); !checked) {
        return fail(checked.error());
    }
    if (name.empty() || findInvalidUtf8(name)) {
        return refuseOther(agent, message("it takes a module, a library or a git revision"));
    }
    const Json* setting = codeSettingOf(agent);
    Other other{.repository = Repository::around(agent.source.folder),
                .ours = setting != nullptr ? locateTarget(agent, setting->string) : TargetLocation()};
    const std::optional<fs::path> path = existingPath(agent, name);
    const std::optional<std::string> commit = other.repository ? other.repository->commitOf(name) : std::nullopt;
    if (path && commit) {
        return refuseOther(
            agent,
            message("'%1' is both a path and a git revision; write './%1' for the path, or '%1~0' for the revision",
                    name));
    }
    if (commit) {
        const bool isHeld
            = setting == nullptr || (!other.ours.path.empty() && other.repository->holds(*commit, other.ours.path));
        if (!isHeld) {
            return refuseOther(agent,
                               message("the revision '%1' does not hold '%2', which is %3; install or build the other "
                                       "version elsewhere, and give its path",
                                       name, setting->string,
                                       other.ours.path.empty() ? message("no file of the repository")
                                                               : message("%1", toValidUtf8(other.ours.path.string()))),
                               setting);
        }
        other.sort = Other::Sort::Revision;
        other.value = *commit;
        return other;
    }
    std::error_code ignored;
    const bool isFolder = path && is_directory(*path, ignored);
    const bool takesCode = setting != nullptr || (hasSources(agent) && !isFolder);
    if (!takesCode && !isFolder) {
        return refuseOther(agent,
                           message("'%1' is no git revision and no folder; for a target that is a program, name a "
                                   "revision, or the agent's folder in another checkout",
                                   name));
    }
    if (!path && !locateTarget(agent, name).exists) {
        return refuseOther(agent,
                           other.repository
                               ? message("'%1' is no path, no module and no git revision", name)
                               : message("'%1' is no path and no module, and the agent is in no git repository", name));
    }
    other.sort = takesCode ? Other::Sort::Code : Other::Sort::Checkout;
    other.value = path ? path->string() : name;
    return other;
}

} // namespace covey
