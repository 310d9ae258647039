#include "core/features/draft/native_source.h"

#include "core/base/files.h"
#include "core/base/install_folder.h"
#include "core/features/draft/discovery/discovery_program.h"
#include "core/model/agent/read_agent.h"
#include "core/model/value/json_values.h"
#include "core/model/value/value_text.h"
#include "core/runtime/compile/compile_commands.h"
#include "core/runtime/drivers/built_target.h"

#include <fmt/format.h>

namespace covey {
namespace {

namespace fs = std::filesystem;

bool isExistingFile(const fs::path& path)
{
    std::error_code ignored;
    return is_regular_file(path, ignored);
}

/// A file of the same stem, in the same folder or where projects usually have it. Empty if there is none.
std::string companionOf(const fs::path& file, const Words& folders, const Words& extensions)
{
    for (const std::string& folder : folders) {
        for (const std::string& extension : extensions) {
            if (const fs::path path = (file.parent_path() / folder / (file.stem() += extension)).lexically_normal();
                isExistingFile(path)) {
                return path;
            }
        }
    }
    return "";
}

class NativeDiscovery {
public:
    explicit NativeDiscovery(const DiscoveryRequest& request)
        : m_request(request)
        , m_header(request.input("header"))
        , m_isOwnHeader(isExistingFile(request.absolute(m_header)))
        , m_library(request.input("library"))
        , m_flags(readFlags(shellWords(request.input("cflags")), request.absolute(".")))
    {
        m_header = m_isOwnHeader ? request.absolute(m_header) : m_header;
        if (m_library.find('/') != std::string::npos || isExistingFile(request.absolute(m_library))) {
            m_library = request.absolute(m_library);
        } else if (!m_library.empty() && m_library.find(".so") == std::string::npos && !m_library.ends_with(".a")) {
            m_library = fmt::format("{}{}.so", m_library.starts_with("lib") ? "" : "lib", m_library);
        }
        for (const std::string& source : request.inputList("source")) {
            addSource(request.absolute(source));
        }
    }

    Result<Discovery> discover()
    {
        findCompanion();
        const Result<Flags> flags = findFlags();
        const Result<BuiltTarget> built = flags.and_then([this](const Flags& /*flags*/) { return build(); });
        if (!built) {
            return fail(built.error());
        }
        const std::string asked = readerRequest(*flags, built->library.empty() ? m_library : built->library);
        return runDiscoveryProgram({discoveryProgram("covey-read-header"), asked}, m_request)
            .and_then([this](Discovery found) -> Result<Discovery> {
                if (!found.binding.empty() && !m_request.takenNames.empty()) {
                    return fail(message("a class cannot be added to an agent that has its target; draft a new agent"));
                }
                if (found.binding.empty() && m_sources.empty() && m_library.empty()) {
                    return fail(message(
                        "nothing defines the header's functions; give their files with --source, or their --library"));
                }
                placeBinding(found);
                Value agent = Value::record({{"target", settings(m_sources)}});
                mergeInto(agent, found.agent);
                found.agent = agent;
                return found;
            });
    }

private:
    bool hasArchive() const { return m_library.ends_with(".a"); }

    void addSource(const std::string& path)
    {
        if (std::ranges::count(m_sources, path) == 0) {
            m_sources.push_back(path);
        }
    }

    void findCompanion()
    {
        const bool isSource = m_isOwnHeader && languageOf(m_header);
        const std::string header
            = isSource ? companionOf(m_header, {".", "../include", "include"}, {".h", ".hpp", ".hh", ".hxx"}) : "";
        if (!header.empty()) {
            addSource(std::exchange(m_header, header));
        } else if (isSource && languageOf(m_header) == SourceLanguage::C) {
            addSource(m_header);
        } else if (isSource) {
            // The binding includes it.
            std::erase(m_sources, m_header);
        } else if (m_isOwnHeader && m_sources.empty() && m_library.empty()) {
            const std::string source
                = companionOf(m_header, {".", "src", "../src", "../../src"}, {".c", ".cpp", ".cc", ".cxx"});
            m_sources.assign(source.empty() ? 0 : 1, source);
        }
    }

    void addFlag(const Flag& flag)
    {
        if (std::ranges::count(m_flags, flag) == 0) {
            m_flags.push_back(flag);
        }
    }

    /// Gives those with which a binding will be compiled.
    Result<Flags> findFlags()
    {
        const std::string database = m_isOwnHeader ? findCompileCommands({}, m_request.absoluteFolder()) : "";
        const auto listed
            = database.empty() ? std::map<std::string, Flags>() : readCompileCommands(database, m_sources);
        if (!listed) {
            return fail(listed.error());
        }
        Result<Flags> near = database.empty() || !listed->empty() ? Flags() : flagsNear(database, m_header);
        if (!near) {
            return near;
        }
        std::ranges::for_each(*near, [this](const Flag& flag) {
            if (isSharedWithBinding(flag)) {
                addFlag(flag);
            }
        });
        const fs::path folder = fs::path(m_header).parent_path();
        const bool needsFolders = m_isOwnHeader && listed->empty() && near->empty() && !m_header.starts_with("/usr/");
        for (fs::path above = folder; needsFolders && above.has_relative_path(); above = above.parent_path()) {
            const auto liesElsewhere = [&](const fs::path& source) { return source.parent_path() != folder; };
            if (above.filename() == "include" || (above == folder && std::ranges::any_of(m_sources, liesElsewhere))) {
                addFlag({"-I", above, true});
            }
        }
        Flags all;
        for (const auto& [source, flags] : *listed) {
            std::ranges::copy_if(flags, std::back_inserter(all), isSharedWithBinding);
        }
        all.insert(all.end(), m_flags.begin(), m_flags.end());
        return all;
    }

