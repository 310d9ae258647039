#include "core/engine/shrink/shrinker.h"

namespace covey {
namespace {

/// These passes try about the square of the length, and matter only in a trace that someone will read step by step.
constexpr std::size_t longestToRearrange = 40;
constexpr std::size_t mostCommandsToTry = 24;

/// Puts the command in place of `count` steps, with the draws of any one of them.
bool attemptReplacement(Shrinker& shrinker, std::size_t from, std::size_t count, const std::string& command)
{
    for (std::size_t donor = from; donor < from + count && from + count <= shrinker.steps().size(); ++donor) {
        Trace candidate = shrinker.best();
        const auto first = candidate.steps.begin() + static_cast<std::ptrdiff_t>(from);
        *first = {command, shrinker.steps()[donor].draws};
        candidate.steps.erase(first + 1, first + static_cast<std::ptrdiff_t>(count));
        if (shrinker.attemptIfSimpler(candidate)) {
            return true;
        }
    }
    return false;
}

/// Of its last int.
std::optional<std::size_t> amountIn(const TraceStep& step)
{
    const auto found = std::find_if(step.draws.rbegin(), step.draws.rend(),
                                    [](const Choice& draw) { return draw.kind == DrawKind::Int; });
    return found != step.draws.rend() ? std::optional<std::size_t>(step.draws.rend() - found - 1) : std::nullopt;
}

/// Deletes a step, and gives its amount to the nearest one in that direction that has any: added if that has the same
/// command, and else taken off.
bool attemptMerge(Shrinker& shrinker, std::size_t from, std::ptrdiff_t direction)
{
    const std::vector<TraceStep>& steps = shrinker.steps();
    const std::optional<std::size_t> own = amountIn(steps[from]);
    const std::uint64_t amount = own ? steps[from].draws[*own].value.asUint() : 0;
    for (std::size_t to = from + direction; amount != 0 && to < steps.size(); to += direction) {
        if (const std::optional<std::size_t> theirs = amountIn(steps[to])) {
            Trace candidate = shrinker.best();
            Value& value = candidate.steps[to].draws[*theirs].value;
            value = Value::integer(static_cast<std::int64_t>(
                value.asUint() + (steps[to].command == steps[from].command ? amount : 0 - amount)));
            candidate.steps.erase(candidate.steps.begin() + static_cast<std::ptrdiff_t>(from));
            return shrinker.attempt(candidate);
        }
    }
    return false;
}

} // namespace

/// Where a failure needs a sum, no step can go unless another makes up for it.
void mergeAmounts(Shrinker& shrinker)
{
    constexpr std::size_t longestToMerge = 1000;
    for (std::size_t from = 0; from < shrinker.steps().size() && shrinker.steps().size() <= longestToMerge;) {
        from += attemptMerge(shrinker, from, 1) || attemptMerge(shrinker, from, -1) ? 0 : 1;
    }
}

/// One step in place of two or three, or an earlier command in place of a later one.
void replaceSteps(Shrinker& shrinker)
{
    const std::vector<Command>& commands = shrinker.agent().commands;
    for (const std::size_t count : {2, 3, 1}) {
        for (std::size_t from = 0; from < shrinker.steps().size() && shrinker.steps().size() <= longestToRearrange;
             ++from) {
            for (std::size_t command = 0; command < std::min(commands.size(), mostCommandsToTry); ++command) {
                attemptReplacement(shrinker, from, count, commands[command].name);
            }
        }
    }
}

/// Swaps two steps where that puts the simpler one first.
void reorderSteps(Shrinker& shrinker)
{
    for (std::size_t first = 0; first < shrinker.steps().size() && shrinker.steps().size() <= longestToRearrange;
         ++first) {
        for (std::size_t second = first + 1; second + 1 < shrinker.steps().size(); ++second) {
            Trace candidate = shrinker.best();
            std::swap(candidate.steps[first], candidate.steps[second]);
            shrinker.attemptIfSimpler(candidate);
        }
    }
}

} // namespace covey
