#pragma once

#include "core/features/plan/search/budget.h"
#include "core/features/plan/search/contract.h"

namespace covey::planning {

inline constexpr std::size_t mostValuesOfVariable = 10'000;

/// A state to reach. With `call`, the plan goes on to call that method from such a state.
struct ContractGoal {
    std::vector<Condition> conditions;
    std::optional<std::uint32_t> call;
};

/// The values that each variable might take, sorted.
using Domains = std::vector<std::vector<std::int64_t>>;

/// Finds the values that assignments can give, each variable by itself.
Result<Domains> domainsOf(const Contract& contract, const ContractGoal& goal, Budget& budget);

/// Appends those that are not yet there.
void addVariablesOf(const Sum& sum, std::vector<std::uint32_t>& variables);

/// Calls `visit` with each combination of the domains' values for `variables`.
template <typename Visit>
void forEachValuation(const Domains& domains, const std::vector<std::uint32_t>& variables, Valuation& values,
                      Budget& budget, const Visit& visit)
{
    std::vector<std::size_t> dials(variables.size());
    std::size_t turned = 0;
    do {
        budget.spend(20);
        for (std::size_t dial = 0; dial < dials.size(); ++dial) {
            values[variables[dial]] = domains[variables[dial]][dials[dial]];
        }
        visit();
        for (turned = 0; turned < dials.size() && ++dials[turned] == domains[variables[turned]].size(); ++turned) {
            dials[turned] = 0;
        }
    } while (turned < dials.size());
}

} // namespace covey::planning
