#pragma once

#include "core/base/problem.h"

#include <optional>

namespace covey {

enum class FailureKind : std::uint8_t {
    Assertion,
    Invariant,
    Commitment,
    Exception,
    Crash,
    Hang,
    Timing,
    Statistic,
    Quality,
    /// A second target answered a call otherwise.
    Difference,
    /// The episode lost memory. The cause is the function that allocated it.
    Leak,
    /// Not the target's failure but the agent's own. Reports keep it apart, as RunReport::problem.
    OutOfOrder,
};

std::string_view failureKindName(FailureKind kind);
std::optional<FailureKind> failureKindNamed(std::string_view name);

/// Starts the cause of an exception that the target let escape from a thread, a task or a timer. Its type follows.
inline constexpr std::string_view uncaughtMark = "Uncaught: ";

/// Why an episode could not go on.
struct Failure {
    FailureKind kind = FailureKind::Assertion;
    /// Absent in `reset` and `teardown`.
    std::optional<std::string> command;
    std::string message;
    /// The statement, invariant or commitment, without the values that `message` adds. Failures are grouped by it.
    std::string cause;
    /// In the agent's text.
    Span place;
    /// The target's stack trace, if there is one.
    std::string stack;
    /// Its trace failed alike each time on a fresh target. If not, a replay that passes does not show it to be mended.
    bool isRepeatable = true;

    /// The command during which such a failure shows is a matter of timing.
    bool isUncaught() const { return cause.starts_with(uncaughtMark); }
    /// Whether it may come from work that an earlier step, even one of an earlier episode, left running.
    bool mayBeLate() const
    {
        return isUncaught() || (!command && (kind == FailureKind::Crash || kind == FailureKind::Hang));
    }
    /// It is judged from all of a run's steps, and a replay does not judge it.
    bool isOfWholeRun() const { return kind == FailureKind::Timing || kind == FailureKind::Statistic; }
    /// Shrinking keeps to the same failure, and `--keep-going` collects those that differ.
    bool isSameAs(const Failure& other) const
    {
        return kind == other.kind && (command == other.command || isUncaught()) && cause == other.cause;
    }
};

} // namespace covey
