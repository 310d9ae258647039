#include "core/model/code/code_goals.h"

#include "core/base/text.h"

#include <algorithm>
#include <filesystem>

namespace covey {
namespace {

void nameMissedLines(const FileCoverage& file, const std::string& name, std::vector<std::string>& missing)
{
    for (const auto& [first, last] : missedStretches(file)) {
        if (missing.size() < namedCodeMisses) {
            missing.push_back(name + ":" + std::to_string(first) + (last > first ? "-" + std::to_string(last) : ""));
        }
    }
}

void nameMissedBranches(const FileCoverage& file, const std::string& name, std::vector<std::string>& missing)
{
    std::uint32_t line = 0;
    std::uint32_t number = 0;
    for (const BranchCount& branch : file.branches) {
        number = std::exchange(line, branch.line) == branch.line ? number + 1 : 1;
        if (branch.count == 0 && missing.size() < namedCodeMisses) {
            const bool leadsAway = leadsSomewhereNew(file, branch);
            missing.push_back(
                name + ":" + std::to_string(line)
                + (leadsAway ? " → " + std::to_string(branch.destination) : " #" + std::to_string(number)));
        }
    }
}

GoalProgress progressToward(const Goal& goal, const Agent& agent, const CodeCoverage& coverage)
{
    const CodeCoverage part = CodeScope::parse(goal.of, agent.source.folder).of(coverage);
    const CodeTotals totals = part.totals();
    const bool ofLines = goal.type == Goal::Type::Lines;
    GoalProgress progress{.type = goal.type,
                          .expression = goal.of,
                          .covered = ofLines ? totals.linesHit : totals.branchesHit,
                          .total = ofLines ? totals.linesFound : totals.branchesFound};
    // Code that has no branches must at least have run.
    const bool hasRun = totals.linesHit > 0 || (goal.atLeast == 0 && !part.files.empty());
    progress.met = hasRun && progress.coversShare(goal.atLeast);
    for (const FileCoverage& file : part.files) {
        (ofLines ? nameMissedLines : nameMissedBranches)(file, shortPath(file.path, agent.source.folder),
                                                         progress.missing);
    }
    return progress;
}

Message whyUnknown(const Goal& goal, const Agent& agent, const CodeCoverage& coverage)
{
    const CodeScope scope = CodeScope::parse(goal.of, agent.source.folder);
    const CodeCoverage files = CodeScope{scope.file, "", scope.folder}.of(coverage);
    std::vector<std::string> names;
    for (const FileCoverage& file : files.files.empty() ? coverage.files : files.files) {
        if (files.files.empty()) {
            names.push_back(shortPath(file.path, agent.source.folder));
            continue;
        }
        std::ranges::transform(file.functions, std::back_inserter(names),
                               [&](const FunctionCount& function) { return scope.file + ":" + function.name; });
    }
    const std::optional<std::string> nearest = nearestName(files.files.empty() ? scope.file : goal.of, names);
    return nearest ? message("'%1' is not in the code that was measured; did you mean '%2'?", goal.of, *nearest)
                   : message("'%1' is not in the code that was measured", goal.of);
}

} // namespace

bool hasCodeGoals(const Agent& agent)
{
    return std::ranges::any_of(agent.goals, isCodeGoal, &Goal::type);
}

void addCodeGoals(std::vector<GoalProgress>& goals, const Agent& agent, const CodeCoverage& coverage)
{
    for (const Goal& goal : agent.goals) {
        if (isCodeGoal(goal.type)) {
            goals.push_back(progressToward(goal, agent, coverage));
        }
    }
}

std::vector<Message> unmeasuredCode(const Agent& agent, const CodeCoverage& coverage, bool usesCoveragePy)
{
    if (coverage.files.empty()) {
        return {usesCoveragePy
                    ? message("no code was measured: the target's Python needs the package 'coverage'")
                    : message("no code was measured: build the target with --coverage, and let it exit in good order")};
    }
    std::vector<Message> warnings;
    for (const Goal& goal : agent.goals) {
        if (isCodeGoal(goal.type) && CodeScope::parse(goal.of, agent.source.folder).of(coverage).files.empty()) {
            warnings.push_back(whyUnknown(goal, agent, coverage));
        }
    }
    warnings.erase(std::unique(warnings.begin(), warnings.end()), warnings.end());
    return warnings;
}

std::string shortPath(const std::string& path, const std::string& folder)
{
    const std::string relative = std::filesystem::path(path).lexically_relative(folder);
    return !relative.empty() && relative.size() < path.size() ? relative : path;
}

bool leadsSomewhereNew(const FileCoverage& file, const BranchCount& missed)
{
    return missed.destination != 0 && missed.destination != missed.line
        && std::ranges::none_of(
               std::ranges::equal_range(file.branches, missed.line, {}, &BranchCount::line),
               [&](const BranchCount& other) { return other.count > 0 && other.destination == missed.destination; });
}

std::vector<std::pair<std::uint32_t, std::uint32_t>> missedStretches(const FileCoverage& file)
{
    std::vector<std::pair<std::uint32_t, std::uint32_t>> stretches;
    bool goesOn = false;
    for (const auto& [line, count] : file.lines) {
        if (count == 0) {
            (goesOn ? stretches.back() : stretches.emplace_back(line, line)).second = line;
        }
        goesOn = count == 0;
    }
    return stretches;
}

} // namespace covey
