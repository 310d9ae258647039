#include "core/engine/shrink/shrinker.h"

namespace covey {
namespace {

constexpr std::size_t mostSearches = 64;

struct PathEnd {
    std::size_t distance = 0;
    std::uint64_t from = 0;
    const TraceStep* step = nullptr;
};

/// The shortest known path to each outline.
std::map<std::uint64_t, PathEnd> shortestPaths(const Shrinker::Transitions& transitions, std::uint64_t start)
{
    std::map<std::uint64_t, PathEnd> ends{{start, {}}};
    std::vector<std::uint64_t> queue{start};
    for (std::size_t next = 0; next < queue.size(); ++next) {
        const auto leaving = transitions.find(queue[next]);
        if (leaving == transitions.end()) {
            continue;
        }
        for (const auto& [to, step] : leaving->second) {
            if (ends.try_emplace(to, ends[queue[next]].distance + 1, queue[next], &step).second) {
                queue.push_back(to);
            }
        }
    }
    return ends;
}

/// Tries to get from the state after `from` steps to a later one by a shorter path; the farthest first.
bool shortenFrom(Shrinker& shrinker, std::size_t from)
{
    const std::vector<std::uint64_t> outlines(shrinker.outlines().begin(), shrinker.outlines().end());
    const std::map<std::uint64_t, PathEnd> ends = shortestPaths(shrinker.transitions(), outlines[from]);
    for (std::size_t length = outlines.size() - 1 - from; length > 0; length = length > 8 ? length / 2 : length - 1) {
        auto end = ends.find(outlines[from + length]);
        if (end == ends.end() || end->second.distance >= length) {
            continue;
        }
        std::vector<TraceStep> path;
        for (; end->second.step != nullptr; end = ends.find(end->second.from)) {
            path.push_back(*end->second.step);
        }
        Trace candidate = shrinker.best();
        const auto detour = candidate.steps.begin() + static_cast<std::ptrdiff_t>(from);
        candidate.steps.insert(candidate.steps.erase(detour, detour + static_cast<std::ptrdiff_t>(length)),
                               path.rbegin(), path.rend());
        if (shrinker.attempt(candidate)) {
            return true;
        }
    }
    return false;
}

} // namespace

/// Replaces a detour by a shorter path to a state of the same outline, pieced together from all the tries so far.
void takeShortcuts(Shrinker& shrinker)
{
    for (std::size_t from = 0; from + 1 < shrinker.outlines().size();) {
        from += shortenFrom(shrinker, from) ? 0 : 1 + shrinker.outlines().size() / mostSearches;
    }
}

} // namespace covey
