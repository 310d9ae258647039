#include "core/model/agent/confinement.h"

#include <re2/re2.h>

#include <algorithm>
#include <array>
#include <filesystem>

namespace covey {
namespace {

/// Stored drafts may lack the setting. They are known by the words that drafting writes.
bool isDraft(const Agent& agent)
{
    // Only drafts of code that the worker loads are confined.
    if (agent.target.settings.find("module") == nullptr && agent.target.settings.find("library") == nullptr) {
        return false;
    }
    const std::string& summary = agent.summary;
    return summary.ends_with("s nothing but what it declares.")
        || (summary.starts_with("No order of calls makes ") && summary.ends_with(" crash or hang."))
        || std::ranges::any_of(std::array{"r.ok || r.error in misfits", "r.ok || r.error in refusals",
                                          "r.ok || r.error in ['Error', 'RangeError', 'TypeError']",
                                          "any.string(0, 8, 'abcXYZ 019')", "'covey-scratch.tmp'",
                                          "when the target was probed"},
                               [&](const char* words) { return agent.source.text.find(words) != std::string::npos; });
}

} // namespace

bool isConfined(const Agent& agent)
{
    const Json* setting = agent.target.settings.find("confined");
    return setting != nullptr ? setting->boolean : isDraft(agent);
}

bool tellsOfRefusal(std::string_view error)
{
    // As Python, Node, std::filesystem and SQLite word them.
    return std::ranges::any_of(std::array{"[Errno 13]", "[Errno 1]", "[Errno 18]", "EACCES", "EPERM", "EXDEV",
                                          ": Permission denied [", "attempt to write a readonly database"},
                               [&](const char* words) { return error.find(words) != std::string_view::npos; });
}

bool mayComeOfConfinement(std::string_view error)
{
    return tellsOfRefusal(error) || error.find("[Errno 2]") != std::string_view::npos
        || error.find("ENOENT") != std::string_view::npos;
}

bool missesAgentsFile(const Agent& agent, std::string_view error)
{
    static const RE2 missing(R"((?:\[Errno 2\]|ENOENT)[^'\n]*'([^/'][^']*)')");
    std::string path;
    std::error_code ignored;
    return agent.target.settings.find("directory") == nullptr
        && RE2::PartialMatch({error.data(), error.size()}, missing, &path)
        && std::filesystem::exists(std::filesystem::path(agent.source.folder) / path, ignored);
}

Message confinementNote()
{
    return message("the target is confined: it runs in a scratch folder, and may write or signal nothing outside it; "
                   "\"confined\": false in 'target' lifts that");
}

} // namespace covey
