// The parts of the language that decide what else is evaluated.
#include "core/features/export/regression/translator.h"

#include <algorithm>

namespace covey {
namespace {

bool isConstant(const Branch& branch)
{
    return branch.isOneExpression() && isPlain(branch.value);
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

Value Translator::hoistBranches(std::span<const Branch> branches, const std::function<Term()>& write,
                                std::optional<Value> seen, Kind kind, CodeEffects effects)
{
    for (const Branch& branch : branches) {
        effects |= branch.effects;
    }
    const auto writeIfSupported = [&] {
        std::ranges::for_each(branches, requireSupported, &Branch::value);
        return write();
    };
    return hoistTerm(writeIfSupported, std::move(seen), kind, effects);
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
    const bool calls = std::ranges::any_of(branches, [](const Branch& one) { return one.effects.calls; });
    if (branches.empty() || (isConstant(branches.back()) && branches.back().value == decisive && !calls)) {
        return branches.empty() ? neutral : decisive;
    }
    const bool canFail
        = std::ranges::any_of(branches, [](const Branch& one) { return certainKindOf(one.value) != Kind::Bool; });
    return hoistBranches(branches, [&] { return m_dialect.logic(isAnd, branches); }, seen, Kind::Bool,
                         {.canFail = canFail});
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
    const bool isTest
        = certainKindOf(branches[0].value) == Kind::Bool && certainKindOf(branches[1].value) == Kind::Bool;
    const auto write = [&] { return m_dialect.choice(test, branches[0], branches[1]); };
    return hoistBranches(branches, write, seen, isTest ? Kind::Bool : Kind::Unknown,
                         {.canFail = certainKindOf(test) != Kind::Bool});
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
    const Kind kind = macro == ".all" || macro == ".exists" ? Kind::Bool : Kind::Unknown;
    const auto write = [&] { return m_dialect.loop(macro, operands, variables, branches); };
    return hoistBranches(branches, write, std::nullopt, kind, {.canFail = true});
}

} // namespace covey
