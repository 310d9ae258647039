#include "core/base/text.h"
#include "core/formats/regression/translator.h"
#include "core/language/builtins.h"
#include "core/language/compiler.h"

#include <algorithm>

namespace covey {
namespace {

/// Has the engine work out an operator or a built-in.
std::optional<Value> compute(const std::string& key, const std::vector<Value>& operands)
{
    if (key == "==" || key == "!=") {
        return Value::boolean((operands[0] == operands[1]) == (key == "=="));
    }
    std::vector<NamedValue> bindings;
    std::vector<std::string> names;
    bindings.reserve(operands.size());
    for (const Value& operand : operands) {
        bindings.push_back({names.emplace_back("a" + std::to_string(names.size())), operand});
    }
    const std::string source = key == "[]" ? "a0[a1]"
        : key == "!" || key == "unary -"   ? key.back() + names[0]
        : key.starts_with('.')             ? "a0" + key + "(" + join(std::span(names).subspan(1), ", ") + ")"
        : findBuiltin(key) != nullptr      ? key + "(" + join(names, ", ") + ")"
                                           : "a0 " + key + " a1";
    Result<Value> value = evaluateExpression(source, bindings);
    return value ? std::optional(std::move(*value)) : std::nullopt;
}

/// Whether it only moves items about, and so works on a container that holds terms.
bool isStructural(const std::string& key, const std::vector<Value>& operands)
{
    if (std::ranges::any_of(operands, termOf)) {
        return false;
    }
    if (key == "in" || key == ".without") {
        return operands[key == "in" ? 1 : 0].is(Kind::Map) && isPlain(operands[key == "in" ? 0 : 1]);
    }
    if (key == "==" || key == "!=") {
        return operands[0].kind() != operands[1].kind();
    }
    constexpr std::string_view movers[]
        = {"[]", "+", "size", ".first", ".last", ".slice", ".reverse", ".keys", ".values", "dyn"};
    return std::ranges::count(movers, key) > 0;
}

} // namespace

bool Translator::isObject(const Value& value) const
{
    return kindOf(value) == Kind::Handle || (termOf(value) != nullptr && termOf(value)->pointee != nullptr);
}

Value Translator::apply(const std::string& key, std::vector<Value> operands)
{
    if (std::ranges::all_of(operands, isPlain) || isStructural(key, operands)) {
        if (std::optional<Value> value = compute(key, operands)) {
            return std::move(*value);
        }
        // An error that `||` or `&&` absorbed, or one that came of the target's results.
        return Value();
    }
    const std::optional<Value> seen = seenOf(Value::list(operands));
    const std::optional<Value> outcome
        = seen ? compute(key, {seen->asList().begin(), seen->asList().end()}) : std::nullopt;
    if (std::optional<Term> term = m_dialect.apply(key, operands)) {
        constexpr std::string_view tests[] = {"==", "!=", "<", "<=", ">", ">=", "!", "in"};
        // Code that the replay did not reach still has a kind, which some dialects need.
        term->seen = !outcome && !m_reached && std::ranges::count(tests, key) > 0 ? Value::boolean(false) : outcome;
        return makeTerm(std::move(*term));
    }
    std::ranges::transform(operands, operands.begin(), [this](const Value& operand) { return pin(operand); });
    return outcome.value_or(Value());
}

std::vector<Value> Translator::evaluateAll(std::span<const Expr> sources)
{
    std::vector<Value> values;
    values.reserve(sources.size());
    for (const Expr& source : sources) {
        values.push_back(evaluate(source));
    }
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
    default: break;
    }
    if (source.type == Expr::Type::Operator && source.name == "?") {
        return conditional(source);
    }
    if (source.type == Expr::Type::Operator && (source.name == "&&" || source.name == "||")) {
        return logic(source.name == "&&", evaluate(source.operands[0]), [&] { return evaluate(source.operands[1]); });
    }
    std::vector<Value> operands = evaluateAll(source.operands);
    if (source.type == Expr::Type::Index) {
        return part(operands[0], operands[1], false);
    }
    if (source.type == Expr::Type::Map) {
        Value map = Value::map();
        for (std::size_t index = 0; index < operands.size(); index += 2) {
            map.editMap().set(pin(operands[index]), operands[index + 1]);
        }
        return map;
    }
    if (source.name == "in" && isObject(operands[1])) {
        return perform({Operation::Contains, operands[1], "", {operands[0]}});
    }
    const std::string key = source.name == "-" && operands.size() == 1 ? "unary -" : source.name;
    return apply(key, std::move(operands));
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
    struct Restorer {
        Scope& locals;
        Scope saved;
        ~Restorer() { locals = std::move(saved); }
    };
    const Restorer restorer{m_locals, std::exchange(m_locals, {})};
    for (std::size_t index = 0; index < arguments.size(); ++index) {
        m_locals[(*definition.parameters)[index]] = std::move(arguments[index]);
    }
    return evaluate(*parseExpression(definition.source));
}

