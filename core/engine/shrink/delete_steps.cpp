#include "core/engine/shrink/shrinker.h"

#include <algorithm>

namespace covey {
namespace {

/// Up to this length every two steps are tried; past it, only neighbours.
constexpr std::size_t longestForAllPairs = 48;
constexpr std::size_t neighbourhood = 2;
constexpr std::size_t mostMatchedCommands = 8;

/// Each try costs the whole trace. So past this length, a pass that keeps failing tries only some places.
constexpr std::size_t longestForAllPlaces = 1000;
constexpr std::size_t sampledPlaces = 48;

/// How far to move on, in places of `size` steps, after so many failures in a row.
std::size_t strideAfter(std::size_t failures, std::size_t size, std::size_t steps)
{
    return steps <= longestForAllPlaces || failures < sampledPlaces ? 1 : 1 + steps / size / sampledPlaces;
}

/// Whether `count` steps from `from` repeat those that came `distance` earlier, so that the try would be the same.
bool repeatsEarlier(std::span<const TraceStep> steps, std::size_t from, std::size_t count, std::size_t distance)
{
    const auto isSame = [](const TraceStep& a, const TraceStep& b) {
        return a.command == b.command && std::ranges::equal(a.draws, b.draws, {}, &Choice::value, &Choice::value);
    };
    return from >= distance && from + count <= steps.size()
        && std::ranges::equal(steps.subspan(from, count), steps.subspan(from - distance, count), isSame);
}

/// The trace's commands, the most frequent first.
std::vector<std::string> commandsByUse(const Shrinker& shrinker)
{
    std::map<std::string, std::size_t> uses;
    std::ranges::for_each(shrinker.steps(), [&](const TraceStep& step) { ++uses[step.command]; });
    std::vector<std::string> commands;
    std::ranges::transform(uses, std::back_inserter(commands), [](const auto& use) { return use.first; });
    std::ranges::stable_sort(commands, std::greater(), [&](const std::string& command) { return uses[command]; });
    return commands;
}

/// Marks the last `count` uses of the command before the last step. False if there are fewer.
bool markLast(const std::vector<TraceStep>& steps, const std::string& command, std::size_t count,
              std::vector<bool>& marked)
{
    for (std::size_t index = steps.size() - 1; count > 0 && index-- > 0;) {
        if (steps[index].command == command) {
            marked[index] = true;
            --count;
        }
    }
    return count == 0;
}

} // namespace

/// Most commands have nothing to do with a failure.
void dropCommands(Shrinker& shrinker)
{
    for (const std::string& command : commandsByUse(shrinker)) {
        shrinker.attemptWithout([&](std::size_t index) {
            return index + 1 < shrinker.steps().size() && shrinker.steps()[index].command == command;
        });
    }
}

void deleteBlocks(Shrinker& shrinker)
{
    for (std::size_t size = std::bit_floor(shrinker.steps().size()); size > 0; size /= 2) {
        for (std::size_t from = 0, failures = 0; from + size <= shrinker.steps().size();) {
            if (failures > 0 && repeatsEarlier(shrinker.steps(), from, size, size)) {
                from += size;
            } else if (shrinker.attemptWithout(
                           [&](std::size_t index) { return index >= from && index < from + size; })) {
                failures = 0;
            } else {
                from += size * strideAfter(++failures, size, shrinker.steps().size());
            }
        }
    }
}

/// Deletes as many uses of one command as of another, such as push and pop, where neither can go alone.
void deleteMatchedCommands(Shrinker& shrinker)
{
    if (shrinker.steps().size() <= longestForAllPairs) {
        return;
    }
    std::vector<std::string> commands = commandsByUse(shrinker);
    commands.resize(std::min(commands.size(), mostMatchedCommands));
    for (std::size_t first = 0; first < commands.size(); ++first) {
        for (std::size_t second = first + 1; second < commands.size(); ++second) {
            for (std::size_t count = std::bit_floor(shrinker.steps().size()); count > 0 && !shrinker.steps().empty();) {
                std::vector<bool> marked(shrinker.steps().size());
                const bool shrunk = markLast(shrinker.steps(), commands[first], count, marked)
                    && markLast(shrinker.steps(), commands[second], count, marked)
                    && shrinker.attemptWithout([&](std::size_t index) { return marked[index]; });
                count /= shrunk ? 1 : 2;
            }
        }
    }
}

/// Deletes two steps at once, or those two and all between them.
void deleteMatchedSteps(Shrinker& shrinker)
{
    for (std::size_t first = 0, failures = 0; first < shrinker.steps().size();
         first += strideAfter(failures, 1, shrinker.steps().size())) {
        if (shrinker.steps().size() > longestForAllPairs
            && repeatsEarlier(shrinker.steps(), first, neighbourhood + 1, 1)) {
            continue;
        }
        const std::size_t reach = shrinker.steps().size() <= longestForAllPairs ? longestForAllPairs : neighbourhood;
        for (std::size_t second = first + 1; second < shrinker.steps().size() && second <= first + reach;) {
            const bool shrunk
                = shrinker.attemptWithout([&](std::size_t index) { return index == first || index == second; })
                || (reach > neighbourhood
                    && shrinker.attemptWithout([&](std::size_t index) { return index >= first && index <= second; }));
            second = shrunk ? first + 1 : second + 1;
            failures = shrunk ? 0 : failures + 1;
        }
    }
}

} // namespace covey
