#pragma once

#include "core/base/id_table.h"
#include "core/features/plan/pddl/pddl.h"

#include <deque>
#include <optional>

namespace covey::pddl {

using AtomId = std::uint32_t;
/// An object for each parameter, or planning::none.
using Binding = std::vector<std::uint32_t>;

/// Finds the atoms and the instances of actions that can be reached if nothing is ever deleted.
///
/// Each new atom is matched against each condition that it fits, and the action's other conditions are joined with
/// the atoms found before it. So every instance is found once, and none that is out of reach is ever built.
class Grounder {
public:
    Grounder(const Definition& definition, planning::Budget& budget);

    /// Each is its predicate, then its objects. Those of the initial state come first.
    const planning::Lists& atoms() const { return m_atoms; }
    std::size_t initialCount() const { return m_initialCount; }
    /// Each is its action, then its objects.
    const planning::Lists& instances() const { return m_instances; }
    /// Whether some action adds or deletes it.
    bool changes(std::uint32_t predicate) const { return m_changes[predicate]; }
    /// planning::none if it is never true.
    AtomId find(const Atom& atom, const std::uint32_t* binding) const { return m_ids.find(keyOf(atom, binding)); }
    /// Absent if it uses a function that has no value, which makes the instance impossible.
    std::optional<double> costOf(const Action& action, const std::uint32_t* binding) const;
    /// For an atom whose predicate never changes.
    bool holdsAlways(const Atom& literal, const std::uint32_t* binding) const;
    /// Binds the free parameters of `pattern` so that it reads as `objects`; false if it cannot.
    bool unify(std::uint32_t action, const Atom& pattern, std::span<const std::uint32_t> objects,
               Binding& binding) const;

private:
    /// The order in which an action's conditions are joined, once the one numbered `trigger` has been matched.
    struct Join {
        std::uint32_t action = 0;
        std::uint32_t trigger = planning::none;
        std::vector<std::uint32_t> order;
    };

    static std::uint64_t keyOf(const Atom& atom, const std::uint32_t* binding);
    void add(const Atom& atom, const std::uint32_t* binding);
    Join planJoin(std::uint32_t action, std::uint32_t trigger) const;
    void addPlainAction(std::uint32_t action);
    void extend(const Join& join, std::size_t depth, AtomId newest);
    void bindRest(std::uint32_t action, std::size_t parameter);
    const std::vector<AtomId>* candidates(const Atom& pattern) const;

    const Definition& m_definition;
    planning::Budget& m_budget;
    std::vector<bool> m_changes;
    /// By action and parameter: the objects that fit.
    std::vector<std::vector<std::vector<bool>>> m_fits;
    /// By a 64-bit hash; among a million atoms, two collide once in thirty million tasks.
    IdTable m_ids;
    planning::Lists m_atoms;
    std::size_t m_initialCount = 0;
    std::vector<std::vector<AtomId>> m_byPredicate;
    /// By predicate, position and object.
    IdTable m_argumentIds;
    std::deque<std::vector<AtomId>> m_byArgument;
    IdTable m_numberIds;
    std::vector<double> m_numbers;
    std::vector<std::vector<Join>> m_joins;
    /// An action without parameters needs no join: it counts down the atoms that it waits for.
    std::multimap<std::uint64_t, std::uint32_t> m_waiting;
    std::vector<std::uint32_t> m_missing;
    planning::Lists m_instances;
    Binding m_binding;
    std::vector<std::uint32_t> m_row;
};

} // namespace covey::pddl
