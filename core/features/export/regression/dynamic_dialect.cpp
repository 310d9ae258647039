#include "core/features/export/regression/dynamic_dialect.h"

#include "core/base/text.h"

#include <algorithm>

namespace covey {

std::string DynamicDialect::invocation(const SymbolicCall& call, std::string_view keywordsPrefix)
{
    std::vector<std::string> arguments(call.arguments.size());
    std::ranges::transform(call.arguments, arguments.begin(), [this](const Value& value) { return argument(value); });
    if (!call.keywords.isNull()) {
        arguments.push_back(std::string(keywordsPrefix) + argument(call.keywords));
    }
    std::string function;
    if (kindOf(call.receiver) != Kind::Handle || call.name == "new" || (call.isOnResult && !call.name.empty())) {
        // What the receiver is, only the running test can tell.
        function = fill("member(#0, #1)", {call.receiver, Value::string(call.name)}).code;
    } else {
        function = call.name.empty() ? operand(call.receiver) : member(call.receiver, call.name);
    }
    return function + "(" + join(arguments, ", ") + ")";
}

Term DynamicDialect::runtimeRequest(const SymbolicCall& call)
{
    switch (call.operation) {
    case Operation::HasField: return apply("has", {call.receiver, Value::string(call.name)});
    case Operation::GetItem: return apply("[]", {call.receiver, call.arguments[0]});
    case Operation::Contains: return apply("in", {call.arguments[0], call.receiver});
    case Operation::Size: return apply("size", {call.receiver});
    case Operation::Data: return apply("data", {call.receiver});
    case Operation::Global: return fill("named(#0)", call.arguments);
    case Operation::Ref: return "ref(" + argument(call.arguments[0]) + ")";
    case Operation::Callback: return fill("callback(#0)", call.arguments);
    default: refuse(call);
    }
}

} // namespace covey
