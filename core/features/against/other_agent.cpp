#include "core/features/against/other_agent.h"

#include "core/base/files.h"
#include "core/base/text.h"
#include "core/base/text_edit.h"
#include "core/base/write_file.h"
#include "core/engine/data/instance_uses.h"
#include "core/model/agent/read_agent.h"
#include "core/runtime/compile/compile_commands.h"

namespace covey {
namespace {

namespace fs = std::filesystem;

std::string targetVariable(const Agent& agent, const char* name)
{
    const Json* variables = agent.target.settings.find("env");
    const Json* own = variables != nullptr ? variables->find(name) : nullptr;
    return own != nullptr ? own->string : environmentVariable(name);
}

/// From the last to the first, so that the spans stay true.
void changeStrings(std::string& text, const Json& json, const std::function<std::string(const Json&)>& change)
{
    for (auto child = json.children.rbegin(); child != json.children.rend(); ++child) {
        changeStrings(text, *child, change);
    }
    if (const std::string changed = json.isString() ? change(json) : json.string; changed != json.string) {
        applyEdit(text, {json.span.offset, json.span.length, quoteJson(changed)});
    }
}

/// Gives the paths of a working copy their places in an export.
struct Relocation {
    const Repository& repository;
    fs::path agentFolder;
    fs::path exported;

    /// Other text stays as it is, and so does a relative path that remains inside.
    std::string operator()(const std::string& text) const
    {
        if (!text.starts_with('/') && !text.starts_with("../")) {
            return text;
        }
        const fs::path path = (agentFolder / text).lexically_normal();
        if (!liesIn(path, repository.root()) || repository.isInstalled(path)) {
            return text.starts_with('/') ? text : path.string();
        }
        return text.starts_with('/') ? exported.string() + path.string().substr(repository.root().string().size())
                                     : text;
    }
};

/// It is seldom tracked, and names the files of the working copy.
Result<> copyCompileCommands(const Agent& agent, const Relocation& relocated)
{
    std::error_code ignored;
    const fs::path found = findCompileCommands(agent.target.settings, agent.source.folder);
    const fs::path file = weakly_canonical(found.parent_path(), ignored) / found.filename();
    if (found.empty() || !liesIn(file, relocated.repository.root())) {
        return {};
    }
    const fs::path copy = relocated(file);
    // A link among the commit's files must not lead us to write elsewhere.
    if (!liesIn(weakly_canonical(copy.parent_path(), ignored), relocated.exported)) {
        return {};
    }
    fs::remove(copy, ignored);
    makeFolderFor(copy);
    return readFile(file).and_then([&](const std::string& text) {
        return writeFile(copy, replaceAll(text, relocated.repository.root().string(), relocated.exported.string()),
                         Durability::Cached);
    });
}

ProcessEnvironment relocatedSearchPaths(const Agent& agent, const Other& other, const Relocation& relocated,
                                        const fs::path& newFolder)
{
    ProcessEnvironment environment;
    for (const char* name : {"PATH", "LD_LIBRARY_PATH", "PYTHONPATH", "NODE_PATH", "CLASSPATH"}) {
        const std::string list = targetVariable(agent, name);
        std::vector<std::string> folders;
        for (const std::string_view folder : list.empty() ? std::vector<std::string_view>() : split(list, ':')) {
            folders.push_back(folder.starts_with('$') ? std::string(folder)
                                                      : (newFolder / relocated(std::string(folder))).string());
        }
        // This comes before an editable install, which leads to the working copy.
        for (const std::string& folder : other.ours.searchPath) {
            if (name == std::string_view("PYTHONPATH") && relocated(folder) != folder) {
                folders.push_back(relocated(folder));
            }
        }
        if (!folders.empty()) {
            environment.emplace_back(name, join(folders, ":"));
        }
    }
    return environment;
}

} // namespace

ProcessEnvironment commonEnvironment(const Agent& agent)
{
    const std::string seed = targetVariable(agent, "PYTHONHASHSEED");
    return {{"PYTHONHASHSEED", isDigits(seed) ? seed : "1"}};
}

Result<OtherTarget::Copy> copyOfOther(const Agent& agent, const Other& other, const fs::path& exported)
{
    AgentSource source = agent.source;
    OtherTarget::Copy copy{.environment = commonEnvironment(agent)};
    if (other.sort == Other::Sort::Code && hasSources(agent)) {
        const Json& sources = *agent.target.settings.find("sources");
        const std::size_t start = sources.keySpan.offset;
        applyEdit(source.text, {start, sources.span.end() - start, "\"library\": " + quoteJson(other.value)});
    } else if (other.sort == Other::Sort::Code) {
        const Json* setting = codeSettingOf(agent);
        changeStrings(source.text, *setting, [&](const Json&) { return other.value; });
    } else if (other.sort == Other::Sort::Checkout) {
        source.folder = other.value;
    } else {
        const Relocation relocated{*other.repository, agent.source.folder, exported};
        source.folder = relocated(source.folder);
        const bool isBuilt = hasSources(agent);
        changeStrings(source.text, agent.target.settings, [&](const Json& setting) {
            const std::string& text = setting.string;
            const std::size_t option = isBuilt && (text.starts_with("-I") || text.starts_with("-L")) ? 2 : 0;
            return text.substr(0, option) + relocated(text.substr(option));
        });
        if (const Result<> copied = isBuilt ? copyCompileCommands(agent, relocated) : Result<>(); !copied) {
            return fail(copied.error());
        }
        std::ranges::move(relocatedSearchPaths(agent, other, relocated, source.folder),
                          std::back_inserter(copy.environment));
    }
    return readAgent(std::move(source), {}, reopenInstanceUses).result().map([&](std::shared_ptr<const Agent> read) {
        copy.agent = std::move(read);
        return std::move(copy);
    });
}

} // namespace covey
