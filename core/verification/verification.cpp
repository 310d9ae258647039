#include "core/verification/verification.h"

#include "core/base/text.h"
#include "core/supervisor/proving_ground.h"
#include "core/verify/odometer.h"
#include "core/verify/pure_model.h"

namespace covey {

std::string_view judgementName(Judgement judgement)
{
    return std::array{"holds", "violated", "bounded", "out_of_order"}.at(static_cast<std::size_t>(judgement));
}

Judgement Verification::judgement() const
{
    return !findings.empty()          ? Judgement::Violated
        : problem                     ? Judgement::OutOfOrder
        : census.bound != Bound::None ? Judgement::Bounded
                                      : Judgement::Holds;
}

std::optional<Message> adviceOn(const Census& census)
{
    const std::optional<std::uint64_t> factor = census.explosion();
    return factor
        ? std::optional(message("Each step multiplies the states by %1. Narrow the draws to search deeper.", *factor))
        : std::nullopt;
}

Message Verification::boundWords() const
{
    switch (census.bound) {
    case Bound::None: break;
    case Bound::Draws:
        return message("A draw has more than %1 values, or a step too many draws, so only their boundaries were tried.",
                       widestEnumeratedDraw);
    case Bound::Unsteady: return message("The target did not always answer the same sequence in the same way.");
    case Bound::Depth: return message("The search reached its limit of %n step(s).", census.depth);
    case Bound::Memory: return message("The search reached its memory limit of %1 MB.", scope.memoryBytes >> 20);
    case Bound::Time: return message("The search reached its time limit of %1 s.", scope.seconds.value_or(0));
    case Bound::Stopped: return message("The search was stopped.");
    case Bound::Failure: return message("The search ended at a failure.");
    }
    return {};
}

std::optional<bool> Verification::canReach(std::size_t goal) const
{
    if (goal < census.witnesses.size() && census.witnesses[goal]) {
        return true;
    }
    const bool isKnown
        = judgement() == Judgement::Holds && std::ranges::none_of(agent->goals[goal].expression, needsTarget);
    return isKnown ? std::optional(false) : std::nullopt;
}

std::vector<std::string> Verification::neverEnabled() const
{
    std::vector<std::string> names;
    for (CommandId command = 0; command < census.everEnabled.size(); ++command) {
        if (!census.everEnabled[command]) {
            names.push_back(agent->commands[command].name);
        }
    }
    return names;
}

Finding playWay(Subject subject, const std::shared_ptr<const Agent>& agent, const Trace& way)
{
    if (subject == Subject::Model) {
        return playOnModel(*agent, way);
    }
    RunControl control;
    ProvingGround ground(*agent, control);
    const Attempt attempt = ground.attempt({.trace = way}).value_or(Attempt());
    Finding finding{.failure = attempt.failure.value_or(Failure())};
    describe(finding, *agent, attempt.events);
    return finding;
}

std::string sourceOf(const Code& code)
{
    std::vector<std::string> sources(code.size());
    std::ranges::transform(code, sources.begin(), &Line::source);
    return join(sources, " && ");
}

bool isSameIssue(const Failure& a, const Failure& b)
{
    const bool isOfState
        = a.kind == FailureKind::Invariant || a.kind == FailureKind::Commitment || a.kind == FailureKind::Quality;
    return isOfState ? a.kind == b.kind && a.cause == b.cause : a.isSameAs(b);
}

} // namespace covey