Value Translator::part(const Value& whole, const Value& key, bool isField)
{
    // A null where the agent expects fields is the fault; the mended target will give a map or an object.
    if (isObject(whole) || (isField && termOf(whole) != nullptr && kindOf(whole) != Kind::Map)) {
        const SymbolicCall call = isField ? SymbolicCall{Operation::GetField, whole, std::string(key.asText())}
                                          : SymbolicCall{Operation::GetItem, whole, "", {key}};
        return isObject(whole) ? perform(call) : m_dialect.call(call);
    }
    return apply("[]", {whole, key});
}

Value Translator::function(const std::string& name, std::span<const Expr> arguments)
{
    const std::vector<Definition>& definitions = m_subject.agent.definitions;
    const auto definition = std::ranges::find(definitions, name, &Definition::name);
    if (definition != definitions.end() && definition->parameters) {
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
                                : apply("in", {Value::string(arguments[0].name), holder});
    }
    std::vector<Value> values = evaluateAll(arguments);
    if (name == "size" && isObject(values[0])) {
        return perform({Operation::Size, values[0]});
    }
    if (name == "data") {
        return isObject(values[0]) ? perform({Operation::Data, values[0]}) : values[0];
    }
    if (name == "require" && termOf(values[0]) != nullptr && m_script.inlineDepth == 0) {
        m_script.add(m_dialect.check(values[0]));
    }
    if (name == "require" || name == "observe") {
        return Value::boolean(true);
    }
    constexpr std::string_view requests[] = {"global", "ref", "callback", "recorder", "buffer", "env", "sleep"};
    if (const auto* found = std::ranges::find(requests, name); found != std::end(requests)) {
        const auto operation = static_cast<Operation>(static_cast<int>(Operation::Global) + (found - requests));
        if (operation == Operation::Global || operation == Operation::Callback) {
            values[0] = pin(values[0]);
        }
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
    const Builtin* builtin = findBuiltin("." + source.name);
    const bool fits = builtin != nullptr && builtin->takes(arguments.size());
    if (fits && builtin->function == nullptr && arguments[0].type == Expr::Type::Name) {
        return macro(source);
    }
    const Value holder = evaluate(receiver);
    if (isObject(holder) || !fits || builtin->function == nullptr) {
        return callOn(holder, source.name, arguments);
    }
    std::vector<Value> operands = evaluateAll(arguments);
    operands.insert(operands.begin(), holder);
    return apply(source.name == "size" ? "size" : "." + source.name, std::move(operands));
}

Value Translator::callOn(const Value& receiver, const std::string& name, std::span<const Expr> arguments)
{
    const bool hasKeywords
        = !arguments.empty() && arguments.back().type == Expr::Type::Call && arguments.back().name == "kwargs";
    SymbolicCall call{name.empty() ? Operation::Call : Operation::CallMethod, receiver, name,
                      evaluateAll(arguments.first(arguments.size() - (hasKeywords ? 1 : 0)))};
    if (hasKeywords) {
        call.keywords = evaluate(arguments.back().operands[0]);
    }
    return isObject(receiver) ? perform(std::move(call)) : m_dialect.call(call);
}

Value Translator::attempt(const Expr& body)
{
    const bool wasReached = m_reached;
    const bool catches = m_dialect.apply("attempt", {Value()}).has_value();
    const Value value = catches ? inlined(true, [&] { return evaluate(body); }) : evaluate(body);
    const Fault* caught = wasReached && m_fault != nullptr && m_fault->cause == Fault::Cause::Threw
        ? std::exchange(m_fault, nullptr)
        : nullptr;
    m_reached = wasReached && m_fault == nullptr;
    Value outcome = Value::record({{"ok", Value::boolean(caught == nullptr)},
                                   {"value", caught != nullptr ? Value() : value},
                                   {"error", caught != nullptr ? Value::string(caught->type) : Value()},
                                   {"message", caught != nullptr ? Value::string(caught->message.text()) : Value()}});
    if (!catches) {
        if (caught != nullptr) {
            throw Untranslatable{message("it needs to catch %1", caught->type)};
        }
        return outcome;
    }
    Term term = *m_dialect.apply("attempt", {value});
    term.seen = m_reached ? seenOf(outcome) : std::nullopt;
    if (m_script.inlineDepth == 0) {
        term.code = m_script.hoist(term.code, std::exchange(term.isAtomic, true));
    }
    return makeTerm(std::move(term));
}

Value Translator::draw(const std::string& name, std::span<const Expr> arguments)
{
    const std::vector<Value> bounds = evaluateAll(name == "any.list" ? arguments.first(2) : arguments);
    Value drawn = nextDraw();
    if (name == "any.of") {
        return apply("[]", {bounds[0], drawn});
    }
    if (name != "any.list") {
        return drawn;
    }
    std::vector<Value> items(drawn.asUint());
    std::ranges::generate(items, [&] { return evaluate(arguments[2]); });
    return Value::list(std::move(items));
}

} // namespace covey
