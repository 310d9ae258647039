#pragma once

#include "core/features/draft/learn/construction.h"

namespace covey {

inline constexpr int largestSpan = 200;
/// How many entries are taken out of a container that has to be emptied to be read.
inline constexpr int mostDrained = 48;

/// A class that holds what it is given, as an abstract type. Its model is a list of entries: items, or for a map
/// `[key, value]`. Expressions may use the episode's `span`, `capacity` and `tie`.
struct Container {
    enum class Reading : std::uint8_t {
        Listed, ///< It shows its entries
        Scanned, ///< It is asked for each key in the span
        Drained, ///< It has to be emptied, so the agent works out the model from its laws
    };
    enum class Order : std::uint8_t { Insertion, Reversed, Sorted, None };
    enum class Bound : std::uint8_t {
        None,
        Exact, ///< It holds `capacity` entries and no more
        Loose, ///< It holds at least so many
        Early, ///< It may lose entries before that
    };

    Construction construction;
    /// Makes an empty one.
    std::string make;
    /// That of its handles.
    std::string label;
    Member adder;
    /// Of `$self` and `$1`, and for a map `$2`.
    std::string add;
    bool isMap = false;
    bool hasTextItems = false;
    /// A map's values are numbers written as text.
    bool hasTextValues = false;
    /// Changes give a new object.
    bool isPersistent = false;
    Reading reading = Reading::Listed;
    /// Its model, of `$self`. Sorted if there is no order.
    std::string contents;
    /// The member that lists it.
    std::string listedBy;
    /// It holds an item, or a key, only once.
    bool isUnique = false;
    /// A map that holds each value only once, too.
    bool hasUniqueValues = false;
    Order order = Order::None;
    Bound bound = Bound::None;
    /// When it is full, a new entry pushes out an old one.
    bool evicts = false;
    /// Items must be less than the capacity, as in a bit set.
    bool hasUniverse = false;
    /// It is sorted by a key function, under which `tie` items in a row are equal.
    bool hasTies = false;
    /// Adding and reading alone make it hang or crash.
    bool stalls = false;
    /// 1 where 0 stands for nothing.
    int leastItem = 0;
    int leastValue = 0;
    /// It counts an entry with 0, and then does not give that back.
    bool losesZero = false;
    /// Less than `largestSpan` where it refuses greater ones, as an array of bytes does.
    int greatestItem = largestSpan;
    /// Commands that add are not enabled beyond it.
    std::int64_t mostItems = 130;
    /// Its type says how much it can hold: `mostItems`, or with a universe the one capacity.
    bool hasFixedCapacity = false;

    std::string drawItem() const;
    /// The value for an int.
    std::string valueFor(const std::string& number) const { return hasTextValues ? "string(" + number + ")" : number; }
    /// Those that are asked for, if it is scanned.
    std::string allKeys() const { return hasTextItems ? "words" : "lists.range(span + 1)"; }
    std::string drawValue() const;
    std::string drawEntry() const;
    /// Statements that choose an episode's sizes.
    Lines drawSizes() const;
    /// Statements that make `variable` and add the entries.
    Lines build(const std::string& variable, const std::string& entries) const;
    /// An expression that adds `entries` to `c`, and gives the container.
    std::string filling() const;
    /// Statements for a script that leave `self` with up to `most` drawn entries, and `model`.
    Lines fresh(int least, const std::string& most) const;
    std::string keysOf(const std::string& entries) const;
    /// In one order whatever theirs was.
    std::string sorted(const std::string& entries) const;
    /// In the container's order, where that is not the order of insertion.
    std::string arranged(const std::string& entries) const;
    /// Whether so many more entries are sure to fit.
    std::string hasRoomFor(const std::string& count) const;
    bool isCache() const { return evicts && isUnique; }
    /// "a bounded map in order of insertion"
    std::string kind() const;
};

inline bool isPriority(const ApiParameter& parameter)
{
    return isNamed(parameter.name, "prio|priority|cost|weight|score|value");
}

} // namespace covey
