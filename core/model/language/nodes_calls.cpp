#include "core/model/language/builtins.h"
#include "core/model/language/nodes.h"
#include "core/model/language/operators.h"
#include "core/model/value/value_text.h"

#include <array>

namespace covey {
namespace {

constexpr std::size_t mostArguments = 4;

template <std::size_t count>
Value applyBuiltinTo(Frame& frame, std::string_view name, Function function, const Value& first, bool movable,
                     const Operand* rest, Span span)
{
    std::array<Value, count - 1> scratch;
    std::array<const Value*, count> arguments{&first};
    const Value* unknown = first.is(Kind::Unknown) ? &first : nullptr;
    bool fromTarget = first.isFromTarget();
    for (std::size_t index = 0; index + 1 < count; ++index) {
        const Value& argument = rest[index].read(frame, scratch[index]);
        arguments[index + 1] = &argument;
        unknown = unknown == nullptr && argument.is(Kind::Unknown) ? &argument : unknown;
        fromTarget = fromTarget || (argument.isFromTarget() && !first.is(Kind::List) && !first.is(Kind::Map));
    }
    if (unknown != nullptr) {
        return *unknown;
    }
    Value result = function({frame, name, span, arguments, movable ? 1U : 0U});
    result.markFromTarget(fromTarget);
    return result;
}

/// Evaluates `rest`, and applies a built-in to `first` and them.
Value applyBuiltin(Frame& frame, std::string_view name, Function function, const Value& first, bool movable,
                   std::span<const Operand> rest, Span span)
{
    static constexpr std::array byCount{applyBuiltinTo<1>, applyBuiltinTo<2>, applyBuiltinTo<3>,
                                        applyBuiltinTo<mostArguments>};
    return byCount[rest.size()](frame, name, function, first, movable, rest.data(), span);
}

Value itemFrom(const Value& container, const Value& key, Span span)
{
    if (container.is(Kind::Unknown)) {
        return container;
    }
    const bool direct = container.is(Kind::List) && key.is(Kind::Int) && key.asUint() < container.asList().size();
    Value item = direct ? container.asList()[key.asUint()] : itemOf(container, key, span);
    item.markFromTarget(container.isFromTarget());
    return item;
}

struct IndexNode final : RequestNode {
    using RequestNode::RequestNode;
    Value evaluate(Frame& frame) const override { return invoke(frame, nullptr); }
    Value invoke(Frame& frame, std::optional<Fault>* caught) const override
    {
        Value containerScratch;
        Value keyScratch;
        const Value& from = container.read(frame, containerScratch);
        const Value& at = key.read(frame, keyScratch);
        if (from.is(Kind::Handle)) {
            return ask(frame, {.operation = Operation::GetItem, .receiver = &from, .arguments = {&at, 1}}, span(),
                       caught);
        }
        return itemFrom(from, at, span());
    }
    Operand container;
    Operand key;
};

template <Operation operation> struct FieldNode final : RequestNode {
    FieldNode(Operand from, MemberName field, Span span)
        : RequestNode(span)
        , container(std::move(from))
        , key(Value::string(field.text))
        , name(std::move(field))
    {
    }

    Value evaluate(Frame& frame) const override { return invoke(frame, nullptr); }
    Value invoke(Frame& frame, std::optional<Fault>* caught) const override
    {
        Value scratch;
        const Value& from = container.read(frame, scratch);
        if (from.is(Kind::Handle)) {
            return ask(frame, {operation, &from, name.text, name.id}, span(), caught);
        }
        if (operation == Operation::HasField && from.is(Kind::Map)) {
            return Value::boolean(from.asMap().find(key) != nullptr);
        }
        return itemFrom(from, key, span());
    }
    Operand container;
    Value key;
    MemberName name;
};

struct MethodNode final : RequestNode {
    MethodNode(MethodParts given, Span span)
        : RequestNode(span)
        , parts(std::move(given))
    {
    }

    Value evaluate(Frame& frame) const override { return invoke(frame, nullptr); }
    [[gnu::always_inline]] Value invoke(Frame& frame, std::optional<Fault>* caught) const override
    {
        Value scratch;
        const Value& receiver = parts.receiver.read(frame, scratch);
        if (receiver.is(Kind::Handle)) {
            return callHandle(frame, receiver, !parts.name.text.empty(), caught);
        }
        if (parts.function != nullptr) {
            return applyBuiltin(frame, parts.name.text, parts.function, receiver, parts.receiver.isMovable(),
                                parts.arguments, span());
        }
        return callMember(frame, receiver, caught);
    }

