#pragma once

#include "core/model/language/call.h"
#include "core/model/language/syntax.h"
#include <type_traits>

namespace covey {

/// A node's child. Variables, their sizes and constants, which most children are, are read in place: no call and no
/// copy.
class Operand {
public:
    Operand() = default;
    template <typename T>
    Operand(std::unique_ptr<T> node)
        : m_node(std::move(node))
    {
    }
    /// A movable variable is about to be overwritten by the result of its parent.
    static Operand variable(Slot slot, Span span, bool movable = false);
    static Operand constant(Value value, Span span);

    explicit operator bool() const { return m_node != nullptr; }
    const Value* constantValue() const { return m_constant; }
    bool isMovable() const { return m_movable; }
    const Node& node() const { return *m_node; }
    std::unique_ptr<Node> release() { return std::move(m_node); }

    /// A value that must be computed is put in `scratch`, which must be null.
    [[gnu::always_inline]] const Value& read(Frame& frame, Value& scratch) const
    {
        if (m_slot != noSlot) {
            return frame.slots[m_slot];
        }
        if (m_sized != noSlot && frame.slots[m_sized].is(Kind::List) && !frame.slots[m_sized].isFromTarget()) {
            return *new (&scratch) Value(Value::integer(std::ssize(frame.slots[m_sized].asList())));
        }
        if (m_constant != nullptr) {
            return *m_constant;
        }
        NullOnThrow guard{&scratch};
        const Value& value = *new (&scratch) Value(m_node->evaluate(frame));
        guard.place = nullptr;
        return value;
    }
    /// Gives false unless the value is an int that can be read in place.
    [[gnu::always_inline]] bool peekInt(const Frame& frame, std::int64_t& number) const
    {
        if (m_sized != noSlot) {
            const Value& list = frame.slots[m_sized];
            return list.is(Kind::List) && (number = std::ssize(list.asList()), true);
        }
        const Value* value = m_slot != noSlot ? &frame.slots[m_slot] : m_constant;
        return value != nullptr && value->is(Kind::Int) && (number = value->asInt(), true);
    }
    Value evaluate(Frame& frame) const { return m_slot != noSlot ? frame.slots[m_slot] : m_node->evaluate(frame); }
    bool test(Frame& frame) const
    {
        return m_slot != noSlot && frame.slots[m_slot].is(Kind::Bool) ? frame.slots[m_slot].asBool()
                                                                      : m_node->test(frame);
    }

private:
    /// A node may build its result in place and then throw, which leaves a destroyed value for the owner to destroy.
    struct NullOnThrow {
        Value* place;
        [[gnu::always_inline]] ~NullOnThrow()
        {
            if (place != nullptr) {
                new (place) Value;
            }
        }
    };

