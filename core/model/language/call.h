#pragma once

#include "core/model/language/code.h"

namespace covey {

/// Throws an EvaluationError, or UnknownNeeded if an operand holds an Unknown.
[[noreturn]] void raise(Message why, Span span, std::span<const Value* const> operands);
[[noreturn]] inline void raise(Message why, Span span, std::initializer_list<const Value*> operands)
{
    raise(std::move(why), span, std::span(operands));
}
/// As raise(), but never blames the target: the operation is valid in the target's language, and not in ours.
[[noreturn]] void raiseUnsupported(Message why, Span span, std::span<const Value* const> operands);
/// Stops the agent as out of order. Unlike after raise(), `&&` and `||` cannot absorb the error.
[[noreturn]] void halt(Message why, Span span);

/// Charges for work before it is done.
inline void spend(Frame& frame, std::uint64_t operations, Span span)
{
    if (operations > static_cast<std::uint64_t>(frame.fuel)) [[unlikely]] {
        halt(message("the expression needs more than the limit of %1 operations", operationLimit), span);
    }
    frame.fuel -= static_cast<std::int64_t>(operations);
}

/// One use of a built-in function or operator. A method's receiver is argument 0.
struct Call {
    Frame& frame;
    std::string_view name;
    Span span;
    std::span<const Value* const> arguments;
    /// A bit for each argument that nobody will read again, and whose storage may be reused.
    unsigned movable = 0;

    std::size_t size() const { return arguments.size(); }
    const Value& operator[](std::size_t index) const { return *arguments[index]; }
    /// Whether take() gives a container that can be changed without copying.
    bool canReuse(std::size_t index) const { return (movable >> index & 1) != 0 && arguments[index]->isSoleOwner(); }
    Value take(std::size_t index) const
    {
        return (movable >> index & 1) != 0 ? Value(std::move(*const_cast<Value*>(arguments[index])))
                                           : *arguments[index];
    }

    const Value& expect(std::size_t index, Kind kind) const
    {
        if (!arguments[index]->is(kind)) [[unlikely]] {
            mismatch();
        }
        return *arguments[index];
    }
    std::int64_t integer(std::size_t index) const { return expect(index, Kind::Int).asInt(); }
    const List& list(std::size_t index) const { return expect(index, Kind::List).asList(); }
    const Map& map(std::size_t index) const { return expect(index, Kind::Map).asMap(); }
    /// Charges for reading it.
    std::string_view string(std::size_t index) const
    {
        const std::string_view text = expect(index, Kind::String).asText();
        spend(text.size() / 16);
        return text;
    }
    double number(std::size_t index) const;

    void spend(std::uint64_t operations) const { covey::spend(frame, operations, span); }
    [[noreturn]] void fail(Message why) const { raise(std::move(why), span, arguments); }
    [[noreturn]] void unsupported(Message why) const { raiseUnsupported(std::move(why), span, arguments); }
    /// The arguments' types do not fit.
    [[noreturn]] void mismatch() const;
};

using Function = Value (*)(const Call& call);

} // namespace covey
