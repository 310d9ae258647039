#include "core/features/draft/learn/c_ownership.h"

#include "core/features/draft/c_calls/c_parts.h"
#include "core/features/draft/learn/c_sightings.h"

namespace covey {
namespace {

/// Each round may reach objects that take one more kind of call to make.
constexpr int mostOwnershipRounds = 6;
/// So many calls with one kind of result, of which none took the object, show that this kind is a refusal.
constexpr int callsToShowRefusal = 10;

using Fate = CObject::Fate;

bool isCallersResult(const CCall& call, const CallSightings& seen, bool canBeEnded)
{
    if (call.gives.empty()) {
        return seen.fresh > 0 && seen.freeable == seen.fresh
            && seen.old + seen.offHeap + seen.heldByArgument + seen.heldByLibrary == 0;
    }
    const bool wasArgument = std::ranges::any_of(seen.objects, &ObjectSightings::returned);
    const bool changes = !std::ranges::all_of(call.objects, &CObject::isConst);
    if (call.givesConst || seen.fresh + seen.old + seen.offHeap + (wasArgument ? 1 : 0) == 0) {
        return call.soundsLikeMaker && !call.takes(call.gives);
    }
    if (seen.heldByArgument + seen.heldByLibrary > 0) {
        // A parent or the library may keep a list of what it has made, or have a pool to make it from.
        return call.soundsLikeMaker && canBeEnded && !call.takes(call.gives);
    }
    if (seen.fresh + seen.old == 0 && !wasArgument) {
        return call.soundsLikeMaker;
    }
    return seen.fresh > 0 || changes;
}

/// `guess` is what the names said.
Fate fateOf(const CCall& call, std::size_t index, const CallSightings& seen, Fate guess)
{
    const ObjectSightings& object = seen.objects[index];
    const int returned = seen.fresh > 0 ? object.returnedFromHeap : object.returned;
    const bool isMoved = call.givesAway && call.gives == call.objects[index].type && returned + object.freed > 0;
    // Freeing the object that a call is about, now and then and with no sign of it, is a bug to be found.
    const bool isSignalled = !zeroTest(call, true).empty()
        && ((object.goneAtZero == seen.zeros && object.goneOtherwise == 0)
            || (object.goneAtZero == 0 && object.goneOtherwise == seen.calls - seen.zeros));
    const bool isFreed = object.freed > 0 && (index > 0 || object.freed == seen.calls || isSignalled);
    if (isMoved || isFreed || object.endedWithHolder > 0) {
        return Fate::Taken;
    }
    if (index > 0 && object.heldByArgument > 0) {
        return object.outlivedHolder > 0 ? Fate::Kept : Fate::Taken;
    }
    if (call.givesAway && !call.gives.empty() && call.gives != call.objects[index].type) {
        const bool isApart = seen.fresh > 0 && object.heldByResult + seen.heldByArgument + seen.shared == 0;
        return isApart ? Fate::Stays : Fate::Needed;
    }
    // A call that was never seen to take its object may never have succeeded, and a leak does less harm.
    return guess == Fate::Taken ? Fate::Taken : Fate::Stays;
}

std::string fateTest(const CCall& call, const ObjectSightings& object, const CallSightings& seen)
{
    if (object.goneAtZero == 0 && object.goneOtherwise > 0 && seen.zeros >= callsToShowRefusal) {
        return zeroTest(call, false);
    }
    const bool isZeroSuccess
        = object.goneOtherwise == 0 && object.goneAtZero > 0 && seen.calls - seen.zeros >= callsToShowRefusal;
    return isZeroSuccess ? zeroTest(call, true) : "";
}

class OwnershipLearner {
public:
    OwnershipLearner(CTrials& trials, const std::set<std::string>& names, CLibrary& library)
        : m_trials(trials)
        , m_names(names)
        , m_library(library)
        , m_guesses(library.calls)
        , m_seen(library.calls.size())
    {
    }

