#include "core/features/plan/search/contract_task.h"

#include <algorithm>

namespace covey::planning {
namespace {

/// Each fact says that one variable has one of some values. A method has an operator for each combination of the
/// variables that it computes with, so every operator sets constants, and what it adds and deletes is known.
class ContractCompiler {
public:
    ContractCompiler(const Contract& contract, const Domains& domains, Budget& budget)
        : m_contract(contract)
        , m_domains(domains)
        , m_budget(budget)
        , m_values(contract.initial())
        , m_facts(domains.size())
    {
    }

    Task compile(const ContractGoal& goal)
    {
        for (std::uint32_t index = 0; index < m_contract.methods.size(); ++index) {
            m_task.words.push_back(m_contract.methods[index].name);
            instantiate(m_contract.methods[index], index, none);
        }
        if (!goal.call && std::ranges::none_of(goal.conditions, [&](const Condition& each) { return relates(each); })) {
            for (const Condition& condition : goal.conditions) {
                m_task.strips.goal.push_back(factFor(condition));
            }
        } else {
            finishWith(goal);
        }
        for (const Instance& instance : m_instances) {
            write(instance);
        }
        return std::move(m_task);
    }

private:
    struct VariableFacts {
        std::map<std::int64_t, FactId> single;
        /// By which values of the domain they stand for.
        std::map<std::vector<bool>, FactId> several;
    };
    struct Change {
        std::uint32_t variable = 0;
        std::int64_t to = 0;
        std::optional<std::int64_t> from;
    };
    struct Instance {
        std::uint32_t action = 0;
        Facts needs;
        std::vector<Change> changes;
        FactId finishes = none;
    };

    bool relates(const Condition& condition) const
    {
        return std::ranges::any_of(condition.value.parts,
                                   [&](const Sum::Part& part) { return m_domains[part.variable].size() > 1; });
    }

    void finishWith(const ContractGoal& goal)
    {
        Method last = goal.call ? m_contract.methods[*goal.call] : Method();
        std::string name;
        for (const Condition& condition : goal.conditions) {
            last.before.push_back(condition);
            name += (name.empty() ? "" : ",") + m_contract.text(condition);
        }
        const FactId finished = m_task.addFact(goal.call ? message("a call of %1", last.name).text() : name);
        m_task.strips.goal = {finished};
        m_task.words.emplace_back();
        const std::size_t known = m_instances.size();
        instantiate(last, goal.call.value_or(m_contract.methods.size()), finished);
        if (m_instances.size() == known) {
            m_task.remarks[finished] = message("no values that the fields can take allow it");
        }
    }

    FactId factFor(std::uint32_t variable, std::int64_t value)
    {
        const auto [entry, isNew] = m_facts[variable].single.try_emplace(value);
        if (isNew) {
            const Variable& named = m_contract.variables[variable];
            entry->second = m_task.addFact(named.name + '=' + named.valueText(value), value == named.initial);
            if (named.range && (value < named.range->first || value > named.range->second)) {
                m_task.remarks[entry->second]
                    = message("the range of %1 is %2..%3", named.name, named.range->first, named.range->second);
            }
        }
        return entry->second;
    }

    /// For a condition in which only one variable can change.
    FactId factFor(const Condition& condition)
    {
        if (condition.relation == Relation::Equal) {
            return factFor(condition.variable, condition.value.valueIn(m_values));
        }
        std::vector<bool> values;
        forEachValuation(m_domains, {condition.variable}, m_values, m_budget,
                         [&] { values.push_back(condition.holdsIn(m_values)); });
        const auto [entry, isNew] = m_facts[condition.variable].several.try_emplace(std::move(values));
        if (isNew) {
            entry->second = m_task.addFact(m_contract.text(condition), condition.holdsIn(m_contract.initial()));
        }
        return entry->second;
    }

    void instantiate(const Method& method, std::uint32_t action, FactId finishes)
    {
        std::vector<std::uint32_t> read;
        std::ranges::for_each(method.after, [&](const Assignment& each) { addVariablesOf(each.value, read); });
        for (const Condition& condition : method.before) {
            if (relates(condition)) {
                addVariablesOf(condition.value, read);
                addVariablesOf({.parts = {{condition.variable}}}, read);
            }
        }
        const auto isRead = [&](std::uint32_t variable) { return std::ranges::find(read, variable) != read.end(); };
        Facts common;
        for (const Condition& condition : method.before) {
            if (!isRead(condition.variable)) {
                common.push_back(factFor(condition));
            }
        }
        forEachValuation(m_domains, read, m_values, m_budget, [&] {
            const auto fails = [&](const Condition& each) { return isRead(each.variable) && !each.holdsIn(m_values); };
            if (std::ranges::any_of(method.before, fails)) {
                return;
            }
            Instance instance{action, common, {}, finishes};
            for (const Assignment& assignment : method.after) {
                const std::uint32_t variable = assignment.variable;
                const std::int64_t value = assignment.value.valueIn(m_values);
                if (!std::ranges::binary_search(m_domains[variable], value)) {
                    return;
                }
                instance.changes.push_back(
                    {variable, value, isRead(variable) ? std::optional(m_values[variable]) : std::nullopt});
            }
            for (const std::uint32_t variable : read) {
                instance.needs.push_back(factFor(variable, m_values[variable]));
            }
            m_budget.spend(200);
            m_instances.push_back(std::move(instance));
        });
    }

    void write(const Instance& instance)
    {
        Facts needs = instance.needs;
        Facts adds(instance.finishes == none ? 0 : 1, instance.finishes);
        Facts deletes;
        for (const Change& change : instance.changes) {
            const VariableFacts& facts = m_facts[change.variable];
            if (const auto found = facts.single.find(change.to); found != facts.single.end()) {
                adds.push_back(found->second);
            }
            const auto [first, last] = change.from ? facts.single.equal_range(*change.from)
                                                   : std::pair(facts.single.begin(), facts.single.end());
            std::for_each(first, last, [&](const auto& old) { deletes.push_back(old.second); });
            const auto& domain = m_domains[change.variable];
            const std::size_t place = std::ranges::lower_bound(domain, change.to) - domain.begin();
            for (const auto& [values, fact] : facts.several) {
                (values[place] ? adds : deletes).push_back(fact);
            }
        }
        m_budget.spend(50 + 10 * deletes.size());
        m_task.strips.addOperator(needs, adds, deletes, m_task.words[instance.action].empty() ? 0 : 1);
        m_task.labels.add({&instance.action, 1});
    }

    const Contract& m_contract;
    const Domains& m_domains;
    Budget& m_budget;
    Valuation m_values;
    std::vector<VariableFacts> m_facts;
    std::vector<Instance> m_instances;
    Task m_task;
};

} // namespace

Task taskOf(const Contract& contract, const Domains& domains, const ContractGoal& goal, Budget& budget)
{
    return ContractCompiler(contract, domains, budget).compile(goal);
}

} // namespace covey::planning
