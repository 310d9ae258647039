#pragma once

#include "core/features/ranking/learner.h"
#include "core/history/test_store.h"

namespace covey {

/// A learner that has seen all of the history's cycles. `names` starts with the history's tests.
FailureLearner recallLearner(TestReader& history, std::vector<std::string> names);
/// After cycles were added: saves what is learned of them, so that a selection need not read them again.
void saveLearning(CycleWriter& history);

/// Agents' runs as cycles of their own: one ends where an agent comes again.
struct AgentCycles {
    KnownTests agents;
    std::vector<StoredCycle> cycles;
};

AgentCycles readAgentCycles(TestReader& history);
FailureLearner learnerOf(std::vector<std::string> names, std::span<const StoredCycle> cycles);

} // namespace covey
