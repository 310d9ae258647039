#include "core/engine/shrink/shrinker.h"

#include <algorithm>

namespace covey {
namespace {

constexpr std::size_t mostSearches = 64;

struct Arrival {
    std::size_t distance = 0;
    std::uint64_t from = 0;
    const TraceStep* step = nullptr;
};

/// The shortest known way to each outline.
std::map<std::uint64_t, Arrival> searchWays(const Shrinker::Ways& ways, std::uint64_t start)
{
    std::map<std::uint64_t, Arrival> arrivals{{start, {}}};
    std::vector<std::uint64_t> queue{start};
    for (std::size_t next = 0; next < queue.size(); ++next) {
        const auto leaving = ways.find(queue[next]);
        if (leaving == ways.end()) {
            continue;
        }
        for (const auto& [to, step] : leaving->second) {
            if (arrivals.try_emplace(to, arrivals[queue[next]].distance + 1, queue[next], &step).second) {
                queue.push_back(to);
            }
        }
    }
    return arrivals;
}

/// Tries to get from the state after `from` steps to a later one by a shorter way; the farthest first.
bool shortenFrom(Shrinker& shrinker, std::size_t from)
{
    const std::vector<std::uint64_t> outlines(shrinker.outlines().begin(), shrinker.outlines().end());
    const std::map<std::uint64_t, Arrival> arrivals = searchWays(shrinker.ways(), outlines[from]);
    for (std::size_t length = outlines.size() - 1 - from; length > 0; length = length > 8 ? length / 2 : length - 1) {
        auto arrival = arrivals.find(outlines[from + length]);
        if (arrival == arrivals.end() || arrival->second.distance >= length) {
            continue;
        }
        std::vector<TraceStep> way;
        for (; arrival->second.step != nullptr; arrival = arrivals.find(arrival->second.from)) {
            way.push_back(*arrival->second.step);
        }
        Trace candidate = shrinker.best();
        const auto detour = candidate.steps.begin() + static_cast<std::ptrdiff_t>(from);
        candidate.steps.insert(candidate.steps.erase(detour, detour + static_cast<std::ptrdiff_t>(length)),
                               way.rbegin(), way.rend());
        if (shrinker.attempt(candidate)) {
            return true;
        }
    }
    return false;
}

} // namespace

/// Replaces a detour by a shorter way to a state of the same outline, pieced together from all the tries so far.
void takeShortcuts(Shrinker& shrinker)
{
    for (std::size_t from = 0; from + 1 < shrinker.outlines().size();) {
        from += shortenFrom(shrinker, from) ? 0 : 1 + shrinker.outlines().size() / mostSearches;
    }
}

} // namespace covey
