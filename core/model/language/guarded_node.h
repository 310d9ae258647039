#pragma once

#include "core/model/language/nodes.h"

namespace covey {

/// `if GUARD: BODY`. Its parts can be reached, to tell an assertion that held from one that was passed over.
struct GuardedNode final : Node {
    GuardedNode(Operand condition, Operand statement)
        : Node(condition.node().span())
        , guard(std::move(condition))
        , body(std::move(statement))
    {
    }
    Value evaluate(Frame& frame) const override
    {
        return guard.test(frame) ? body.evaluate(frame) : Value::boolean(true);
    }
    bool test(Frame& frame) const override { return !guard.test(frame) || body.test(frame); }

    Operand guard;
    Operand body;
};

} // namespace covey
