#include "core/features/plan/pddl/grounder.h"

#include <algorithm>
#include <cmath>

namespace covey::pddl {
namespace {

using planning::FactId;
using planning::Facts;

/// Numbers the facts, and writes the operators. An atom that some condition wants false gets a second fact for that.
class TaskWriter {
public:
    TaskWriter(const Definition& definition, planning::Budget& budget)
        : m_definition(definition)
        , m_budget(budget)
        , m_grounder(definition, budget)
        , m_whenTrue(m_grounder.atoms().size(), planning::none)
        , m_whenFalse(m_whenTrue)
    {
    }

    planning::Task write()
    {
        std::ranges::transform(m_definition.actions, std::back_inserter(m_task.words), &Action::name);
        m_task.words.insert(m_task.words.end(), m_definition.objects.begin(), m_definition.objects.end());
        for (const Atom& literal : m_definition.goal) {
            writeGoal(literal);
        }
        const planning::Lists& instances = m_grounder.instances();
        planning::Lists needs;
        Facts needed;
        for (std::size_t index = 0; index < instances.size(); ++index) {
            m_budget.spend(100);
            needed.clear();
            for (const Atom& literal : m_definition.actions[instances[index].front()].precondition) {
                if (m_grounder.changes(literal.predicate)) {
                    require(literal, instances[index].data() + 1, needed);
                }
            }
            needs.add(needed);
        }
        chooseCostScale();
        for (std::size_t index = 0; index < instances.size(); ++index) {
            m_budget.spend(100);
            needed.assign(needs[index].begin(), needs[index].end());
            writeOperator(instances[index], needed);
        }
        return std::move(m_task);
    }

private:
    std::string nameOf(const Atom& literal, const std::uint32_t* binding, const Action* action = nullptr) const
    {
        std::string name = '(' + m_definition.predicates[literal.predicate].name;
        for (const Term term : literal.terms) {
            const std::uint32_t object = objectOf(term, binding);
            name += ' ' + (object == planning::none ? action->parameterNames[~term] : m_definition.objects[object]);
        }
        return literal.negated ? "(not " + name + "))" : name + ')';
    }

    /// An atom that is never true asks nothing of a state.
    void require(const Atom& literal, const std::uint32_t* binding, Facts& needed)
    {
        const AtomId atom = m_grounder.find(literal, binding);
        if (atom == planning::none) {
            return;
        }
        FactId& fact = (literal.negated ? m_whenFalse : m_whenTrue)[atom];
        if (fact == planning::none) {
            fact = m_task.addFact(nameOf(literal, binding), (atom < m_grounder.initialCount()) != literal.negated);
        }
        needed.push_back(fact);
    }

    void writeGoal(const Atom& literal)
    {
        const Binding unbound(1);
        const bool changes = m_grounder.changes(literal.predicate);
        if (changes && (literal.negated || m_grounder.find(literal, unbound.data()) != planning::none)) {
            require(literal, unbound.data(), m_task.strips.goal);
        } else if (changes || !m_grounder.holdsAlways(literal, unbound.data())) {
            m_task.strips.goal.push_back(m_task.addFact(nameOf(literal, unbound.data())));
            m_task.remarks[m_task.strips.goal.back()] = whyNever(literal, unbound, 0);
        }
    }

    /// Operators that are out of reach were never built, so this looks at the actions themselves.
    Message whyNever(const Atom& literal, const Binding& binding, int depth) const
    {
        constexpr int longestChain = 4;
        std::vector<std::uint32_t> objects(literal.terms.size());
        std::ranges::transform(literal.terms, objects.begin(),
                               [&](Term term) { return objectOf(term, binding.data()); });
        const std::string name = nameOf(literal, binding.data());
        for (std::uint32_t index = 0; index < m_definition.actions.size(); ++index) {
            const Action& action = m_definition.actions[index];
            for (const Atom& effect : action.effect) {
                Binding bound(action.parameters.size(), planning::none);
                if (effect.negated || effect.predicate != literal.predicate
                    || !m_grounder.unify(index, effect, objects, bound)) {
                    continue;
                }
                const auto missing = std::ranges::find_if(
                    action.precondition, [&](const Atom& condition) { return isNeverMet(index, condition, bound); });
                if (missing == action.precondition.end()) {
                    return message("%1 would make %2 true, but its conditions never hold together", action.name, name);
                }
                const Message link = message("%1 would make %2 true, but needs %3", action.name, name,
                                             nameOf(*missing, bound.data(), &action));
                return isGround(*missing, bound) && !missing->negated && depth < longestChain
                    ? message("%1; %2", link, whyNever(*missing, bound, depth + 1))
                    : message("%1, which never holds", link);
            }
        }
        return message("no action makes %1 true", name);
    }

