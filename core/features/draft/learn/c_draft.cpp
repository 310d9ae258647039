#include "core/features/draft/learn/c_draft.h"

#include "core/features/draft/c_calls/c_parts.h"
#include "core/features/draft/learn/c_misuse.h"
#include "core/features/draft/learn/c_ownership.h"
#include "core/features/draft/learn/c_preconditions.h"
#include "core/model/agent/read_agent.h"
#include "core/model/value/json_values.h"

namespace covey {
namespace {

constexpr double secondsToRehearseC = 60;
/// Two runs of so long have to pass.
constexpr double quietSeconds = 0.75;
constexpr int mostCFindings = 5;

std::set<std::string> callsBroughtBy(std::span<const Offer> chosen, const CLibrary& library)
{
    const CPartWriter writer(library);
    std::set<std::string> names;
    for (const CCall& call : library.calls) {
        if (std::ranges::count(chosen, call.name, &Offer::name) > 0) {
            std::ranges::transform(writer.commandsOf(call), std::inserter(names, names.end()), &CCall::name);
        }
    }
    return names;
}

/// With all that may be called, and memory as a pointer, so that the heap can be asked about it.
std::string emptyCAgent(Discovery discovery, const CLibrary& library)
{
    Lines functions = heapWatchPrototypes();
    std::set<std::string> definitions;
    for (const CCall& call : library.calls) {
        if (call.obstacle.empty()) {
            functions.push_back(call.result == CCall::Result::Memory ? "void* " + call.declarator : call.prototype());
            if (!call.releaser.empty() && std::ranges::count(functions, call.releaser) == 0) {
                functions.push_back(call.releaser);
            }
            std::ranges::transform(call.objects, std::inserter(definitions, definitions.end()), &CObject::definition);
        }
    }
    discovery.agent.editMap().find(jsonText("target"))->editMap().set(jsonText("leaks"), jsonText("ignored"));
    const Value target
        = Value::record({{"functions", jsonList(functions, jsonText)}, {"types", jsonList(definitions, jsonText)}});
    mergeInto(discovery.agent, Value::record({{"target", target}}));
    leaveOutStacks(discovery);
    return draftAgent(discovery, {}, "probe");
}

/// Gives whether there was time for all of it.
bool probeCLibrary(Prober& prober, const std::set<std::string>& names, CLibrary& library, ProbeProgress& progress)
{
    CTrials trials(prober, library);
    std::set<std::string> waiting = names;
    // What a call does with objects shows only once it is kept to its precondition.
    for (bool hasNews = true; std::exchange(hasNews, false);) {
        progress.doing = message("Finding what makes, lends, takes over and frees each object");
        const std::set<std::string> died = learnOwnership(trials, names, library);
        progress.doing = message("Finding preconditions");
        for (CCall& call : library.calls) {
            const bool hasDied = died.contains(call.name) || trials.hasDiedPreparing(call.name);
            const bool hasIndex = std::ranges::count(call.draws, CDraw::Role::Index, &CDraw::role) > 0;
            if (waiting.contains(call.name) && (hasDied || hasIndex) && CPartWriter(library).whyUncallable(call).empty()
                && learnPrecondition(trials, library, hasDied, call)) {
                waiting.erase(call.name);
                hasNews |= call.obstacle.empty() && (!call.gives.empty() || call.objects.size() > 1);
            }
        }
    }
    return !trials.isOutOfTime();
}

void writeCOffers(const CLibrary& library, const DiscoveryRequest& request, Discovery& learned)
{
    const CPartWriter writer(library);
    const Value confinement
        = Value::record({{"target", Value::record({{"confined", Value::boolean(request.isConfined)}})}});
    for (Offer& offer : learned.offers) {
        const CCall& call = *std::ranges::find(library.calls, offer.name, &CCall::name);
        const std::string obstacle = writer.whyUncallable(call);
        offer.part = obstacle.empty() ? writer.partOf(call) : Value();
        offer.remark = obstacle.empty() ? offer.remark : obstacle;
        mergeInto(offer.part, confinement);
    }
}

void warnOf(Message what, Discovery& learned)
{
    learned.notes.push_back({.message = std::move(what), .severity = Severity::Warning});
}

/// A run that passes shows this, since it says nothing of these calls.
void describeGaps(const CLibrary& library, const Discovery& offered, Discovery& learned)
{
    Lines uncalled;
    Lines avoided;
    for (const Offer& offer : offered.offers) {
        const CCall& call = *std::ranges::find(library.calls, offer.name, &CCall::name);
        const auto chosen = std::ranges::find(learned.offers, offer.name, &Offer::name);
        if (chosen != learned.offers.end() && chosen->isUsable()) {
            avoided.insert(avoided.end(), call.precondition.empty() ? 0 : 1,
                           call.name + " unless " + call.precondition);
        } else if (!call.destroys && !call.initialises) {
            uncalled.push_back(call.name + (call.isSuspect ? " (it failed in probing)" : ""));
        }
    }
    constexpr std::size_t longestList = 600;
    Lines gaps;
    if (!avoided.empty()) {
        gaps.push_back("Not checked: calls that crashed in probing, of " + elide(join(avoided, "; "), longestList)
                       + ".");
    }
    if (!uncalled.empty()) {
        std::ranges::stable_partition(uncalled, [](const std::string& name) { return name.ends_with(')'); });
        gaps.push_back("Never called: " + elide(join(uncalled, ", "), longestList) + ".");
    }
    if (!gaps.empty()) {
        mergeInto(learned.agent,
                  Value::record({{"purpose", Value::record({{"description", jsonText(join(gaps, " "))}})}}));
    }
}

void noteCrashes(const CLibrary& library, Discovery& learned)
{
    Lines suspects;
    for (const Offer& offer : learned.offers) {
        const CCall& call = *std::ranges::find(library.calls, offer.name, &CCall::name);
        if (offer.isUsable() && !call.precondition.empty()) {
            warnOf(message("%1 crashes unless %2, so the draft keeps to that; if it is no precondition, it is a bug",
                           call.name, call.precondition),
                   learned);
        }
        suspects.insert(suspects.end(), call.isSuspect ? 1 : 0, call.name);
    }
    if (!suspects.empty()) {
        warnOf(message("these are left out since they failed, and each has either a precondition or a bug: %1",
                       join(suspects, ", ")),
               learned);
    }
}

/// Runs the draft until all that still fails is the library's fault. Gives whether there was time for that.
bool rehearseCLibrary(CLibrary& library, Discovery draft, const DiscoveryRequest& request,
                      const std::function<void()>& onRound)
{
    // Without a sanitizer, a misuse of the heap would show only much later. But the guard hides some faults too.
    const Value guard = Value::record(
        {{"target", Value::record({{"functions", Value::list({jsonText("void covey_heap_guard(void)")})}})}});
    bool isGuarded = true;
    Rehearsal rehearsal{.seconds = quietSeconds};
    MisuseAvoider avoider(library);
    const Stopwatch spent;
    for (int findings = 0; findings < mostCFindings && !request.isCancelled(); ++rehearsal.seed) {
        if (spent.seconds() > secondsToRehearseC) {
            return false;
        }
        onRound();
        writeCOffers(library, request, draft);
        std::erase_if(rehearsal.skip, [&](const std::string& name) {
            return !CPartWriter(library).whyUncallable(*std::ranges::find(library.calls, name, &CCall::name)).empty();
        });
        Discovery tried = draft;
        mergeInto(tried.agent, isGuarded ? guard : Value());
        const std::optional<RehearsedFailure> failed = rehearseDraft(std::move(tried), rehearsal, request);
        if (!failed && !std::exchange(isGuarded, false)) {
            break;
        }
        if (!failed) {
            continue;
        }
        if (avoider.avoid(*failed)) {
            // Where there was one, rarer ones are likely.
            rehearsal.seconds = 4 * quietSeconds;
            continue;
        }
        ++findings;
        if (failed->failure.kind == FailureKind::Leak) {
            setJsonField(*draft.agent.editMap().find(jsonText("target")), "leaks", jsonText("ignored"));
        } else if (failed->commands.empty()) {
            break;
        } else {
            rehearsal.skip.push_back(failed->commands.back());
        }
    }
    return true;
}

} // namespace

Result<Discovery> learnCDraft(const Discovery& discovery, std::span<const Offer> chosen,
                              const DiscoveryRequest& request,
                              const std::function<void(const ProbeProgress&)>& onProgress)
{
    Discovery learned = discovery;
    learned.offers.assign(chosen.begin(), chosen.end());
    if (chosen.empty()) {
        return learned;
    }
    CLibrary library = readCLibrary(discovery.cLibrary);
    const std::set<std::string> names = callsBroughtBy(chosen, library);
    for (CCall& call : library.calls) {
        // Nothing else may become the way to make or end an object.
        if (!names.contains(call.name) && call.obstacle.empty() && !isCObserver(call) && !call.initialises
            && !(call.destroys && call.effect.empty())) {
            call.obstacle = "it was not chosen";
        }
    }
    const auto empty
        = readAgent({.text = emptyCAgent(discovery, library), .folder = request.absoluteFolder()}).result();
    if (!empty) {
        return fail(empty.error());
    }
    ProbeProgress progress{.total = 1};
    const auto report = [&] {
        if (onProgress) {
            onProgress(progress);
        }
    };
    Prober prober(**empty, [&](std::uint64_t steps) {
        progress.steps = steps;
        report();
        return !request.isCancelled();
    });
    const bool wasProbed = probeCLibrary(prober, names, library, progress);
    if (prober.problem()) {
        return fail(*prober.problem());
    }
    for (CCall& call : library.calls) {
        call.resultType
            = call.result == CCall::Result::Memory && call.givesAway && call.gives.empty() ? "void*" : call.resultType;
    }
    progress.doing = message("Running the draft, to see what it misuses");
    if (!rehearseCLibrary(library, learned, request, report) || !wasProbed) {
        warnOf(message("probing ran out of time, so the draft may misuse some functions; choose fewer of them"),
               learned);
    }
    library.failsAllocations = !request.input("fail-allocations").empty();
    writeCOffers(library, request, learned);
    noteCrashes(library, learned);
    describeGaps(library, discovery, learned);
    return learned;
}

} // namespace covey
