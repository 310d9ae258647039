#pragma once

#include <algorithm>
#include <vector>

namespace covey {

/// Sorts the items, and keeps one of each.
template <typename T> void sortUnique(std::vector<T>& items)
{
    std::sort(items.begin(), items.end());
    items.erase(std::unique(items.begin(), items.end()), items.end());
}

} // namespace covey
