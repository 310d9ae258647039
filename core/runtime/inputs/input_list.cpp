#include "core/runtime/inputs/input_list.h"

#include "core/base/files.h"
#include "core/base/sort_unique.h"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/stat.h>

#include <algorithm>
#include <filesystem>
#include <ranges>
#include <sstream>

namespace covey {
namespace {

using InputKind = team::Input::Kind;

/// With each cached bytecode file standing for its source, which Python then only looks up.
std::map<std::string, PathUse> withSourcesOfBytecode(std::map<std::string, PathUse> paths)
{
    for (const auto& [name, use] : paths) {
        if (const std::filesystem::path path = name;
            name.ends_with(".pyc") && path.parent_path().filename() == "__pycache__") {
            const std::string file = path.filename();
            const auto source = paths.find(path.parent_path().parent_path() / (file.substr(0, file.find('.')) + ".py"));
            if (source != paths.end() && use.isOpened) {
                source->second.opener
                    = !source->second.isOpened || source->second.opener == use.opener ? use.opener : 0;
                source->second.isOpened = true;
            }
        }
    }
    return paths;
}

std::string fileOfPythonTest(const std::string& test)
{
    return test.substr(0, test.find("::"));
}

/// `when` is STATX_CTIME or STATX_BTIME. Not every file system knows when a file was made; its last change then serves.
bool isStampedAfter(const std::string& path, unsigned when, std::chrono::system_clock::time_point moment)
{
    struct statx status{};
    if (statx(AT_FDCWD, path.c_str(), 0, when | STATX_CTIME, &status) != 0) {
        return false;
    }
    const statx_timestamp& stamp = (status.stx_mask & when & STATX_BTIME) != 0 ? status.stx_btime : status.stx_ctime;
    return std::chrono::seconds(stamp.tv_sec) + std::chrono::nanoseconds(stamp.tv_nsec) > moment.time_since_epoch();
}

bool isInstalledModule(const std::string& name)
{
    return name.starts_with('/') || name.find("/site-packages/") != std::string::npos;
}

} // namespace

std::string RunCaps::text() const
{
    return fmt::format("{} {}", steps.value_or(UINT64_MAX), seconds.value_or(std::numeric_limits<float>::max()));
}

bool RunCaps::isWithin(const std::string& earlier) const
{
    std::uint64_t earlierSteps = 0;
    double earlierSeconds = 0;
    std::istringstream(earlier) >> earlierSteps >> earlierSeconds;
    return steps.value_or(UINT64_MAX) <= earlierSteps
        && seconds.value_or(std::numeric_limits<float>::max()) <= earlierSeconds;
}

std::vector<std::optional<team::InputIds>> InputList::add(const std::vector<WatchedRun>& runs)
{
    std::map<const Accesses*, std::vector<std::size_t>> byRecord;
    for (std::size_t place = 0; place < runs.size(); ++place) {
        if (runs[place].accesses != nullptr && runs[place].accesses->isWhole()) {
            byRecord[runs[place].accesses].push_back(place);
        }
    }
    std::set<std::string> testFiles;
    for (const WatchedRun& run : runs) {
        testFiles.insert(fileOfPythonTest(run.pythonTest));
    }
    std::vector<std::optional<team::InputIds>> inputs(runs.size());
    for (const auto& [accesses, places] : byRecord) {
        const bool isShared = !runs[places[0]].pythonTest.empty();
        const Common common = commonTo(*accesses, isShared ? testFiles : std::set<std::string>());
        for (const std::size_t place : places) {
            inputs[place] = inputsOf(runs[place], common);
        }
    }
    return inputs;
}

team::InputIds InputList::keep(const std::vector<team::Input>& inputs)
{
    std::set<std::uint32_t> ids;
    for (const team::Input& input : inputs) {
        const auto [known, isNew] = m_keptIds.try_emplace({input.kind, input.path, input.digest}, m_inputs.size());
        if (isNew) {
            m_inputs.push_back(input);
        }
        ids.insert(known->second);
    }
    return {ids.begin(), ids.end()};
}

/// What one test of a process has read, a later one may get from memory. So all of it counts for each, but for the
/// modules that a test cannot lead to.
InputList::Common InputList::commonTo(const Accesses& accesses, const std::set<std::string>& pythonTests)
{
    Common common;
    std::vector<std::string> modules;
    std::set<std::string> loaded;
    std::set<std::string> testFiles;
    const std::map<std::string, PathUse> paths = withSourcesOfBytecode(accesses.paths);
    const auto plugin = std::ranges::find_if(
        paths, [](const auto& used) { return used.first.ends_with("/covey_pytest.py") && used.second.isOpened; });
    const pid_t runner = plugin != paths.end() ? plugin->second.opener : 0;
    for (const auto& [path, use] : paths) {
        if (!use.isLookedUp || m_digests.isBookkeeping(path)) {
            continue;
        }
        const std::string& presence = m_digests.digestOf(InputKind::Presence, path);
        const std::string name = m_digests.nameOf(path);
        InputKind kind = InputKind::File;
        if (presence.starts_with("folder")) {
            kind = use.isOpened ? InputKind::Listing : InputKind::Presence;
        } else if (!use.isOpened && (use.isWritten || isNeverBuiltFrom(path))) {
            // Any other file's size or time may decide whether something is built again.
            kind = InputKind::Presence;
        } else if (!pythonTests.empty() && path.ends_with(".py") && !isInstalledModule(name) && !use.isWritten
                   && !presence.starts_with("missing") && (!use.isOpened || (runner != 0 && use.opener == runner))) {
            kind = InputKind::Import;
            modules.push_back(path);
            if (use.isOpened) {
                loaded.insert(path);
            }
            for (std::size_t slash = 0; (slash = path.find('/', slash)) != std::string::npos;) {
                const auto ending = common.modulesByEnding.emplace(path.substr(++slash), path);
                if (pythonTests.contains(ending->first) || path.substr(path.rfind('/')).starts_with("/test_")) {
                    testFiles.insert(path);
                }
            }
        } else if (pythonTests.empty() && use.opener != 0 && !accesses.forked.contains(use.opener) && !use.isWritten
                   && !name.starts_with('/') && isMeasuredBuild(path)) {
            // Of a second process, it is not known whether it wrote its counters.
            common.binaries.push_back(path);
            continue;
        }
        common.ids.push_back(
            idOf(kind, path, kind == InputKind::Listing ? !hasEntriesAddedByOthers(path, accesses) : use.isWritten));
    }
    if (!pythonTests.empty()) {
        common.modules.emplace(std::move(modules), loaded, testFiles);
    }
    return common;
}

team::InputIds InputList::inputsOf(const WatchedRun& run, const Common& common)
{
    team::InputIds ids = common.ids;
    ids.push_back(idOf(InputKind::Agent, run.agentDigest));
    if (run.caps) {
        ids.push_back(idOf(InputKind::Caps, run.caps->text()));
    }
    addBinaries(ids, common.binaries, run.coverage);
    if (common.modules) {
        std::vector<std::string> starts;
        for (auto [own, end] = common.modulesByEnding.equal_range(fileOfPythonTest(run.pythonTest)); own != end;
             ++own) {
            starts.push_back(own->second);
        }
        if (starts.empty()) {
            // Its file is no module that we know, so it may lead anywhere.
            std::ranges::copy(common.modulesByEnding | std::views::values, std::back_inserter(starts));
        }
        if (run.coverage != nullptr) {
            for (const FileCoverage& file : run.coverage->files) {
                if (file.totals().linesHit > 0) {
                    starts.push_back(file.path);
                }
            }
        }
        for (const std::string& module : common.modules->reachedFrom(starts)) {
            ids.push_back(idOf(InputKind::File, module));
        }
    }
    sortUnique(ids);
    return ids;
}

void InputList::addBinaries(team::InputIds& ids, const std::vector<std::string>& binaries, const CodeCoverage* coverage)
{
    std::set<std::string> idle;
    std::vector<std::string> busy;
    if (coverage != nullptr && !binaries.empty()) {
        for (const FileCoverage& file : coverage->files) {
            const bool hasRun = file.totals().linesHit > 0
                || std::ranges::any_of(file.functions,
                                       [](const FunctionCount& function) { return function.count > 0; });
            if (hasRun || !isCompiledUnit(file.path)) {
                busy.push_back(file.path);
            } else {
                idle.insert(file.path);
            }
        }
    }
    for (const std::string& binary : binaries) {
        ids.push_back(idOf(idle.empty() ? InputKind::File : InputKind::Binary, binary));
    }
    if (idle.empty()) {
        return;
    }
    ids.push_back(idOf(InputKind::SourceNames, m_digests.workspace()));
    std::ranges::copy(m_digests.sources(), std::back_inserter(busy));
    for (const std::string& source : busy) {
        if (!idle.contains(source)) {
            ids.push_back(idOf(InputKind::Source, source));
        }
    }
    for (const std::string& source : idle) {
        ids.insert(ids.end(), {idOf(InputKind::IdleOutline, source), idOf(InputKind::IdleSource, source)});
    }
}

/// It has gcov's counters, and is not older than the sources that it may be built from.
bool InputList::isMeasuredBuild(const std::string& path)
{
    const auto [known, isNew] = m_measuredBuilds.emplace(path, false);
    if (!isNew) {
        return known->second;
    }
    constexpr std::size_t mostSearchedBytes = std::size_t{256} << 20;
    std::error_code ignored;
    const std::string bytes
        = std::filesystem::is_regular_file(path, ignored) ? readFile(path, mostSearchedBytes).value_or("") : "";
    const auto isNewerPart = [&, built = std::filesystem::last_write_time(path, ignored)](const std::string& source) {
        // A binary names its units, but not its headers.
        return std::filesystem::last_write_time(source, ignored) > built
            && (!isCompiledUnit(source) || bytes.find(source.substr(source.rfind('/') + 1)) != std::string::npos);
    };
    return known->second = bytes.starts_with("\177ELF") && bytes.find(".gcda") != std::string::npos
        && std::ranges::none_of(m_digests.sources(), isNewerPart);
}

std::uint32_t InputList::idOf(InputKind kind, const std::string& path, bool isOwnOutput)
{
    const auto [known, isNew] = m_ids.try_emplace({kind, path, isOwnOutput}, m_inputs.size());
    if (isNew && (kind == InputKind::Caps || kind == InputKind::Agent)) {
        m_inputs.push_back({kind, "", path});
    } else if (isNew) {
        const std::string& digest = m_digests.digestOf(kind, path);
        const bool isUnsure = !isOwnOutput && (kind == InputKind::Listing || !digest.starts_with("folder"))
            && isStampedAfter(path, STATX_CTIME, m_started);
        m_inputs.push_back({kind, m_digests.nameOf(path), isUnsure ? "" : digest});
    }
    return known->second;
}

/// Whether the folder has gained an entry that these processes did not write.
bool InputList::hasEntriesAddedByOthers(const std::string& folder, const Accesses& accesses) const
{
    return isStampedAfter(folder, STATX_CTIME, m_started)
        && std::ranges::any_of(m_digests.entriesOf(folder), [&](const std::string& entry) {
               const auto use = accesses.paths.find(entry);
               return (use == accesses.paths.end() || !use->second.isWritten)
                   && isStampedAfter(entry, STATX_BTIME, m_started);
           });
}

} // namespace covey
