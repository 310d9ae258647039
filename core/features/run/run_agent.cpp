#include "core/features/run/run_agent.h"

#include "core/base/id_table.h"
#include "core/features/against/second_target.h"
#include "core/features/run/quality_watch.h"
#include "core/features/run/unchecked.h"
#include "core/features/timing/timed_run.h"
#include "core/features/timing/trends/baselines.h"
#include "core/features/workspace/origin.h"
#include "core/history/code_store.h"
#include "core/history/history.h"
#include "core/history/recorder.h"
#include "core/model/code/measured_code.h"

#include <filesystem>

namespace covey {
namespace {

/// A history that cannot be read cannot be written either, and that is reported when the run ends.
void recallInto(ExploreOptions& options, const Agent& agent, const std::string& historyPath)
{
    // Opening one that does not exist would build all of its empty tables.
    if (std::error_code ignored; !std::filesystem::exists(historyPath, ignored)) {
        return;
    }
    Result<History> history = History::open(historyPath);
    Result<Memory> memory = history.and_then([&](History& opened) { return opened.recall(agent); });
    if (!memory) {
        return;
    }
    options.learned = std::move(memory->learned);
    // A branch starts where the engineer asked, not at an old failure, which would also end evolving at once.
    if (!options.opening && options.strategy != StrategyKind::Evolve) {
        for (Trace& failure : memory->failures) {
            std::ranges::move(std::exchange(failure.earlier, {}), std::back_inserter(options.remembered));
            options.remembered.push_back(std::move(failure));
        }
    }
    if (options.strategy == StrategyKind::Adaptive) {
        for (CorpusEntry& entry : history->corpus(agent.name).value_or(std::vector<CorpusEntry>())) {
            options.corpus.push_back(std::move(entry.trace));
        }
    }
}

std::vector<Trace> tracesNotIn(const std::vector<Trace>& traces, const std::vector<Trace>& others)
{
    IdTable known;
    std::ranges::for_each(others, [&](const Trace& other) { known.insert(hashOf(other)); });
    std::vector<Trace> rest;
    std::ranges::copy_if(traces, std::back_inserter(rest),
                         [&](const Trace& trace) { return known.find(hashOf(trace)) == IdTable::none; });
    return rest;
}

/// A run that was held back or given other constants has not kept all that the agent can reach, so it leaves the
/// stored corpus as it is.
void storeCorpus(RunReport& report, const ExploreOptions& options, const std::string& historyPath)
{
    if (!report.corpus || !report.runId || !options.skip.empty() || options.episodeSteps
        || !report.agent->source.overrides.empty()) {
        return;
    }
    std::vector<CorpusEntry> added;
    for (Trace& trace : tracesNotIn(*report.corpus, options.corpus)) {
        added.push_back({std::move(trace)});
    }
    const std::vector<Trace> removed = tracesNotIn(options.corpus, *report.corpus);
    if (added.empty() && removed.empty()) {
        return;
    }
    const Result<> stored = History::open(historyPath, HistoryAccess::Write).and_then([&](History history) {
        return history.changeCorpus(report.agent->name, added, removed);
    });
    if (!stored) {
        report.warnings.push_back(message("this run was not stored in %1: %2", historyPath, stored.error().message));
    }
}

/// A run that was cut short says little of what the agent can reach, so it does not replace one that was not.
void storeAgentsCode(RunReport& report, const std::string& historyPath)
{
    const std::string& name = report.agent->name;
    if (!report.code || !report.runId
        || (report.verdict != Verdict::Passed
            && !storedCoverage(historyPath, CodeSubject::Kind::Agent, name).value_or(CodeCoverage()).files.empty())) {
        return;
    }
    CoverageBatch batch;
    batch.add(CodeSubject::Kind::Agent, name, report.code->coverage);
    if (const Result<> stored = batch.store(historyPath); !stored) {
        report.warnings.push_back(message("this run was not stored in %1: %2", historyPath, stored.error().message));
    }
}

} // namespace

RunReport runAgent(const std::shared_ptr<const Agent>& agent, RunOptions options,
                   const std::optional<std::string>& historyPath, RunObserver& observer, RunControl& control,
                   SecondTarget* against)
{
    QualityWatch qualities(agent, options.explore.evolve, observer);
    const auto supervise = [&](const RecallBaselines& recall, RunObserver& watcher) {
        RunReport report = superviseTimedRun(agent, options, recall, watcher, control, otherOf(against));
        report.quality = qualities.finish();
        if (against != nullptr) {
            // Comparing is a check, whichever of the agent's own were reached.
            report.unchecked = {};
            against->conclude(report);
        }
        doubtIfUnchecked(report);
        return report;
    };
    if (!historyPath) {
        return supervise({}, qualities);
    }
    recallInto(options.explore, *agent, *historyPath);
    const auto baselines = [&](const RunReport& ended) { return recallBaselines(ended, *historyPath); };
    Recorder recorder(*historyPath, agent, options, strategyName(options.explore.strategy), findOrigin, qualities);
    RunReport report = supervise(baselines, recorder);
    recorder.finish(report);
    storeRunConditions(report, *historyPath);
    storeCorpus(report, options.explore, *historyPath);
    if (options.code.wanted.empty()) {
        storeAgentsCode(report, *historyPath);
    }
    return report;
}

} // namespace covey
