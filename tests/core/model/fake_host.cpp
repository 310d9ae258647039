#include "tests/core/model/fake_host.h"

#include "core/base/text.h"
#include "core/model/value/value_text.h"

#include <array>

namespace covey::test {
namespace {

std::string describe(const Request& request)
{
    constexpr std::array operations{"call",    "call",     "get",      "set",    "has",     "item",
                                    "setitem", "contains", "size",     "data",   "compare", "global",
                                    "ref",     "callback", "recorder", "buffer", "env",     "sleep"};
    std::string text = operations.at(static_cast<std::size_t>(request.operation)) + std::string(" ");
    text += request.receiver != nullptr ? request.receiver->asHandle().label() : "";
    text += request.name.empty() ? "" : "." + std::string(request.name);
    std::vector<std::string> arguments;
    for (const Value& argument : request.arguments) {
        arguments.push_back(toDisplay(argument));
    }
    text += "(" + join(arguments, ", ") + ")";
    return request.keywords != nullptr ? text + " " + toDisplay(*request.keywords) : text;
}

/// A handle stands for the integer that is its identity.
Value compareHandle(const Request& request)
{
    if (!request.arguments[0].is(Kind::Int)) {
        return {};
    }
    const auto own = static_cast<std::int64_t>(request.receiver->asHandle().identity());
    const std::int64_t other = request.arguments[0].asInt();
    const std::string_view symbol = request.arguments[1].asText();
    return Value::boolean(own == other ? symbol.ends_with('=') : symbol.starts_with(own < other ? '<' : '>'));
}

Reply callMethod(const Request& request)
{
    if (request.name == "fail") {
        return tl::make_unexpected(Fault{.type = "Broken", .message = {"it broke"}});
    }
    if (request.name == "misuse") {
        return misuse({"not that"}, 0);
    }
    return request.name == "echo" ? request.arguments[0] : Value();
}

} // namespace

Reply FakeHost::perform(const Request& request)
{
    log += " | " + describe(request);
    const Value items = Value::list({Value::integer(1), Value::integer(2)});
    switch (request.operation) {
    case Operation::CallMethod: return callMethod(request);
    case Operation::GetField:
        if (request.name == "child") {
            return Value::recordedHandle("child", 2);
        }
        return request.name == "items" ? items : Value::integer(5);
    case Operation::GetItem: return Value::integer(5);
    case Operation::Size: return Value::integer(3);
    case Operation::HasField:
    case Operation::Contains: return Value::boolean(true);
    case Operation::Data: return isOneOf(request.name, {"map", "fold"}) ? Value::boolean(true) : items;
    case Operation::Compare: return compareHandle(request);
    default: return Value();
    }
}

Value FakeHost::draw(const Draw& draw)
{
    constexpr std::array kinds{"int", "double", "bool", "of", "string", "bytes", "length", "instance"};
    log += std::string(" | draw ") + kinds.at(static_cast<std::size_t>(draw.kind)) + " ";
    log += draw.kind == DrawKind::Double ? shortestDecimal(draw.lowReal) + ".." + shortestDecimal(draw.highReal)
                                         : std::to_string(draw.low) + ".." + std::to_string(draw.high);
    log += draw.options != nullptr ? " " + toDisplay(*draw.options) : "";
    switch (draw.kind) {
    case DrawKind::Double: return Value::real(draw.highReal);
    case DrawKind::Bool: return Value::boolean(true);
    case DrawKind::String: return Value::string(std::string(draw.high, 'a'));
    case DrawKind::Bytes: return Value::bytes(std::string(draw.high, 'a'));
    case DrawKind::Instance: return {};
    default: return Value::integer(draw.high);
    }
}

void FakeHost::observe(std::string_view name, double number)
{
    log += " | observe " + std::string(name) + " " + shortestDecimal(number);
}

} // namespace covey::test