    friend Operand makeSize(Operand value, Span span);
    static constexpr Slot noSlot = UINT32_MAX;
    std::unique_ptr<Node> m_node;
    const Value* m_constant = nullptr;
    Slot m_slot = noSlot;
    /// The variable's slot, if this is `size(variable)`.
    Slot m_sized = noSlot;
    bool m_movable = true;
};

using Operands = std::vector<Operand>;

/// A node whose natural result is a bool.
class TestNode : public Node {
public:
    using Node::Node;
    Value evaluate(Frame& frame) const final { return Value::boolean(test(frame)); }
};

/// A node that calls `run(frame)`, which gives a Value or a bool. The call is inlined.
template <typename Run> Operand makeNode(Span span, Run run)
{
    struct ClosureNode final : Node {
        ClosureNode(Span place, Run closure)
            : Node(place)
            , run(std::move(closure))
        {
        }
        Value evaluate(Frame& frame) const override
        {
            if constexpr (std::is_same_v<decltype(run(frame)), bool>) {
                return Value::boolean(run(frame));
            } else {
                return run(frame);
            }
        }
        bool test(Frame& frame) const override
        {
            if constexpr (std::is_same_v<decltype(run(frame)), bool>) {
                return run(frame);
            } else {
                return Node::test(frame);
            }
        }
        Run run;
    };
    return std::make_unique<ClosureNode>(span, std::move(run));
}

/// A node that may make a request. `attempt` asks it directly, since throwing costs as much as ten steps.
class RequestNode : public Node {
public:
    using Node::Node;
    Value evaluate(Frame& frame) const override { return invoke(frame, nullptr); }
    /// If `caught` is given, what the target throws is left there.
    virtual Value invoke(Frame& frame, std::optional<Fault>* caught) const = 0;
};

/// The error for pure code that does more with a handle than compare it with null.
[[noreturn]] void refuseHandle(Span span);
/// Leaves what the target threw in `caught`, if that is given, and throws every other fault.
void catchOrThrow(Fault& fault, const Request& request, Span span, std::optional<Fault>* caught);

/// Makes a request, and throws unless it gives a value.
/// Inlined like all on the way to a driver: after Node's switch of stacks, every return is mispredicted.
[[gnu::always_inline]] inline Value ask(Frame& frame, Request&& request, Span span,
                                        std::optional<Fault>* caught = nullptr)
{
    if (frame.host == nullptr) {
        refuseHandle(span);
    }
    request.attempted = caught != nullptr;
    Reply reply = frame.host->perform(request);
    if (!reply) [[unlikely]] {
        catchOrThrow(reply.error(), request, span, caught);
        return {};
    }
    reply->markFromTarget(request.operation != Operation::Environment);
    return std::move(*reply);
}

struct MemberName {
    std::string text;
    std::uint32_t id = 0;
};

// nodes_operators.cpp. A comparison that `explains` tells Frame::lastComparison when it is false.
Operand makeArithmetic(char symbol, Operand left, Operand right, Span span);
Operand makeComparison(std::string_view symbol, Operand left, Operand right, bool explains, Span span);
Operand makeLogic(bool isAnd, Operand left, Operand right, Span span);
Operand makeNot(Operand operand, Span span);
Operand makeConditional(Operand test, Operand ifTrue, Operand ifFalse, Span span);
Operand makeList(Operands items, Span span);
Operand makeMap(Operands keysAndValues, Span span);
Operand makeError(Message why, Span span);

// nodes_calls.cpp: each of these works on plain data, and on a handle goes to the target.
Operand makeFunctionCall(std::string_view name, Function function, Operands arguments, Span span);
Operand makeIndex(Operand container, Operand key, Span span);
Operand makeSelect(Operand container, MemberName name, Span span);
Operand makeHas(Operand container, MemberName name, Span span);
Operand makeSize(Operand value, Span span);
struct MethodParts {
    Operand receiver;
    /// Empty to call the receiver itself.
    MemberName name;
    /// The built-in of that name, if it takes these arguments.
    Function function = nullptr;
    Operands arguments;
    Operand keywords;
    /// Temporaries for the arguments.
    Slot firstSlot = 0;
};
Operand makeMethodCall(MethodParts parts, Span span);

// nodes_effects.cpp
Operand makeSut(Span span);
/// Data, or an operation with no receiver.
Operand makeRequest(Operation operation, Operand argument, Span span);
Operand makeAttempt(Operand body, Span span);
Operand makeDraw(DrawKind kind, std::uint32_t site, Operands arguments, Span span);
Value require(const Call& call);
Value observe(const Call& call);
Value measure(const Call& call);
Operand makeInstanceDraw(const std::shared_ptr<const InstanceUse>& use, std::uint32_t site);

// nodes_macros.cpp
enum class Macro : std::uint8_t { All, Exists, ExistsOne, Map, SortBy, Fold, TransformMap };
struct MacroParts {
    Macro macro = Macro::All;
    Operand range;
    /// The loop variable's slot. A second variable (fold's accumulator, transformMap's value) has the next.
    Slot slot = 0;
    Operand start;
    Operand test;
    Operand value;
    /// Operations to charge for each item.
    std::uint64_t cost = 1;
    /// If the same text can be a call of a handle's own method: its name, and what the macro's variables mean outside
    /// it, in the order in which they are written.
    MemberName method;
    Operands outerValues;
};
Operand makeMacro(MacroParts parts, Span span);
/// Evaluates the values into slots from `first`, then the body.
Operand makeBinding(Slot first, Operands values, Operand body, Span span);

// nodes_statements.cpp
struct PathStep {
    Operand key;
    /// For `.field`.
    std::optional<MemberName> field;
};
struct AssignmentParts {
    Statement::Type type = Statement::Type::Assign;
    /// Where the path starts: a variable, or else a value that must lead to a handle.
    std::optional<Slot> slot;
    Operand root;
    std::vector<PathStep> path;
    Operand value;
    /// Why plain data cannot be changed here, if so.
    Message refusal;
    /// Temporaries for the keys.
    Slot firstSlot = 0;
};
Operand makeAssignment(Slot slot, Operand value, Span span);
/// `list += [item]`
Operand makeAppend(Slot slot, Operand item, Span span);
Operand makePathAssignment(AssignmentParts parts, Span span);

} // namespace covey
