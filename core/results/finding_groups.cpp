#include "core/results/finding_groups.h"

#include "core/base/text.h"

#include <algorithm>
#include <numeric>

namespace covey {
namespace {

/// Fewer steps of one command only fill the target, as most bugs need.
constexpr std::size_t leastTellingSteps = 4;

/// The steps of a shrunk trace that bring a failure about, as against a last one that only shows it.
struct Trigger {
    std::span<const TraceStep> steps;
    std::set<std::string_view> commands;

    Trigger() = default;
    explicit Trigger(std::span<const TraceStep> taken)
        : steps(taken)
    {
        std::ranges::for_each(steps, [this](const TraceStep& step) { commands.insert(step.command); });
    }
    bool isTelling() const { return commands.size() > 1 || steps.size() >= leastTellingSteps; }
};

struct Symptom {
    const Finding* finding = nullptr;
    std::string throwSite;
    Trigger trigger;
    /// The steps before the last, if that one may have met a target that was already broken.
    Trigger lead;
    /// Its last step changes nothing, so the fault was there before.
    bool isObserved = false;
};

/// The error without its numbers, and the innermost frame. Empty if the target gave no stack.
std::string throwSiteOf(const Failure& failure)
{
    if (failure.kind != FailureKind::Exception) {
        return "";
    }
    std::string_view frame;
    for (const std::string_view line : split(failure.stack, '\n')) {
        // Python has the innermost frame last, and Node first.
        if (line.starts_with("  File \"") || (frame.empty() && trimmed(line).starts_with("at "))) {
            frame = line;
        }
    }
    const std::size_t typeStart = failure.cause.rfind(": ");
    if (frame.empty() || typeStart == std::string::npos || !failure.message.starts_with(failure.cause)) {
        return "";
    }
    std::string site = failure.message.substr(typeStart);
    std::erase_if(site, isDigit);
    return site.append(frame);
}

bool isShrunk(const Finding& finding)
{
    return finding.reproducible() && !finding.shrinkingCutShort;
}

/// What a shrunk trace cannot do without has an effect, even if the model shows none.
bool changesState(const Agent& agent, const std::string& name, std::span<const Finding> findings)
{
    const std::optional<CommandId> command = agent.findCommand(name);
    const auto needsIt = [&](const Finding& finding) {
        const std::vector<TraceStep>& steps = finding.trace.steps;
        return isShrunk(finding) && !steps.empty()
            && std::ranges::count(steps.begin(), steps.end() - 1, name, &TraceStep::command) > 0;
    };
    return !command || !agent.commands[*command].adapt.empty() || agent.commands[*command].to
        || std::ranges::any_of(findings, needsIt);
}

Symptom symptomOf(const Agent& agent, const Finding& finding, std::span<const Finding> findings)
{
    const Failure& failure = finding.failure;
    Symptom symptom{.finding = &finding, .throwSite = throwSiteOf(failure)};
    const std::span<const TraceStep> steps = finding.trace.steps;
    const bool isOfItsSteps = failure.command && !steps.empty() && finding.reproducible() && !failure.isUncaught()
        && failure.kind != FailureKind::Commitment && failure.kind != FailureKind::Quality;
    if (!isOfItsSteps) {
        return symptom;
    }
    // An invariant held a step earlier, so that step is what broke it.
    if (failure.kind != FailureKind::Invariant) {
        symptom.lead = Trigger(steps.first(steps.size() - 1));
        symptom.isObserved = !changesState(agent, *failure.command, findings);
    }
    symptom.trigger = symptom.isObserved ? symptom.lead : Trigger(steps);
    return symptom;
}

bool areSameDraws(const std::vector<Choice>& a, const std::vector<Choice>& b)
{
    return std::ranges::equal(a, b, {}, &Choice::value, &Choice::value);
}

bool haveSameLead(const Symptom& a, const Symptom& b)
{
    const auto areSame = [](const TraceStep& x, const TraceStep& y) {
        return x.command == y.command && areSameDraws(x.draws, y.draws);
    };
    return areSameDraws(a.finding->trace.reset, b.finding->trace.reset)
        && std::ranges::equal(a.lead.steps, b.lead.steps, areSame);
}

/// Whether shrinking left a value before the last step larger than it need be merely to differ from the others.
bool needsRareValue(const Finding& finding)
{
    const auto isRare = [&](const DrawDetail& draw) {
        const Choice& choice = draw.choice;
        if (choice.kind != DrawKind::Int || !draw.low.is(Kind::Int) || !draw.high.is(Kind::Int)) {
            return false;
        }
        const double simplest = std::clamp(0.0, draw.low.toDouble(), draw.high.toDouble());
        return std::abs(choice.value.toDouble() - simplest) > static_cast<double>(finding.trace.steps.size());
    };
    return !finding.details.empty()
        && std::any_of(finding.details.begin(), finding.details.end() - 1,
                       [&](const StepDetail& detail) { return std::ranges::any_of(detail.draws, isRare); });
}

bool haveLikeTriggers(const Trigger& a, const Trigger& b)
{
    const std::size_t shorter = std::min(a.steps.size(), b.steps.size());
    const std::size_t longer = std::max(a.steps.size(), b.steps.size());
    return a.isTelling() && b.isTelling() && a.commands == b.commands
        && (a.commands.size() > 1 || longer <= 2 * shorter);
}

/// Whether the last step of `other` ran into the broken state that `observed` shows.
bool runsInto(const Symptom& observed, const Symptom& other)
{
    if (!observed.isObserved || other.lead.steps.empty()) {
        return false;
    }
    if (haveSameLead(observed, other)) {
        return observed.lead.isTelling() || needsRareValue(*observed.finding);
    }
    // The same check, made right after another command, blames that command.
    return observed.lead.commands.size() > 1 && observed.lead.commands == other.lead.commands
        && observed.finding->failure.cause != other.finding->failure.cause;
}

bool shareCause(const Symptom& a, const Symptom& b)
{
    return (!a.throwSite.empty() && a.throwSite == b.throwSite) || haveLikeTriggers(a.trigger, b.trigger)
        || runsInto(a, b) || runsInto(b, a);
}

} // namespace

std::vector<FindingGroup> groupFindings(const Agent& agent, std::span<const Finding> findings)
{
    std::vector<Symptom> symptoms;
    symptoms.reserve(findings.size());
    // By finding: the first of its group.
    std::vector<std::size_t> firsts(findings.size());
    std::iota(firsts.begin(), firsts.end(), 0);
    for (std::size_t index = 0; index < findings.size(); ++index) {
        symptoms.push_back(symptomOf(agent, findings[index], findings));
        for (std::size_t earlier = 0; earlier < index; ++earlier) {
            if (shareCause(symptoms[earlier], symptoms[index])) {
                const std::size_t kept = std::min(firsts[earlier], firsts[index]);
                const std::size_t merged = std::max(firsts[earlier], firsts[index]);
                std::ranges::replace(firsts, merged, kept);
            }
        }
    }
    std::vector<FindingGroup> groups(findings.size());
    for (std::size_t index = 0; index < findings.size(); ++index) {
        groups[firsts[index]].members.push_back(index);
    }
    std::erase_if(groups, [](const FindingGroup& group) { return group.members.empty(); });
    for (FindingGroup& group : groups) {
        group.shown = std::ranges::min(group.members, {}, [&](std::size_t index) {
            return std::pair(!findings[index].reproducible(), findings[index].trace.steps.size());
        });
    }
    return groups;
}

std::vector<std::string> alsoShowsIn(const FindingGroup& group, std::span<const Finding> findings)
{
    std::vector<std::string> names;
    const Failure& shown = findings[group.shown].failure;
    for (const std::size_t index : group.members) {
        const Failure& failure = findings[index].failure;
        std::string name = failure.command.value_or(message("outside a step").text());
        if (failure.command == shown.command) {
            name = message("another check of %1", name).text();
        }
        if (index != group.shown && std::ranges::count(names, name) == 0) {
            names.push_back(std::move(name));
        }
    }
    return names;
}

} // namespace covey
