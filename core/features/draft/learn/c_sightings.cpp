#include "core/features/draft/learn/c_sightings.h"

#include <fmt/format.h>

namespace covey {
namespace {

/// An argument, or the result, which comes last.
struct Sighted {
    std::string local;
    /// Null for memory, and for a type that nothing else gives.
    const HeldType* held = nullptr;

    /// The first two arguments of the functions that follow pointers.
    std::string start() const
    {
        const bool isOurs = held != nullptr && held->source == HeldType::Source::Ours && local != "probed_result";
        return local + (isOurs ? ", size(sut." + held->name + ")" : ", 0");
    }
};

std::string sightingName(std::string_view what, std::size_t one, std::size_t other = 0)
{
    return fmt::format("probed_{}_{}_{}", what, one, other);
}

bool givesPointer(const CCall& call)
{
    return !call.gives.empty() || call.result == CCall::Result::Memory;
}

/// Ends one of the objects, if it is certain to be the caller's.
Lines endingOne(const std::vector<Sighted>& all, const CCall& call, const HeldTypes& types)
{
    const std::size_t result = call.objects.size();
    Lines lines = {fmt::format("probed_choice = any.int(0, {})", all.size() - 1), "probed_ended = -1"};
    for (std::size_t one = 0; one < all.size(); ++one) {
        const HeldType* held = all[one].held;
        if (held == nullptr || held->source != HeldType::Source::Owned || held->destroyer == nullptr) {
            continue;
        }
        Lines tests = conditionsToEnd(*held, types);
        tests.push_back(fmt::format("probed_choice == {} && {} > {}", one, sightingName("age", one),
                                    one == result ? "probed_clock && !probed_global" : "0"));
        for (std::size_t other = 0; other < all.size(); ++other) {
            // The first may be pointed back to by what it holds.
            if (other != one && (one > 0 || other == result)) {
                tests.push_back("!" + sightingName("reaches", other, one));
            }
        }
        lines.push_back(fmt::format("if {}: probed_ended = {}", allOf(tests), one));
        lines.push_back(fmt::format("if probed_ended == {}: {}", one, endingOf(*held, all[one].local)));
    }
    return lines;
}

} // namespace

std::string zeroTest(const CCall& call, bool isZero)
{
    if (call.result == CCall::Result::Bool) {
        return (isZero ? "!" : "") + call.returned;
    }
    const bool isNumber = call.result == CCall::Result::Number;
    return isNumber || call.given == call.returned
        ? fmt::format("{} {} {}", call.returned, isZero ? "==" : "!=", isNumber ? "0" : "null")
        : "";
}

CTrial watchedTrial(const CCall& call, const HeldTypes& types, bool endsOne)
{
    const bool isRich = call.objects.size() > 1 || (!call.gives.empty() && !call.objects.empty());
    CTrial trial{.call = call, .episodes = isRich ? 200U : 30U, .endsObjects = endsOne};
    std::vector<Sighted> all;
    std::ranges::transform(call.objects, std::back_inserter(all),
                           [&](const CObject& one) { return Sighted{one.local, types.find(one.type)}; });
    trial.before = {"probed_clock = sut.covey_heap_clock()"};
    if (const std::string test = zeroTest(call, true); !test.empty()) {
        trial.after.push_back("probed_zero = " + test);
    }
    if (givesPointer(call)) {
        all.push_back({"probed_result", types.find(call.gives)});
        trial.after = trial.after
            + Lines{"probed_result = " + (call.gives.empty() ? call.returned : call.given),
                    "probed_given = probed_result != null", "probed_start = sut.covey_heap_starts(probed_result)",
                    "probed_global = sut.covey_heap_reaches(null, 0, probed_result)"};
    }
    Lines afterEnding;
    for (std::size_t one = 0; one < all.size(); ++one) {
        const std::string& local = all[one].local;
        const auto ask = [&](Lines& lines, const std::string& name, const std::string& question) {
            lines.push_back(fmt::format("{} = {}", name, question));
        };
        ask(trial.after, sightingName("age", one), fmt::format("sut.covey_heap_age({})", local));
        ask(afterEnding, sightingName("last_age", one), fmt::format("sut.covey_heap_age({})", local));
        if (all.size() > 1) {
            const std::string dangling
                = fmt::format("{} == null ? 0 : sut.covey_heap_dangling({})", local, all[one].start());
            ask(trial.after, sightingName("dangling", one), dangling);
            ask(afterEnding, sightingName("last_dangling", one), dangling);
        }
        if (givesPointer(call)) {
            ask(trial.after, sightingName("same", one), local + " == probed_result");
        }
        for (std::size_t other = 0; other < all.size(); ++other) {
            const std::string reaches = fmt::format("{} != null && sut.covey_heap_reaches({}, {})", local,
                                                    all[one].start(), all[other].local);
            if (other != one) {
                ask(trial.after, sightingName("reaches", one, other), reaches);
            }
            if (other != one && std::max(one, other) < call.objects.size()) {
                ask(trial.before, sightingName("reached", one, other), reaches);
            }
        }
    }
    if (endsOne && !call.destroys && !all.empty()) {
        trial.after = trial.after + endingOne(all, call, types) + afterEnding;
    }
    return trial;
}

void CallSightings::add(const CCall& call, const Value& sample)
{
    const auto is = [&](const std::string& name) { return fieldOf(sample, name) == Value::boolean(true); };
    const auto number = [&](const std::string& name, std::int64_t otherwise = 0) {
        const Value& value = fieldOf(sample, name);
        return value.is(Kind::Int) ? value.asInt() : otherwise;
    };
    const auto reaches = [&](std::size_t from, std::size_t to) { return is(sightingName("reaches", from, to)); };
    const std::size_t result = call.objects.size();
    const auto ended = static_cast<std::size_t>(number("probed_ended", -1));
    objects.resize(result);
    ++calls;
    zeros += is("probed_zero") ? 1 : 0;
    bool isArgument = false;
    bool isHeld = false;
    for (std::size_t one = 0; one < result; ++one) {
        isArgument |= is(sightingName("same", one));
    }
    for (std::size_t one = 0; one < result; ++one) {
        ObjectSightings& seen = objects[one];
        const bool isFreed = number(sightingName("age", one)) < 0;
        const bool isReturned = is(sightingName("same", one));
        bool isGone = isFreed || isReturned;
        seen.freed += isFreed ? 1 : 0;
        seen.returned += isReturned ? 1 : 0;
        seen.returnedFromHeap += isReturned && number(sightingName("age", one)) > 0 ? 1 : 0;
        isHeld |= !isReturned && reaches(one, result);
        for (std::size_t holder = 0; holder <= result && !isFreed; ++holder) {
            if (!reaches(holder, one) || is(sightingName("reached", holder, one)) || (holder == result && isArgument)) {
                continue;
            }
            isGone = true;
            ++(holder == result ? seen.heldByResult : seen.heldByArgument);
            if (holder == ended) {
                ++(number(sightingName("last_age", one)) < 0 ? seen.endedWithHolder : seen.outlivedHolder);
            }
        }
        (is("probed_zero") ? seen.goneAtZero : seen.goneOtherwise) += isGone ? 1 : 0;
    }
    for (std::size_t one = 0; one <= result && ended <= result; ++one) {
        const bool isUnrelated = one != ended && !reaches(one, ended) && !reaches(ended, one);
        const bool dangles = number(sightingName("last_dangling", one)) > number(sightingName("dangling", one));
        // An object that is only ever lent goes with its owner, and that is no sharing.
        shared += isUnrelated && dangles && number(sightingName("last_age", one)) >= 0 ? 1 : 0;
    }
    heldByArgument += isHeld ? 1 : 0;
    if (is("probed_given") && !isArgument) {
        const std::int64_t age = number(sightingName("age", result));
        ++(age <= 0 ? offHeap : (age > number("probed_clock") ? fresh : old));
        heldByLibrary += is("probed_global") ? 1 : 0;
        freeable += is("probed_start") ? 1 : 0;
    }
}

} // namespace covey
