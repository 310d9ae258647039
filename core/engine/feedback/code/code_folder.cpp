#include "core/engine/feedback/code/code_folder.h"

#include "core/base/files.h"
#include "core/base/text.h"
#include "core/model/agent/agent.h"
#include "core/model/code/code_scope.h"

#include <algorithm>
#include <filesystem>

namespace covey {
namespace {

/// Empty unless it is a file's.
std::string pathOfUrl(std::string_view url)
{
    constexpr std::string_view scheme = "file://";
    if (!url.starts_with(scheme)) {
        return {};
    }
    return percentDecoded(url.substr(scheme.size(), url.find_first_of("?#") - scheme.size()));
}

} // namespace

CodeFolder::CodeFolder(std::string path, const Agent& agent)
    : m_path(std::move(path))
{
    const auto name = [this](const std::string& text) {
        if (!text.empty()) {
            m_named.push_back("/" + std::filesystem::path(text).lexically_normal().relative_path().string());
        }
    };
    for (const Goal& goal : agent.goals) {
        name(CodeScope::parse(goal.of).file);
    }
    if (const Json* module = agent.target.settings.find("module")) {
        name(module->string.starts_with('.') ? module->string
                                             : (std::filesystem::path("node_modules") / module->string / "").string());
    }
}

std::vector<std::pair<std::string, std::string>> CodeFolder::environment(const std::string& path)
{
    return {{codeFolderVariable, path},
            {"GCOV_PREFIX", path + "/gcov"},
            {"GCOV_PREFIX_STRIP", "0"},
            {"NODE_V8_COVERAGE", path + "/v8"}};
}

CodeCoverage CodeFolder::read()
{
    std::error_code error;
    std::vector<std::string> files;
    for (std::filesystem::recursive_directory_iterator entry(m_path, error), end; !error && entry != end;
         entry.increment(error)) {
        files.push_back(entry->path());
    }
    GcovTally tally;
    std::set<std::string> scripts;
    CodeCoverage coverage;
    for (const std::string& file : files) {
        if (file.ends_with(".gcda")) {
            readGcov(file, tally);
        } else if (file.ends_with(".json")) {
            readV8(file, scripts);
        } else if (file.ends_with(".packed")) {
            coverage.merge(unpackCoverage(readFile(file).value_or("")).value_or(CodeCoverage()), Combine::Greatest);
            std::remove(file.c_str());
        }
    }
    for (FileCoverage& file : tally.take().files) {
        coverage.merge(std::move(file), Combine::Sum);
    }
    for (const std::string& script : scripts) {
        coverage.merge(m_scripts.at(script).sinceClear.coverage(), Combine::Sum);
    }
    return coverage;
}

void CodeFolder::clear()
{
    std::error_code ignored;
    std::filesystem::remove_all(m_path, ignored);
    for (auto& [path, script] : m_scripts) {
        script.sinceClear.forgetCounts();
    }
}

CodeCoverage CodeFolder::scriptsSoFar() const
{
    CodeCoverage coverage;
    for (const auto& [path, script] : m_scripts) {
        coverage.merge(script.ever.coverage(), Combine::Sum);
    }
    return coverage;
}

void CodeFolder::note(Problem problem)
{
    if (std::ranges::count(m_problems, problem.file, &Problem::file) == 0) {
        m_problems.push_back(std::move(problem));
    }
}

/// Under GCOV_PREFIX, counters lie at the whole path of their object file, beside which the notes are.
void CodeFolder::readGcov(const std::string& file, GcovTally& tally)
{
    std::string notesFile = file.substr(std::min(m_path.size() + std::string_view("/gcov").size(), file.size() - 5));
    notesFile.replace(notesFile.size() - 2, 2, "no");
    auto known = m_notes.find(notesFile);
    if (known == m_notes.end()) {
        known = m_notes.emplace(notesFile, readGcovNotes(notesFile)).first;
    }
    const Result<GcovNotes>& notes = known->second;
    const Result<GcovCounters> counters = readGcovCounters(file);
    if (!notes || !counters) {
        return note(!notes ? notes.error() : counters.error());
    }
    if (notes->stamp != counters->stamp) {
        return note({.message = message("it is from another build than the code that ran"), .file = notesFile});
    }
    std::vector<std::int64_t> taken;
    for (const auto& [identity, values] : counters->byFunction) {
        if (const auto function = notes->functions.find(identity); function != notes->functions.end()) {
            function->second.solve(values, taken);
            tally.add(*notes, function->second, taken);
        }
    }
}

bool CodeFolder::isOwnScript(const std::string& path) const
{
    const auto holds = [&](const std::string& part) { return path.find(part) != std::string::npos; };
    return !path.empty() && !holds("/lib/covey/plugins/") && !path.starts_with("/usr/share/")
        && (!holds("/node_modules/") || std::ranges::any_of(m_named, holds));
}

void CodeFolder::readV8(const std::string& file, std::set<std::string>& changed)
{
    const Result<Json> report = readFile(file).and_then(parseJson);
    const Json* scripts = report ? report->find("result") : nullptr;
    if (scripts == nullptr) {
        // Its process may still be writing it.
        return;
    }
    std::remove(file.c_str());
    for (const Json& script : scripts->children) {
        const Json* url = script.find("url");
        const Json* functions = script.find("functions");
        const std::string path = url != nullptr && functions != nullptr ? pathOfUrl(url->string) : "";
        if (!isOwnScript(path)) {
            continue;
        }
        if (!m_scripts.contains(path)) {
            const Result<std::string> source = readFile(path);
            if (!source) {
                continue;
            }
            const V8Script blank(path, *source);
            m_scripts.emplace(path, Script{blank, blank});
        }
        m_scripts.at(path).sinceClear.add(*functions);
        m_scripts.at(path).ever.add(*functions);
        changed.insert(path);
    }
}

} // namespace covey
