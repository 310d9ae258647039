#include "core/language/call.h"

#include "core/base/text.h"
#include "core/value/value_text.h"

#include <algorithm>

namespace covey {
namespace {

void needKnown(const Value& value)
{
    if (value.is(Kind::Unknown)) {
        throw UnknownNeeded{value.asUint()};
    }
    if (value.is(Kind::List)) {
        std::ranges::for_each(value.asList(), needKnown);
    } else if (value.is(Kind::Map)) {
        std::ranges::for_each(value.asMap(), needKnown, &Map::Entry::value);
    }
}

} // namespace

void raise(Message why, Span span, std::span<const Value* const> operands)
{
    // An operand that is itself unknown is a likelier cause than an item of one.
    for (const Value* operand : operands) {
        if (operand->is(Kind::Unknown)) {
            needKnown(*operand);
        }
    }
    for (const Value* operand : operands) {
        needKnown(*operand);
    }
    throw EvaluationError{std::move(why), span, std::ranges::any_of(operands, &Value::isForeign)};
}

void halt(Message why, Span span)
{
    throw RequestFailed{misuse(std::move(why)).value(), span};
}

double Call::number(std::size_t index) const
{
    if (!arguments[index]->isNumber()) {
        mismatch();
    }
    return arguments[index]->toDouble();
}

void Call::mismatch() const
{
    std::vector<std::string> described;
    for (const Value* argument : arguments) {
        const bool speaksForItself = argument->isNull() || argument->is(Kind::Handle);
        described.push_back((speaksForItself ? "" : std::string(kindName(argument->kind())) + " ")
                            + toDisplay(*argument, 30));
    }
    fail(message("'%1' does not work on %2", name, join(described, " and ")));
}

Reply Host::measured(std::string_view function, std::string_view /*name*/)
{
    return misuse(message("'%1' can be used only in 'afterwards'", function));
}

bool Node::test(Frame& frame) const
{
    const Value value = evaluate(frame);
    if (value.is(Kind::Unknown)) {
        needKnown(value);
    }
    if (!value.is(Kind::Bool)) {
        throw EvaluationError{message("expected true or false, not %1", toDisplay(value, 40)), span(),
                              value.isForeign()};
    }
    return value.asBool();
}

} // namespace covey
