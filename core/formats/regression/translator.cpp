#include "core/formats/regression/translator.h"

#include <algorithm>

namespace covey {

Translator::Translator(const TestSubject& subject, Dialect& dialect, Script& script)
    : m_subject(subject)
    , m_dialect(dialect)
    , m_script(script)
    , m_sut(makeTerm({"sut", Value::recordedHandle("sut", 0)}))
{
    for (const std::vector<NamedValue>* values : {&subject.agent.constants, &subject.agent.state}) {
        for (const auto& [name, value] : *values) {
            m_state[name] = value;
        }
    }
    if (!subject.agent.modes.empty()) {
        m_state["mode"] = Value::string(subject.agent.modes[0].name);
    }
}

void Translator::translate()
{
    std::size_t number = 0;
    for (const StepDetail& detail : m_subject.details) {
        if (detail.type == StepDetail::Type::Step || !detail.lines.empty()) {
            m_script.add("");
        }
        if (detail.type == StepDetail::Type::Step) {
            m_script.add(
                m_dialect.comment(std::to_string(++number) + ". " + m_subject.agent.commands[detail.command].name));
        }
        translateStep(detail);
    }
    m_script.endLine();
}

void Translator::translateStep(const StepDetail& detail)
{
    m_step = &detail;
    m_nextCall = m_nextDraw = 0;
    m_locals.clear();
    m_pins.clear();
    const Agent& agent = m_subject.agent;
    const Command* command = detail.type == StepDetail::Type::Step ? &agent.commands[detail.command] : nullptr;
    // The mode changes after the command's own lines.
    const std::size_t own = command == nullptr
        ? 0
        : command->arrange.size() + command->act.size() + command->assertions.size() + command->adapt.size();
    for (std::size_t index = 0; index <= detail.lines.size(); ++index) {
        if (index == own && command != nullptr && command->to) {
            m_state["mode"] = Value::string(agent.modes[*command->to].name);
        }
        if (index < detail.lines.size()) {
            translateLine(detail.lines[index]);
            m_script.endLine();
        }
    }
}

void Translator::translateLine(const LineDetail& line)
{
    m_reached = true;
    m_fault = nullptr;
    const Result<Statement> statement = parseStatement(line.source);
    const bool asserts = !statement->target && (line.phase == Phase::Assert || line.phase == Phase::Invariant);
    const std::size_t pinsBefore = m_pins.size();
    if (asserts) {
        // `if a: b` claims `!a || b`.
        const std::function<Value(std::size_t)> claim = [&](std::size_t guard) {
            return guard == statement->guards.size()
                ? evaluate(statement->value)
                : logic(false, apply("!", {evaluate(statement->guards[guard])}), [&] { return claim(guard + 1); });
        };
        assertThat(claim(0), line, pinsBefore);
        return;
    }
    if (!std::ranges::all_of(statement->guards,
                             [&](const Expr& guard) { return pin(evaluate(guard)) == Value::boolean(true); })) {
        return;
    }
    if (statement->target) {
        assign(*statement);
    } else if (const Value value = evaluate(statement->value); !line.passed) {
        stored("result", value);
    }
    if (!line.passed && m_fault == nullptr && m_pins.size() > pinsBefore) {
        assertThat(Value::boolean(false), line, pinsBefore);
    }
}

void Translator::assertThat(const Value& verdict, const LineDetail& line, std::size_t pinsBefore)
{
    if (line.passed || m_fault != nullptr) {
        if (termOf(verdict) != nullptr && m_pins.size() == pinsBefore) {
            m_script.add(m_dialect.check(verdict));
        }
        return;
    }
    Value claim = termOf(verdict) != nullptr ? verdict : Value::boolean(false);
    const std::vector<Value> pins = std::exchange(m_pins, {});
    for (const Value& pinned : pins) {
        if (const std::optional<Term> differs = m_dialect.apply("!=", {pinned, *termOf(pinned)->seen})) {
            claim = makeTerm(termOf(claim) != nullptr ? *m_dialect.apply("||", {claim, makeTerm(*differs)}) : *differs);
        }
    }
    if (termOf(claim) == nullptr) {
        throw Untranslatable{
            message("'%1' fails whatever the target does in that step, so no test of it could pass", line.source)};
    }
    if (!pins.empty()) {
        m_script.add(m_dialect.comment("These are the results that broke: " + line.source));
    }
    m_script.add(m_dialect.check(claim));
}

void Translator::assign(const Statement& statement)
{
    std::vector<const Expr*> steps;
    const Expr* root = &*statement.target;
    for (; root->type != Expr::Type::Name; root = root->operands.data()) {
        steps.insert(steps.begin(), root);
    }
    const bool updates = statement.type != Statement::Type::Assign;
    Scope& scope = m_state.contains(root->name) ? m_state : m_locals;
    std::vector<Value> path;
    path.reserve(steps.size());
    for (const Expr* step : steps) {
        path.push_back(step->type == Expr::Type::Select ? Value::string(step->name) : evaluate(step->operands[1]));
    }
    Value value = evaluate(statement.value);
    const auto combined = [&](const Value& before) {
        return apply(statement.type == Statement::Type::Add ? "+" : "-", {before, value});
    };
    Value holder = path.empty() && !updates ? Value() : lookUp(root->name);
    for (std::size_t depth = 0; depth < path.size(); ++depth) {
        const bool isField = steps[depth]->type == Expr::Type::Select;
        if (depth + 1 == path.size() && isObject(holder)) {
            value = updates ? combined(part(holder, path[depth], isField)) : value;
            perform(isField ? SymbolicCall{Operation::SetField, holder, steps[depth]->name, {value}}
                            : SymbolicCall{Operation::SetItem, holder, "", {path[depth], value}});
            return;
        }
        if (depth + 1 < path.size() || updates) {
            holder = part(holder, path[depth], isField);
        }
    }
    value = stored(root->name, updates ? combined(holder) : value);
    scope[root->name] = path.empty() ? value : withPart(scope[root->name], path, value);
}

Value Translator::withPart(const Value& whole, std::span<const Value> path, const Value& part)
{
    if (path.empty()) {
        return part;
    }
    Value copy = termOf(whole) != nullptr ? pin(whole) : whole;
    const Value key = pin(path[0]);
    if (copy.is(Kind::List) && key.is(Kind::Int) && key.asUint() < copy.asList().size()) {
        copy.editList()[key.asUint()] = withPart(Value(copy.asList()[key.asUint()]), path.subspan(1), part);
    } else if (copy.is(Kind::Map)) {
        const Value* before = copy.asMap().find(key);
        const Value after = withPart(before != nullptr ? *before : Value::map(), path.subspan(1), part);
        copy.editMap().set(key, after);
    }
    return copy;
}

Value Translator::stored(const std::string& name, const Value& value)
{
    return replaceTerms(value, [&](const Value& leaf) {
        const Term* term = termOf(leaf);
        return term == nullptr || m_script.taken.contains(term->code) ? leaf : m_dialect.store(name, *term);
    });
}

Value Translator::pin(const Value& value)
{
    return replaceTerms(value, [&](const Value& leaf) {
        const Term* term = termOf(leaf);
        if (term == nullptr || !term->seen || !isPlain(*term->seen) || (m_script.inlineDepth > 0 && !m_reached)) {
            throw Untranslatable{message("it needs the value of an object, or of a call that did not return")};
        }
        // Only a step that failed has a use for the pins themselves.
        m_pins.push_back(m_step->passed || m_script.inlineDepth > 0 ? leaf : stored("seen", leaf));
        return *term->seen;
    });
}

Value Translator::perform(SymbolicCall call)
{
    ++m_effects;
    if (m_reached && m_nextCall < m_step->calls.size()) {
        const CallDetail& recorded = m_step->calls[m_nextCall++];
        if (recorded.fault) {
            m_fault = &*recorded.fault;
            m_reached = false;
        } else {
            call.seen = recorded.result;
        }
    } else if (m_reached) {
        static const Fault ended{.cause = Fault::Cause::Crashed};
        m_fault = &ended;
        m_reached = false;
    }
    return m_dialect.call(call);
}

Value Translator::nextDraw()
{
    ++m_effects;
    if (!m_reached || m_nextDraw >= m_step->draws.size()) {
        throw Untranslatable{message("it needs a draw that the trace never made")};
    }
    return m_step->draws[m_nextDraw++].choice.value;
}

Value Translator::inlined(bool reached, const Evaluation& evaluation)
{
    struct Restorer {
        Translator& translator;
        bool wasReached;
        ~Restorer()
        {
            --translator.m_script.inlineDepth;
            translator.m_reached = wasReached && translator.m_fault == nullptr;
        }
    };
    const Restorer restorer{*this, std::exchange(m_reached, m_reached && reached)};
    ++m_script.inlineDepth;
    return evaluation();
}

} // namespace covey
