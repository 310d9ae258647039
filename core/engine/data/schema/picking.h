#pragma once

#include "core/base/random.h"

#include <vector>

namespace covey {

/// `items` is not empty.
template <typename Items> const auto& pickFrom(const Items& items, Random& random)
{
    return items[random.below(items.size())];
}

/// The same for a seed everywhere, which std::shuffle does not promise.
template <typename T> void shuffle(std::vector<T>& items, Random& random)
{
    for (std::size_t left = items.size(); left > 1; --left) {
        std::swap(items[left - 1], items[random.below(left)]);
    }
}

} // namespace covey
