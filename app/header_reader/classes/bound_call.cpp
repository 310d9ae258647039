#include "app/header_reader/classes/bound_call.h"

#include "app/header_reader/classes/read_classes.h"
#include "core/base/text.h"

#include <algorithm>

namespace covey {

std::string BoundCall::shape() const
{
    std::vector<std::string> roles;
    std::ranges::transform(std::span(arguments).first(requiredArguments()), std::back_inserter(roles),
                           &BoundArgument::role);
    return join(roles, " ");
}

std::size_t BoundCall::requiredArguments() const
{
    return std::ranges::find_if(arguments, &BoundArgument::isOptional) - arguments.begin();
}

std::string BoundCall::parameterList(const CppClass& owner, std::size_t count) const
{
    std::vector<std::string> list;
    if (hasReceiver()) {
        list.push_back(aliasOf(owner) + "& self");
    }
    for (const BoundArgument& argument : std::span(arguments).first(count)) {
        for (const BoundParameter& parameter : argument.parameters) {
            list.emplace_back(parameter.declared).append(" ").append(parameter.name);
        }
    }
    return join(list, ", ");
}

std::string BoundCall::expressionWith(std::size_t count) const
{
    std::vector<std::string> passed;
    std::ranges::transform(std::span(arguments).first(count), std::back_inserter(passed), &BoundArgument::passed);
    return replaceAll(expression, "$args", join(passed, ", "));
}

std::vector<std::string> BoundCall::opening(std::size_t count) const
{
    std::vector<std::string> statements = guards;
    for (const BoundArgument& argument : std::span(arguments).first(count)) {
        if (!argument.local.empty()) {
            statements.push_back(argument.local);
        }
    }
    return statements;
}

} // namespace covey
