#include "core/features/plan/search/contract.h"

namespace covey::planning {

std::string Variable::valueText(std::int64_t value) const
{
    switch (type) {
    case Type::Boolean: return value != 0 ? "true" : "false";
    case Type::Enum: return constants[value];
    case Type::Integer: break;
    }
    return std::to_string(value);
}

std::int64_t Sum::valueIn(const Valuation& values) const
{
    // Wraps as Java's long does.
    std::uint64_t total = constant;
    for (const Part& part : parts) {
        total = part.subtracted ? total - values[part.variable] : total + values[part.variable];
    }
    return static_cast<std::int64_t>(total);
}

std::string_view relationText(Relation relation)
{
    constexpr std::string_view texts[] = {"==", "!=", "<", "<=", ">", ">="};
    return texts[static_cast<int>(relation)];
}

bool Condition::holdsIn(const Valuation& values) const
{
    const auto order = values[variable] <=> value.valueIn(values);
    switch (relation) {
    case Relation::Equal: return order == 0;
    case Relation::NotEqual: return order != 0;
    case Relation::Less: return order < 0;
    case Relation::LessOrEqual: return order <= 0;
    case Relation::Greater: return order > 0;
    case Relation::GreaterOrEqual: break;
    }
    return order >= 0;
}

Valuation Method::apply(const Valuation& values) const
{
    Valuation next = values;
    for (const Assignment& assignment : after) {
        next[assignment.variable] = assignment.value.valueIn(values);
    }
    return next;
}

Valuation Contract::initial() const
{
    Valuation values;
    for (const Variable& variable : variables) {
        values.push_back(variable.initial);
    }
    return values;
}

std::string Contract::text(const Sum& sum, std::uint32_t variable) const
{
    if (sum.parts.empty()) {
        return variables[variable].valueText(sum.constant);
    }
    if (variables[variable].type == Variable::Type::Boolean) {
        return (sum.parts[0].subtracted ? "!" : "") + variables[sum.parts[0].variable].name;
    }
    std::string written;
    for (const Sum::Part& part : sum.parts) {
        written += (part.subtracted ? '-' : '+') + variables[part.variable].name;
    }
    if (sum.constant != 0) {
        written += (sum.constant > 0 ? "+" : "") + std::to_string(sum.constant);
    }
    return written.substr(written.starts_with('+') ? 1 : 0);
}

std::string Contract::text(const Condition& condition) const
{
    return variables[condition.variable].name
        + std::string(condition.relation == Relation::Equal ? "=" : relationText(condition.relation))
        + text(condition.value, condition.variable);
}

} // namespace covey::planning
