// The parts of the language that decide what else is evaluated.
#include "core/features/export/regression/translator.h"

#include <algorithm>

namespace covey {
namespace {

bool isConstant(const Branch& branch)
{
    return branch.statements.empty() && isPlain(branch.value);
}

void requireSupported(const Branch& branch)
{
    if (const Term* term = termOf(branch.value); term != nullptr && term->unsupported) {
        throw Untranslatable{*term->unsupported};
    }
}

} // namespace

Value Translator::with(const std::string& name, const Value& value, const Evaluation& evaluation)
{
    Scope saved = m_locals;
    m_locals[name] = value;
    Value result = evaluation();
    m_locals = std::move(saved);
    return result;
}

Branch Translator::branch(bool reached, const Evaluation& evaluation)
{
    m_reached = reached;
    m_script.openBlock();
    const Value value = evaluation();
    Term spelt("", seenOf(value));
    try {
        spelt.code = m_dialect.spell(value);
    } catch (const Untranslatable& error) {
        spelt.unsupported = error.why;
    }
    return {m_script.closeBlock(spelt.code, termOf(value) == nullptr || termOf(value)->isAtomic),
            spelt.unsupported ? makeTerm(spelt) : value};
}

CodeEffects Translator::effectsOf(std::span<const Branch> branches)
{
    CodeEffects effects;
    for (const Branch& branch : branches) {
        effects |= branch.effects;
    }
    return effects;
}

Value Translator::logic(bool isAnd, const std::vector<Evaluation>& operands)
{
    const Value decisive = Value::boolean(!isAnd);
    const Value neutral = Value::boolean(isAnd);
    const bool wasReached = m_reached;
    std::optional<Value> seen = neutral;
    std::vector<Branch> branches;
    for (const Evaluation& operand : operands) {
        Branch next = branch(wasReached && m_fault == nullptr && seen != decisive, operand);
        if (const std::optional<Value> outcome = seenOf(next.value); seen != decisive && outcome != neutral) {
            seen = outcome == decisive ? outcome : std::nullopt;
        }
        if (!isConstant(next) || next.value != neutral) {
            branches.push_back(std::move(next));
        }
        if (!branches.empty() && isConstant(branches.back()) && branches.back().value == decisive) {
            break;
        }
    }
    m_reached = wasReached && m_fault == nullptr && seen;
    CodeEffects effects = effectsOf(branches);
    if (branches.empty() || (isConstant(branches.back()) && branches.back().value == decisive && !effects.calls)) {
        return branches.empty() ? neutral : decisive;
    }
    effects |= {.canFail = std::ranges::any_of(
                    branches, [](const Branch& one) { return certainKindOf(one.value) != Kind::Bool; })};
    const auto write = [&] {
        std::ranges::for_each(branches, requireSupported);
        return m_dialect.logic(isAnd, branches);
    };
    return hoistTerm(write, seen, Kind::Bool, effects);
}

Value Translator::choose(const Value& test, const Evaluation& ifTrue, const Evaluation& ifFalse)
{
    if (test.is(Kind::Bool)) {
        return test.asBool() ? ifTrue() : ifFalse();
    }
    if (termOf(test) == nullptr) {
        return apply("truth", {test});
    }
    const bool wasReached = std::exchange(m_reached, false);
    bool goesOn = false;
    std::optional<Value> seen;
    std::vector<Branch> branches;
    for (const bool side : {true, false}) {
        const bool isTaken = seenOf(test) == Value::boolean(side);
        branches.push_back(branch(wasReached && isTaken, side ? ifTrue : ifFalse));
        goesOn = goesOn || m_reached;
        seen = isTaken ? seenOf(branches.back().value) : seen;
    }
    m_reached = goesOn;
    CodeEffects effects = effectsOf(branches);
    effects |= {.canFail = certainKindOf(test) != Kind::Bool};
    const Kind kind = certainKindOf(branches[0].value);
    const auto write = [&] {
        std::ranges::for_each(branches, requireSupported);
        return m_dialect.choice(test, branches[0], branches[1]);
    };
    return hoistTerm(write, seen, kind == Kind::Bool && kind == certainKindOf(branches[1].value) ? kind : Kind::Unknown,
                     effects);
}

Value Translator::loop(const std::string& macro, const std::vector<Value>& operands, const MacroCall& call,
                       const std::vector<const Expr*>& bodies)
{
    const Scope saved = m_locals;
    const std::optional<Value> range = seenOf(operands[0]);
    std::vector<Value> variables;
    for (const Expr* declared : call.variables) {
        Term variable = m_dialect.variable(declared->name);
        // C needs to know what a pointer points to.
        if (declared == call.variables.back() && range && range->is(Kind::List) && !range->asList().empty()
            && range->asList()[0].is(Kind::Handle)) {
            variable.seen = range->asList()[0];
        }
        m_locals[declared->name] = variables.emplace_back(makeTerm(std::move(variable)));
    }
    std::vector<Branch> branches;
    branches.reserve(bodies.size());
    for (const Expr* body : bodies) {
        branches.push_back(branch(false, [&] { return body != nullptr ? evaluate(*body) : Value::boolean(true); }));
    }
    m_locals = saved;
    CodeEffects effects = effectsOf(branches);
    effects.canFail = true;
    const auto write = [&] {
        std::ranges::for_each(branches, requireSupported);
        return m_dialect.loop(macro, operands, variables, branches);
    };
    return hoistTerm(write, std::nullopt, macro == ".all" || macro == ".exists" ? Kind::Bool : Kind::Unknown, effects);
}

} // namespace covey
