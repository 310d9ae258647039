#pragma once

#include "core/base/problem.h"
#include "core/model/value/draw.h"
#include "core/model/value/request.h"

#include <memory>
#include <optional>

namespace covey {

/// An index into the frame: the state's variables, then the mode, then a step's locals, then temporaries.
using Slot = std::uint32_t;

/// All that code can ask of the world outside it.
class Host {
public:
    virtual ~Host() = default;
    virtual const Value& sut() = 0;
    virtual Reply perform(const Request& request) = 0;
    /// For Of and Length, an int.
    virtual Value draw(const Draw& draw) = 0;
    virtual void observe(std::string_view name, double number) = 0;
    /// `millis('push')` and `observed('hit')` in `afterwards`, by the function's name.
    virtual Reply measured(std::string_view function, std::string_view name);
};

inline constexpr std::int64_t operationLimit = 100'000'000;

struct Frame {
    Value* slots = nullptr;
    /// Null for pure code.
    Host* host = nullptr;
    /// How many more operations the current statement may use.
    std::int64_t fuel = operationLimit;
    /// If set, comparisons leave their operands here, to explain an assertion that is false.
    struct Comparison* lastComparison = nullptr;
};

struct Comparison {
    Value left;
    Value right;
    /// The operator that does hold, such as "!=" for a false `==`. Null if the comparison was true.
    const char* instead = nullptr;
};

/// Thrown by evaluation, and caught by whoever runs a statement. `&&` and `||` may absorb it.
struct EvaluationError {
    Message message;
    /// Within the statement.
    Span span;
    /// The operation failed on a value that the target gave.
    bool fromTarget = false;
};

/// Thrown when a request fails, or the agent must stop whatever surrounds the expression. Nothing absorbs it.
struct RequestFailed {
    Fault fault;
    Span span;
};

/// A compiled expression: a tree of nodes, each specialised for its operands.
class Node {
public:
    explicit Node(Span span)
        : m_span(span)
    {
    }
    virtual ~Node() = default;

    virtual Value evaluate(Frame& frame) const = 0;
    /// For where a bool is needed.
    virtual bool test(Frame& frame) const;
    Span span() const { return m_span; }

private:
    Span m_span;
};

/// What code depends on, as far as can be told without running it.
struct Uses {
    /// Variables of the state, the mode and locals; sorted.
    std::vector<Slot> slots;
    /// It names `sut`, or a function that only a target can answer.
    bool target = false;
    bool draws = false;
};

/// A compiled statement, or an expression in a field that takes no statements.
struct Line {
    std::shared_ptr<const Node> node;
    std::string source;
    /// The span of its JSON string in the agent's text.
    Span place;
    Uses uses;
    std::optional<Slot> assigns;
    /// The assignment does not depend on the old value: no path, no guard, and plain `=`.
    bool overwrites = false;
    /// How many slots its frame needs.
    Slot slots = 0;

    /// An assignment gives true, as does a statement that its `if` skips.
    Value evaluate(Frame& frame) const
    {
        frame.fuel = operationLimit;
        return node->evaluate(frame);
    }
    bool test(Frame& frame) const
    {
        frame.fuel = operationLimit;
        return node->test(frame);
    }
};

using Code = std::vector<Line>;

} // namespace covey
