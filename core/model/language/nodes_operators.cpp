#include "core/model/language/equality.h"
#include "core/model/language/nodes.h"
#include "core/model/language/operators.h"
#include "core/model/value/value_text.h"

#include <algorithm>
#include <exception>

namespace covey {
namespace {

struct ConstantNode final : Node {
    ConstantNode(Value constant, Span span)
        : Node(span)
        , value(std::move(constant))
    {
    }
    Value evaluate(Frame& /*frame*/) const override { return value; }
    Value value;
};

template <typename Base> struct Binary : Base {
    Binary(Operand leftOperand, Operand rightOperand, Span span)
        : Base(span)
        , left(std::move(leftOperand))
        , right(std::move(rightOperand))
    {
    }
    Operand left;
    Operand right;
};

template <char symbol, Function inGeneral> struct ArithmeticNode final : Binary<Node> {
    using Binary::Binary;

    static bool worksOnInts(std::int64_t a, std::int64_t b, std::int64_t& result)
    {
        switch (symbol) {
        case '+': return !__builtin_add_overflow(a, b, &result);
        case '-': return !__builtin_sub_overflow(a, b, &result);
        case '*': return !__builtin_mul_overflow(a, b, &result);
        case '/': result = b > 0 ? a / b : 0; return b > 0;
        default: result = b > 0 ? a % b : 0; return b > 0;
        }
    }

    Value evaluate(Frame& frame) const override
    {
        Value leftScratch;
        Value rightScratch;
        const Value& a = left.read(frame, leftScratch);
        const Value& b = right.read(frame, rightScratch);
        std::int64_t whole = 0;
        if (a.is(Kind::Int) && b.is(Kind::Int) && worksOnInts(a.asInt(), b.asInt(), whole)) {
            Value result = Value::integer(whole);
            result.inheritMarks(a, b);
            return result;
        }
        if (a.is(Kind::Unknown) || b.is(Kind::Unknown)) {
            return a.is(Kind::Unknown) ? a : b;
        }
        // A list of the agent's own stays its own when the target's items are added to it.
        const bool fromTarget
            = a.is(Kind::List) ? a.isFromTarget() && b.isFromTarget() : a.isFromTarget() || b.isFromTarget();
        static constexpr char name = symbol;
        const Value* const operands[] = {&a, &b};
        Value result = inGeneral(
            {frame, {&name, 1}, span(), operands, (left.isMovable() ? 1U : 0U) | (right.isMovable() ? 2U : 0U)});
        result.markFromTarget(fromTarget);
        return result;
    }
};

enum class Relation : std::uint8_t { Equal, NotEqual, Less, LessOrEqual, Greater, GreaterOrEqual, In };

template <Relation relation> struct ComparisonNode final : Binary<TestNode> {
    using Binary::Binary;
    bool explains = false;

    static constexpr const char* symbols[] = {"==", "!=", "<", "<=", ">", ">=", "in"};
    static constexpr const char* opposites[] = {"!=", "==", ">=", ">", "<=", "<", "is not in"};

    template <typename Ordering> static bool satisfies(Ordering ordering)
    {
        switch (relation) {
        case Relation::Equal: return ordering == 0;
        case Relation::NotEqual: return ordering != 0;
        case Relation::Less: return ordering < 0;
        case Relation::LessOrEqual: return ordering <= 0;
        case Relation::Greater: return ordering > 0;
        default: return ordering >= 0;
        }
    }

    [[gnu::noinline]] bool holdsInGeneral(Frame& frame, const Value& a, const Value& b) const
    {
        if constexpr (relation == Relation::In) {
            if (b.is(Kind::Handle)) {
                return ask(frame, {.operation = Operation::Contains, .receiver = &b, .arguments = {&a, 1}}, span())
                    == Value::boolean(true);
            }
            return contains(frame, b, a, span());
        } else if constexpr (relation == Relation::Equal || relation == Relation::NotEqual) {
            if (frame.host == nullptr && (a.is(Kind::Handle) || b.is(Kind::Handle)) && !a.isNull() && !b.isNull()) {
                refuseHandle(span());
            }
            spend(frame, a.is(Kind::List) ? a.asList().size() / 4 : 0, span());
            return areEqual(frame, a, b, span()) == (relation == Relation::Equal);
        } else {
            if (a.isValueHandle() || b.isValueHandle()) [[unlikely]] {
                return compareInTarget(frame, a, symbols[static_cast<int>(relation)], b, span());
            }
            return satisfies(order({frame, symbols[static_cast<int>(relation)], span()}, a, b));
        }
    }

    bool test(Frame& frame) const override
    {
        if (std::int64_t a = 0, b = 0; relation != Relation::In && left.peekInt(frame, a) && right.peekInt(frame, b)) {
            if (const bool holds = satisfies(a <=> b); !explains || holds) {
                return holds;
            }
        }
        return testInGeneral(frame);
    }

    [[gnu::noinline]] bool testInGeneral(Frame& frame) const
    {
        Value leftScratch;
        Value rightScratch;
        const Value& a = left.read(frame, leftScratch);
        const Value& b = right.read(frame, rightScratch);
        const bool ints = relation != Relation::In && a.is(Kind::Int) && b.is(Kind::Int);
        const bool holds = ints ? satisfies(a.asInt() <=> b.asInt()) : holdsInGeneral(frame, a, b);
        if (explains && !holds && frame.lastComparison != nullptr) {
            *frame.lastComparison = {a, b, opposites[static_cast<int>(relation)]};
        }
        return holds;
    }
};

template <Relation relation> Operand comparisonOf(Operand& left, Operand& right, bool explains, Span span)
{
    auto node = std::make_unique<ComparisonNode<relation>>(std::move(left), std::move(right), span);
    node->explains = explains;
    return node;
}

/// `decisive` is the value of either side that settles the result, even if the other side is an error.
template <bool decisive> struct LogicNode final : Binary<TestNode> {
    using Binary::Binary;

    bool test(Frame& frame) const override
    {
        try {
            if (left.test(frame) == decisive) {
                return decisive;
            }
        } catch (const EvaluationError&) {
            return settleOrRethrow(frame);
        } catch (const UnknownNeeded&) {
            return settleOrRethrow(frame);
        }
        return right.test(frame);
    }

    [[gnu::noinline]] bool settleOrRethrow(Frame& frame) const
    {
        const std::exception_ptr first = std::current_exception();
        try {
            if (right.test(frame) == decisive) {
                return decisive;
            }
        } catch (const EvaluationError&) {
            std::rethrow_exception(first);
        }
        std::rethrow_exception(first);
    }
};

struct ConditionalNode final : Binary<Node> {
    using Binary::Binary;
    Value evaluate(Frame& frame) const override { return (condition.test(frame) ? left : right).evaluate(frame); }
    bool test(Frame& frame) const override { return (condition.test(frame) ? left : right).test(frame); }
    Operand condition;
};

} // namespace

Operand Operand::variable(Slot slot, Span span, bool movable)
{
    Operand operand = makeNode(span, [slot](Frame& frame) { return frame.slots[slot]; });
    operand.m_slot = slot;
    operand.m_movable = movable;
    return operand;
}

Operand Operand::constant(Value value, Span span)
{
    auto node = std::make_unique<ConstantNode>(std::move(value), span);
    const Value* home = &node->value;
    Operand operand(std::move(node));
    operand.m_constant = home;
    operand.m_movable = false;
    return operand;
}

Operand makeArithmetic(char symbol, Operand left, Operand right, Span span)
{
    switch (symbol) {
    case '+': return std::make_unique<ArithmeticNode<'+', add>>(std::move(left), std::move(right), span);
    case '-': return std::make_unique<ArithmeticNode<'-', subtract>>(std::move(left), std::move(right), span);
    case '*': return std::make_unique<ArithmeticNode<'*', multiply>>(std::move(left), std::move(right), span);
    case '/': return std::make_unique<ArithmeticNode<'/', divide>>(std::move(left), std::move(right), span);
    default: return std::make_unique<ArithmeticNode<'%', remainderOf>>(std::move(left), std::move(right), span);
    }
}

Operand makeComparison(std::string_view symbol, Operand left, Operand right, bool explains, Span span)
{
    constexpr auto& symbols = ComparisonNode<Relation::Equal>::symbols;
    constexpr decltype(&comparisonOf<Relation::Equal>) makers[] = {
        comparisonOf<Relation::Equal>,       comparisonOf<Relation::NotEqual>, comparisonOf<Relation::Less>,
        comparisonOf<Relation::LessOrEqual>, comparisonOf<Relation::Greater>,  comparisonOf<Relation::GreaterOrEqual>,
        comparisonOf<Relation::In>};
    return makers[std::find(std::begin(symbols), std::end(symbols), symbol) - symbols](left, right, explains, span);
}

Operand makeLogic(bool isAnd, Operand left, Operand right, Span span)
{
    if (isAnd) {
        return std::make_unique<LogicNode<false>>(std::move(left), std::move(right), span);
    }
    return std::make_unique<LogicNode<true>>(std::move(left), std::move(right), span);
}

Operand makeNot(Operand operand, Span span)
{
    return makeNode(span, [operand = std::move(operand)](Frame& frame) { return !operand.test(frame); });
}

Operand makeConditional(Operand test, Operand ifTrue, Operand ifFalse, Span span)
{
    auto node = std::make_unique<ConditionalNode>(std::move(ifTrue), std::move(ifFalse), span);
    node->condition = std::move(test);
    return node;
}

Operand makeList(Operands items, Span span)
{
    const bool constant
        = std::ranges::all_of(items, [](const Operand& item) { return item.constantValue() != nullptr; });
    Operand list = makeNode(span, [items = std::move(items), span](Frame& frame) {
        std::vector<Value> values;
        values.reserve(items.size());
        for (const Operand& item : items) {
            values.push_back(asItem(frame, item.evaluate(frame), span));
        }
        return Value::list(std::move(values));
    });
    Frame none;
    return constant ? Operand::constant(list.evaluate(none), span) : std::move(list);
}

Operand makeMap(Operands keysAndValues, Span span)
{
    if (keysAndValues.empty()) {
        return Operand::constant(Value::map(), span);
    }
    return makeNode(span, [parts = std::move(keysAndValues), span](Frame& frame) {
        Value map = Value::map();
        map.editMap().reserve(parts.size() / 2);
        for (std::size_t index = 0; index < parts.size(); index += 2) {
            const Value key = parts[index].evaluate(frame);
            checkMapKey(key, span);
            if (!map.editMap().set(key, asItem(frame, parts[index + 1].evaluate(frame), span))) {
                raise(message("the key %1 appears twice", toDisplay(key, 40)), span, {&key});
            }
        }
        return map;
    });
}

Operand makeError(Message why, Span span)
{
    return makeNode(span, [why = std::move(why), span](Frame&) -> Value { throw EvaluationError{why, span}; });
}

} // namespace covey
