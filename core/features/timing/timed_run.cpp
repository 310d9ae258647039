#include "core/features/timing/timed_run.h"

#include "core/features/timing/block_sample.h"
#include "core/features/timing/statistic_checks.h"

#include <algorithm>

namespace covey {
namespace {

/// Sampling replays the journal, which costs about what the steps did. So fewer steps are sampled where no command
/// expects a time, and the result is only a hint.
constexpr std::uint64_t judgedSteps = 250'000;
constexpr std::uint64_t hintedSteps = 40'000;

class TimeMeter final : public RunObserver {
public:
    TimeMeter(const Agent& agent, RunObserver& next)
        : m_agent(agent)
        , m_next(next)
        , m_sample(std::ranges::any_of(agent.commands, expectsTiming) ? judgedSteps : hintedSteps)
    {
    }

    void onSnapshot(const Snapshot& snapshot) override { m_next.onSnapshot(snapshot); }
    void onBlock(const Block& block) override
    {
        m_sample.add(block);
        if (!m_agent.afterwards.empty()) {
            m_observed.add(block);
        }
        m_next.onBlock(block);
    }

    /// Fills in the report's times, and gives what would fail it.
    Result<std::vector<Failure>> judge(RunReport& report, const TimeBaselines& baselines) const
    {
        const TimeSamples samples = sampleTimes(m_agent, m_sample.blocks());
        report.referenceNanoseconds = typicalGauge(samples.reference, 0);
        report.timing = judgeTiming(m_agent, report.counts, samples, baselines);
        if (report.verdict != Verdict::Passed) {
            return {};
        }
        return checkStatistics(m_agent, report.counts, m_observed).map([&](std::vector<Failure> failures) {
            for (std::size_t id = m_agent.commands.size(); id-- > 0;) {
                const Command& command = m_agent.commands[id];
                if (report.timing[id].verdict == TimingVerdict::Degraded) {
                    failures.insert(failures.begin(),
                                    {FailureKind::Timing, command.name,
                                     command.name + " " + report.timing[id].remark.text(), "timing", command.place});
                }
            }
            return failures;
        });
    }

private:
    const Agent& m_agent;
    RunObserver& m_next;
    BlockSample m_sample;
    Observations m_observed;
};

bool dependsOnClock(const Failure& failure)
{
    return failure.kind == FailureKind::Timing || failure.cause.find("millis") != std::string::npos;
}

std::vector<Failure> measureAgain(const RunReport& first, RunOptions options, const TimeBaselines& baselines,
                                  RunControl& control)
{
    options.watched = false;
    options.jobs = 1;
    options.shrinkSeconds = 0;
    options.explore.steps = first.counts.steps;
    RunObserver nobody;
    TimeMeter meter(*first.agent, nobody);
    RunReport second = superviseRun(first.agent, options, meter, control);
    return meter.judge(second, baselines).value_or(std::vector<Failure>());
}

} // namespace

RunReport superviseTimedRun(const std::shared_ptr<const Agent>& agent, const RunOptions& options,
                            const RecallBaselines& recall, RunObserver& observer, RunControl& control,
                            OtherTarget* other)
{
    TimeMeter meter(*agent, observer);
    RunReport report = superviseRun(agent, options, meter, control, other);
    const TimeBaselines baselines = recall ? recall(report) : TimeBaselines();
    Result<std::vector<Failure>> failures = meter.judge(report, baselines);
    if (!failures) {
        report.problem = failures.error();
        settleVerdict(report);
        return report;
    }
    if (other != nullptr) {
        report.timing.clear();
        std::erase_if(*failures, dependsOnClock);
    }
    if (std::ranges::any_of(*failures, dependsOnClock)) {
        observer.onSnapshot({.phase = RunPhase::Confirming,
                             .seconds = report.seconds,
                             .counts = report.counts,
                             .feasibility = std::make_shared<Feasibility>(report.feasibility),
                             .goals = report.goals});
        const std::vector<Failure> again = measureAgain(report, options, baselines, control);
        report.stopped = control.isStopped();
        settleVerdict(report);
        std::erase_if(*failures, [&](const Failure& failure) {
            return dependsOnClock(failure)
                && std::ranges::none_of(again, [&](const Failure& second) { return failure.isSameAs(second); });
        });
    }
    for (std::size_t id = 0; id < report.timing.size(); ++id) {
        CommandTiming& timing = report.timing[id];
        if (timing.verdict == TimingVerdict::Degraded
            && std::ranges::count(*failures, agent->commands[id].name, &Failure::command) == 0) {
            if (report.verdict == Verdict::Passed) {
                timing.verdict = TimingVerdict::AsExpected;
                timing.remark = message("seemed slow, but was not when measured again");
            } else {
                markUnconfirmed(timing);
            }
        }
    }
    for (Failure& failure : std::span(*failures).first(
             options.keepGoing ? failures->size() : std::min<std::size_t>(failures->size(), 1))) {
        const int measured = dependsOnClock(failure) ? 1 : 0;
        failure.isRepeatable = false;
        report.findings.push_back({.failure = std::move(failure),
                                   .foundAtStep = report.counts.steps,
                                   .episode = report.counts.episodes,
                                   .repeats = measured,
                                   .replays = measured});
    }
    settleVerdict(report);
    return report;
}

} // namespace covey
