#include "core/features/export/regression/translator.h"

#include "core/model/language/comments.h"

#include <algorithm>

namespace covey {
namespace {

constexpr std::size_t noLine = SIZE_MAX;

std::optional<ModeId> modeEnteredBy(const Agent& agent, const StepDetail& detail)
{
    if (agent.modes.empty() || detail.type == StepDetail::Type::Teardown) {
        return std::nullopt;
    }
    return detail.type == StepDetail::Type::Step ? agent.commands[detail.command].to : std::optional<ModeId>(0);
}

/// A step's lines in the order in which they run, and whether each is an assertion. The mode's come after `own`.
struct StepLines {
    StepLines(const Agent& agent, const StepDetail& detail)
    {
        if (detail.type == StepDetail::Type::Step) {
            const Command& command = agent.commands[detail.command];
            add(command.arrange, false);
            add(command.act, false);
            add(command.assertions, true);
            add(command.adapt, false);
        } else {
            add(detail.type == StepDetail::Type::Reset ? agent.reset.code : agent.teardown.code, false);
        }
        own = lines.size();
        if (const std::optional<ModeId> mode = modeEnteredBy(agent, detail)) {
            add(agent.modes[*mode].assertions.code, true);
        }
        if (detail.type != StepDetail::Type::Teardown) {
            add(agent.invariants, true);
        }
    }

    void add(const Code& code, bool asserts)
    {
        for (const Line& line : code) {
            lines.emplace_back(&line, asserts);
        }
    }

