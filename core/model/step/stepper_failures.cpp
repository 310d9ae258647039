// Whose fault it is when an episode cannot go on, and how to say it.
#include "core/base/text.h"
#include "core/model/agent/confinement.h"
#include "core/model/language/comments.h"
#include "core/model/step/difference_fault.h"
#include "core/model/step/stepper.h"
#include "core/model/value/value_text.h"

#include <algorithm>
#include <cmath>

namespace covey {
namespace {

constexpr std::size_t shownCharacters = 120;

/// Where two containers first differ, as "[3].name: 4 != 5".
std::string firstDifference(const Value& left, const Value& right)
{
    if (left.is(Kind::List) && right.is(Kind::List)) {
        const auto [a, b] = std::ranges::mismatch(left.asList(), right.asList());
        return a == left.asList().end() || b == right.asList().end()
            ? message(": %n item(s) against %1", left.asList().size(), right.asList().size()).text()
            : "[" + std::to_string(a - left.asList().begin()) + "]" + firstDifference(*a, *b);
    }
    if (left.is(Kind::Map) && right.is(Kind::Map)) {
        for (const auto& [from, to] : {std::pair(&left, &right), std::pair(&right, &left)}) {
            for (const auto& [key, value] : from->asMap()) {
                if (const Value* twin = to->asMap().find(key); twin == nullptr || *twin != value) {
                    return "[" + toDisplay(key, 40) + "]"
                        + (twin != nullptr ? firstDifference(value, *twin) : message(": only one side has it").text());
                }
            }
        }
    }
    return ": " + toDisplay(left, shownCharacters) + " != " + toDisplay(right, shownCharacters);
}

std::string explain(const Value& left, std::string_view instead, const Value& right)
{
    std::string text
        = toDisplay(left, shownCharacters) + " " + std::string(instead) + " " + toDisplay(right, shownCharacters);
    if (instead == "!=" && text.size() > shownCharacters / 2 && left.kind() == right.kind()
        && (left.is(Kind::List) || left.is(Kind::Map))) {
        const std::string difference = firstDifference(left, right);
        text += difference.starts_with(':') ? " (" + difference.substr(2) + ")" : " (at " + difference + ")";
    }
    return text;
}

FailureKind kindIn(Phase phase)
{
    switch (phase) {
    case Phase::Assert: return FailureKind::Assertion;
    case Phase::Invariant: return FailureKind::Invariant;
    default: return FailureKind::Exception;
    }
}

} // namespace

bool Stepper::failWith(FailureKind kind, std::string text, std::string cause, Span place)
{
    if (!m_refusal.empty() && (kind == FailureKind::Exception || kind == FailureKind::Assertion)) {
        kind = FailureKind::OutOfOrder;
        text = tellsOfRefusal(m_refusal)
            ? message("the system refused a call (%1), and %2", m_refusal, confinementNote()).text()
            : message("the target looked in its scratch folder for a file that is in the agent's (%1); "
                      "\"directory\": \".\" in 'target' lets it read there",
                      m_refusal)
                  .text();
    }
    const Command* command = m_frame.command();
    m_failure = {kind, command != nullptr ? std::optional(command->name) : std::nullopt, std::move(text),
                 std::move(cause), place};
    if (hasSecrets()) {
        m_failure.message = m_taps.secrets->hide(m_failure.message);
        m_failure.cause = m_taps.secrets->hide(m_failure.cause);
    }
    m_frame.comparison() = {};
    m_hasFailed = true;
    return false;
}

bool Stepper::failInLine(FailureKind kind, const std::string& text, Span inner)
{
    const Line& line = m_frame.line();
    // A query has no place in the agent's text.
    const Span place = line.place.length > 0 ? spanInText(m_agent.source.text, line.place, inner) : Span();
    // A draft's comments hold counts, which differ from one draft to the next.
    const std::string code = withoutComments(line.source);
    return failWith(kind, code + ": " + text, code, place);
}

bool Stepper::failOn(const EvaluationError& error)
{
    return failInLine(error.fromTarget ? kindIn(m_frame.phase()) : FailureKind::OutOfOrder, error.message.text(),
                      error.span);
}

bool Stepper::failOn(const RequestFailed& error)
{
    const Fault& fault = error.fault;
    const std::string text = toValidUtf8(fault.message.text());
    switch (fault.cause) {
    case Fault::Cause::Misused: failInLine(FailureKind::OutOfOrder, text, error.span); break;
    case Fault::Cause::Misbehaved:
        if (fault.type.starts_with(differenceMark)) {
            const std::string cause
                = placeOfDifference(m_frame.line().source, fault.type.substr(differenceMark.size()));
            failInLine(FailureKind::Difference, text, error.span);
            m_failure.cause = hasSecrets() ? m_taps.secrets->hide(cause) : cause;
        } else {
            failInLine(FailureKind::Exception, text, error.span);
        }
        break;
    case Fault::Cause::Threw:
        failInLine(FailureKind::Exception, fault.type + (text.empty() || fault.type.empty() ? "" : ": ") + text,
                   error.span);
        m_failure.cause += ": " + fault.type;
        break;
    default:
        failInLine(fault.cause == Fault::Cause::Hung ? FailureKind::Hang : FailureKind::Crash, text, error.span);
        m_failure.cause = failureKindName(m_failure.kind);
    }
    m_failure.stack = hasSecrets() ? m_taps.secrets->hide(fault.stack) : fault.stack;
    return false;
}

bool Stepper::failAsFalse()
{
    const Value& verdict = m_frame.verdict();
    const auto& [left, right, instead] = m_frame.comparison();
    if (m_taps.detail != nullptr) {
        m_taps.detail->lines.back().passed = false;
    }
    const auto shown = [this](const Value& value) { return hasSecrets() ? m_taps.secrets->hide(value) : value; };
    const Span whole{0, m_frame.line().source.size()};
    if (!verdict.is(Kind::Bool)) {
        return failInLine(FailureKind::OutOfOrder,
                          message("expected true or false, not %1", toDisplay(shown(verdict), 40)).text(), whole);
    }
    const std::string& source = m_frame.line().source;
    const bool isAboutAttempt
        = m_frame.phase() == Phase::Assert && source.find(".ok") != std::string::npos && !source.starts_with("if ");
    failInLine(kindIn(m_frame.phase()), instead != nullptr ? explain(shown(left), instead, shown(right)) : "false",
               whole);
    if (isAboutAttempt) {
        m_failure.stack = hasSecrets() ? m_taps.secrets->hide(m_caughtStack) : m_caughtStack;
    }
    return false;
}

bool Stepper::failAsLeak(const Fault& leak)
{
    failWith(FailureKind::Leak, leak.message.text(), leak.type, {});
    m_failure.command.reset();
    m_failure.stack = leak.stack;
    if (m_taps.journal != nullptr) {
        m_taps.journal->failed();
    }
    if (m_taps.detail != nullptr) {
        m_taps.detail->passed = false;
    }
    return false;
}

bool Stepper::failAsBroken(std::size_t index)
{
    const Commitment& commitment = m_agent.commitments[index];
    const bool late = m_frame.isBroken(index, true);
    const Line& then = commitment.then.front();
    const std::string promise = withoutComments(then.source);
    const Message why = late ? message("%1: %2 did not hold within %n step(s) of %3", commitment.within,
                                       commitment.name, promise, withoutComments(commitment.when.front().source))
                             : message("%1: %2 does not hold, and no command is enabled", commitment.name, promise);
    return failWith(FailureKind::Commitment, why.text(), commitment.name, then.place);
}

bool Stepper::failAsBeyondLimit(const Goal& goal, double value)
{
    const Line& line = goal.expression.front();
    const std::string code = withoutComments(line.source);
    Message why;
    if (std::isnan(value)) {
        why = message("%1 is NaN, which is within no limit; give null while there is nothing to measure", code);
    } else if (goal.type == Goal::Type::Maximize) {
        why = message("%1 is %2, above the limit of %3", code, value, *goal.failBeyond);
    } else {
        why = message("%1 is %2, below the limit of %3", code, value, *goal.failBeyond);
    }
    return failWith(FailureKind::Quality, why.text(), code, line.place);
}

} // namespace covey