    std::set<std::string> learn() &&
    {
        for (int round = 0; round < mostOwnershipRounds && !m_trials.isOutOfTime(); ++round) {
            const std::set<std::string> before = m_trials.preparations();
            const std::size_t doubts = m_fragile.size();
            watchCalls();
            std::set<std::string> understood;
            for (std::size_t index = 0; index < m_seen.size(); ++index) {
                conclude(index);
                if (isUnderstood(index)) {
                    understood.insert(m_library.calls[index].name);
                }
            }
            m_trials.setPreparations(understood);
            if (m_trials.preparations() == before && m_fragile.size() == doubts) {
                break;
            }
        }
        return std::move(m_died);
    }

private:
    void watchCalls()
    {
        const CPartWriter writer(m_library);
        std::vector<CTrial> trials;
        std::vector<std::size_t> indices;
        for (std::size_t index = 0; index < m_seen.size(); ++index) {
            const CCall& call = m_library.calls[index];
            const bool isSettled = m_died.contains(call.name) || (call.objects.empty() && m_seen[index].calls > 0);
            if (m_names.contains(call.name) && !isSettled && writer.whyUncallable(call).empty()
                && canBePrepared(call, writer.types())) {
                trials.push_back(watchedTrial(call, writer.types(), !m_fragile.contains(call.name)));
                indices.push_back(index);
            }
        }
        const std::vector<CTrialResult> results = m_trials.run(trials);
        for (std::size_t trial = 0; trial < trials.size(); ++trial) {
            const CCall& call = trials[trial].call;
            for (const Value& sample : results[trial].samples) {
                m_seen[indices[trial]].add(call, sample);
            }
            // The first death may have come of ending an object after the call.
            if (results[trial].deaths > 0 && (!m_fragile.insert(call.name).second || call.objects.empty())) {
                m_died.insert(call.name);
            }
        }
    }

    bool canBePrepared(const CCall& call, const HeldTypes& types) const
    {
        return std::ranges::all_of(call.objects, [&](const CObject& object) {
            return types.find(object.type)->source == HeldType::Source::Ours
                || std::ranges::any_of(m_library.calls, [&](const CCall& one) {
                       return one.gives == object.type && m_trials.preparations().contains(one.name);
                   });
        });
    }

    void conclude(std::size_t index)
    {
        const CallSightings& seen = m_seen[index];
        CCall& call = m_library.calls[index];
        if (seen.calls == 0) {
            return;
        }
        const HeldTypes types(m_library);
        const HeldType* given = types.find(call.gives);
        call.givesAway = isCallersResult(call, seen, given != nullptr && given->destroyer != nullptr);
        bool isView = false;
        for (std::size_t one = 0; one < call.objects.size(); ++one) {
            CObject& object = call.objects[one];
            object.fate = fateOf(call, one, seen, m_guesses[index].objects[one].fate);
            object.fateIf = fateTest(call, seen.objects[one], seen);
            isView |= call.givesAway && object.type == call.gives && object.fate == Fate::Stays
                && seen.objects[one].heldByResult > 0;
            const HeldType* held = types.find(object.type);
            if (seen.objects[one].freed > 0 && held != nullptr && held->source == HeldType::Source::Ours) {
                m_library.allocated.push_back(object.type);
            }
        }
        call.destroys |= call.objects.size() == 1 && call.gives.empty() && call.draws.empty()
            && !call.returned.starts_with("r.") && seen.objects[0].freed == seen.calls;
        if (isView
            || (seen.shared > 0 && std::ranges::count(call.objects, Fate::Needed, &CObject::fate) == 0
                && (call.givesAway || call.objects.size() > 1))) {
            call.obstacle = "it leaves two objects sharing memory that only one of them may free or change";
        }
    }

    /// Whether the draft knows what the call does to its objects, and it brings them to states worth trying.
    bool isUnderstood(std::size_t index) const
    {
        const CCall& call = m_library.calls[index];
        const CallSightings& seen = m_seen[index];
        if (seen.calls == 0 || m_died.contains(call.name) || call.destroys || !call.isHarmless()) {
            return false;
        }
        if (call.objects.size() > 1) {
            return std::ranges::any_of(seen.objects, [](const ObjectSightings& one) {
                return one.endedWithHolder + one.outlivedHolder + one.heldByResult > 0;
            });
        }
        if (!call.gives.empty()) {
            return seen.fresh + seen.old + seen.offHeap > 0 || (!seen.objects.empty() && seen.objects[0].returned > 0);
        }
        return !call.objects.empty() && !call.objects[0].isConst && !call.soundsLikeGetter
            && call.result != CCall::Result::Memory
            && std::ranges::count(call.draws, CDraw::Role::Index, &CDraw::role) == 0;
    }

    CTrials& m_trials;
    const std::set<std::string>& m_names;
    CLibrary& m_library;
    const std::vector<CCall> m_guesses;
    std::vector<CallSightings> m_seen;
    /// Those after which no object is ended any more, and those that died even so.
    std::set<std::string> m_fragile;
    std::set<std::string> m_died;
};

} // namespace

Lines heapWatchPrototypes()
{
    return {"long covey_heap_clock(void)", "long covey_heap_age(void* p)", "bool covey_heap_starts(void* p)",
            "bool covey_heap_reaches(void* from, size_t bytes, void* to)",
            "long covey_heap_dangling(void* from, size_t bytes)"};
}

std::set<std::string> learnOwnership(CTrials& trials, const std::set<std::string>& names, CLibrary& library)
{
    return OwnershipLearner(trials, names, library).learn();
}

} // namespace covey
