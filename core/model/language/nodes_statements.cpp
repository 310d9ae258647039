#include "core/model/language/nodes.h"
#include "core/model/language/operators.h"

#include <array>

namespace covey {
namespace {

class PathAssignmentNode final : public TestNode {
public:
    PathAssignmentNode(AssignmentParts parts, Span span)
        : TestNode(span)
        , m_parts(std::move(parts))
    {
    }

    bool test(Frame& frame) const override
    {
        Value fetched = m_parts.slot ? Value() : m_parts.root.evaluate(frame);
        const std::span<Value> keys(frame.slots + m_parts.firstSlot, m_parts.path.size());
        for (std::size_t index = 0; index < keys.size(); ++index) {
            keys[index] = m_parts.path[index].key.evaluate(frame);
        }
        Value value = asItem(frame, m_parts.value.evaluate(frame), span());

        Value* place = m_parts.slot ? &frame.slots[*m_parts.slot] : &fetched;
        bool inVariable = m_parts.slot.has_value();
        for (std::size_t index = 0; index + 1 < keys.size(); ++index) {
            if (place->is(Kind::Handle)) {
                fetched = fetch(frame, *place, m_parts.path[index], keys[index]);
                place = &fetched;
                inVariable = false;
            } else {
                place = &changeableItem(*place, keys[index]);
            }
        }
        if (place->is(Kind::Handle)) {
            storeInTarget(frame, *place, keys.back(), std::move(value));
        } else if (place->is(Kind::Unknown) || (!place->is(Kind::List) && !place->is(Kind::Map))) {
            itemOf(*place, keys.back(), span());
        } else if (!inVariable) {
            halt(message("this would change a copy of the target's data, and be lost"), span());
        } else if (!m_parts.refusal.empty()) {
            halt(m_parts.refusal, span());
        } else {
            store(frame, *place, keys.back(), std::move(value));
        }
        return true;
    }

private:
    Value& changeableItem(Value& container, const Value& key) const
    {
        if (container.is(Kind::List)) {
            container.editList();
        } else if (container.is(Kind::Map)) {
            container.editMap();
        }
        return const_cast<Value&>(itemOf(container, key, span()));
    }

    Value fetch(Frame& frame, const Value& handle, const PathStep& step, const Value& key) const
    {
        return ask(frame,
                   step.field ? Request{Operation::GetField, &handle, step.field->text, step.field->id}
                              : Request{.operation = Operation::GetItem, .receiver = &handle, .arguments = {&key, 1}},
                   span());
    }

    Value combine(Frame& frame, const Value& old, const Value& change) const
    {
        const Value* const operands[] = {&old, &change};
        return m_parts.type == Statement::Type::Add ? add({frame, "+", span(), operands, 1})
                                                    : subtract({frame, "-", span(), operands, 1});
    }

    void store(Frame& frame, Value& container, const Value& key, Value value) const
    {
        if (m_parts.type == Statement::Type::Assign && container.is(Kind::Map)) {
            checkMapKey(key, span());
            container.editMap().set(key, std::move(value));
            return;
        }
        Value& item = changeableItem(container, key);
        item = m_parts.type == Statement::Type::Assign ? std::move(value) : combine(frame, item, value);
    }

    void storeInTarget(Frame& frame, const Value& handle, const Value& key, Value value) const
    {
        const PathStep& step = m_parts.path.back();
        if (m_parts.type != Statement::Type::Assign) {
            Value old = fetch(frame, handle, step, key);
            value = combine(frame, old, value);
        }
        const std::array arguments{key, std::move(value)};
        ask(frame,
            step.field ? Request{Operation::SetField, &handle, step.field->text, step.field->id, {&arguments[1], 1}}
                       : Request{.operation = Operation::SetItem, .receiver = &handle, .arguments = arguments},
            span());
    }

    AssignmentParts m_parts;
};

} // namespace

Operand makeAssignment(Slot slot, Operand value, Span span)
{
    return makeNode(span, [slot, value = std::move(value)](Frame& frame) {
        frame.slots[slot] = value.evaluate(frame);
        return true;
    });
}

Operand makeAppend(Slot slot, Operand item, Span span)
{
    return makeNode(span, [slot, operand = std::move(item), span](Frame& frame) {
        Value value = asItem(frame, operand.evaluate(frame), span);
        Value& list = frame.slots[slot];
        if (list.is(Kind::List)) {
            list.editList().append(std::move(value));
        } else if (!list.is(Kind::Unknown)) {
            const Value added = Value::list({value});
            const Value* const operands[] = {&list, &added};
            Call{frame, "+", span, operands}.mismatch();
        }
        return true;
    });
}

Operand makePathAssignment(AssignmentParts parts, Span span)
{
    return std::make_unique<PathAssignmentNode>(std::move(parts), span);
}

} // namespace covey
