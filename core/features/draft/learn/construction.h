#pragma once

#include "core/features/draft/learn/draft_model.h"
#include "core/features/draft/learn/prober.h"

namespace covey {

/// A way to make an object that never threw.
struct Construction {
    ApiCallable callable;
    Lines arguments;
    /// The values that `capacity` can have among the arguments, ascending; empty if it is not there.
    std::vector<std::int64_t> capacities;
    /// The name of the parameter that takes it.
    std::string capacityName;
    /// Assigns `settings`, if the arguments have that: one of several lists of values that were accepted.
    Lines setup;

    std::string call(const ApiLanguage& language) const;
    /// Assigns `capacity`, or nothing if there is none.
    Lines drawCapacity() const;
};

/// Stands for no bound at all.
inline constexpr std::int64_t largestCapacity = 1000;

/// Those that take a size come first. If there is none, `why` gets what the likeliest one threw.
std::vector<Construction> findConstructions(Prober& prober, const ProbeSubject& subject, std::string& why);

} // namespace covey
