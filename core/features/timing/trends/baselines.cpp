#include "core/features/timing/trends/baselines.h"

#include "core/features/timing/trends/trends.h"
#include "core/history/like_machines.h"

namespace covey {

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

} // namespace covey