    Value settings(const Words& sources) const
    {
        const SpellPath spell = [this](const std::string& path) { return m_request.fromAgent(path); };
        const std::string library = m_library.starts_with('/') ? spell(m_library) : m_library;
        Value target = Value::record({{"driver", jsonText("native")}});
        if (sources.empty()) {
            setJsonField(target, "library", jsonText(library));
            return target;
        }
        setJsonField(target, "sources",
                     jsonList(sources, [&](const std::string& source) { return jsonText(spell(source)); }));
        setJsonLines(target, "cflags", spellFlags(m_flags, spell), true);
        Words libs(library.empty() ? 0 : 1, m_library.starts_with('/') ? library : "-l:" + library);
        if (hasArchive()) {
            libs = {"-Wl,--whole-archive", libs[0], "-Wl,--no-whole-archive"};
        }
        // The linker takes them after the sources, and the compiler has no use for them.
        for (const Flag& flag : m_flags) {
            append(libs, flag.option.starts_with("-l") ? spellFlags({flag}, spell) : Words());
        }
        setJsonLines(target, "libs", libs, true);
        return target;
    }

    /// Without the binding, so that the reader can see what is defined, and what that calls.
    Result<BuiltTarget> build() const
    {
        if (m_sources.empty() && !hasArchive()) {
            return {};
        }
        const Value target = settings(m_sources.empty() ? Words{discoveryProgram("empty.c")} : m_sources);
        const Value agent = Value::record({{"covey", Value::integer(agentFormatVersion)},
                                           {"name", jsonText("sources")},
                                           {"target", target},
                                           {"commands", Value::list()}});
        return readAgent({.text = toJson(agent), .folder = m_request.absoluteFolder()})
            .result()
            .and_then([this](const std::shared_ptr<const Agent>& read) {
                return buildTarget(*read, BuildKind::Plain, [this] { return m_request.isCancelled(); });
            })
            .map_error([](const Problem& problem) {
                // Its place would be in an agent that nobody has seen.
                return problem.file.empty() ? Problem{problem.message} : problem;
            });
    }

    std::string readerRequest(const Flags& flags, const std::string& library) const
    {
        const auto flagsFor = [&](SourceLanguage language) {
            Flags suiting;
            std::ranges::copy_if(flags, std::back_inserter(suiting),
                                 [&](const Flag& flag) { return suits(flag, language); });
            Words words = spellFlags(suiting, std::identity());
            append(words,
                   {"-working-directory=" + m_request.absolute("."), "-idirafter", installFolder() + "/include"});
            return jsonList(words, jsonText);
        };
        // See HeaderRequest::CBinding. A library that is built already needs no compiler, and is left so.
        const bool mayBind = m_request.takenNames.empty() && (m_library.empty() || !m_sources.empty() || hasArchive());
        const int cBinding = static_cast<int>(mayBind) + static_cast<int>(mayBind && hasArchive() && m_sources.empty());
        return toJson(Value::record(
            {{"header", jsonText(m_header)},
             {"include", jsonText(m_isOwnHeader ? m_request.fromAgent(m_header) : m_header)},
             {"classes", jsonList(m_request.inputList("class"), jsonText)},
             {"library", jsonText(library)},
             {"sources", jsonList(m_sources.empty() && m_library.empty() ? Words{m_header} : m_sources, jsonText)},
             {"c_binding", Value::integer(cBinding)},
             {"c_flags", flagsFor(SourceLanguage::C)},
             {"cpp_flags", flagsFor(SourceLanguage::Cpp)}}));
    }

    void placeBinding(Discovery& found)
    {
        if (found.binding.empty()) {
            return;
        }
        const std::string stem
            = found.api.classes.empty() ? fs::path(m_header).stem().string() : found.api.classes.front().name;
        std::error_code ignored;
        for (int number = 1; number == 1
             || (exists(fs::symlink_status(found.bindingPath, ignored))
                 && readFile(found.bindingPath) != found.binding);
             ++number) {
            const std::string name = fmt::format("{}{}.binding.{}", stem, number > 1 ? fmt::format("_{}", number) : "",
                                                 found.cLibrary.isNull() ? "cpp" : "c");
            found.bindingPath = fs::path(m_request.absoluteFolder()) / name;
        }
        m_sources.insert(m_sources.begin(), found.bindingPath);
    }

    const DiscoveryRequest& m_request;
    /// Files are absolute. Anything else is a name for the compiler or the loader to find.
    std::string m_header;
    bool m_isOwnHeader;
    std::string m_library;
    Words m_sources;
    Flags m_flags;
};

} // namespace

Result<Discovery> discoverNative(const DiscoveryRequest& request)
{
    return NativeDiscovery(request).discover();
}

} // namespace covey
