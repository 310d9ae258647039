#include "core/runtime/compile/compile_commands.h"

#include "core/base/files.h"
#include "core/base/text.h"

#include <algorithm>

namespace covey {
namespace {

namespace fs = std::filesystem;

/// A file that was merely found may be for another compiler, and must not load plugins or choose outputs.
bool bearsOnMeaning(const Flag& flag)
{
    const std::string& option = flag.option;
    const auto startsWithAny = [&](std::initializer_list<std::string_view> starts) {
        return std::ranges::any_of(starts, [&](std::string_view start) { return option.starts_with(start); });
    };
    if (startsWithAny({"-fno-", "-f"})) {
        const std::string_view name = std::string_view(option).substr(option.starts_with("-fno-") ? 5 : 2);
        return isOneOf(name.substr(0, name.find('=')),
                       {"access-control",
                        "aligned-new",
                        "builtin",
                        "char8_t",
                        "common",
                        "coroutines",
                        "exceptions",
                        "delete-null-pointer-checks",
                        "fast-math",
                        "gnu89-inline",
                        "ms-extensions",
                        "operator-names",
                        "pack-struct",
                        "permissive",
                        "rtti",
                        "short-enums",
                        "short-wchar",
                        "signed-char",
                        "sized-deallocation",
                        "strict-aliasing",
                        "strict-overflow",
                        "template-depth",
                        "unsigned-char",
                        "wrapv"});
    }
    return (namesSearchFolder(flag) && option != "-L")
        || isOneOf(option, {"-include", "-imacros", "-pthread", "-ansi", "-Wno-narrowing"})
        || (startsWithAny({"-D", "-U", "-std=", "-m"}) && option != "-mllvm");
}

Words commandOf(const Json& entry)
{
    if (const Json* arguments = entry.find("arguments")) {
        Words words(arguments->children.size());
        std::ranges::transform(arguments->children, words.begin(), &Json::string);
        return words;
    }
    return shellWords(entry.find("command")->string);
}

struct ListedCommand {
    const Json& entry;
    fs::path folder;
    fs::path source;

    Flags flags() const
    {
        Flags all = readFlags(commandOf(entry), folder);
        std::erase_if(all, std::not_fn(bearsOnMeaning));
        return all;
    }
};

Result<> forEachCommand(const std::string& file, const std::function<void(const ListedCommand&)>& visit)
{
    const Result<std::string> text = readFile(file);
    const Result<Json> entries = text.and_then(parseJson);
    if (!entries) {
        return fail(text ? located(entries.error(), file, *text) : text.error());
    }
    const auto refuse = [&](const Json& part) {
        return fail(located({message("expected a list of objects, each with 'directory', 'file', and 'command' or "
                                     "'arguments'"),
                             part.span},
                            file, *text));
    };
    if (!entries->isArray()) {
        return refuse(*entries);
    }
    for (const Json& entry : entries->children) {
        const Json* directory = entry.find("directory");
        const Json* name = entry.find("file");
        if (directory == nullptr || name == nullptr
            || (entry.find("arguments") == nullptr && entry.find("command") == nullptr)) {
            return refuse(entry);
        }
        const fs::path folder = fs::path(file).parent_path() / directory->string;
        visit({entry, folder, folder / name->string});
    }
    return {};
}

Words candidatesIn(const fs::path& folder)
{
    Words presets;
    std::error_code error;
    for (fs::directory_iterator entry(folder / "build", error), end; !error && entry != end; entry.increment(error)) {
        presets.push_back(entry->path() / "compile_commands.json");
    }
    std::ranges::sort(presets);
    presets.insert(presets.begin(), {folder / "compile_commands.json", folder / "build/compile_commands.json"});
    return presets;
}

} // namespace

std::string findCompileCommands(const Json& settings, const fs::path& folder)
{
    if (const Json* named = settings.find("compile_commands")) {
        return named->string.empty() ? "" : (folder / named->string).string();
    }
    std::error_code ignored;
    for (fs::path above = weakly_canonical(folder, ignored); above.has_relative_path();) {
        for (std::string& candidate : candidatesIn(above)) {
            if (fs::is_regular_file(candidate, ignored)) {
                return std::move(candidate);
            }
        }
        const bool isRepository = exists(above / ".git", ignored);
        above = above.parent_path();
        // Anybody could have left one in a folder such as /tmp.
        if (isRepository || (status(above, ignored).permissions() & fs::perms::others_write) != fs::perms::none) {
            break;
        }
    }
    return {};
}

Result<std::map<std::string, Flags>> readCompileCommands(const std::string& file, const Words& sources)
{
    std::multimap<fs::path, std::string> byName;
    for (const std::string& source : sources) {
        byName.emplace(fs::path(source).filename(), source);
    }
    std::map<std::string, Flags> found;
    return forEachCommand(file,
                          [&](const ListedCommand& command) {
                              for (auto [source, end] = byName.equal_range(command.source.filename()); source != end;
                                   ++source) {
                                  if (std::error_code ignored; equivalent(command.source, source->second, ignored)) {
                                      found.try_emplace(source->second, command.flags());
                                  }
                              }
                          })
        .map([&] { return std::move(found); });
}

Result<Flags> flagsNear(const std::string& file, const fs::path& header)
{
    std::error_code ignored;
    const std::string folder = weakly_canonical(header, ignored).parent_path() / "";
    const auto leadsToHeader = [&](const Flag& flag) {
        return namesSearchFolder(flag)
            && folder.starts_with((fs::weakly_canonical(flag.operand, ignored) / "").string());
    };
    std::optional<Flags> beside;
    std::optional<Flags> including;
    return forEachCommand(file,
                          [&](const ListedCommand& command) {
                              if (!beside && equivalent(command.source.parent_path(), folder, ignored)) {
                                  beside = command.flags();
                              } else if (!beside && !including && std::ranges::any_of(command.flags(), leadsToHeader)) {
                                  including = command.flags();
                              }
                          })
        .map([&] { return beside.value_or(including.value_or(Flags())); });
}

} // namespace covey
