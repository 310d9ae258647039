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
    /// Not the target's failure but the agent's own. Reports keep it apart, as RunReport::problem.
    OutOfOrder,
};

std::string_view failureKindName(FailureKind kind);
std::optional<FailureKind> failureKindNamed(std::string_view name);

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

    /// Shrinking keeps to the same failure, and `--keep-going` collects those that differ.
    bool isSameAs(const Failure& other) const
    {
        return kind == other.kind && command == other.command && cause == other.cause;
    }
};

} // namespace covey
