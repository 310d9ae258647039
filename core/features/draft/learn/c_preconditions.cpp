#include "core/features/draft/learn/c_preconditions.h"

#include "core/base/text.h"
#include "core/features/draft/learn/dress_rehearsal.h"

#include <fmt/format.h>

namespace covey {
namespace {

constexpr std::uint32_t episodesToHold = 150;
constexpr std::size_t callsToHold = 10;
constexpr double deathsToShow = 5;
constexpr int lastKind = 9;
constexpr double nearlyAlways = 0.8;
/// Its authors would have met an assertion that fails so often, had they meant such calls to be made.
constexpr double tooOftenForBug = 1.0 / 3;
/// No object of a probe has so many items, and none lies so near to other memory.
constexpr const char* farIndex = "1000000000";

/// A call that keeps to a precondition, and one that breaks it.
struct Hypothesis {
    CCall keeping;
    CCall breaking;
};

std::string questionTo(const CCall& observer, const CObject& object)
{
    return fmt::format("sut.{}({})", observer.name, object.local);
}

bool isCounter(const CCall& observer)
{
    return observer.result == CCall::Result::Number
        && isNamed(observer.name, ".*(size|len|length|count|depth|used|width|height|rows|cols|columns|vertices|bits)");
}

bool tellsRoom(const CCall& observer)
{
    return observer.result == CCall::Result::Number
        && isNamed(observer.name, ".*(avail|available|room|space|remaining|capacity|cap)");
}

bool tellsKind(const CCall& observer)
{
    return observer.result == CCall::Result::Number && isNamed(observer.name, ".*(type|typeof|kind|tag|state)");
}

std::vector<const CCall*> observersOf(const CLibrary& library, const CCall& call)
{
    std::vector<const CCall*> observers;
    for (const CCall& one : library.calls) {
        if (isCObserver(one) && !call.objects.empty() && one.takes(call.objects[0].type) && one.name != call.name
            && (one.guard.empty()
                || replaceAll(one.guard, "(" + one.objects[0].local + ")", "(" + call.objects[0].local + ")")
                    == call.guard)
            && !call.destroys && !call.initialises) {
            observers.push_back(&one);
        }
    }
    return observers;
}

CCall guardedBy(CCall call, const CCall& observer, const std::string& guard)
{
    call.guard = allOf({call.guard, guard});
    call.guardCalls.push_back(observer.name);
    call.precondition = replaceAll(call.guard, "sut.", "");
    return call;
}

/// What kind of object it has to be, or in what state.
std::vector<Hypothesis> hypothesesOnKind(const CLibrary& library, const CCall& call)
{
    std::vector<Hypothesis> all;
    for (const CCall* observer : observersOf(library, call)) {
        const std::string question = questionTo(*observer, call.objects[0]);
        const bool isBool = observer->result == CCall::Result::Bool;
        for (int value = 0;
             value <= (tellsKind(*observer) ? lastKind : 0) && !isCounter(*observer) && !tellsRoom(*observer);
             ++value) {
            const CCall equal
                = guardedBy(call, *observer, isBool ? "!" + question : fmt::format("{} == {}", question, value));
            const CCall other
                = guardedBy(call, *observer, isBool ? question : fmt::format("{} != {}", question, value));
            all.push_back({other, equal});
            all.push_back({equal, other});
        }
    }
    return all;
}

std::vector<Hypothesis> hypothesesOnAmounts(const CLibrary& library, const CCall& call)
{
    std::vector<Hypothesis> all;
    for (std::size_t index = 0; index < call.draws.size(); ++index) {
        for (const auto& [least, outside] : {std::pair(0, "any.int(-9, -1)"), {1, "0"}}) {
            const CDraw& draw = call.draws[index];
            if (draw.role == CDraw::Role::Number && (least > 0 || draw.expression.find('-') != std::string::npos)) {
                Hypothesis& one = all.emplace_back(Hypothesis{call, call});
                one.keeping.draws[index].expression = fmt::format("any.int({}, 8)", least);
                one.keeping.precondition = fmt::format("{} >= {}", draw.local, least);
                one.breaking.draws[index].expression = outside;
            }
        }
    }
    for (const CCall* counter : observersOf(library, call)) {
        if (const std::string count = questionTo(*counter, call.objects[0]); isCounter(*counter)) {
            all.push_back({guardedBy(call, *counter, count + " != 0"), guardedBy(call, *counter, count + " == 0")});
        }
        for (std::size_t index = 0; index < call.draws.size() && (isCounter(*counter) || tellsRoom(*counter));
             ++index) {
            if (call.draws[index].role == CDraw::Role::Number) {
                const std::string most = questionTo(*counter, call.objects[0]);
                const CCall asking = guardedBy(call, *counter, most + " >= 0");
                Hypothesis& one = all.emplace_back(Hypothesis{asking, asking});
                one.keeping.draws[index].expression = fmt::format("any.int(0, math.least({}, 99))", most);
                one.keeping.precondition = fmt::format("{} <= {}", call.draws[index].local, most.substr(4));
                one.breaking.draws[index].expression = fmt::format("{} + any.int(1, 9) * 1000", most);
            }
        }
    }
    return all;
}

bool neverDies(CTrials& trials, const CCall& call)
{
    const CTrialResult result = trials.runOne({call, episodesToHold});
    return result.deaths == 0 && result.samples.size() >= callsToHold;
}

/// Whether at least that share of the calls die.
bool keepsDying(CTrials& trials, const CCall& call, double share = 1)
{
    double returned = 0;
    double deaths = 0;
    while (deaths < deathsToShow) {
        const CTrialResult result = trials.runOne({call, episodesToHold});
        returned += static_cast<double>(result.samples.size());
        deaths += static_cast<double>(result.deaths);
        if (result.deaths == 0 || std::max(deaths, deathsToShow) * (1 - share) < returned * share) {
            return false;
        }
    }
    return true;
}

bool keepToOneOf(const std::vector<Hypothesis>& hypotheses, CTrials& trials, CCall& call)
{
    const auto shown = std::ranges::find_if(hypotheses, [&](const Hypothesis& one) {
        return neverDies(trials, one.keeping) && keepsDying(trials, one.breaking);
    });
    if (shown != hypotheses.end()) {
        call = shown->keeping;
    }
    return shown != hypotheses.end();
}

/// A function that refuses an index far out of range checks it, so a crash near the end is its own fault.
bool boundIndices(CTrials& trials, const CLibrary& library, CCall& call)
{
    std::vector<std::size_t> unchecked;
    for (std::size_t index = 0; index < call.draws.size(); ++index) {
        CCall far = call;
        far.draws[index].expression = farIndex;
        if (call.draws[index].role == CDraw::Role::Index && keepsDying(trials, far, 0.5)) {
            unchecked.push_back(index);
        }
    }
    if (unchecked.empty()) {
        return false;
    }
    std::vector<CCall> bounded;
    const bool mayAppend = isNamed(call.name, ".*insert.*");
    for (const CCall* counter : observersOf(library, call)) {
        if (!isCounter(*counter)) {
            continue;
        }
        const std::string count = questionTo(*counter, call.objects[0]);
        CCall& one = bounded.emplace_back(guardedBy(call, *counter, count + (mayAppend ? " >= 0" : " > 0")));
        for (const std::size_t index : unchecked) {
            one.draws[index].expression = fmt::format("any.int(0, {}{})", count, mayAppend ? "" : " - 1");
            one.precondition
                = allOf({call.precondition,
                         fmt::format("{} {} {}", one.draws[index].local, mayAppend ? "<=" : "<", count.substr(4))});
        }
    }
    auto chosen = std::ranges::find_if(bounded, [&](const CCall& one) { return neverDies(trials, one); });
    if (chosen == bounded.end()) {
        chosen = std::ranges::find_if(bounded, [&](const CCall& one) { return !keepsDying(trials, one, 0.5); });
    }
    if (chosen == bounded.end()) {
        call.obstacle = "it does not check its " + call.draws[unchecked[0]].local + ", and no function gives the range";
    } else {
        call = *chosen;
    }
    return true;
}

} // namespace

bool isCObserver(const CCall& call)
{
    return call.isHarmless() && call.objects.size() == 1 && call.draws.empty() && call.returned == "r" && !call.destroys
        && (call.result == CCall::Result::Number || call.result == CCall::Result::Bool)
        && (isCounter(call) || tellsRoom(call) || tellsKind(call) || isNamed(call.name, ".*(empty|full|valid)")
            || isFoundIn(call.name, "(^|_)(is|isa|has|can)_|(Is|Has|Can)[A-Z]"));
}

bool learnPrecondition(CTrials& trials, const CLibrary& library, bool hasDied, CCall& call)
{
    const std::string assertion = hasDied ? trials.runOne({call, episodesToHold}).assertion : "";
    if (!library.isInstalled && statesInvariant(assertion)) {
        return false;
    }
    std::vector<Hypothesis> kinds = hasDied ? hypothesesOnKind(library, call) : std::vector<Hypothesis>();
    std::ranges::stable_partition(
        kinds, [&](const Hypothesis& one) { return mentions(assertion, one.keeping.guardCalls.back()); });
    const bool needsKind = keepToOneOf(kinds, trials, call);
    if (boundIndices(trials, library, call) || needsKind) {
        return true;
    }
    // With nothing drawn and nothing made up, the draft cannot have been wrong.
    if (!hasDied || (call.draws.empty() && call.objects.empty())) {
        return false;
    }
    if (keepToOneOf(hypothesesOnAmounts(library, call), trials, call)) {
        return true;
    }
    const bool isOnArgument = !call.objects.empty() && std::ranges::any_of(call.draws, [&](const CDraw& draw) {
        return draw.role != CDraw::Role::Other && isFoundIn(assertion, R"((^|[^\w.>]))" + draw.local + R"(\b)");
    });
    if (isOnArgument
        || (!assertion.empty() && keepsDying(trials, call, call.objects.empty() ? nearlyAlways : tooOftenForBug))) {
        call.obstacle = "it asserts " + elide(assertion, 100) + ", and no way was found to keep to that";
    } else if (library.isInstalled && keepsDying(trials, call, nearlyAlways)) {
        call.isSuspect = true;
        call.obstacle = "it crashed or hung on nearly all that it was given: either it has a precondition, or a bug";
    }
    return !call.obstacle.empty();
}

} // namespace covey
