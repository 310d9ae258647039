#include "core/results/finding_groups.h"

#include "core/base/text.h"
#include "core/model/language/comments.h"
#include "core/results/broken_law.h"

#include <algorithm>
#include <numeric>

namespace covey {
namespace {

/// Fewer steps of one command only fill the target, as most bugs need.
constexpr std::size_t leastTellingSteps = 4;
/// A draft's laws mostly held, so this many do not all break after the same steps by chance.
constexpr std::size_t leastWitnessesInDraft = 4;

/// "pop" and "pop (index)" are forms of one call.
std::string_view callOf(const TraceStep& step)
{
    return std::string_view(step.command).substr(0, step.command.find(" ("));
}

/// The steps of a shrunk trace that bring a failure about, as against a last one that only shows it.
struct Trigger {
    std::span<const TraceStep> steps;
    std::set<std::string_view> commands;

    Trigger() = default;
    explicit Trigger(std::span<const TraceStep> taken)
        : steps(taken)
    {
        std::ranges::for_each(steps, [this](const TraceStep& step) { commands.insert(callOf(step)); });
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
    /// How many different calls fail after the commands of its lead.
    std::size_t witnesses = 0;
    /// Empty if its check has none.
    std::string law;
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

/// `model = now` changes nothing after the assertion `now == model`.
bool changesModel(const Command& command)
{
    const auto isIdle = [&](const Line& update) {
        const std::string code = withoutComments(update.source);
        const std::size_t at = code.find(" = ");
        return at != std::string::npos && std::ranges::any_of(command.assertions, [&](const Line& check) {
                   return withoutComments(check.source) == code.substr(at + 3) + " == " + code.substr(0, at);
               });
    };
    return command.to || !std::ranges::all_of(command.adapt, isIdle);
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
    return !command || changesModel(agent.commands[*command]) || std::ranges::any_of(findings, needsIt);
}

bool threwIn(Phase phase, const Finding& finding)
{
    const auto isIt = [&](const LineDetail& line) { return !line.passed && line.phase == phase; };
    return !finding.details.empty() && std::ranges::any_of(finding.details.back().lines, isIt);
}

Symptom symptomOf(const Agent& agent, const Finding& finding, std::span<const Finding> findings)
{
    const Failure& failure = finding.failure;
    const bool isInInvariant = failure.kind == FailureKind::Invariant || threwIn(Phase::Invariant, finding);
    // The target's own checker throws from one line, whatever broke it.
    const bool isInCheck = isInInvariant || threwIn(Phase::Assert, finding);
    Symptom symptom{.finding = &finding, .throwSite = isInCheck ? "" : throwSiteOf(failure)};
    const std::span<const TraceStep> steps = finding.trace.steps;
    const bool isOfItsSteps = failure.command && !steps.empty() && finding.reproducible() && !failure.isUncaught()
        && failure.kind != FailureKind::Commitment && failure.kind != FailureKind::Quality;
    if (!isOfItsSteps) {
        return symptom;
    }
    symptom.law = brokenLawOf(finding).value_or(BrokenLaw()).claim;
    // An invariant held a step earlier, so that step is what broke it.
    if (!isInInvariant) {
        symptom.lead = Trigger(steps.first(steps.size() - 1));
        symptom.isObserved = !changesState(agent, *failure.command, findings);
    }
    symptom.trigger = symptom.isObserved ? symptom.lead : Trigger(steps);
    return symptom;
}

void countWitnesses(std::vector<Symptom>& symptoms)
{
    for (Symptom& symptom : symptoms) {
        std::set<std::string_view> calls;
        for (const Symptom& other : symptoms) {
            if (!other.lead.steps.empty() && other.lead.commands == symptom.lead.commands) {
                calls.insert(callOf(other.finding->trace.steps.back()));
            }
        }
        symptom.witnesses = calls.size();
    }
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

/// Whether `other` goes on from steps that several calls show to break the target.
bool goesOnFrom(const Symptom& observed, const Symptom& other)
{
    const std::span<const TraceStep> start = observed.lead.steps;
    return observed.isObserved && observed.witnesses > 1 && observed.lead.commands.size() > 1
        && other.lead.steps.size() >= start.size()
        && std::ranges::equal(start, other.lead.steps.first(start.size()), {}, callOf, callOf);
}

bool breakOneLawOfOneCall(const Symptom& a, const Symptom& b)
{
    return !a.law.empty() && a.law == b.law
        && callOf(a.finding->trace.steps.back()) == callOf(b.finding->trace.steps.back());
}

bool shareCause(const Symptom& a, const Symptom& b, bool isDraft)
{
    return (!a.throwSite.empty() && a.throwSite == b.throwSite) || haveLikeTriggers(a.trigger, b.trigger)
        || runsInto(a, b) || runsInto(b, a) || goesOnFrom(a, b) || goesOnFrom(b, a) || breakOneLawOfOneCall(a, b)
        || (isDraft && a.witnesses >= leastWitnessesInDraft && a.lead.commands == b.lead.commands);
}

} // namespace

std::vector<FindingGroup> groupFindings(const Agent& agent, std::span<const Finding> findings)
{
    std::vector<Symptom> symptoms;
    symptoms.reserve(findings.size());
    for (const Finding& finding : findings) {
        symptoms.push_back(symptomOf(agent, finding, findings));
    }
    countWitnesses(symptoms);
    const bool isDraft = hasProbedLaws(agent);
    // By finding: the first of its group.
    std::vector<std::size_t> firsts(findings.size());
    std::iota(firsts.begin(), firsts.end(), 0);
    for (std::size_t index = 0; index < findings.size(); ++index) {
        for (std::size_t earlier = 0; earlier < index; ++earlier) {
            if (shareCause(symptoms[earlier], symptoms[index], isDraft)) {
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
