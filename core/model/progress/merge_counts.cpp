#include "core/model/progress/coverage.h"

#include <algorithm>
#include <functional>
#include <map>
#include <tuple>

namespace covey {
namespace {

void addCounts(std::vector<std::uint64_t>& counts, const std::vector<std::uint64_t>& more)
{
    counts.resize(std::max(counts.size(), more.size()));
    std::ranges::transform(more, counts, counts.begin(), std::plus());
}

/// Adds each of `more` to the item with the same key, or appends it. Gives where each went; `limit` if there was no
/// room.
template <typename Item, typename KeyOf, typename Add>
std::vector<std::size_t> mergeItems(std::vector<Item>& items, const std::vector<Item>& more, std::size_t limit,
                                    const KeyOf& keyOf, const Add& add)
{
    std::map<std::invoke_result_t<KeyOf, Item>, std::size_t> indices;
    for (std::size_t index = 0; index < items.size(); ++index) {
        indices.emplace(keyOf(items[index]), index);
    }
    std::vector<std::size_t> places;
    for (const Item& item : more) {
        const auto known = indices.find(keyOf(item));
        places.push_back(known != indices.end() ? known->second : items.size());
        if (known != indices.end()) {
            add(items[known->second], item);
        } else if (items.size() < limit) {
            items.push_back(item);
        }
    }
    return places;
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

    std::vector<PairCount> laterPairs = later.pairs;
    for (PairCount& pair : laterPairs) {
        pair.firstStep += steps;
        pair.lastStep += steps;
    }
    const auto commandsOf = [](const PairCount& pair) { return std::pair(pair.first, pair.second); };
    mergeItems(pairs, laterPairs, SIZE_MAX, commandsOf, [](PairCount& pair, const PairCount& more) {
        pair.count += more.count;
        pair.lastStep = more.lastStep;
    });
    mergeItems(
        triples, later.triples, trackedItemLimit, [](std::uint64_t triple) { return triple; }, [](auto, auto) {});

    const auto descriptionOf
        = [](const StateCount& count) { return std::tuple(count.state.mode, count.state.enabled, count.state.view); };
    const auto ids = mergeItems(states, later.states, trackedStateLimit, descriptionOf, [](auto& count, auto& more) {
        count.visits += more.visits;
        count.initial |= more.initial;
    });
    std::vector<TransitionCount> renumbered;
    for (const auto& [from, command, to, count] : later.transitions) {
        if (ids[from] != untrackedState && ids[to] != untrackedState) {
            renumbered.push_back({static_cast<StateId>(ids[from]), command, static_cast<StateId>(ids[to]), count});
        }
    }
    const auto edgeOf = [](const TransitionCount& edge) { return std::tuple(edge.from, edge.command, edge.to); };
    mergeItems(transitions, renumbered, trackedItemLimit, edgeOf,
               [](auto& edge, auto& more) { edge.count += more.count; });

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
