#include "core/features/plan/search/domains.h"

#include <algorithm>
#include <set>

namespace covey::planning {
namespace {

using Range = std::pair<std::int64_t, std::int64_t>;

/// An integer without a range gets one that holds every number that it is set to or compared with, directly or through
/// other variables, and 16 of its longest strides on either side.
std::vector<Range> rangesOf(const Contract& contract, const ContractGoal& goal)
{
    constexpr std::int64_t far = std::int64_t{1} << 60;
    constexpr std::int64_t leastStrides = 16;
    std::vector<Range> ranges;
    ranges.reserve(contract.variables.size());
    for (const Variable& variable : contract.variables) {
        ranges.push_back(variable.range.value_or(Range(variable.initial, variable.initial)));
    }
    std::vector<std::int64_t> strides(ranges.size());
    const auto widen = [&](std::uint32_t variable, Range more) {
        if (Range& range = ranges[variable]; !contract.variables[variable].range) {
            range = {std::min(range.first, more.first), std::max(range.second, more.second)};
        }
    };
    const auto meet = [&](std::uint32_t variable, const Sum& sum) {
        if (sum.parts.empty()) {
            return widen(variable, {sum.constant, sum.constant});
        }
        strides[variable] = std::max(strides[variable], std::abs(std::clamp(sum.constant, -far / 32, far / 32)));
        for (const Sum::Part& part : sum.parts) {
            widen(variable, ranges[part.variable]);
            widen(part.variable, ranges[variable]);
        }
    };
    for (int pass = 0; pass < 2; ++pass) {
        std::ranges::for_each(goal.conditions, [&](const Condition& each) { meet(each.variable, each.value); });
        for (const Method& method : contract.methods) {
            std::ranges::for_each(method.before, [&](const Condition& each) { meet(each.variable, each.value); });
            std::ranges::for_each(method.after, [&](const Assignment& each) { meet(each.variable, each.value); });
        }
    }
    for (std::uint32_t variable = 0; variable < ranges.size(); ++variable) {
        const std::int64_t margin = leastStrides * std::max<std::int64_t>(strides[variable], 1);
        widen(variable,
              {std::max(ranges[variable].first, -far) - margin, std::min(ranges[variable].second, far) + margin});
    }
    return ranges;
}

/// What the assignment can give while `variable` has its present value.
std::vector<std::int64_t> resultsOf(const Method& method, const Assignment& assignment, std::uint32_t variable,
                                    const Domains& domains, Valuation& values, Budget& budget)
{
    if (std::ranges::any_of(method.before, [&](const Condition& condition) {
            return condition.variable == variable && condition.value.parts.empty() && !condition.holdsIn(values);
        })) {
        return {};
    }
    std::vector<std::uint32_t> others;
    addVariablesOf(assignment.value, others);
    std::erase(others, variable);
    std::vector<std::int64_t> results;
    forEachValuation(domains, others, values, budget, [&] { results.push_back(assignment.value.valueIn(values)); });
    return results;
}

} // namespace

Result<Domains> domainsOf(const Contract& contract, const ContractGoal& goal, Budget& budget)
{
    const std::vector<Range> ranges = rangesOf(contract, goal);
    Valuation values = contract.initial();
    Domains domains(values.size());
    std::vector<std::set<std::int64_t>> known(values.size());
    std::vector<std::pair<std::uint32_t, std::int64_t>> fresh;
    const auto add = [&](std::uint32_t variable, std::int64_t value) {
        if (value >= ranges[variable].first && value <= ranges[variable].second
            && known[variable].insert(value).second) {
            domains[variable].push_back(value);
            fresh.emplace_back(variable, value);
        }
    };
    for (std::uint32_t variable = 0; variable < values.size(); ++variable) {
        add(variable, values[variable]);
    }
    std::vector<std::vector<std::pair<const Method*, const Assignment*>>> readers(values.size());
    for (const Method& method : contract.methods) {
        for (const Assignment& assignment : method.after) {
            if (assignment.value.parts.empty()) {
                add(assignment.variable, assignment.value.constant);
            }
            for (const Sum::Part& part : assignment.value.parts) {
                readers[part.variable].emplace_back(&method, &assignment);
            }
        }
    }
    while (!fresh.empty()) {
        const auto [variable, value] = fresh.back();
        fresh.pop_back();
        if (domains[variable].size() > mostValuesOfVariable) {
            return fail(message("'%1' can take more than %2 values; narrow it with a tag such as @range:0..100",
                                contract.variables[variable].name, mostValuesOfVariable));
        }
        for (const auto& [method, assignment] : readers[variable]) {
            values[variable] = value;
            for (const std::int64_t result : resultsOf(*method, *assignment, variable, domains, values, budget)) {
                add(assignment->variable, result);
            }
        }
    }
    std::ranges::for_each(domains, std::ranges::sort);
    return domains;
}

void addVariablesOf(const Sum& sum, std::vector<std::uint32_t>& variables)
{
    for (const Sum::Part& part : sum.parts) {
        if (std::ranges::find(variables, part.variable) == variables.end()) {
            variables.push_back(part.variable);
        }
    }
}

} // namespace covey::planning
