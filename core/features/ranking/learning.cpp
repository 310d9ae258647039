#include "core/features/ranking/learning.h"

#include "core/history/cycle_writer.h"

namespace covey {
namespace {

/// The newest cycles may still be joined by other shards, or passed by a slower build.
constexpr std::uint64_t unsettledCycles = 3;
constexpr std::size_t mostAgentRuns = 5000;

CyclePlace restoreLearner(TestReader& history, FailureLearner& learner)
{
    const SavedLearning saved = history.learning();
    return learner.restore(saved.bytes) ? saved.through : CyclePlace();
}

} // namespace

FailureLearner recallLearner(TestReader& history, std::vector<std::string> names)
{
    FailureLearner learner(std::move(names));
    history.eachCycle(restoreLearner(history, learner), [&](const StoredCycle& cycle) {
        learner.learn(cycle.results);
        return true;
    });
    return learner;
}

void saveLearning(CycleWriter& history)
{
    FailureLearner learner(history.tests().names);
    CyclePlace through = restoreLearner(history, learner);
    std::uint64_t left = history.countCycles(through);
    if (left <= unsettledCycles) {
        return;
    }
    history.eachCycle(through, [&](const StoredCycle& cycle) {
        learner.learn(cycle.results);
        through = cycle.place;
        return --left > unsettledCycles;
    });
    history.saveLearning({through, learner.save()});
}

AgentCycles readAgentCycles(TestReader& history)
{
    AgentCycles found;
    std::map<std::string, TestId> ids;
    std::vector<std::size_t> lastCycle;
    for (const AgentResult& run : history.agentResults(mostAgentRuns)) {
        const auto [entry, isNew] = ids.emplace(run.agent, ids.size());
        const TestId agent = entry->second;
        if (isNew) {
            found.agents.names.push_back(run.agent);
            found.agents.files.emplace_back();
            lastCycle.push_back(0);
        }
        if (lastCycle[agent] == found.cycles.size()) {
            found.cycles.push_back({.id = std::ssize(found.cycles) + 1, .origin = {.started = run.started}});
        }
        lastCycle[agent] = found.cycles.size();
        found.agents.files[agent] = run.file;
        found.cycles.back().results.push_back({agent, run.verdict, 0, static_cast<float>(run.seconds)});
    }
    for (StoredCycle& cycle : found.cycles) {
        combineRepeats(cycle.results);
    }
    return found;
}

FailureLearner learnerOf(std::vector<std::string> names, std::span<const StoredCycle> cycles)
{
    FailureLearner learner(std::move(names));
    for (const StoredCycle& cycle : cycles) {
        learner.learn(cycle.results);
    }
    return learner;
}

} // namespace covey
