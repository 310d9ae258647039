#include "core/features/verify/verification.h"

#include "core/base/text.h"
#include "core/engine/states/draw_enumerator.h"
#include "core/engine/states/pure_model.h"
#include "core/results/episode_details.h"
#include "core/runtime/workers/attempt.h"

namespace covey {

namespace {

/// The lines that can fail, of assertions, invariants and limits.
std::vector<const Line*> checksOf(const Agent& agent)
{
    std::vector<const Line*> checks;
    const auto add = [&](const Code& code) {
        for (const Line& line : code) {
            if (!line.assigns) {
                checks.push_back(&line);
            }
        }
    };
    add(agent.invariants);
    std::ranges::for_each(agent.commands, add, &Command::assertions);
    std::ranges::for_each(agent.modes, [&](const Mode& mode) { add(mode.assertions.code); });
    for (const Goal& goal : agent.goals) {
        if (goal.failBeyond) {
            add(goal.expression);
        }
    }
    return checks;
}

Message gapWords(Bound gap)
{
    return gap == Bound::Unsteady
        ? message("The target did not always answer the same sequence in the same way. Make the reset undo all that it "
                  "remembers, and keep what differs from run to run out of the state.")
        : message("A draw has more than %1 values, or a step more than %2 combinations of draws, so only some were "
                  "tried. Narrow the draws.",
                  static_cast<std::uint64_t>(DrawLimit::Full), combinationLimit);
}

} // namespace

std::string_view searchVerdictName(Verdict verdict)
{
    switch (verdict) {
    case Verdict::Passed: return "holds";
    case Verdict::Failed: return "violated";
    default: return verdictName(verdict);
    }
}

Finding findingOfEpisode(const Agent& agent, const Failure& failure, std::string_view events)
{
    Finding finding{.failure = failure, .episode = 1};
    describe(finding, agent, events);
    finding.foundAtStep = finding.originalSteps = finding.trace.steps.size();
    return finding;
}

void Verification::add(const Finding& finding)
{
    if (finding.failure.kind == FailureKind::OutOfOrder) {
        problem = problem.value_or(problemOf(*agent, finding.failure));
        return;
    }
    const auto known = std::ranges::find_if(
        findings, [&](const Finding& each) { return isSameIssue(each.failure, finding.failure); });
    if (known == findings.end()) {
        findings.push_back(finding);
    } else if (finding.originalSteps < known->originalSteps) {
        *known = finding;
    }
    std::ranges::stable_sort(findings, {}, &Finding::originalSteps);
}

Verdict Verification::verdict() const
{
    if (!findings.empty()) {
        return Verdict::Failed;
    }
    if (problem) {
        return Verdict::OutOfOrder;
    }
    if (statistics.bound == Bound::Stopped) {
        return Verdict::Stopped;
    }
    if (!why().empty()) {
        return Verdict::Inconclusive;
    }
    return statistics.bound != Bound::None ? Verdict::Bounded : Verdict::Passed;
}

Message Verification::why() const
{
    if (!findings.empty() || problem || statistics.bound == Bound::Stopped) {
        return {};
    }
    if (skippedEveryCheck()) {
        return message("Every assertion needs the target, so none was checked. Verify on the target, "
                       "or add an invariant about the state.");
    }
    return shortfall().empty() ? unchecked : shortfall();
}

Message Verification::shortfall() const
{
    if (statistics.transitions == 0 && statistics.bound != Bound::Memory) {
        return message("No step ran, so nothing was checked. Allow more depth or more time.");
    }
    if (!unreached.empty()) {
        return unreached;
    }
    if (statistics.gap != Bound::None) {
        return gapWords(statistics.gap);
    }
    return statistics.bound == Bound::Memory
        ? message("The search reached its memory limit of %1 MB. Allow more, set a depth, or make the model smaller.",
                  scope.memoryBytes >> 20)
        : Message();
}

bool Verification::skippedEveryCheck() const
{
    const auto isCheck = [this](const Line& line) {
        return std::ranges::none_of(agent->goals, [&](const Goal& goal) {
            return !goal.failBeyond && std::ranges::count(goal.expression, line.place, &Line::place) > 0;
        });
    };
    return std::ranges::any_of(skipped, isCheck) && agent->commitments.empty()
        && std::ranges::all_of(checksOf(*agent), [](const Line* line) { return needsTarget(*line); });
}

Message Verification::assumption() const
{
    return subject == Subject::Target && !scope.everySequence && !agent->target.driver.empty()
        ? message("This assumes that the code remembers no more than the agent's state does. Set a depth to try every "
                  "sequence.")
        : Message();
}

std::optional<Message> adviceOn(const SearchStatistics& statistics)
{
    const std::optional<std::uint64_t> factor = statistics.explosion();
    return factor
        ? std::optional(message("Each step multiplies the states by %1. Narrow the draws to search deeper.", *factor))
        : std::nullopt;
}

Message Verification::boundWords() const
{
    switch (statistics.bound) {
    case Bound::None: break;
    case Bound::Draws:
    case Bound::Unsteady: return gapWords(statistics.bound);
    case Bound::Depth: return message("The search reached its limit of %n step(s).", statistics.depth);
    case Bound::Memory: return message("The search reached its memory limit of %1 MB.", scope.memoryBytes >> 20);
    case Bound::Time: return message("The search reached its time limit of %1 s.", scope.seconds.value_or(0));
    case Bound::Stopped: return message("The search was stopped.");
    case Bound::Failure: return message("The search ended at a failure.");
    }
    return {};
}

std::optional<bool> Verification::canReach(std::size_t goal) const
{
    if (goal < statistics.witnesses.size() && statistics.witnesses[goal]) {
        return true;
    }
    const bool isKnown = findings.empty() && !problem && statistics.bound == Bound::None
        && std::ranges::none_of(agent->goals[goal].expression, needsTarget);
    return isKnown ? std::optional(false) : std::nullopt;
}

std::vector<std::string> Verification::neverEnabled() const
{
    std::vector<std::string> names;
    for (CommandId command = 0; command < statistics.everEnabled.size(); ++command) {
        if (!statistics.everEnabled[command]) {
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
    WorkerPool pool(*agent, control);
    const Attempt attempt = attemptTrace(pool, {.trace = way}).value_or(Attempt());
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
