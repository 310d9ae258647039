#pragma once

#include "core/model/language/compiler.h"
#include "core/model/language/nodes.h"

namespace covey {

struct Builtin;
struct MacroCall;

/// Turns one line's syntax into nodes. It throws a Problem, which the functions of compiler.h catch.
class LineCompiler {
public:
    LineCompiler(const Rules& rules, Environment& environment, Unit& unit);

    Line compile(const Statement& statement);
    void compileAlone(const std::string& name, const DefinitionBody& definition);

private:
    /// What becomes of an expression's value.
    struct Purpose {
        /// If it is false, so is an assertion.
        bool explains = false;
        /// It replaces this variable.
        std::optional<Slot> overwrites;
    };
    struct Binding {
        std::string_view name;
        Slot slot;
    };
    /// Gives back the temporaries and names taken during its life.
    class Scope;

    // line_compiler.cpp
    Operand expression(const Expr& source, Purpose purpose);
    Operand expression(const Expr& source) { return expression(source, {}); }
    Operand reusable(const Expr& source, Purpose purpose);
    Operands expressions(std::span<const Expr> sources);
    Operand operation(const Expr& source, Purpose purpose);
    Operand name(const Expr& source, Purpose purpose);
    Operand select(const Expr& source);
    Operand expand(const Expr& use, const DefinitionBody& definition, Purpose purpose);
    std::optional<Slot> findVariable(std::string_view name);
    bool isDeclared(std::string_view name) const;
    std::vector<std::string> visibleNames() const;
    MemberName member(const std::string& name);
    Slot temporaries(std::size_t count);
    void needEffects(std::string_view what, Span span) const;
    void needTarget(std::string_view what, Span span);
    Operand reject(Message why, Span span) const;
    [[noreturn]] static void refuse(Message why, Span span);

    // compile_calls.cpp
    Operand call(const Expr& source, Purpose purpose);
    Operand method(const Expr& source, Purpose purpose);
    Operand function(const Expr& source, const std::string& name, std::span<const Expr> arguments, Purpose purpose);
    Operand special(const Expr& source, const Builtin& builtin, std::span<const Expr> arguments, Purpose purpose);
    bool hasOuterMeaning(const Expr& variable) const;
    Operand macro(const Expr& source, const MacroCall& call, Purpose purpose);
    Operand handleCall(const Expr& source, Operand receiver, const std::string& name, std::span<const Expr> arguments);
    void bind(const Expr& variable, Slot slot);

    // compile_statements.cpp
    Operand assignment(const Statement& statement, Line& line);
    Operand pathAssignment(const Statement& statement, Line& line);
    Slot assignedSlot(const Expr& variable);
    Message stateRefusal(const std::string& name) const;

    const Rules& m_rules;
    Environment& m_environment;
    Unit& m_unit;
    Uses m_uses;
    /// Counts the mentions of what may be a handle whatever the variables hold: the target, and bound names.
    std::size_t m_handleMentions = 0;
    std::vector<Binding> m_bindings;
    /// Bindings before this one, and locals, are hidden inside a definition.
    std::size_t m_firstVisible = 0;
    std::vector<std::string_view> m_expanding;
    int m_depth = 0;
    Slot m_nextSlot;
    Slot m_slots;
};

class LineCompiler::Scope {
public:
    explicit Scope(LineCompiler& compiler)
        : m_compiler(compiler)
        , m_bindings(compiler.m_bindings.size())
        , m_nextSlot(compiler.m_nextSlot)
    {
    }
    ~Scope()
    {
        m_compiler.m_bindings.resize(m_bindings);
        m_compiler.m_nextSlot = m_nextSlot;
    }

private:
    LineCompiler& m_compiler;
    std::size_t m_bindings;
    Slot m_nextSlot;
};

} // namespace covey
