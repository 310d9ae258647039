#pragma once

#include "core/engine/explore/value_source.h"

#include <deque>

namespace covey {

/// What a container seems to hold: the first draw of each step that made it grow. A set or a map is emptied only by
/// those keys, and filled only by others.
class HeldKeys {
public:
    /// A key that is to be Removed is forgotten even if nothing goes, since it was then gone already.
    enum class Wanted : std::uint8_t { Any, Held, Removed, Fresh };

    explicit HeldKeys(Random& random)
        : m_random(random)
    {
    }

    void clear();
    /// Settles in which order they are drawn from now on: at random, by age or by value, from either end.
    void shuffleOrder();

    void beginStep(Wanted wanted) { m_wanted = wanted; }
    Value choose(const Draw& draw, ValueSource& values);
    void endStep(std::int64_t growth, bool isEmpty);

private:
    enum class Order : std::uint8_t { Any, First, Last };

    std::optional<Value> heldKey(const Draw& draw);

    Random& m_random;
    std::deque<Value> m_keys;
    Order m_order = Order::Any;

    // Of the step. Nothing more is wanted after its first draw.
    std::optional<Wanted> m_wanted;
    std::optional<Value> m_drawn;
    std::optional<std::size_t> m_place;
    bool m_isRemoving = false;
};

} // namespace covey
