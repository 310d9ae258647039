#pragma once

#include "core/base/id_table.h"
#include "core/model/agent/agent.h"
#include "core/model/trace/trace.h"

#include <functional>
#include <map>

namespace covey {

/// What came of trying a trace.
struct Outcome {
    /// It failed as the original did.
    bool fails = false;
    /// What really ran: without the steps that were not enabled or came after the failure, and with draws in range.
    Trace ran;
    /// The outline of the state after the reset and each step that passed: a hash of the model's mode, scalars and
    /// sizes. May be empty.
    std::vector<std::uint64_t> outlines;
    /// Its journal, if it did not fail in any way.
    std::string passedEvents;
};

/// Absent when time is up.
using TryTrace = std::function<std::optional<Outcome>(const Trace& candidate)>;

/// Holds the simplest failing trace so far, for the passes to improve. Simpler is: fewer steps, then fewer draws,
/// then step by step an earlier command and simpler values.
class Shrinker {
public:
    /// At [from][to]: a step that was seen to lead from one outline to the other.
    using Transitions = std::map<std::uint64_t, std::map<std::uint64_t, TraceStep>>;

    Shrinker(const Agent& agent, Outcome failing, TryTrace tryTrace);

    /// Told when the last try has become the best.
    std::function<void()> onImproved;

    /// Runs the passes until none helps, and again if `otherRoute` then gives a simpler failing trace. False if time
    /// ran out first.
    bool shrink(const std::function<std::optional<Trace>()>& otherRoute = {});
    const Trace& best() const { return m_best.ran; }

    /// The journals of different short tries that passed, have a step, and are simpler than the best.
    std::vector<std::string_view> simplerPasses() const;

    // For the passes.
    /// Whether the candidate led to a simpler failing trace, which is then the best.
    bool attempt(const Trace& candidate);
    bool attemptIfSimpler(const Trace& candidate) { return isSimpler(candidate, best()) && attempt(candidate); }
    /// The best trace without the steps for whose index `drops` is true.
    bool attemptWithout(const std::function<bool(std::size_t index)>& drops);
    const Agent& agent() const { return m_agent; }
    const std::vector<TraceStep>& steps() const { return best().steps; }
    std::span<const std::uint64_t> outlines() const { return m_best.outlines; }
    const Transitions& transitions() const { return m_transitions; }

private:
    bool isSimpler(const Trace& a, const Trace& b) const;
    void learnTransitions(const Outcome& outcome);

    const Agent& m_agent;
    Outcome m_best;
    TryTrace m_tryTrace;
    IdTable m_tried;
    /// Short ones, by their hash.
    std::map<std::uint64_t, Outcome> m_passed;
    Transitions m_transitions;
    std::size_t m_improvements = 0;
};

/// Entry 0 is the reset, then come the steps, and last the teardown.
auto& drawsAt(auto& trace, std::size_t entry)
{
    if (entry == 0) {
        return trace.reset;
    }
    return entry > trace.steps.size() ? trace.teardown : trace.steps[entry - 1].draws;
}

/// Calls `visit(entry, position, choice)` for each draw.
void forEachDraw(auto& trace, const auto& visit)
{
    for (std::size_t entry = 0; entry < trace.steps.size() + 2; ++entry) {
        for (std::size_t position = 0; auto& choice : drawsAt(trace, entry)) {
            visit(entry, position++, choice);
        }
    }
}

/// Less is simpler.
std::weak_ordering compareSimplicity(const Choice& a, const Choice& b);
std::weak_ordering compareInstances(const Value& a, const Value& b);

// The passes.
void dropCommands(Shrinker& shrinker);
void takeShortcuts(Shrinker& shrinker);
void deleteBlocks(Shrinker& shrinker);
void deleteMatchedCommands(Shrinker& shrinker);
void deleteMatchedSteps(Shrinker& shrinker);
void flattenValues(Shrinker& shrinker);
void lowerValues(Shrinker& shrinker);
void swapValues(Shrinker& shrinker);
void simplifyInstances(Shrinker& shrinker);
void reorderSteps(Shrinker& shrinker);
void replaceSteps(Shrinker& shrinker);
void mergeAmounts(Shrinker& shrinker);

} // namespace covey
