#include "core/results/broken_law.h"

#include "core/base/text.h"
#include "core/model/language/comments.h"
#include "core/model/language/syntax.h"

#include <algorithm>
#include <charconv>

namespace covey {
namespace {

/// "9,120"
std::optional<std::uint64_t> probeCount(std::string_view text)
{
    const std::string digits = replaceAll(text, ",", "");
    std::uint64_t count = 0;
    const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), count);
    return error == std::errc() && end == digits.data() + digits.size() ? std::optional(count) : std::nullopt;
}

BrokenLaw lawIn(std::string_view source)
{
    constexpr std::string_view opening = "(held in ";
    const std::string_view comment = trailingComment(source);
    if (const std::size_t at = comment.rfind(opening); at != std::string_view::npos) {
        const std::vector<std::string_view> words = split(comment.substr(at + opening.size()), ' ');
        if (words.size() == 4 && words[1] == "of" && isOneOf(words[3], {"probes)", "probe)"})) {
            const auto held = probeCount(words[0]);
            const auto probes = probeCount(words[2]);
            if (held && probes) {
                return {std::string(trimmed(comment.substr(0, at))), *held, *probes};
            }
        }
    }
    return {std::string(comment)};
}

bool isFailedCheck(const Failure& failure)
{
    return failure.kind == FailureKind::Assertion || failure.kind == FailureKind::Invariant;
}

} // namespace

std::optional<BrokenLaw> brokenLawOf(const Finding& finding)
{
    if (!isFailedCheck(finding.failure) || finding.details.empty()) {
        return std::nullopt;
    }
    // Unlike the agent's own lines, these have no secrets.
    for (const LineDetail& line : finding.details.back().lines) {
        if (!line.passed && isCauseAt(finding.failure.cause, line.source)) {
            const BrokenLaw law = lawIn(line.source);
            return law.claim.empty() ? std::nullopt : std::optional(law);
        }
    }
    return std::nullopt;
}

std::string explainedMessage(const Finding& finding)
{
    const std::optional<BrokenLaw> law = brokenLawOf(finding);
    return law ? message("broke “%1”: %2", law->claim, finding.failure.message).text() : finding.failure.message;
}

TimesHeld timesHeld(const Agent& agent, const Finding& finding)
{
    const Failure& failure = finding.failure;
    const std::optional<CommandId> command = agent.findCommand(failure.command.value_or(""));
    if (!isFailedCheck(failure) || !command) {
        return {};
    }
    // A step may pass without making a mode's assertion, or one that stands under an `if`.
    const Code& checks
        = failure.kind == FailureKind::Invariant ? agent.invariants : agent.commands[*command].assertions;
    const bool isAlwaysMade = std::ranges::any_of(checks, [&](const Line& line) {
        const Result<Statement> statement = parseStatement(line.source);
        return isCauseAt(failure.cause, line.source) && statement && statement->guards.empty();
    });
    // Shrinking watches whether an assertion is reached.
    return {isAlwaysMade ? finding.passedSteps : 0,
            isAlwaysMade || failure.kind == FailureKind::Assertion ? finding.passedSimplerTraces : 0};
}

Message whereItHeld(const Agent& agent, const Finding& finding, std::string (*numberText)(std::uint64_t))
{
    std::vector<Message> parts;
    if (const std::optional<BrokenLaw> law = brokenLawOf(finding); law && law->probes > 0) {
        parts.push_back(message("%1 of %n probe(s)", numberText(law->probes), numberText(law->heldInProbes)));
    }
    const TimesHeld held = timesHeld(agent, finding);
    if (held.earlierSteps > 0) {
        parts.push_back(message("%n earlier step(s)", numberText(held.earlierSteps)));
    }
    if (held.simplerTraces > 0) {
        parts.push_back(message("%n smaller case(s)", numberText(held.simplerTraces)));
    }
    switch (parts.size()) {
    case 0: return {};
    case 1: return message("The check held in %1.", parts[0]);
    case 2: return message("The check held in %1 and %2.", parts[0], parts[1]);
    default: return message("The check held in %1, %2 and %3.", parts[0], parts[1], parts[2]);
    }
}

bool hasProbedLaws(const Agent& agent)
{
    const auto hasOne = [](const Code& checks) {
        return std::ranges::any_of(checks, [](const Line& line) {
            return line.source.ends_with(" probes)") && lawIn(line.source).probes > 0;
        });
    };
    // A draft may have found no law with a count.
    return agent.description.find("when the target was probed") != std::string::npos || hasOne(agent.invariants)
        || std::ranges::any_of(agent.commands, hasOne, &Command::assertions);
}

} // namespace covey
