#include "core/model/progress/coverage.h"

#include <algorithm>
#include <functional>
#include <map>
#include <set>
#include <tuple>

namespace covey {
namespace {

void addCounts(std::vector<std::uint64_t>& counts, const std::vector<std::uint64_t>& more)
{
    counts.resize(std::max(counts.size(), more.size()));
    std::ranges::transform(more, counts, counts.begin(), std::plus());
}

void mergePairs(std::vector<PairCount>& pairs, const std::vector<PairCount>& later, std::uint64_t stepsBefore)
{
    std::map<std::pair<CommandId, CommandId>, std::size_t> indices;
    for (const PairCount& pair : pairs) {
        indices.emplace(std::pair(pair.first, pair.second), indices.size());
    }
    for (const PairCount& pair : later) {
        const auto known = indices.find({pair.first, pair.second});
        PairCount& merged = known != indices.end()
            ? pairs[known->second]
            : pairs.emplace_back(PairCount{pair.first, pair.second, 0, stepsBefore + pair.firstStep});
        merged.count += pair.count;
        merged.lastStep = stepsBefore + pair.lastStep;
    }
}

/// Gives the new id of each of the later states.
std::vector<StateId> mergeStates(std::vector<StateCount>& states, const std::vector<StateCount>& later)
{
    const auto keyOf = [](const AbstractState& state) { return std::tuple(state.mode, state.enabled, state.view); };
    std::map<decltype(keyOf({})), StateId> ids;
    for (StateId id = 0; id < states.size(); ++id) {
        ids.emplace(keyOf(states[id].state), id);
    }
    std::vector<StateId> newIds;
    for (const StateCount& count : later) {
        if (const auto known = ids.find(keyOf(count.state)); known != ids.end()) {
            states[known->second].visits += count.visits;
            states[known->second].initial |= count.initial;
            newIds.push_back(known->second);
        } else if (states.size() < trackedStateLimit) {
            newIds.push_back(states.size());
            states.push_back(count);
        } else {
            newIds.push_back(untrackedState);
        }
    }
    return newIds;
}

void mergeTransitions(std::vector<TransitionCount>& transitions, const std::vector<TransitionCount>& later,
                      const std::vector<StateId>& newIds)
{
    std::map<std::tuple<StateId, CommandId, StateId>, std::size_t> indices;
    for (const TransitionCount& transition : transitions) {
        indices.emplace(std::tuple(transition.from, transition.command, transition.to), indices.size());
    }
    for (const TransitionCount& transition : later) {
        const StateId from = newIds[transition.from];
        const StateId to = newIds[transition.to];
        if (const auto known = indices.find({from, transition.command, to}); known != indices.end()) {
            transitions[known->second].count += transition.count;
        } else if (from != untrackedState && to != untrackedState && transitions.size() < trackedItemLimit) {
            transitions.push_back({from, transition.command, to, transition.count});
        }
    }
}

} // namespace

void CoverageCounts::merge(const CoverageCounts& later)
{
    addCounts(commands, later.commands);
    times.resize(std::max(times.size(), later.times.size()));
    for (std::size_t command = 0; command < later.times.size(); ++command) {
        addCounts(times[command].counts, later.times[command].counts);
        times[command].total += later.times[command].total;
    }
    mergePairs(pairs, later.pairs, steps);
    mergeTransitions(transitions, later.transitions, mergeStates(states, later.states));
    const std::set<std::uint64_t> knownTriples(triples.begin(), triples.end());
    for (const std::uint64_t triple : later.triples) {
        if (!knownTriples.contains(triple) && triples.size() < trackedItemLimit) {
            triples.push_back(triple);
        }
    }
    reachedAt.resize(std::max(reachedAt.size(), later.reachedAt.size()));
    for (std::size_t goal = 0; goal < later.reachedAt.size(); ++goal) {
        if (!reachedAt[goal] && later.reachedAt[goal]) {
            reachedAt[goal] = steps + *later.reachedAt[goal];
        }
    }
    steps += later.steps;
    episodes += later.episodes;
}

} // namespace covey
