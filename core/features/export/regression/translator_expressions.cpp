#include "core/base/text.h"
#include "core/features/export/regression/translator.h"
#include "core/model/language/builtins.h"
#include "core/model/language/compiler.h"

#include <algorithm>

namespace covey {

bool Translator::isObject(const Value& value) const
{
    return kindOf(value) == Kind::Handle || (termOf(value) != nullptr && termOf(value)->pointee != nullptr);
}

std::vector<Value> Translator::evaluateAll(std::span<const Expr> sources)
{
    std::vector<Value> values(sources.size());
    std::ranges::transform(sources, values.begin(), [this](const Expr& source) { return evaluate(source); });
    return values;
}

Value Translator::evaluate(const Expr& source)
{
    switch (source.type) {
    case Expr::Type::Literal: return source.literal;
    case Expr::Type::Name: return lookUp(source.name);
    case Expr::Type::Select: return part(evaluate(source.operands[0]), Value::string(source.name), true);
    case Expr::Type::Call: return function(source.name, source.operands);
    case Expr::Type::Method: return method(source);
    case Expr::Type::List: return Value::list(evaluateAll(source.operands));
    case Expr::Type::Map: return apply("{}", evaluateAll(source.operands));
    default: break;
    }
    const auto later = [&](std::size_t index) { return [&, index] { return evaluate(source.operands[index]); }; };
    if (source.name == "?") {
        return choose(evaluate(source.operands[0]), later(1), later(2));
    }
    if (source.name == "&&" || source.name == "||") {
        // `a && b && c` nests to the left.
        std::vector<Evaluation> operands;
        const Expr* left = &source;
        for (; left->type == Expr::Type::Operator && left->name == source.name; left = left->operands.data()) {
            operands.emplace(operands.begin(), [this, left] { return evaluate(left->operands[1]); });
        }
        operands.emplace(operands.begin(), [this, left] { return evaluate(*left); });
        return logic(source.name == "&&", operands);
    }
    std::vector<Value> operands = evaluateAll(source.operands);
    if (source.type == Expr::Type::Index) {
        return part(operands[0], operands[1], false);
    }
    if (source.name == "in" && isObject(operands[1])) {
        return perform({Operation::Contains, operands[1], "", {operands[0]}});
    }
    const std::string operation = source.name == "-" && operands.size() == 1 ? "negate" : source.name;
    return apply(operation, std::move(operands));
}

Value Translator::lookUp(const std::string& name)
{
    for (const Scope* scope : {&m_locals, &m_state}) {
        if (const auto found = scope->find(name); found != scope->end()) {
            return found->second;
        }
    }
    const std::vector<Definition>& definitions = m_subject.agent.definitions;
    if (const auto found = std::ranges::find(definitions, name, &Definition::name); found != definitions.end()) {
        return expand(*found, {});
    }
    return name == "sut" ? m_sut : evaluateExpression(name).value_or(Value());
}

Value Translator::expand(const Definition& definition, std::vector<Value> arguments)
{
    Scope saved = std::exchange(m_locals, {});
    for (std::size_t index = 0; index < arguments.size(); ++index) {
        m_locals[(*definition.parameters)[index]] = std::move(arguments[index]);
    }
    Value value = evaluate(*parseExpression(definition.source));
    m_locals = std::move(saved);
    return value;
}

Value Translator::part(const Value& whole, const Value& key, bool isField)
{
    if (!isObject(whole)) {
        return apply(isField ? "field" : "[]", {whole, key});
    }
    return perform(isField ? SymbolicCall{Operation::GetField, whole, std::string(key.asText())}
                           : SymbolicCall{Operation::GetItem, whole, "", {key}});
}

Value Translator::function(const std::string& name, std::span<const Expr> arguments)
{
    const std::vector<Definition>& definitions = m_subject.agent.definitions;
    const auto definition = std::ranges::find(definitions, name, &Definition::name);
    if (definition != definitions.end() && (definition->parameters || findBuiltin(name) == nullptr)) {
        return expand(*definition, evaluateAll(arguments));
    }
    if (findBuiltin(name) == nullptr) {
        return callOn(lookUp(name), "", arguments);
    }
    if (name.starts_with("any.")) {
        return draw(name, arguments);
    }
    if (name == "attempt") {
        return attempt(arguments[0]);
    }
    if (name == "cel.bind") {
        return with(arguments[0].name, evaluate(arguments[1]), [&] { return evaluate(arguments[2]); });
    }
    if (name == "has") {
        const Value holder = evaluate(arguments[0].operands[0]);
        return isObject(holder) ? perform({Operation::HasField, holder, arguments[0].name})
                                : apply("has", {holder, Value::string(arguments[0].name)});
    }
    std::vector<Value> values = evaluateAll(arguments);
    if ((name == "size" || name == "data") && isObject(values[0])) {
        return perform({name == "size" ? Operation::Size : Operation::Data, values[0]});
    }
    if (name == "require" && termOf(values[0]) != nullptr && !termOf(values[0])->unsupported && !m_script.isInBlock()) {
        m_script.add(m_dialect.check(values[0]), {});
    }
    if (name == "require" || name == "observe") {
        return Value::boolean(true);
    }
    constexpr std::string_view requests[] = {"global", "ref", "callback", "recorder", "buffer", "env", "sleep"};
    if (const auto* found = std::ranges::find(requests, name); found != std::end(requests)) {
        const auto operation = static_cast<Operation>(static_cast<int>(Operation::Global) + (found - requests));
        return perform({operation, Value(), name, std::move(values)});
    }
    return apply(name, std::move(values));
}

Value Translator::method(const Expr& source)
{
    const Expr& receiver = source.operands[0];
    const auto arguments = std::span(source.operands).subspan(1);
    if (receiver.type == Expr::Type::Name && findBuiltin(receiver.name + "." + source.name) != nullptr) {
        return function(receiver.name + "." + source.name, arguments);
    }
    if (const std::optional<MacroCall> call = macroCallOf(source); call && call->isWellFormed()) {
        return macro(source, *call, rangeOf(source));
    }
    const Builtin* builtin = findBuiltin("." + source.name);
    const Value holder = evaluate(receiver);
    if (isObject(holder) || builtin == nullptr || !builtin->takes(arguments.size()) || builtin->function == nullptr) {
        return callOn(holder, source.name, arguments);
    }
    std::vector<Value> operands = evaluateAll(arguments);
    operands.insert(operands.begin(), holder);
    return apply("." + source.name, std::move(operands));
}

Value Translator::callOn(Value receiver, std::string name, std::span<const Expr> arguments)
{
    // A plain object crosses as a map, and the functions in it as handles.
    if (kindOf(receiver) == Kind::Map && !name.empty() && seenPart(seenOf(receiver), name)) {
        receiver = apply("field", {receiver, Value::string(std::exchange(name, {}))});
    }
    const Expr* keywords = keywordsOf(arguments);
    SymbolicCall call{name.empty() ? Operation::Call : Operation::CallMethod, receiver, name,
                      evaluateAll(arguments.first(arguments.size() - (keywords != nullptr ? 1 : 0)))};
    if (keywords != nullptr) {
        call.keywords = evaluate(*keywords);
    }
    const auto isReceiver = [&](const auto& variable) { return termOf(variable.second) == termOf(receiver); };
    call.isOnResult = termOf(receiver) != nullptr && termOf(receiver)->pointee == nullptr
        && certainKindOf(receiver) != Kind::Handle && std::ranges::none_of(m_state, isReceiver);
    return perform(std::move(call));
}

Value Translator::attempt(const Expr& body)
{
    const bool wasReached = m_reached;
    const auto outcomeOf = [&](const Value& value) {
        const Fault* caught = wasReached && m_fault != nullptr && m_fault->cause == Fault::Cause::Threw
            ? std::exchange(m_fault, nullptr)
            : nullptr;
        m_reached = m_reached || caught != nullptr;
        if (caught == nullptr) {
            return Value::record({{"ok", Value::boolean(true)}, {"value", value}, {"error", {}}, {"message", {}}});
        }
        return Value::record({{"ok", Value::boolean(false)},
                              {"value", {}},
                              {"error", Value::string(caught->type)},
                              {"message", Value::string(caught->message.text())}});
    };
    if (!m_dialect.catches(body)) {
        const bool wasAttempted = std::exchange(m_isAttempted, true);
        const Value value = evaluate(body);
        m_isAttempted = wasAttempted;
        return outcomeOf(value);
    }
    const std::string variable = std::exchange(m_script.variable, {});
    const Branch attempted = branch(wasReached, [&] { return evaluate(body); });
    m_script.variable = variable;
    m_dialect.spell(termOf(attempted.value) != nullptr ? attempted.value : Value());
    const Value outcome = outcomeOf(attempted.value);
    return m_dialect.attempt(attempted, m_reached ? seenOf(outcome) : std::nullopt);
}

/// As a replay answers it: clamped to bounds that may depend on the target, or the simplest value if none is recorded.
Value Translator::draw(const std::string& name, std::span<const Expr> arguments)
{
    ++m_draws;
    const std::vector<Value> bounds = evaluateAll(name == "any.list" ? arguments.first(2) : arguments);
    const bool isNumber = name == "any.int" || name == "any.double";
    Value drawn = name == "any.double" ? Value::real(0) : Value::integer(0);
    if (m_reached && m_nextDraw < m_step->draws.size()) {
        drawn = m_step->draws[m_nextDraw++].choice.value;
    } else if (name == "any.instance" || (!isNumber && name != "any.of" && !isPlain(Value::list(bounds)))) {
        throw Untranslatable{message("it needs a draw that the trace never made")};
    } else if (name == "any.string" || name == "any.bytes") {
        const char32_t letter = bounds.size() > 2 ? toCodePoints(bounds[2].asText())[0] : U'a';
        drawn = name == "any.bytes" ? Value::bytes(std::string(bounds[0].asUint(), '\0'))
                                    : Value::string(toUtf8(std::u32string(bounds[0].asUint(), letter)));
    } else if (name == "any.bool") {
        drawn = Value::boolean(false);
    } else if (name == "any.list") {
        drawn = bounds[0];
    }
    if (isNumber) {
        const auto bound = [&](const Value& value) { return name == "any.int" ? value : apply("double", {value}); };
        return apply("math.greatest", {bound(bounds[0]), apply("math.least", {bound(bounds[1]), drawn})});
    }
    if (name == "any.of") {
        const Value last = drawn.asInt() == 0 ? drawn : apply("-", {apply("size", {bounds[0]}), Value::integer(1)});
        return apply("[]", {bounds[0], apply("math.least", {drawn, last})});
    }
    if (name != "any.list") {
        return drawn;
    }
    std::vector<Value> items(drawn.asUint());
    std::ranges::generate(items, [&] { return evaluate(arguments[2]); });
    return Value::list(std::move(items));
}

} // namespace covey
