#include "core/features/plan/pddl/grounder.h"

#include <algorithm>

namespace covey::pddl {
namespace {

using planning::none;

std::uint64_t argumentKey(std::uint32_t predicate, std::size_t position, std::uint32_t object)
{
    return mix(std::uint64_t{predicate} << 32 | position) ^ object;
}

std::uint64_t extendKey(std::uint64_t key, std::uint32_t part)
{
    return mix(key + part + 0x9E3779B97F4A7C15);
}

bool isJoined(const Atom& literal)
{
    return !literal.negated && literal.predicate != Definition::equality;
}

} // namespace

Grounder::Grounder(const Definition& definition, planning::Budget& budget)
    : m_definition(definition)
    , m_budget(budget)
    , m_changes(definition.predicates.size())
    , m_byPredicate(definition.predicates.size())
    , m_joins(definition.predicates.size())
    , m_missing(definition.actions.size())
{
    for (const Action& action : definition.actions) {
        for (const Atom& effect : action.effect) {
            m_changes[effect.predicate] = true;
        }
        auto& fits = m_fits.emplace_back();
        for (const auto& types : action.parameters) {
            fits.emplace_back(definition.objects.size());
            for (const std::uint32_t type : types) {
                std::ranges::for_each(definition.objectsOfType[type], [&](auto object) { fits.back()[object] = true; });
            }
        }
    }
    for (const auto& [function, value] : definition.numbers) {
        const std::uint32_t id = m_numberIds.insert(keyOf(function, m_binding.data()));
        m_numbers.resize(m_numberIds.size());
        m_numbers[id] = value;
    }
    for (const Atom& atom : definition.initial) {
        if (isJoined(atom)) {
            add(atom, m_binding.data());
        }
    }
    m_initialCount = m_atoms.size();

    for (std::uint32_t action = 0; action < definition.actions.size(); ++action) {
        const std::vector<Atom>& conditions = definition.actions[action].precondition;
        m_binding.assign(definition.actions[action].parameters.size(), none);
        if (m_binding.empty()) {
            addPlainAction(action);
            continue;
        }
        bool isTriggered = false;
        for (std::uint32_t index = 0; index < conditions.size(); ++index) {
            if (isJoined(conditions[index]) && changes(conditions[index].predicate)) {
                m_joins[conditions[index].predicate].push_back(planJoin(action, index));
                isTriggered = true;
            }
        }
        if (!isTriggered) {
            extend(planJoin(action, none), 0, none);
        }
    }
    for (AtomId atom = 0; atom < m_atoms.size(); ++atom) {
        for (const Join& join : m_joins[m_atoms[atom].front()]) {
            const Action& action = definition.actions[join.action];
            m_binding.assign(action.parameters.size(), none);
            if (unify(join.action, action.precondition[join.trigger], m_atoms[atom].subspan(1), m_binding)) {
                extend(join, 0, atom);
            }
        }
        std::uint64_t key = 0;
        std::ranges::for_each(m_atoms[atom], [&](std::uint32_t part) { key = extendKey(key, part); });
        m_binding.clear();
        for (auto [waiting, end] = m_waiting.equal_range(key); waiting != end; ++waiting) {
            if (--m_missing[waiting->second] == 0) {
                bindRest(waiting->second, 0);
            }
        }
    }
}

void Grounder::addPlainAction(std::uint32_t action)
{
    for (const Atom& condition : m_definition.actions[action].precondition) {
        if (isJoined(condition)) {
            m_waiting.emplace(keyOf(condition, m_binding.data()), action);
            ++m_missing[action];
        }
    }
    if (m_missing[action] == 0) {
        bindRest(action, 0);
    }
}

std::uint64_t Grounder::keyOf(const Atom& atom, const std::uint32_t* binding)
{
    std::uint64_t key = extendKey(0, atom.predicate);
    for (const Term term : atom.terms) {
        key = extendKey(key, objectOf(term, binding));
    }
    return key;
}

void Grounder::add(const Atom& atom, const std::uint32_t* binding)
{
    const AtomId id = m_ids.insert(keyOf(atom, binding));
    if (id < m_atoms.size()) {
        return;
    }
    m_budget.spend(100);
    m_row = {atom.predicate};
    for (const Term term : atom.terms) {
        m_row.push_back(objectOf(term, binding));
        const std::uint32_t list = m_argumentIds.insert(argumentKey(atom.predicate, m_row.size() - 2, m_row.back()));
        m_byArgument.resize(m_argumentIds.size());
        m_byArgument[list].push_back(id);
    }
    m_atoms.add(m_row);
    m_byPredicate[atom.predicate].push_back(id);
}

Grounder::Join Grounder::planJoin(std::uint32_t action, std::uint32_t trigger) const
{
    const std::vector<Atom>& conditions = m_definition.actions[action].precondition;
    std::vector<bool> isBound(m_fits[action].size());
    std::vector<std::uint32_t> left;
    for (std::uint32_t index = 0; index < conditions.size(); ++index) {
        if (index != trigger && isJoined(conditions[index])) {
            left.push_back(index);
        }
    }
    // Plain checks come first, then what shares a parameter with the conditions so far, and has the fewest free ones.
    const auto rank = [&](std::uint32_t index) {
        const std::vector<Term>& terms = conditions[index].terms;
        const std::size_t free = std::ranges::count_if(terms, [&](Term term) { return term < 0 && !isBound[~term]; });
        return std::tuple(free > 0 && free == terms.size(), free, changes(conditions[index].predicate));
    };
    Join join{action, trigger};
    for (std::uint32_t last = trigger; !left.empty(); join.order.push_back(last)) {
        for (const Term term : last == none ? std::span<const Term>() : conditions[last].terms) {
            if (term < 0) {
                isBound[~term] = true;
            }
        }
        m_budget.spend(left.size());
        last = *std::ranges::min_element(left, {}, rank);
        std::erase(left, last);
    }
    return join;
}

bool Grounder::unify(std::uint32_t action, const Atom& pattern, std::span<const std::uint32_t> objects,
                     Binding& binding) const
{
    for (std::size_t position = 0; position < objects.size(); ++position) {
        const Term term = pattern.terms[position];
        if (objectOf(term, binding.data()) == none && m_fits[action][~term][objects[position]]) {
            binding[~term] = objects[position];
        } else if (objectOf(term, binding.data()) != objects[position]) {
            return false;
        }
    }
    return true;
}

const std::vector<AtomId>* Grounder::candidates(const Atom& pattern) const
{
    const std::vector<AtomId>* fewest = &m_byPredicate[pattern.predicate];
    for (std::size_t position = 0; position < pattern.terms.size(); ++position) {
        if (const std::uint32_t object = objectOf(pattern.terms[position], m_binding.data()); object != none) {
            const std::uint32_t list = m_argumentIds.find(argumentKey(pattern.predicate, position, object));
            if (list == none) {
                return nullptr;
            }
            fewest = m_byArgument[list].size() < fewest->size() ? &m_byArgument[list] : fewest;
        }
    }
    return fewest;
}

void Grounder::extend(const Join& join, std::size_t depth, AtomId newest)
{
    m_budget.spend(10);
    if (depth == join.order.size()) {
        bindRest(join.action, 0);
        return;
    }
    const Atom& pattern = m_definition.actions[join.action].precondition[join.order[depth]];
    // An instance in which the newest atom meets two conditions belongs to the first of them.
    AtomId end = none;
    if (changes(pattern.predicate)) {
        end = join.order[depth] < join.trigger ? newest : newest + 1;
    }
    std::vector<Term> free;
    std::ranges::copy_if(pattern.terms, std::back_inserter(free),
                         [&](Term term) { return objectOf(term, m_binding.data()) == none; });
    if (free.empty()) {
        if (find(pattern, m_binding.data()) < end) {
            extend(join, depth + 1, newest);
        }
        return;
    }
    const std::vector<AtomId>* atoms = candidates(pattern);
    for (std::size_t index = 0; atoms != nullptr && index < atoms->size() && (*atoms)[index] < end; ++index) {
        m_budget.spend(4);
        if (unify(join.action, pattern, m_atoms[(*atoms)[index]].subspan(1), m_binding)) {
            extend(join, depth + 1, newest);
        }
        for (const Term term : free) {
            m_binding[~term] = none;
        }
    }
}

void Grounder::bindRest(std::uint32_t action, std::size_t parameter)
{
    while (parameter < m_binding.size() && m_binding[parameter] != none) {
        ++parameter;
    }
    const Action& schema = m_definition.actions[action];
    if (parameter < m_binding.size()) {
        m_budget.spend(m_definition.objects.size());
        for (std::uint32_t object = 0; object < m_definition.objects.size(); ++object) {
            if (m_fits[action][parameter][object]) {
                m_binding[parameter] = object;
                bindRest(action, parameter + 1);
            }
        }
        m_binding[parameter] = none;
        return;
    }
    m_budget.spend(30);
    const auto rulesOut = [&](const Atom& literal) {
        return !isJoined(literal) && !changes(literal.predicate) && !holdsAlways(literal, m_binding.data());
    };
    if (std::ranges::any_of(schema.precondition, rulesOut) || !costOf(schema, m_binding.data())) {
        return;
    }
    m_row = {action};
    m_row.insert(m_row.end(), m_binding.begin(), m_binding.end());
    m_instances.add(m_row);
    for (const Atom& effect : schema.effect) {
        if (!effect.negated) {
            add(effect, m_binding.data());
        }
    }
}

bool Grounder::holdsAlways(const Atom& literal, const std::uint32_t* binding) const
{
    const bool holds = literal.predicate == Definition::equality
        ? objectOf(literal.terms[0], binding) == objectOf(literal.terms[1], binding)
        : find(literal, binding) != none;
    return holds != literal.negated;
}

std::optional<double> Grounder::costOf(const Action& action, const std::uint32_t* binding) const
{
    if (!m_definition.hasMetric) {
        return 1;
    }
    double cost = action.fixedCost;
    for (const Atom& function : action.costFunctions) {
        const std::uint32_t id = m_numberIds.find(keyOf(function, binding));
        if (id == none) {
            return std::nullopt;
        }
        cost += m_numbers[id];
    }
    return cost;
}

} // namespace covey::pddl
