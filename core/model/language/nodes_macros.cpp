#include "core/base/json.h"
#include "core/model/language/builtins.h"
#include "core/model/language/nodes.h"
#include "core/model/language/operators.h"
#include "core/model/value/value_text.h"

#include <exception>

namespace covey {
namespace {

/// Empties temporaries, which would otherwise make the next change to a container copy it.
class SlotCleaner {
public:
    SlotCleaner(Frame& frame, Slot first, std::size_t count)
        : m_slots(frame.slots + first, count)
    {
    }
    ~SlotCleaner()
    {
        for (Value& slot : m_slots) {
            slot = {};
        }
    }

private:
    std::span<Value> m_slots;
};

class MacroNode final : public Node {
public:
    MacroNode(MacroParts parts, Span span)
        : Node(span)
        , m_parts(std::move(parts))
    {
    }

    Value evaluate(Frame& frame) const override
    {
        Value range = m_parts.range.evaluate(frame);
        if (range.is(Kind::Handle)) {
            Value items = ask(frame, {Operation::Data, &range, m_parts.method.text, m_parts.method.id}, span());
            if (!m_parts.outerValues.empty() && items == Value::boolean(true)) {
                return callOwnMethod(frame, range);
            }
            range = std::move(items);
        }
        if (!range.is(Kind::List) && !range.is(Kind::Map)) {
            raise(message("expected a list or a map to go through, not %1", toDisplay(range, 40)), span(), {&range});
        }
        const SlotCleaner cleaner(frame, m_parts.slot, 2);
        switch (m_parts.macro) {
        case Macro::All: return Value::boolean(!finds(frame, range, false));
        case Macro::Exists: return Value::boolean(finds(frame, range, true));
        case Macro::ExistsOne: return Value::boolean(collect(frame, range).size() == 1);
        case Macro::Map: return Value::list(collect(frame, range));
        case Macro::SortBy: return sortBy(frame, range);
        case Macro::Fold: return fold(frame, range);
        default: return transformMap(frame, range);
        }
    }

private:
    /// With each variable standing for what it means outside, the macro's parts are the call's arguments.
    Value callOwnMethod(Frame& frame, const Value& receiver) const
    {
        std::vector<Value> arguments;
        for (const Operand& outer : m_parts.outerValues) {
            arguments.push_back(outer.evaluate(frame));
            if (m_parts.start && arguments.size() == 1) {
                arguments.push_back(m_parts.start.evaluate(frame));
            }
        }
        const SlotCleaner cleaner(frame, m_parts.slot, 2);
        frame.slots[m_parts.slot] = m_parts.start ? arguments.back() : arguments.front();
        frame.slots[m_parts.slot + 1] = m_parts.start ? arguments.front() : arguments.back();
        for (const Operand* part : {&m_parts.test, &m_parts.value}) {
            if (*part) {
                arguments.push_back(part->evaluate(frame));
            }
        }
        return ask(frame, {Operation::CallMethod, &receiver, m_parts.method.text, m_parts.method.id, arguments},
                   span());
    }

    static std::size_t lengthOf(const Value& range)
    {
        return range.is(Kind::List) ? range.asList().size() : range.asMap().size();
    }

    const Value& enter(Frame& frame, const Value& range, std::size_t index) const
    {
        spend(frame, m_parts.cost, span());
        Value& variable = frame.slots[m_parts.slot];
        variable = range.is(Kind::List) ? range.asList()[index] : range.asMap().begin()[index].key;
        variable.markFromTarget(range.isFromTarget());
        return variable;
    }

    /// Errors on other items are ignored once one item gives `wanted`.
    bool finds(Frame& frame, const Value& range, bool wanted) const
    {
        std::exception_ptr error;
        for (std::size_t index = 0; index < lengthOf(range); ++index) {
            enter(frame, range, index);
            try {
                if (m_parts.test.test(frame) == wanted) {
                    return true;
                }
            } catch (const EvaluationError&) {
                constexpr std::uint64_t costOfThrowing = 200;
                spend(frame, costOfThrowing, span());
                error = error ? error : std::current_exception();
            }
        }
        if (error) {
            std::rethrow_exception(error);
        }
        return false;
    }

    std::vector<Value> collect(Frame& frame, const Value& range) const
    {
        std::vector<Value> items;
        items.reserve(lengthOf(range));
        for (std::size_t index = 0; index < lengthOf(range); ++index) {
            const Value& item = enter(frame, range, index);
            if (!m_parts.test || m_parts.test.test(frame)) {
                items.push_back(m_parts.value ? asItem(frame, m_parts.value.evaluate(frame), span()) : item);
            }
        }
        return items;
    }

    Value sortBy(Frame& frame, const Value& range) const
    {
        const Value* const arguments[] = {&range};
        const Call call{frame, "sortBy", span(), arguments};
        Value sorted = sortedBy(call, call.list(0), List(collect(frame, range)));
        sorted.markFromTarget(range.isFromTarget());
        return sorted;
    }

    Value fold(Frame& frame, const Value& range) const
    {
        Value& accumulator = frame.slots[m_parts.slot + 1];
        accumulator = m_parts.start.evaluate(frame);
        for (std::size_t index = 0; index < lengthOf(range); ++index) {
            enter(frame, range, index);
            accumulator = m_parts.value.evaluate(frame);
        }
        return accumulator;
    }

    Value transformMap(Frame& frame, const Value& range) const
    {
        Value map = Value::map();
        for (std::size_t index = 0; index < lengthOf(range); ++index) {
            Value& key = frame.slots[m_parts.slot];
            Value& value = frame.slots[m_parts.slot + 1];
            value = enter(frame, range, index);
            if (range.is(Kind::List)) {
                key = Value::integer(static_cast<std::int64_t>(index));
            } else {
                value = range.asMap().begin()[index].value;
                value.markFromTarget(range.isFromTarget());
            }
            if (!m_parts.test || m_parts.test.test(frame)) {
                map.editMap().set(key, asItem(frame, m_parts.value.evaluate(frame), span()));
            }
        }
        return map;
    }

    MacroParts m_parts;
};

} // namespace

Operand makeMacro(MacroParts parts, Span span)
{
    return std::make_unique<MacroNode>(std::move(parts), span);
}

Operand makeBinding(Slot first, Operands values, Operand body, Span span)
{
    return makeNode(span, [first, values = std::move(values), body = std::move(body)](Frame& frame) {
        const SlotCleaner cleaner(frame, first, values.size());
        for (std::size_t index = 0; index < values.size(); ++index) {
            frame.slots[first + index] = values[index].evaluate(frame);
        }
        return body.evaluate(frame);
    });
}

} // namespace covey