    static bool isGround(const Atom& literal, const Binding& binding)
    {
        return std::ranges::none_of(literal.terms,
                                    [&](Term term) { return term < 0 && binding[~term] == planning::none; });
    }

    bool isNeverMet(std::uint32_t action, const Atom& condition, const Binding& binding) const
    {
        if (isGround(condition, binding)) {
            return !(condition.negated && m_grounder.changes(condition.predicate))
                && !m_grounder.holdsAlways(condition, binding.data());
        }
        const planning::Lists& atoms = m_grounder.atoms();
        m_budget.spend(atoms.size());
        for (AtomId atom = 0; atom < atoms.size(); ++atom) {
            if (atoms[atom].front() == condition.predicate) {
                if (Binding trial = binding; m_grounder.unify(action, condition, atoms[atom].subspan(1), trial)) {
                    return false;
                }
            }
        }
        return !condition.negated && condition.predicate != Definition::equality;
    }

    /// Searches count in whole numbers, so costs with decimals are scaled up as far as 32 bits allow.
    void chooseCostScale()
    {
        double highest = 0;
        bool areWhole = true;
        const planning::Lists& instances = m_grounder.instances();
        for (std::size_t index = 0; m_definition.hasMetric && index < instances.size(); ++index) {
            const double cost
                = *m_grounder.costOf(m_definition.actions[instances[index][0]], instances[index].data() + 1);
            highest = std::max(highest, cost);
            areWhole = areWhole && cost == std::floor(cost);
        }
        m_task.costScale = areWhole ? 1 : 1e6;
        while (highest * m_task.costScale > 4e9) {
            m_task.costScale /= 10;
        }
    }

    void writeOperator(std::span<const std::uint32_t> instance, Facts& needed)
    {
        const Action& action = m_definition.actions[instance.front()];
        const std::uint32_t* binding = instance.data() + 1;
        m_added.clear();
        m_deleted.clear();
        m_madeTrue.clear();
        const auto note = [](FactId fact, Facts& facts) {
            if (fact != planning::none) {
                facts.push_back(fact);
            }
        };
        // An atom that is both added and deleted stays true.
        for (const bool negated : {false, true}) {
            for (const Atom& effect : action.effect) {
                const AtomId atom = effect.negated == negated ? m_grounder.find(effect, binding) : planning::none;
                if (atom != planning::none && std::ranges::find(m_madeTrue, atom) == m_madeTrue.end()) {
                    note(m_whenTrue[atom], negated ? m_deleted : m_added);
                    note(m_whenFalse[atom], negated ? m_added : m_deleted);
                    m_madeTrue.push_back(atom);
                }
            }
        }
        m_task.strips.addOperator(needed, m_added, m_deleted,
                                  std::llround(*m_grounder.costOf(action, binding) * m_task.costScale));
        m_label = {instance.front()};
        for (const std::uint32_t object : instance.subspan(1)) {
            m_label.push_back(m_definition.actions.size() + object);
        }
        m_task.labels.add(m_label);
    }

    const Definition& m_definition;
    planning::Budget& m_budget;
    Grounder m_grounder;
    planning::Task m_task;
    /// By atom.
    Facts m_whenTrue;
    Facts m_whenFalse;
    Facts m_added;
    Facts m_deleted;
    std::vector<AtomId> m_madeTrue;
    std::vector<std::uint32_t> m_label;
};

} // namespace

planning::Task ground(const Definition& definition, planning::Budget& budget)
{
    return TaskWriter(definition, budget).write();
}

} // namespace covey::pddl
