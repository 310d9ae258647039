#include "core/features/history/browse.h"

#include "core/history/history.h"

#include <filesystem>

namespace covey {
namespace {

/// What `get` gives for each of the keys, from one opening of the history.
template <typename Item>
Result<std::vector<Item>> getEach(const std::string& historyPath, const auto& keys, const auto& get)
{
    return History::open(historyPath).and_then([&](History history) -> Result<std::vector<Item>> {
        std::vector<Item> items;
        for (const auto& key : keys) {
            Result<Item> item = get(history, key);
            if (!item) {
                return fail(item.error());
            }
            items.push_back(std::move(*item));
        }
        return items;
    });
}

} // namespace

Result<> checkHistoryExists(const std::string& historyPath)
{
    if (std::error_code error; !std::filesystem::exists(historyPath, error) && !error) {
        return fail({.message = message("there is no such history"), .file = historyPath});
    }
    return {};
}

Result<RunList> listRuns(const std::string& historyPath, const RunFilter& filter, std::size_t limit)
{
    Result<History> history = History::open(historyPath);
    auto runs = history ? history->runs(filter, limit) : fail(history.error());
    if (!runs) {
        return fail(runs.error());
    }
    const Result<std::uint64_t> total = runs->size() < limit ? runs->size() : history->countRuns(filter);
    return total.map([&](std::uint64_t count) { return RunList{std::move(*runs), count}; });
}

Result<std::vector<RunSummary>> runsPage(const std::string& historyPath, const RunFilter& filter, std::size_t limit,
                                         const RunSummary* after)
{
    return History::open(historyPath).and_then([&](History history) { return history.runs(filter, limit, after); });
}

FilterChoices filterChoices(const std::string& historyPath)
{
    Result<History> history = History::open(historyPath);
    if (!history) {
        return {};
    }
    const std::vector<std::string> none;
    return {history->agents().value_or(none), history->tags().value_or(none)};
}

Result<std::vector<std::int64_t>> findRuns(const std::string& historyPath, std::span<const std::string> names)
{
    return getEach<std::int64_t>(historyPath, names, std::mem_fn(&History::findRun));
}

Result<std::vector<StoredRun>> loadRuns(const std::string& historyPath, std::span<const std::int64_t> runs)
{
    return getEach<StoredRun>(historyPath, runs,
                              [](History& history, std::int64_t run) { return history.load(run, Traces::Skip); });
}

std::map<std::string, Verdict> latestVerdicts(const std::string& historyPath, std::span<const std::string> agents)
{
    constexpr std::size_t recentRuns = 100;
    std::map<std::string, Verdict> verdicts;
    Result<History> history = History::open(historyPath);
    if (!history) {
        return verdicts;
    }
    for (const std::string& agent : agents) {
        const auto runs = history->runs({.agent = agent}, recentRuns).value_or(std::vector<RunSummary>());
        // A replay that passes is one episode, and says nothing of the others.
        const auto latest = std::ranges::find_if(
            runs, [](const RunSummary& run) { return run.strategy != "replay" || run.status == Verdict::Failed; });
        if (latest != runs.end() && latest->isFinished()) {
            verdicts[agent] = *latest->verdict();
        }
    }
    return verdicts;
}

Result<std::vector<FailureGroup>> failuresByCause(const std::string& historyPath,
                                                  const std::optional<std::string>& agent, std::size_t limit)
{
    return History::open(historyPath).and_then([&](History history) { return history.failureGroups(agent, limit); });
}

Result<StoredFailure> latestFailureOf(const std::string& historyPath, const FailureGroup& group)
{
    Result<StoredRun> run
        = History::open(historyPath).and_then([&](History history) { return history.load(group.lastRun); });
    if (!run) {
        return fail(run.error());
    }
    if (group.number == 0 || group.number > run->report.findings.size()) {
        return fail(message("run %1 has no failure %2", group.lastRun, group.number));
    }
    return StoredFailure{run->report.agent, std::move(run->report.findings[group.number - 1])};
}

Result<CoverageOverRuns> pairsOverRuns(const std::string& historyPath, RunFilter filter,
                                       std::optional<std::uint64_t> limit)
{
    constexpr std::size_t usualRuns = 500;
    Result<History> history = History::open(historyPath);
    const auto newest = history ? history->runs(filter, 1) : fail(history.error());
    if (!newest || newest->empty()) {
        return newest.map([](const auto&) { return CoverageOverRuns(); });
    }
    filter.agent = newest->front().agent;
    return history->coverageOverRuns(filter, limit.value_or(usualRuns));
}

} // namespace covey
