#pragma once

#include "core/features/draft/discovery/api_description.h"
#include "core/features/draft/learn/prober.h"

namespace covey {

struct ViewSearch {
    /// They end with `r = attempt(...)`.
    Lines lines;
    /// Expressions of `$r`, its result, or of the script's variables.
    Lines starts;
};

/// For each search, the expressions that make plain data of a start: an iterator's items, a node's value, the pairs of
/// a map, the key of each entry in a list. The shortest come first.
std::vector<Lines> findViews(Prober& prober, const ApiDescription& api, const std::vector<ViewSearch>& searches);

/// Where to look for the items that a method passed to `f = recorder()`.
Lines visitedItems(bool arePairs);

/// Null unless discovery has described the class of this handle.
const ApiClass* classOf(const Value& value, const ApiDescription& api);

} // namespace covey