    std::vector<std::pair<const Line*, bool>> lines;
    std::size_t own = 0;
};

std::size_t failedLineOf(const TestSubject& subject, const StepDetail& detail)
{
    if (detail.passed || !subject.fails) {
        return noLine;
    }
    const auto found = std::ranges::find(detail.lines, false, &LineDetail::passed);
    const std::size_t shown = found - detail.lines.begin();
    // Details are rebuilt from a journal with masked secrets, so an assertion about a secret may fail only in them.
    const StepLines step(subject.agent, detail);
    for (std::size_t index = shown; index < step.lines.size(); ++index) {
        if (isCauseAt(subject.failure->cause, step.lines[index].first->source)) {
            return index;
        }
    }
    return found != detail.lines.end() ? shown : noLine;
}

} // namespace

Translator::Translator(const TestSubject& subject, Dialect& dialect, Script& script)
    : m_subject(subject)
    , m_dialect(dialect)
    , m_script(script)
{
    Term sut("sut", Value::recordedHandle("sut", 0));
    sut.kind = Kind::Handle;
    sut.isStable = true;
    m_sut = makeTerm(std::move(sut));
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
    if (m_subject.details.empty()) {
        throw Untranslatable{message("the replay did not get as far as the reset")};
    }
    // A failure ends the episode, so it is in the last step or the reset, or else in the teardown.
    const auto last = std::ranges::find(m_subject.details, StepDetail::Type::Teardown, &StepDetail::type) - 1;
    const bool isInTeardown
        = m_subject.fails && !m_subject.failure->command && (last->passed || last->type == StepDetail::Type::Step);
    const StepDetail& failed = isInTeardown ? m_subject.details.back() : *last;
    const std::size_t failedLine = failedLineOf(m_subject, failed);
    if (failedLine == noLine) {
        leaveLandmark(landmarkBefore);
    }
    std::size_t number = 0;
    for (const StepDetail& detail : m_subject.details) {
        if (detail.type == StepDetail::Type::Step || !detail.lines.empty()) {
            m_script.add("");
        }
        if (detail.type == StepDetail::Type::Step) {
            m_script.add(
                m_dialect.comment(std::to_string(++number) + ". " + m_subject.agent.commands[detail.command].name));
        }
        m_script.endLine();
        m_failedLine = &detail == &failed ? failedLine : noLine;
        translateStep(detail);
    }
    if (failedLine == noLine) {
        leaveLandmark(landmarkAfter);
    }
}

void Translator::leaveLandmark(std::string_view name)
{
    if (!m_subject.landmarks.empty()) {
        m_script.add(m_dialect.touch(m_subject.landmarks + "/" + std::string(name)));
        m_script.endLine();
    }
}

void Translator::translateStep(const StepDetail& detail)
{
    m_step = &detail;
    m_nextDraw = 0;
    m_locals.clear();
    const StepLines step(m_subject.agent, detail);
    for (std::size_t index = 0; index <= step.lines.size(); ++index) {
        if (const std::optional<ModeId> mode = modeEnteredBy(m_subject.agent, detail); index == step.own) {
            m_locals.clear();
            if (mode) {
                m_state["mode"] = Value::string(m_subject.agent.modes[*mode].name);
            }
        }
        if (index == step.lines.size()) {
            break;
        }
        const auto [line, asserts] = step.lines[index];
        m_reached = index < detail.lines.size();
        m_failsHere = index == m_failedLine;
        m_nextCall = std::ranges::lower_bound(detail.calls, index, {}, &CallDetail::line) - detail.calls.begin();
        if (m_failsHere) {
            leaveLandmark(landmarkBefore);
        }
        try {
            translateLine(*line, asserts);
        } catch (const Untranslatable& error) {
            // The lines after the failure only make the test stricter.
            if (index <= m_failedLine) {
                throw Untranslatable{message("in '%1', %2", line->source, error.why)};
            }
            m_script.abandonLine();
            break;
        }
        m_script.endLine();
        if (m_failsHere) {
            leaveLandmark(landmarkAfter);
        }
    }
}

void Translator::translateLine(const Line& line, bool asserts)
{
    m_line = &line;
    m_fault = nullptr;
    m_isAttempted = false;
    m_checks = 0;
    m_script.variable.clear();
    const Result<Statement> statement = parseStatement(line.source);
    const auto value = [&] { return evaluate(statement->value); };
    if (statement->target) {
        assign(*statement);
    } else if (!asserts) {
        whenAll(statement->guards, [&] { return value(), Value(); }, Value());
    } else if (statement->guards.empty()) {
        translateAssertion(statement->value);
    } else {
        assertThat(whenAll(statement->guards, value, Value::boolean(true)));
    }
}

/// A conjunction becomes a check for each part, which tells more when it fails.
void Translator::translateAssertion(const Expr& source)
{
    if (source.type == Expr::Type::Operator && source.name == "&&") {
        translateAssertion(source.operands[0]);
        translateAssertion(source.operands[1]);
    } else if (const std::optional<MacroCall> call = macroCallOf(source);
               !call || call->name != "all" || !call->isWellFormed()) {
        assertThat(evaluate(source));
    } else if (const Value range = rangeOf(source); !range.is(Kind::List)) {
        assertThat(macro(source, *call, range));
    } else {
        for (const Value& item : range.asList()) {
            with(call->variables[0]->name, item, [&] { return translateAssertion(*call->test), Value(); });
        }
    }
}

void Translator::assertThat(const Value& verdict)
{
    const Term* term = termOf(verdict);
    if (term != nullptr && term->unsupported && !m_failsHere) {
        m_script.add(m_dialect.comment("Not checked, since " + term->unsupported->text() + ": " + m_line->source), {});
    } else if (term == nullptr && verdict != Value::boolean(true) && m_failsHere && m_checks == 0) {
        throw Untranslatable{message("the assertion fails whatever the target does, so no test of it could pass")};
    } else if (verdict != Value::boolean(true)) {
        m_script.add(m_dialect.check(verdict), {});
        ++m_checks;
    }
    m_reached = m_reached && seenOf(verdict) != Value::boolean(false);
}

Value Translator::whenAll(std::span<const Expr> guards, const Evaluation& evaluation, const Value& otherwise)
{
    if (guards.empty()) {
        return evaluation();
    }
    return choose(
        evaluate(guards[0]), [&] { return whenAll(guards.subspan(1), evaluation, otherwise); },
        [&] { return otherwise; });
}

void Translator::assign(const Statement& statement)
{
    const AccessPath target = accessPathOf(*statement.target);
    const Expr* root = target.root;
    bool isInTarget = false;
    if (root->type != Expr::Type::Name) {
        // As in `sut.child().field = 1`, only the target can change.
        whenAll(statement.guards, [&] { return assigned(statement, target, isInTarget), Value(); }, Value());
        return;
    }
    const bool isWholeValue = target.steps.empty() && statement.guards.empty();
    m_script.variable = isWholeValue && statement.value.type != Expr::Type::Operator ? root->name : "";
    Scope& scope = m_state.contains(root->name) ? m_state : m_locals;
    const Value before = statement.guards.empty() ? Value() : lookUp(root->name);
    const Value after = whenAll(statement.guards, [&] { return assigned(statement, target, isInTarget); }, before);
    if (isInTarget) {
        return;
    }
    scope[root->name] = replaceTerms(after, [&](const Value& leaf) {
        const Term* term = termOf(leaf);
        if (term->unsupported && m_failsHere) {
            throw Untranslatable{*term->unsupported};
        }
        return term->isStable || term->unsupported ? leaf : m_dialect.store(root->name, *term);
    });
}

Value Translator::assigned(const Statement& statement, const AccessPath& target, bool& isInTarget)
{
    const std::vector<const Expr*>& steps = target.steps;
    const bool updates = statement.type != Statement::Type::Assign;
    const Value whole = steps.empty() && !updates ? Value() : evaluate(*target.root);
    std::vector<Value> path;
    path.reserve(steps.size());
    for (const Expr* step : steps) {
        path.push_back(step->type == Expr::Type::Select ? Value::string(step->name) : evaluate(step->operands[1]));
    }
    Value value = evaluate(statement.value);
    const auto combined = [&](const Value& before) {
        return apply(statement.type == Statement::Type::Add ? "+" : "-", {before, value});
    };
    Value holder = whole;
    for (std::size_t depth = 0; depth < path.size(); ++depth) {
        const bool isField = steps[depth]->type == Expr::Type::Select;
        if (depth + 1 == path.size() && isObject(holder)) {
            value = updates ? combined(part(holder, path[depth], isField)) : value;
            perform(isField ? SymbolicCall{Operation::SetField, holder, steps[depth]->name, {value}}
                            : SymbolicCall{Operation::SetItem, holder, "", {path[depth], value}});
            isInTarget = true;
            return {};
        }
        if (depth + 1 < path.size() || updates) {
            holder = part(holder, path[depth], isField);
        }
    }
    return withPart(whole, path, updates ? combined(holder) : value);
}

Value Translator::withPart(const Value& whole, std::span<const Value> path, const Value& part)
{
    if (path.empty()) {
        return part;
    }
    return apply(
        "[]=",
        {whole, path[0], path.size() == 1 ? part : withPart(apply("[]", {whole, path[0]}), path.subspan(1), part)});
}

Value Translator::perform(SymbolicCall call)
{
    // What was null in the replay got no request.
    const bool wasMade = m_reached && (call.operation > Operation::Data || kindOf(call.receiver) == Kind::Handle);
    static const Fault ended{.cause = Fault::Cause::Crashed};
    if (wasMade && m_nextCall < m_step->calls.size()) {
        const CallDetail& recorded = m_step->calls[m_nextCall++];
        call.fault = recorded.fault ? &*recorded.fault : nullptr;
        call.seen = recorded.fault ? std::nullopt : std::optional(recorded.result);
    } else if (wasMade) {
        call.fault = &ended;
    }
    m_fault = call.fault != nullptr ? call.fault : m_fault;
    m_reached = call.seen.has_value();
    call.isAttempted = m_isAttempted;
    Value result = m_dialect.callOrApply(call);
    // What should be an object may be none when the test runs.
    const bool isInvocation
        = call.operation <= Operation::Call && kindOf(call.receiver) == Kind::Handle && !call.isOnResult;
    m_script.addEffects({.canFail = call.operation <= Operation::Data && !isInvocation
                             && certainKindOf(call.receiver) != Kind::Handle});
    return result;
}

} // namespace covey
