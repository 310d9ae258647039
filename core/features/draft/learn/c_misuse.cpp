#include "core/features/draft/learn/c_misuse.h"

#include "core/base/text.h"
#include "core/features/draft/c_calls/held_types.h"

#include <algorithm>

namespace covey {
namespace {

/// Besides those that make the objects. Its authors and users have tried what so few functions do together.
constexpr std::ptrdiff_t mostCallsOfPrecondition = 3;

std::string doubtOf(const CCall& call, const HeldTypes& types)
{
    for (const CObject& object : call.objects) {
        const HeldType* held = types.find(object.type);
        if (held == nullptr) {
            continue;
        }
        // Zeros are a sound start for one that a function ends, and for plain numbers.
        if (held->source == HeldType::Source::Ours && held->start == nullptr && held->destroyer == nullptr
            && held->definition.find('*') != std::string::npos) {
            return "nothing sets up its " + object.type;
        }
        if (held->source == HeldType::Source::Lent && !object.isConst && !call.soundsLikeGetter) {
            return "it changes a " + object.type + " that is only lent";
        }
        if (call.destroys && held->destroyer != nullptr && held->destroyer != &call) {
            return "it ends its " + object.type + " in another way than " + held->destroyer->name;
        }
    }
    return call.doubt;
}

/// It is in nearly every trace, and so explains none.
bool isEssential(const CCall& call, const HeldTypes& types)
{
    return std::ranges::any_of(types.all(),
                               [&](const HeldType& held) { return held.start == &call || held.destroyer == &call; });
}

bool onlyReadsObjects(const CCall& call)
{
    return !call.objects.empty() && (call.soundsLikeGetter || std::ranges::all_of(call.objects, &CObject::isConst));
}

/// For an assertion that the call before has broken, as by being the same one.
bool keepApart(CCall& earlier, CCall& later)
{
    if (earlier.givesAway || std::ranges::count(later.notAfter, earlier.name) > 0) {
        return false;
    }
    earlier.isRemembered = true;
    later.notAfter.push_back(earlier.name);
    later.precondition += (later.precondition.empty() ? "" : " and ")
        + (&earlier == &later ? "it is called once" : "it comes before " + earlier.name);
    return true;
}

} // namespace

bool MisuseAvoider::avoid(const RehearsedFailure& rehearsed)
{
    const Failure& failure = rehearsed.failure;
    const HeldTypes types(m_library);
    std::vector<CCall*> calls;
    for (const std::string& name : rehearsed.commands) {
        calls.push_back(&*std::ranges::find(m_library.calls, name, &CCall::name));
    }
    if (calls.empty()) {
        return avoidSetUp(failure);
    }
    const auto leaker = std::ranges::find(calls, failure.cause, &CCall::name);
    CCall* last = failure.kind == FailureKind::Leak && leaker != calls.end() ? *leaker : calls.back();
    const std::set<CCall*> distinct(calls.begin(), calls.end());
    const auto depth
        = std::ranges::count_if(distinct, [](const CCall* one) { return !one->givesAway && !one->destroys; });
    const bool takesObjects = failure.command && !last->objects.empty();
    const bool isAsserted = rehearsed.opensFunction && takesObjects
        && std::ranges::count(calls, false, &CCall::givesAway) <= mostCallsOfPrecondition;
    if (isAsserted && std::ranges::count(calls, false, &CCall::givesAway) == 2
        && keepApart(*calls[calls.size() - 2], *last)) {
        return true;
    }
    const bool needsSomethingFirst = takesObjects && std::ranges::count(calls, false, &CCall::givesAway) == 1
        && isFoundIn(failure.message, "null pointer|SEGV");
    const bool isPrecondition = isAsserted || needsSomethingFirst
        || (m_library.isInstalled
            && (depth <= mostCallsOfPrecondition || !rehearsed.assertion.empty() || !rehearsed.isShrunk));
    Misuse misuse{.account = rehearsed.account()};
    for (CCall& call : m_library.calls) {
        const std::string doubt = distinct.contains(&call) ? doubtOf(call, types) : "";
        const bool isAside = isEssential(call, types) || (isPrecondition && !rehearsed.isShrunk);
        if (distinct.contains(&call) && (isPrecondition || !doubt.empty()) && (&call == last || !isAside)) {
            // A reader that crashes has more likely met what another call left.
            const double part = &call == last ? (onlyReadsObjects(call) ? 0.9 : 1.2)
                                              : (call.givesAway || onlyReadsObjects(call) ? 0.5 : 1);
            misuse.suspects.push_back({&call, isEssential(call, types) ? 0.1 : part * (doubt.empty() ? 1 : 2), doubt});
        }
    }
    if (misuse.suspects.empty()) {
        return false;
    }
    m_misuses.push_back(std::move(misuse));
    dropFewest();
    return true;
}

/// Then all that ran is the setting up and the ending of the draft's own structs.
bool MisuseAvoider::avoidSetUp(const Failure& failure)
{
    const HeldTypes types(m_library);
    for (CCall& call : m_library.calls) {
        if (mentions(failure.message, call.name) && call.obstacle.empty() && !call.objects.empty()
            && (m_library.isInstalled || !doubtOf(call, types).empty())) {
            call.obstacle = "it fails on a fresh " + call.objects[0].type;
            m_library.allocated.push_back(call.objects[0].type);
            return true;
        }
    }
    return false;
}

/// Afresh each time, since a call that was dropped may turn out to be only one of several victims of another.
void MisuseAvoider::dropFewest()
{
    for (CCall* call : std::exchange(m_dropped, {})) {
        call->obstacle.clear();
        call->isSuspect = false;
    }
    for (std::vector<Misuse> left = m_misuses; !left.empty();) {
        std::map<CCall*, double> blame;
        for (const Misuse& misuse : left) {
            std::ranges::for_each(misuse.suspects, [&](const Suspect& one) { blame[one.call] += one.weight; });
        }
        CCall* worst = std::ranges::max_element(blame, {}, &std::pair<CCall* const, double>::second)->first;
        std::erase_if(left, [&](const Misuse& misuse) {
            const auto suspect = std::ranges::find(misuse.suspects, worst, &Suspect::call);
            if (suspect != misuse.suspects.end() && worst->obstacle.empty()) {
                worst->isSuspect = suspect->doubt.empty();
                worst->obstacle
                    = (worst->isSuspect ? "it has a precondition, or a bug" : suspect->doubt) + ": " + misuse.account;
                m_dropped.push_back(worst);
            }
            return suspect != misuse.suspects.end();
        });
    }
}

} // namespace covey
