#pragma once

#include "core/model/language/code.h"
#include "core/model/language/syntax.h"

#include <map>
#include <variant>

namespace covey {

struct DefinitionBody {
    /// Absent for one that is used without brackets.
    std::optional<std::vector<std::string>> parameters;
    Expr body;
};

/// The names that all of an agent's code shares, and what compiling it has numbered so far.
struct Environment {
    std::map<std::string, std::variant<Slot, Value, DefinitionBody>, std::less<>> names;
    Slot modeSlot = 0;
    bool hasTarget = false;
    /// Unknown names and functions are errors of evaluation, as in CEL without a checker.
    bool lenient = false;

    std::map<std::string, std::uint32_t, std::less<>> memberIds;
    std::uint32_t drawSites = 0;
    /// Counted against a limit, since a definition is compiled again at each use.
    std::size_t nodes = 0;

    Slot firstLocal() const { return modeSlot + 1; }
};

/// What the code in one field of an agent may do.
struct Rules {
    /// For messages: "condition", "act".
    std::string_view field;
    bool statements = false;
    /// It may draw, and call the target.
    bool effects = false;
    bool assignsState = false;
    /// Its expressions must be true.
    bool asserts = false;
    /// It may ask for `millis`, `observed` and `count`.
    bool measures = false;
};

/// A problem to report once the whole agent is read, unless one of `slots` turns out to be able to hold a handle.
struct DeferredProblem {
    Problem problem;
    std::vector<Slot> slots;
};

/// Lines that share locals: a command, a reset, or a single expression.
struct Unit {
    struct Local {
        std::string name;
        bool read = false;
    };
    /// At least the number of its lines, since each can assign a local.
    Slot mostLocals = 0;
    std::vector<Local> locals;
    /// From the last line that was compiled.
    std::vector<DeferredProblem> deferredProblems;
    std::vector<std::shared_ptr<InstanceUse>> instanceUses;
};

/// Spans are within `source`; Line::place is the caller's to set.
Result<Line> compileLine(std::string_view source, const Rules& rules, Environment& environment, Unit& unit);
/// Finds the mistakes in a definition itself, so that they are reported there and not at each use.
Result<> checkDefinition(const std::string& name, Environment& environment);

/// Compiles and evaluates an expression that has no agent.
Result<Value> evaluateExpression(std::string_view source, std::span<const NamedValue> bindings = {});

} // namespace covey
