#pragma once

#include "core/model/language/comments.h"
#include "core/model/trace/failure.h"
#include "core/model/value/request.h"

namespace covey {

/// Starts the type of a Misbehaved fault that says that a second target answered otherwise. Where in the answer
/// follows.
inline constexpr std::string_view differenceMark = "Difference";
/// In place of that, if the second target has crashed or hung.
inline constexpr std::string_view otherEndedMark = "the other ended";

/// Names what differed alike in every process: it is the cause of the failure.
inline std::string placeOfDifference(std::string_view line, std::string_view where)
{
    return where.empty() ? withoutComments(line) : withoutComments(line).append(": ").append(where);
}

inline bool hasEndedOther(const Failure& failure)
{
    return failure.kind == FailureKind::Difference && failure.cause.ends_with(otherEndedMark);
}

} // namespace covey
