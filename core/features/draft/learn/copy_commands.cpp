#include "core/features/draft/learn/copy_commands.h"

#include "core/base/text.h"
#include "core/features/draft/learn/calls.h"

#include <fmt/format.h>

namespace covey {
namespace {

bool sharesEntries(Prober& prober, const Container& container, const std::string& copying)
{
    const Samples samples
        = prober.sampleOne({container.fresh(2, "3") + Lines{"twin = " + copying, on(container.contents, "twin")},
                            {on(container.contents) + " != model"}},
                           2);
    return !samples.hasDied && samples.shareHolding(0) == 1;
}

} // namespace

bool isCopyOperation(const ProbeSubject& subject, const Member& member)
{
    return isOneOf(member.word, {"copy", "move", "copy_assign", "move_assign", "self_assign"})
        && std::ranges::count(subject.members, "self_assign", &Member::word) > 0;
}

std::vector<DraftCommand> takeCrashingCopies(Prober& prober, const Construction& construction, ProbeSubject& subject)
{
    const std::string make = construction.call(subject.api.language);
    std::vector<DraftCommand> crashing;
    for (const Member& member : subject.members) {
        if (!isCopyOperation(subject, member)) {
            continue;
        }
        const bool takesOther = !member.parameters.empty();
        const DraftCommand command{.offer = member.offer,
                                   .arrange = takesOther ? Lines{"other = " + make} : Lines(),
                                   .call
                                   = on(callText(member, takesOther ? Lines{"other"} : Lines(), subject.api.language)),
                                   .fits = true};
        const auto dies = [&](const Lines& call) {
            const ProbeScript script{construction.setup + construction.drawCapacity() + Lines{"self = " + make}
                                     + command.arrange + call + Lines{"self = null", "other = null"}};
            return prober.sampleOne(script, call.empty() ? 8 : 2).hasDied;
        };
        // It may be the constructor that crashes, for some capacities.
        if (dies({"attempt(" + command.call + ")"}) && !dies({})) {
            crashing.push_back(command);
        }
    }
    std::erase_if(subject.members, [&](const Member& member) {
        return std::ranges::count(crashing, member.offer, &DraftCommand::offer) > 0;
    });
    return crashing;
}

std::optional<DraftCommand> copyCommand(Prober& prober, const ProbeSubject& subject, const Container& container,
                                        const Member& member)
{
    const bool isDrained = container.reading == Container::Reading::Drained;
    const bool takesOther = !member.parameters.empty();
    DraftCommand command{.offer = member.offer,
                         .call = on(callText(member, takesOther ? Lines{"other"} : Lines(), subject.api.language)),
                         .now = isDrained ? "model" : on(container.contents),
                         .fits = true};
    const auto promise = [&](const std::string& test, const char* claim, const std::string& guard = {}) {
        // Reading a cache may change it.
        if (!container.isCache()) {
            command.checks.push_back({test, claim, guard, Strength::Contract});
        }
    };
    if (takesOther) {
        const std::string other = "filled(" + container.make + ", xs)";
        command.arrange = {fmt::format("xs = any.list(0, 6, {})", container.drawEntry()), "other = " + other,
                           "theirs = " + on(container.contents, other)};
        command.weight = 0.2;
        if (isDrained) {
            command.now = "theirs";
        } else {
            promise("now == theirs", "leaves the other's entries");
        }
    } else if (member.word == "copy") {
        if (isDrained && sharesEntries(prober, container, command.call)) {
            return std::nullopt;
        }
        command.weight = isDrained ? 0.2 : 1;
        command.view = on(container.contents, "$r");
        promise(container.sorted("got") + " == " + container.sorted("model"), "a copy has the entries of its original",
                isDrained ? fmt::format("size(model) <= {}", mostDrained) : "");
    } else if (!isDrained) {
        promise("now == model", "keeps its entries");
    }
    return command;
}

} // namespace covey
