#include "core/features/timing/trends/baselines.h"

#include "core/base/parse_number.h"
#include "core/features/timing/trends/trends.h"
#include "core/history/history.h"
#include "core/history/like_machines.h"
#include "core/history/measurements.h"
#include "core/history/test_store.h"

namespace covey {
namespace {

Result<> acceptRun(const std::string& historyPath, const std::string& name)
{
    return History::open(historyPath, HistoryAccess::Write).and_then([&](History history) {
        return history.findRun(name).and_then(
            [&](std::int64_t run) { return history.setTag(std::array{run}, baselineTag, true); });
    });
}

/// With no cycle named, the newest. Gives whether there is one.
Result<bool> acceptCycle(const std::string& historyPath, std::optional<std::int64_t> cycle)
{
    return TestStore::open(historyPath, HistoryAccess::Write).and_then([&](TestStore store) {
        return store.setBaseline(cycle);
    });
}

} // namespace

TimeBaselines baselinesOf(std::span<const TimeSeries> series, const RunSetting& setting, std::int64_t startedBefore)
{
    constexpr std::size_t learnedRuns = 20;
    TimeBaselines baselines;
    for (const auto& [name, index] : comparableSeries(series, setting)) {
        const std::vector<MeasuredTime>& times = series[index].times;
        std::vector<EarlierTime>& earlier = baselines[name];
        for (auto time = times.rbegin(); time != times.rend() && earlier.size() < learnedRuns; ++time) {
            if (time->started >= startedBefore) {
                continue;
            }
            if (time->passed || time->isBaseline) {
                earlier.push_back({time->medianNanoseconds, time->referenceNanoseconds});
            }
            if (time->isBaseline) {
                break;
            }
        }
    }
    return baselines;
}

TimeBaselines recallBaselines(const RunReport& report, const std::string& historyPath)
{
    const Agent& agent = *report.agent;
    const auto learns
        = [](const Command& command) { return command.timing.shape == TimingExpectation::Shape::Learned; };
    if (std::ranges::none_of(agent.commands, learns)) {
        return {};
    }
    const auto series = Measurements::open(historyPath).and_then([&](Measurements history) {
        return history.commands(agent.name, trendRunLimit);
    });
    return series ? baselinesOf(*series, settingHere(agent, report.code != nullptr, report.instruments))
                  : TimeBaselines();
}

void storeRunConditions(RunReport& report, const std::string& historyPath)
{
    if (!report.runId) {
        return;
    }
    const Result<> stored = Measurements::open(historyPath, HistoryAccess::Write).and_then([&](Measurements history) {
        return history.setConditions(*report.runId, report.instruments, report.referenceNanoseconds);
    });
    if (!stored) {
        report.warnings.push_back(message("the machine's speed was not stored: %1", stored.error().message));
    }
}

Result<> acceptBaseline(const std::string& historyPath, const std::string& which)
{
    if (constexpr std::string_view prefix = "cycle:"; which.starts_with(prefix)) {
        const std::string number = which.substr(prefix.size());
        return acceptCycle(historyPath, parseNumber<std::int64_t>(number).value_or(0)).and_then([&](bool exists) {
            return exists ? Result<>() : fail(message("there is no cycle '%1'", number));
        });
    }
    if (which != "last") {
        return acceptRun(historyPath, which);
    }
    return acceptCycle(historyPath, std::nullopt).and_then([&](bool hasCycle) {
        const Result<> run = acceptRun(historyPath, which);
        return hasCycle ? Result<>() : run;
    });
}

} // namespace covey