    [[gnu::noinline]] Value callMember(Frame& frame, const Value& receiver, std::optional<Fault>* caught) const
    {
        // A plain object crosses as a map, and the functions in it as handles.
        const Value* member = receiver.is(Kind::Map) ? receiver.asMap().find(parts.name.text) : nullptr;
        if (member != nullptr && member->is(Kind::Handle)) {
            return callHandle(frame, *member, false, caught);
        }
        if (receiver.is(Kind::Unknown)) {
            return receiver;
        }
        raise(parts.name.text.empty() ? message("%1 cannot be called", toDisplay(receiver, 40))
                                      : message("%1 has no method '%2' of %3 arguments", toDisplay(receiver, 40),
                                                parts.name.text, parts.arguments.size()),
              span(), {&receiver});
    }

    [[gnu::always_inline]] Value callHandle(Frame& frame, const Value& receiver, bool byName,
                                            std::optional<Fault>* caught) const
    {
        const std::span<Value> arguments(frame.slots + parts.firstSlot, parts.arguments.size());
        for (std::size_t index = 0; index < arguments.size(); ++index) {
            arguments[index] = parts.arguments[index].evaluate(frame);
        }
        Value scratch;
        const Value* keywords = parts.keywords ? &readKeywords(frame, scratch) : nullptr;
        Value result = ask(
            frame,
            byName ? Request{Operation::CallMethod, &receiver, parts.name.text, parts.name.id, arguments, keywords}
                   : Request{Operation::Call, &receiver, "", 0, arguments, keywords},
            span(), caught);
        for (Value& argument : arguments) {
            argument = {};
        }
        return result;
    }

    [[gnu::noinline]] const Value& readKeywords(Frame& frame, Value& scratch) const
    {
        const Value& keywords = parts.keywords.read(frame, scratch);
        if (!keywords.is(Kind::Map)) {
            raise(message("kwargs() takes a map, not %1", toDisplay(keywords, 40)), span(), {&keywords});
        }
        return keywords;
    }

    MethodParts parts;
};

} // namespace

Operand makeFunctionCall(std::string_view name, Function function, Operands arguments, Span span)
{
    // Only math.greatest and math.least take more, and they take a list as well.
    if (arguments.size() > mostArguments) {
        Operand list = makeList(std::exchange(arguments, Operands()), span);
        arguments.push_back(std::move(list));
    }
    return makeNode(span, [name, function, arguments = std::move(arguments), span](Frame& frame) {
        Value scratch;
        const Value& first = arguments[0].read(frame, scratch);
        return applyBuiltin(frame, name, function, first, arguments[0].isMovable(), std::span(arguments).subspan(1),
                            span);
    });
}

Operand makeIndex(Operand container, Operand key, Span span)
{
    auto node = std::make_unique<IndexNode>(span);
    node->container = std::move(container);
    node->key = std::move(key);
    return node;
}

Operand makeSelect(Operand container, MemberName name, Span span)
{
    return std::make_unique<FieldNode<Operation::GetField>>(std::move(container), std::move(name), span);
}

Operand makeHas(Operand container, MemberName name, Span span)
{
    return std::make_unique<FieldNode<Operation::HasField>>(std::move(container), std::move(name), span);
}

Operand makeSize(Operand value, Span span)
{
    const Slot variable = value.m_slot;
    Operand size = makeNode(span, [operand = std::move(value), span](Frame& frame) {
        Value scratch;
        const Value& sized = operand.read(frame, scratch);
        if (sized.is(Kind::List) && !sized.isFromTarget()) {
            return Value::integer(std::ssize(sized.asList()));
        }
        if (sized.is(Kind::Handle)) {
            return ask(frame, {.operation = Operation::Size, .receiver = &sized}, span);
        }
        return applyBuiltin(frame, "size", sizeOf, sized, false, {}, span);
    });
    size.m_sized = variable;
    return size;
}

Operand makeMethodCall(MethodParts parts, Span span)
{
    return std::make_unique<MethodNode>(std::move(parts), span);
}

} // namespace covey
