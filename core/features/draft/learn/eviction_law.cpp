#include "core/features/draft/learn/eviction_law.h"

#include "core/features/draft/learn/calls.h"

#include <fmt/format.h>

namespace covey {
namespace {

struct EvictionPolicy {
    /// Whether reading a key that is there, and writing it, moves it to the end of the line.
    bool readRenews;
    bool writeRenews;
    const char* claim;
};

constexpr EvictionPolicy evictionPolicies[] = {
    {true, true, "pushes out the entry that was used longest ago"},
    {false, true, "pushes out the entry that was written longest ago"},
    {true, false, "pushes out the entry that was added or read longest ago"},
    {false, false, "pushes out the entry that was added first"},
};

} // namespace

std::optional<DraftCommand> evictionCommand(Prober& prober, const ProbeSubject& subject, const Container& container)
{
    const auto getter = std::ranges::find_if(subject.members, [](const Member& one) {
        return one.word == "get" && requiredCount(one) <= 1 && !one.parameters.empty();
    });
    if (!container.isCache() || !container.isMap || container.bound != Container::Bound::Exact || container.isPersistent
        || getter == subject.members.end()) {
        return std::nullopt;
    }
    // A use is [whether it writes, key].
    prober.define("survivors(uses, most, read_renews, write_renews)",
                  "uses.fold(line, [], u, u[1] in line ? ((u[0] ? write_renews : read_renews) ? line.filter(e, e != "
                  "u[1]) + [u[1]] : line) : u[0] ? (size(line) < most ? line : rest(line)) + [u[1]] : line)");
    DraftCommand command{
        .offer = container.adder.offer,
        .ownName = "eviction",
        .condition = {"capacity <= 8"},
        .arrange = {fmt::format("uses = any.list(0, 4 * capacity + 4, [any.int(0, 2) < 2, {}])", container.drawItem()),
                    "other = " + container.make},
        .call = fmt::format("uses.map(e, e[0] ? attempt({}).ok : attempt({}).ok)",
                            spliced(container.add, {{"self", "other"}, {"1", "e[1]"}, {"2", container.valueFor("1")}}),
                            on(callText(*getter, {"e[1]"}, subject.api.language), "other")),
        .view = "sorted(" + container.keysOf(on(container.contents, "other")) + ")"};
    ProbeScript script{container.drawSizes() + Lines{"require(" + command.condition[0] + ")"} + command.arrange
                       + Lines{command.call, "got = " + command.view}};
    for (const EvictionPolicy& policy : evictionPolicies) {
        script.tests.push_back(
            fmt::format("got == sorted(survivors(uses, capacity, {}, {}))", policy.readRenews, policy.writeRenews));
    }
    const Samples samples = prober.sampleOne(script, 600);
    std::size_t best = 0;
    for (std::size_t policy = 1; policy < script.tests.size(); ++policy) {
        best = samples.shareHolding(policy) > samples.shareHolding(best) ? policy : best;
    }
    const bool isPromised = isNamed(subject.name, "(.*[^s])?lru(cache|map|dict)?") && evictionPolicies[best].readRenews
        && container.reading == Container::Reading::Listed;
    if (samples.shareHolding(best) < (isPromised ? 0.8 : 1)) {
        return std::nullopt;
    }
    // A write is a use too.
    best = isPromised ? 0 : best;
    command.checks
        = {{script.tests[best], evictionPolicies[best].claim, "", isPromised ? Strength::Contract : Strength::Guess}};
    return command;
}

} // namespace covey
