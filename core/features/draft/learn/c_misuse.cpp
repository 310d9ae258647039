#include "core/features/draft/learn/c_misuse.h"

#include "core/base/text.h"
#include "core/features/draft/c_calls/held_types.h"

#include <algorithm>

namespace covey {
namespace {

/// Besides those that make the objects. Its authors and users have tried what so few calls do.
constexpr std::ptrdiff_t mostCallsOfPrecondition = 3;

/// What the draft had to guess about the call; empty if nothing.
std::string doubtOf(const CCall& call, const HeldTypes& types)
{
    for (const CObject& object : call.objects) {
        const HeldType* held = types.find(object.type);
        const bool isChanged = !object.isConst && !call.soundsLikeGetter;
        if (held != nullptr && held->source == HeldType::Source::Ours && held->start == nullptr
            && held->definition.find('*') != std::string::npos) {
            return "nothing sets up its " + object.type;
        }
        if (held != nullptr && held->source == HeldType::Source::Lent && isChanged) {
            return "it changes a " + object.type + " that is only lent";
        }
        if (held != nullptr && call.destroys && held->destroyer != &call) {
            return "it ends its " + object.type + " in another way than "
                + (held->destroyer != nullptr ? held->destroyer->name : "the draft knows");
        }
    }
    return call.doubt;
}

/// So that one that is needed for all else is the last to go.
bool isEssential(const CCall& call, const HeldTypes& types)
{
    return std::ranges::any_of(types.all(),
                               [&](const HeldType& held) { return held.start == &call || held.destroyer == &call; });
}

class MisuseJudge {
public:
    MisuseJudge(const RehearsedFailure& rehearsed, CLibrary& library)
        : m_rehearsed(rehearsed)
        , m_library(library)
        , m_types(library)
    {
        for (const std::string& name : rehearsed.commands) {
            m_calls.push_back(&*std::ranges::find(library.calls, name, &CCall::name));
        }
    }

    bool avoid() { return m_calls.empty() ? avoidSetUp() : dropDoubtful() || keepToPrecondition(); }

private:
    bool drop(CCall& call, const std::string& why)
    {
        call.obstacle = why + ": " + m_rehearsed.account();
        return true;
    }

    /// Then all that ran is the setting up and the ending of the draft's own structs.
    bool avoidSetUp()
    {
        for (CCall& call : m_library.calls) {
            const bool isNamed = mentions(m_rehearsed.failure.message, call.name);
            if (isNamed && call.obstacle.empty() && !call.objects.empty()
                && (m_library.isInstalled || !doubtOf(call, m_types).empty())) {
                call.obstacle = "it fails on a fresh " + call.objects[0].type;
                m_library.allocated.push_back(call.objects[0].type);
                return true;
            }
        }
        return false;
    }

    bool dropDoubtful()
    {
        for (const bool mayBeEssential : {false, true}) {
            for (auto call = m_calls.rbegin(); call != m_calls.rend(); ++call) {
                if (const std::string doubt = doubtOf(**call, m_types);
                    !doubt.empty() && mayBeEssential == isEssential(**call, m_types)) {
                    // A maker's guess is behind every failure of its objects, and so explains none.
                    if (!mayBeEssential || *call == m_calls.back()) {
                        return drop(**call, doubt);
                    }
                }
            }
        }
        return false;
    }

    bool keepToPrecondition()
    {
        const Failure& failure = m_rehearsed.failure;
        const std::ptrdiff_t depth = std::ranges::count(m_calls, false, &CCall::givesAway);
        const auto ordinary = std::find_if(m_calls.rbegin(), m_calls.rend(),
                                           [this](const CCall* one) { return !isEssential(*one, m_types); });
        CCall& blamed = ordinary != m_calls.rend() ? **ordinary : *m_calls.back();
        const bool isShallow = depth <= mostCallsOfPrecondition;
        const bool isAsserted = m_rehearsed.opensFunction && !blamed.objects.empty() && isShallow;
        const bool needsSomethingFirst = depth == 1 && failure.command && !blamed.objects.empty()
            && isFoundIn(failure.message, "null pointer|SEGV");
        if (!isAsserted && !needsSomethingFirst
            && !(m_library.isInstalled && (isShallow || !m_rehearsed.assertion.empty()))) {
            return false;
        }
        CCall* earlier = m_calls.size() > 1 ? m_calls[m_calls.size() - 2] : nullptr;
        if (isAsserted && depth == 2 && &blamed == m_calls.back() && earlier != nullptr && !earlier->givesAway
            && std::ranges::count(blamed.notAfter, earlier->name) == 0) {
            earlier->isRemembered = true;
            blamed.notAfter.push_back(earlier->name);
            blamed.precondition = allOf(
                {blamed.precondition, earlier == &blamed ? "it is called once" : "it comes before " + earlier->name});
            return true;
        }
        blamed.isSuspect = true;
        return drop(blamed, "it has a precondition, or a bug");
    }

    const RehearsedFailure& m_rehearsed;
    CLibrary& m_library;
    HeldTypes m_types;
    std::vector<CCall*> m_calls;
};

} // namespace

bool avoidMisuse(const RehearsedFailure& rehearsed, CLibrary& library)
{
    return MisuseJudge(rehearsed, library).avoid();
}

} // namespace covey
