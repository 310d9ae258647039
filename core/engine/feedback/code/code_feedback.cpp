#include "core/engine/feedback/code/code_feedback.h"

#include "core/model/code/code_goals.h"

#include <algorithm>
#include <utility>

namespace covey {
namespace {

constexpr std::size_t countersPerStep = 256;

/// The lines and branches that `reading` has reached and `known` has not.
CodeCoverage newsIn(const CodeCoverage& reading, const CodeCoverage& known)
{
    const FileCoverage unknown;
    CodeCoverage news;
    for (const FileCoverage& file : reading.files) {
        const FileCoverage* found = known.find(file.path);
        const FileCoverage& before = found != nullptr ? *found : unknown;
        FileCoverage fresh{file.path};
        std::ranges::copy_if(file.lines, std::back_inserter(fresh.lines), [&](const LineCount& line) {
            return line.count > 0 && before.totals(line.line, line.line).linesHit == 0;
        });
        std::ranges::copy_if(file.branches, std::back_inserter(fresh.branches), [&](const BranchCount& branch) {
            return branch.count > 0
                && std::ranges::none_of(std::ranges::equal_range(before.branches, branch.line, {}, &BranchCount::line),
                                        [&](const BranchCount& old) { return old.id == branch.id && old.count > 0; });
        });
        if (!fresh.lines.empty() || !fresh.branches.empty()) {
            news.files.push_back(std::move(fresh));
        }
    }
    return news;
}

} // namespace

CodeFeedback::CodeFeedback(const Agent& agent, Driver* driver, std::string folder, std::vector<CodePoint> wanted,
                           CodeCoverage known, std::uint64_t steps, bool isGcovInProcess)
    : m_agent(agent)
    , m_driver(driver)
    , m_wanted(std::move(wanted))
    , m_known(std::move(known))
    , m_folder(std::move(folder), agent)
    , m_isGcovInProcess(isGcovInProcess)
    , m_readAt(steps)
    , m_newsAt(steps)
{
    checkGoals();
}

bool CodeFeedback::isDue(std::uint64_t steps, bool hasEpisodeEnded) const
{
    if (m_isInMemory) {
        return hasEpisodeEnded || steps - m_readAt > m_live.watchedCounters() / countersPerStep;
    }
    // Reading files is slow, so it becomes rarer while it finds nothing.
    return (hasEpisodeEnded && isSteering() && !m_known.files.empty()) || steps - m_readAt > (steps - m_newsAt) / 8;
}

std::optional<CodeFeedback::Reading> CodeFeedback::read(std::uint64_t steps)
{
    CodeCoverage counts = m_live.readNew();
    m_isInMemory = m_isInMemory || (m_live.hasLibraries() && m_isGcovInProcess);
    if (!m_isInMemory) {
        if (m_driver != nullptr) {
            m_driver->flushCodeCoverage();
        }
        m_live.dumpOthers();
        counts.merge(m_folder.read(), Combine::Greatest);
    }
    const std::uint64_t stepsSinceRead = steps - std::exchange(m_readAt, steps);
    if (counts.files.empty()) {
        return std::nullopt;
    }
    CodeCoverage news = newsIn(counts, m_known);
    const CodeTotals before = m_known.totals();
    m_known.merge(counts, Combine::Greatest);
    m_own.merge(counts, Combine::Greatest);
    if (m_known.totals() == before) {
        return std::nullopt;
    }
    if (!news.files.empty() && !m_find) {
        m_find = Find{.lastSteps = std::max<std::size_t>(stepsSinceRead, 1)};
    }
    m_newsAt = steps;
    checkGoals();
    return Reading{std::move(counts), std::move(news)};
}

CodeCoverage CodeFeedback::finalCounts() const
{
    CodeCoverage counts = m_own;
    counts.merge(m_live.readAll(), Combine::Greatest);
    return counts;
}

void CodeFeedback::checkGoals()
{
    std::vector<GoalProgress> goals;
    addCodeGoals(goals, m_agent, m_known);
    if (!goals.empty()) {
        m_goalsMet = allMet(goals);
    }
    m_hasReachedWanted = !m_wanted.empty()
        && std::ranges::all_of(m_wanted, [this](const CodePoint& point) { return covers(m_known, point); });
}

std::optional<Find> CodeFeedback::takeFind(std::uint64_t /*episodeSteps*/)
{
    return std::exchange(m_find, std::nullopt);
}

Message CodeFeedback::aim(double /*bestCost*/) const
{
    return message("Varying the steps that reached new code");
}

} // namespace covey
