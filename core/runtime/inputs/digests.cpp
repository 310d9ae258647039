#include "core/runtime/inputs/digests.h"

#include "core/base/files.h"
#include "core/base/text.h"
#include "core/model/value/value_text.h"
#include "core/runtime/inputs/outlines.h"

#include <fmt/format.h>
#include <xxhash.h>

#include <algorithm>
#include <filesystem>

namespace covey {
namespace {

namespace fs = std::filesystem;

/// A larger file is known by its size and time.
constexpr std::uintmax_t mostDigestedBytes = std::uintmax_t{256} << 20;

bool endsInAny(const std::string& path, std::initializer_list<std::string_view> endings)
{
    return std::ranges::any_of(endings, [&](std::string_view ending) { return path.ends_with(ending); });
}

bool mayBeBuiltFrom(const std::string& path)
{
    return isCompiledUnit(path)
        || endsInAny(path,
                     {".h",   ".hh", ".hpp",      ".hxx",      ".inc",   ".inl",   ".ipp",         ".tcc",
                      ".def", ".s",  ".S",        ".asm",      ".rs",    ".f",     ".f90",         ".cu",
                      ".y",   ".l",  ".proto",    ".ld",       ".in",    ".mk",    ".cmake",       ".sh",
                      ".am",  ".ac", "/Makefile", "/makefile", "/BUILD", ".bazel", "/meson.build", "/CMakeLists.txt"});
}

std::string digestOfBytes(std::string_view bytes)
{
    return fmt::format("{:016x}", XXH3_64bits(bytes.data(), bytes.size()));
}

std::string presenceOf(const std::string& path)
{
    std::error_code ignored;
    const fs::file_status status = fs::status(path, ignored);
    const std::string link = fs::read_symlink(path, ignored);
    const bool isProgram = (status.permissions() & fs::perms::owner_exec) != fs::perms::none;
    std::string kind = isProgram ? "program" : "file";
    if (!exists(status) || is_directory(status)) {
        kind = exists(status) ? "folder" : "missing";
    }
    return link.empty() ? kind : kind + " " + digestOfBytes(link);
}

std::string contentsDigest(const std::string& path)
{
    std::error_code error;
    const std::uintmax_t size = fs::file_size(path, error);
    if (error) {
        return "";
    }
    const Result<std::string> bytes = size <= mostDigestedBytes ? readFile(path) : fail(Message());
    return bytes ? " " + digestOfBytes(*bytes)
                 : fmt::format(" {} {}", size, fs::last_write_time(path, error).time_since_epoch().count());
}

} // namespace

std::string digestOfAgent(const AgentSource& source)
{
    std::string whole = source.text;
    for (const NamedValue& metamodel : source.metamodels) {
        whole += toJson(metamodel.value);
    }
    return digestOfBytes(whole);
}

bool isCompiledUnit(const std::string& path)
{
    return endsInAny(path, {".c", ".cc", ".cpp", ".cxx"});
}

bool isNeverBuiltFrom(const std::string& path)
{
    return endsInAny(path, {".md", ".rst", ".agent.json"});
}

InputDigests::InputDigests(const std::string& workspace, const std::string& historyPath)
{
    std::error_code ignored;
    m_workspace = fs::weakly_canonical(workspace, ignored);
    m_history = fs::weakly_canonical(fs::absolute(historyPath, ignored), ignored);
}

std::string InputDigests::nameOf(const std::string& path) const
{
    if (path == m_workspace) {
        return ".";
    }
    return path.starts_with(m_workspace + "/") ? path.substr(m_workspace.size() + 1) : path;
}

std::string InputDigests::pathOf(const std::string& name) const
{
    return name == "." ? m_workspace : (fs::path(m_workspace) / name).string();
}

const std::string& InputDigests::digestOf(team::Input::Kind kind, const std::string& path)
{
    const auto known = m_digests.find({kind, path});
    return (known != m_digests.end() ? known : m_digests.emplace(std::pair(kind, path), compute(kind, path)).first)
        ->second;
}

bool InputDigests::isBookkeeping(const std::string& path) const
{
    const std::string steps = "/" + nameOf(path) + "/";
    const auto isWithin = [&](const char* folder) { return steps.find(folder) != std::string::npos; };
    const bool isOfHistory = path.starts_with(m_history)
        && (path.size() == m_history.size() || endsInAny(path, {"-wal", "-shm", "-live", "-journal"}));
    return isOfHistory || endsInAny(path, {".gcda", ".gcno"})
        || std::ranges::any_of(
               std::array{"/.covey/", "/__pycache__/", "/.pytest_cache/", "/Testing/Temporary/", "/Testing/TAG/"},
               isWithin);
}

std::vector<std::string> InputDigests::entriesOf(const std::string& folder) const
{
    std::vector<std::string> entries;
    std::error_code error;
    for (fs::directory_iterator entry(folder, error), end; !error && entry != end; entry.increment(error)) {
        if (!isBookkeeping(entry->path())) {
            entries.push_back(entry->path());
        }
    }
    std::ranges::sort(entries);
    return entries;
}

const std::vector<std::string>& InputDigests::sources()
{
    if (m_sources) {
        return *m_sources;
    }
    m_sources.emplace();
    std::error_code ignored;
    for (std::vector waiting{m_workspace}; !waiting.empty();) {
        const std::vector<std::string> entries = entriesOf(waiting.back());
        waiting.pop_back();
        for (const std::string& entry : entries) {
            const std::string name = fs::path(entry).filename();
            if (mayBeBuiltFrom(entry)) {
                m_sources->push_back(entry);
            } else if (is_directory(fs::symlink_status(entry, ignored)) && !name.starts_with('.')
                       && name != "node_modules" && name != "CMakeFiles"
                       && !fs::exists(entry + "/pyvenv.cfg", ignored)) {
                waiting.push_back(entry);
            }
        }
    }
    std::ranges::sort(*m_sources);
    return *m_sources;
}

std::string InputDigests::compute(team::Input::Kind kind, const std::string& path)
{
    using enum team::Input::Kind;
    const auto digestOfNames = [](std::vector<std::string> paths, std::size_t folderLength) {
        for (std::string& each : paths) {
            each.erase(0, folderLength);
        }
        return " " + digestOfBytes(join(paths, "\n"));
    };
    switch (kind) {
    case Presence: return presenceOf(path);
    case File: return presenceOf(path) + contentsDigest(path);
    case Listing: return presenceOf(path) + digestOfNames(entriesOf(path), path.size());
    case SourceNames: return presenceOf(path) + digestOfNames(sources(), m_workspace.size());
    case IdleOutline: return presenceOf(path) + " " + digestOfBytes(outlineOfC(readFile(path).value_or("")));
    case Import:
        if (const std::optional<std::string> imports = outlineOfPython(readFile(path).value_or(""))) {
            return presenceOf(path) + " imports " + digestOfBytes(*imports);
        }
        [[fallthrough]];
    default: return digestOf(File, path);
    }
}

} // namespace covey
