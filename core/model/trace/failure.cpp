#include "core/model/trace/failure.h"

#include <algorithm>
#include <array>

namespace covey {
namespace {

constexpr std::array<std::string_view, 12> failureKindNames{"assertion", "invariant",  "commitment", "exception",
                                                            "crash",     "hang",       "timing",     "statistic",
                                                            "quality",   "difference", "leak",       "out_of_order"};

} // namespace

std::string_view failureKindName(FailureKind kind)
{
    return failureKindNames.at(static_cast<std::size_t>(kind));
}

std::optional<FailureKind> failureKindNamed(std::string_view name)
{
    const auto* found = std::ranges::find(failureKindNames, name);
    return found == failureKindNames.end() ? std::nullopt
                                           : std::optional(static_cast<FailureKind>(found - failureKindNames.begin()));
}

} // namespace covey
