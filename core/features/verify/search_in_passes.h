#pragma once

#include "core/features/verify/verification.h"

namespace covey {

/// A search of all that `asked` takes in. If that proves large, narrower passes look for the faults that lie deeper
/// than it will come. They only add what they find: the counts and the bound are those of the whole search.
Verification searchInPasses(const SearchScope& asked, const std::function<Verification(const SearchScope&)>& search);

} // namespace covey
