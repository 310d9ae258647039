#pragma once

#include "core/features/draft/learn/draft_model.h"
#include "core/features/draft/learn/prober.h"

namespace covey {

/// Runs the model in long episodes, and mends it until what still fails is the target's fault: guesses that fail give
/// way to weaker checks, exceptions that look meant are allowed, and doubtful commands that make others fail are
/// dropped. Each check then has its count. It goes on for `seconds` even if nothing fails, since a guess that
/// survives that seldom fails in a run.
void rehearse(Prober& prober, const ApiLanguage& language, double seconds, DraftModel& model);

/// So many plans, each with a random part of the commands, since what one command undoes shows only without it.
std::vector<protocol::ProbePlan> swarmPlans(const DraftModel& model, std::size_t count, std::uint32_t episodes,
                                            std::uint32_t steps);

} // namespace covey
