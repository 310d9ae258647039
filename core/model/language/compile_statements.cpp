#include "core/base/sort_unique.h"
#include "core/model/language/expr_shapes.h"
#include "core/model/language/guarded_node.h"
#include "core/model/language/line_compiler.h"

#include <algorithm>

namespace covey {

Line LineCompiler::compile(const Statement& statement)
{
    Line line;
    Operands guards = expressions(statement.guards);
    Operand body;
    if (!statement.target) {
        body = expression(statement.value, {m_rules.asserts});
    } else if (statement.target->type == Expr::Type::Name) {
        body = assignment(statement, line);
    } else {
        body = pathAssignment(statement, line);
    }
    for (; !guards.empty(); guards.pop_back()) {
        body = std::make_unique<GuardedNode>(std::move(guards.back()), std::move(body));
        line.overwrites = false;
    }
    sortUnique(m_uses.slots);
    line.node = body.release();
    line.uses = std::move(m_uses);
    line.slots = m_slots;
    return line;
}

Message LineCompiler::stateRefusal(const std::string& name) const
{
    return message(
        "'%1' is state, which only 'reset' and 'adapt' may assign, not '%2'; use a local and assign it in 'adapt'",
        name, m_rules.field);
}

/// Declares a local if the name is new.
Slot LineCompiler::assignedSlot(const Expr& variable)
{
    if (const auto global = m_environment.names.find(variable.name); global != m_environment.names.end()) {
        const Slot* slot = std::get_if<Slot>(&global->second);
        if (slot == nullptr) {
            refuse(std::holds_alternative<Value>(global->second)
                       ? message("'%1' is a constant, and cannot be assigned; move it to the state", variable.name)
                       : message("'%1' is a definition, and cannot be assigned", variable.name),
                   variable.span);
        }
        if (*slot == m_environment.modeSlot) {
            refuse(message("'mode' cannot be assigned; give the command a 'to'"), variable.span);
        }
        return *slot;
    }
    if (variable.name == "sut") {
        refuse(message("'sut' is the target, and cannot be assigned"), variable.span);
    }
    const std::size_t index
        = std::ranges::find(m_unit.locals, variable.name, &Unit::Local::name) - m_unit.locals.begin();
    if (index == m_unit.locals.size()) {
        m_unit.locals.push_back({variable.name});
    }
    return m_environment.firstLocal() + index;
}

Operand LineCompiler::assignment(const Statement& statement, Line& line)
{
    const Expr& variable = *statement.target;
    const Expr& value = statement.value;
    const Span span{variable.span.offset, value.span.end() - variable.span.offset};
    line.overwrites = statement.type == Statement::Type::Assign;
    // A new local is declared only after its value is compiled, so that the value cannot read it.
    Operand compiled;
    if (!isDeclared(variable.name)) {
        compiled = expression(line.overwrites ? value : variable);
    }
    const Slot slot = assignedSlot(variable);
    line.assigns = slot;
    if (slot < m_environment.modeSlot && !m_rules.assignsState) {
        refuse(stateRefusal(variable.name), variable.span);
    }
    if (line.overwrites) {
        return makeAssignment(slot, compiled ? std::move(compiled) : expression(value, {.overwrites = slot}), span);
    }
    Operand old = reusable(variable, {.overwrites = slot});
    if (statement.type == Statement::Type::Add && value.type == Expr::Type::List && value.operands.size() == 1) {
        return makeAppend(slot, expression(value.operands[0]), span);
    }
    return makeAssignment(
        slot,
        makeArithmetic(statement.type == Statement::Type::Add ? '+' : '-', std::move(old), expression(value), span),
        span);
}

Operand LineCompiler::pathAssignment(const Statement& statement, Line& line)
{
    const auto [root, steps] = accessPathOf(*statement.target);
    AssignmentParts parts{.type = statement.type, .firstSlot = temporaries(steps.size())};
    parts.root = expression(*root);
    if (root->type == Expr::Type::Name && isDeclared(root->name)) {
        parts.slot = assignedSlot(*root);
        if (*parts.slot < m_environment.modeSlot && !m_rules.assignsState) {
            parts.refusal = stateRefusal(root->name);
            m_unit.deferredProblems.push_back({{parts.refusal, root->span}, {*parts.slot}});
        } else {
            line.assigns = parts.slot;
        }
    }
    for (const Expr* step : steps) {
        if (step->type == Expr::Type::Select) {
            parts.path.push_back({Operand::constant(Value::string(step->name), step->span), member(step->name)});
        } else {
            parts.path.push_back({expression(step->operands[1])});
        }
    }
    parts.value = expression(statement.value);
    return makePathAssignment(std::move(parts), statement.target->span);
}

} // namespace covey
