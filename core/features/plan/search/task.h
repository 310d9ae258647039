#pragma once

#include "core/base/message.h"

#include <cstdint>
#include <map>
#include <span>
#include <utility>

namespace covey::planning {

using FactId = std::uint32_t;
using OperatorId = std::uint32_t;
using Facts = std::vector<FactId>;
using Steps = std::vector<OperatorId>;

inline constexpr std::uint32_t none = UINT32_MAX;

/// Many short lists of numbers in one block of memory.
class Lists {
public:
    void add(std::span<const std::uint32_t> list)
    {
        m_items.insert(m_items.end(), list.begin(), list.end());
        m_starts.push_back(m_items.size());
    }
    std::span<const std::uint32_t> operator[](std::size_t index) const
    {
        return {m_items.data() + m_starts[index], m_items.data() + m_starts[index + 1]};
    }
    std::size_t size() const { return m_starts.size() - 1; }
    std::size_t itemCount() const { return m_items.size(); }
    /// For each number below `count`, the lists that hold it.
    Lists inverted(std::size_t count) const;

private:
    std::vector<std::uint32_t> m_items;
    std::vector<std::uint32_t> m_starts{0};
};

/// A ground STRIPS task. Conditions are positive: a reader gives "not p" a fact of its own.
struct Strips {
    std::size_t factCount = 0;
    /// By operator. Each list is sorted, and no fact is both added and deleted.
    Lists needs;
    Lists adds;
    Lists deletes;
    std::vector<std::uint32_t> costs;
    Facts initial;
    Facts goal;

    std::size_t operatorCount() const { return costs.size(); }
    /// Puts the three lists in order. A fact that is both added and deleted ends up true.
    void addOperator(Facts& needed, Facts& added, Facts& deleted, std::uint32_t cost);
    /// What one pass over it costs.
    std::size_t size() const { return factCount + operatorCount() + needs.itemCount() + adds.itemCount(); }
};

/// A task with the names that people know it by.
struct Task {
    Strips strips;
    std::vector<std::string> factNames;
    /// Names of actions and of objects.
    std::vector<std::string> words;
    /// By operator: its action and then its arguments, as indices into `words`.
    /// An action with an empty name only tests the goal, and is no step of a plan.
    Lists labels;
    /// Why a goal is out of reach, where the reader knows better than the ground task shows.
    std::map<FactId, Message> remarks;
    /// The costs are the true ones times this.
    double costScale = 1;

    FactId addFact(std::string name, bool holdsAtFirst = false);
    const std::string& actionName(OperatorId op) const { return words[labels[op].front()]; }
    /// "stack a b"
    std::string operatorName(OperatorId op) const;
};

} // namespace covey::planning
