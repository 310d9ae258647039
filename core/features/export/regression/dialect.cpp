// How a dialect spells values and operations, unless it has a way of its own.
#include "core/features/export/regression/dialect.h"

#include "core/base/text.h"
#include "core/model/language/builtins.h"

#include <algorithm>

namespace covey {
namespace {

Value termFor(const Branch& branch)
{
    Term term(branch.code, std::nullopt, branch.isAtomic);
    term.kind = certainKindOf(branch.value);
    return makeTerm(std::move(term));
}

} // namespace

std::string quotedText(std::string_view text, char quote, bool asBytes, bool octal)
{
    constexpr std::string_view digits = "0123456789abcdef";
    std::string quoted(1, quote);
    for (const char character : text) {
        const auto byte = static_cast<unsigned char>(character);
        if (character == quote || character == '\\') {
            quoted += {'\\', character};
        } else if (character == '\n' || character == '\t') {
            quoted += character == '\n' ? "\\n" : "\\t";
        } else if (byte >= 0x20 && byte != 0x7F && (byte < 0x80 || !asBytes)) {
            quoted += character;
        } else if (octal) {
            quoted += {'\\', digits[byte >> 6], digits[byte >> 3 & 7], digits[byte & 7]};
        } else {
            quoted += {'\\', 'x', digits[byte >> 4], digits[byte & 15]};
        }
    }
    return quoted + quote;
}

Dialect::Dialect(const TestSubject& subject, Script& script, std::string_view runtime, std::string commentMark)
    : m_subject(subject)
    , m_script(script)
    , m_commentMark(std::move(commentMark))
    , m_runtime(runtime, m_commentMark)
    , m_secrets(secretLiteralsOf(subject.agent.target.settings))
{
    script.taken = m_runtime.names();
}

std::string Dialect::functionFor(std::string_view operation) const
{
    std::string name = m_runtime.functionFor(operation);
    if (name.empty()) {
        throw Untranslatable{message("there is no '%1' there", operation.substr(operation.starts_with('.') ? 1 : 0))};
    }
    return name;
}

Term Dialect::apply(std::string_view operation, const std::vector<Value>& operands)
{
    return operation == "!" ? fill(operators().negation, {asTest(operands[0])})
                            : Term(functionFor(operation) + "(" + spellAll(operands) + ")");
}

Value Dialect::callOrApply(const SymbolicCall& request)
{
    const std::string operation = "." + request.name;
    const Builtin* builtin = findBuiltin(operation);
    if (!request.isOnResult || builtin == nullptr || builtin->function == nullptr
        || !builtin->takes(request.arguments.size()) || !request.keywords.isNull() || request.name == "matches"
        || m_runtime.functionFor(operation).empty()) {
        return call(request);
    }
    std::vector operands = request.arguments;
    operands.insert(operands.begin(), request.receiver);
    Term term = awaited(apply(operation, operands));
    term.seen = request.seen;
    return result(std::move(term));
}

Value Dialect::asTest(const Value& value)
{
    return certainKindOf(value) == Kind::Bool ? value : makeTerm(apply("truth", {value}));
}

Term Dialect::logic(bool isAnd, const std::vector<Branch>& branches)
{
    const auto canFail
        = [](const Branch& branch) { return branch.effects.canFail || certainKindOf(branch.value) != Kind::Bool; };
    std::vector<std::string> parts;
    // The language's own operator would not absorb an error on its left.
    const bool isOwn = std::ranges::all_of(branches, &Branch::isOneExpression)
        && std::none_of(branches.begin(), branches.end() - 1, canFail);
    parts.reserve(branches.size());
    for (const Branch& branch : branches) {
        parts.push_back(isOwn ? operand(asTest(termFor(branch))) : lambda({}, branch));
    }
    if (isOwn) {
        return {join(parts, isAnd ? operators().conjunction : operators().disjunction), std::nullopt, false};
    }
    return callWithLambdas(functionFor(isAnd ? "&&" : "||") + "(" + join(parts, ", ") + ")");
}

Term Dialect::choice(const Value& test, const Branch& ifTrue, const Branch& ifFalse)
{
    if (ifTrue.isOneExpression() && ifFalse.isOneExpression()) {
        return fill(operators().conditional, {asTest(test), termFor(ifTrue), termFor(ifFalse)});
    }
    return callWithLambdas(functionFor("?") + "(" + spell(test) + ", " + lambda({}, ifTrue) + ", " + lambda({}, ifFalse)
                           + ")");
}

Term Dialect::variable(const std::string& name)
{
    return m_script.freshName(name);
}

Term Dialect::loop(std::string_view macro, const std::vector<Value>& operands, const std::vector<Value>& variables,
                   const std::vector<Branch>& bodies)
{
    std::string code = functionFor(macro) + "(" + spellAll(operands);
    for (const Branch& body : bodies) {
        code += ", " + lambda(variables, body);
    }
    return callWithLambdas(code + ")");
}

Value Dialect::attempt(const Branch& body, const std::optional<Value>& seen)
{
    Term term = callWithLambdas(functionFor("attempt") + "(" + lambda({}, body) + ")");
    term.seen = seen;
    if (body.effects.canFail) {
        term.code = m_script.hoist(term.code, term.isAtomic, body.effects);
    }
    return record("outcome", term,
                  {{"ok", Kind::Bool}, {"value", Kind::Unknown}, {"error", Kind::Unknown}, {"message", Kind::Unknown}});
}

Value Dialect::record(const std::string& name, const Term& whole,
                      std::initializer_list<std::pair<const char*, Kind>> fields)
{
    const std::string holder = m_script.freshName(m_script.variable.empty() ? name : m_script.variable);
    m_script.add(m_script.assignment(holder, whole.code));
    Value map = Value::map();
    for (const auto& [field, kind] : fields) {
        Term term = fill(operators().field, {makeTerm(holder), makeTerm({field})});
        term.seen = seenPart(whole.seen, field);
        term.kind = kind;
        term.isStable = true;
        map.editMap().set(Value::string(field), makeTerm(std::move(term)));
    }
    return map;
}

Term Dialect::fill(std::string_view code, const std::vector<Value>& operands)
{
    Term term("", std::nullopt, !code.starts_with('~'));
    for (std::size_t at = term.isAtomic ? 0 : 1; at < code.size(); ++at) {
        if ((code[at] == '@' || code[at] == '#') && at + 1 < code.size() && isDigit(code[at + 1])) {
            const Value& value = operands[code[at + 1] - '0'];
            term.code += code[at++] == '@' ? operand(value) : spell(value);
        } else {
            term.code += code[at];
        }
    }
    return term;
}

Value Dialect::store(const std::string& name, const Term& term)
{
    Term stored = term;
    stored.code = m_script.freshName(name);
    stored.isAtomic = stored.isStable = true;
    m_script.add(m_script.assignment(stored.code, term.code), {});
    return makeTerm(std::move(stored));
}

std::string Dialect::spell(const Value& value)
{
    if (const Term* term = termOf(value)) {
        return term->unsupported ? throw Untranslatable{*term->unsupported} : term->code;
    }
    if (value.is(Kind::Handle) || value.is(Kind::Timestamp) || value.is(Kind::Duration)) {
        throw Untranslatable{message("a value of the type '%1' cannot be written down", kindName(value.kind()))};
    }
    return value.is(Kind::String) ? spellString(value.asText()) : literal(value);
}

std::string Dialect::spellString(std::string_view text)
{
    for (const SecretLiteral& hidden : m_secrets) {
        if (const std::size_t at = text.find(hidden.value);
            at != std::string_view::npos && hidden.setting != "base_url" && hidden.setting != "start") {
            const auto side = [this](std::string_view part) { return part.empty() ? "" : spellString(part); };
            std::vector parts{side(text.substr(0, at)), secret(hidden), side(text.substr(at + hidden.value.size()))};
            std::erase(parts, "");
            return parts.size() == 1 ? parts[0] : concatenation(parts);
        }
    }
    return literal(Value::string(text));
}

std::string Dialect::concatenation(const std::vector<std::string>& parts) const
{
    return "(" + join(parts, " + ") + ")";
}

std::string Dialect::operand(const Value& value)
{
    const Term* term = termOf(value);
    return term != nullptr && !term->isAtomic ? "(" + spell(value) + ")" : spell(value);
}

std::string Dialect::spellAll(std::span<const Value> values, std::string_view separator)
{
    std::vector<std::string> parts(values.size());
    std::ranges::transform(values, parts.begin(), [this](const Value& value) { return spell(value); });
    return join(parts, separator);
}

Value Dialect::result(Term term)
{
    term.code = m_script.hoist(term.code, std::exchange(term.isAtomic, true), {.calls = true});
    return makeTerm(std::move(term));
}

void Dialect::refuse(const SymbolicCall& call)
{
    const CallDetail shown{call.operation, seenOf(call.receiver).value_or(Value()), call.name, {}};
    throw Untranslatable{
        message("there is no way to write %1 there", call.arguments.empty() ? shown.text() : "'" + call.name + "'")};
}

} // namespace covey
