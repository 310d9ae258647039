#include "core/model/language/call.h"

#include "core/base/text.h"
#include "core/model/language/equality.h"
#include "core/model/value/value_text.h"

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

void needAllKnown(std::span<const Value* const> operands)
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
}

Message withHandleAdvice(const Message& why)
{
    return message("%1; such a handle can only be compared, so copy it out with data() or leave this to the target",
                   why);
}

} // namespace

void raise(Message why, Span span, std::span<const Value* const> operands)
{
    if (std::ranges::any_of(operands, &Value::isValueHandle)) {
        raiseUnsupported(withHandleAdvice(why), span, operands);
    }
    needAllKnown(operands);
    throw EvaluationError{std::move(why), span, std::ranges::any_of(operands, &Value::isFromTarget)};
}

void raiseUnsupported(Message why, Span span, std::span<const Value* const> operands)
{
    needAllKnown(operands);
    throw EvaluationError{std::move(why), span};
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
    const Message why = message("'%1' does not work on %2", name, join(described, " and "));
    if (std::ranges::any_of(arguments, [](const Value* argument) { return holdsValueHandle(*argument); })) {
        unsupported(withHandleAdvice(why));
    }
    // Which type a number has is the driver's choice: Node's 2.0 is an int, and Python's 2**63 a uint.
    if (std::ranges::all_of(arguments, &Value::isNumber)) {
        unsupported(why);
    }
    fail(why);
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
                              value.isFromTarget() && !value.isValueHandle()};
    }
    return value.asBool();
}

} // namespace covey
