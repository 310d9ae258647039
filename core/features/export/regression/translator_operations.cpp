// Operators and built-in functions: worked out by the engine where their operands are known, and else written as code.
#include "core/base/text.h"
#include "core/features/export/regression/translator.h"
#include "core/model/language/builtins.h"
#include "core/model/language/compiler.h"

#include <algorithm>

namespace covey {
namespace {

/// CEL for an operation on `names`.
std::string sourceOf(const std::string& operation, std::span<const std::string> names)
{
    static const std::map<std::string_view, std::string> forms
        = {{"[]", "a0[a1]"},
           {"field", "a0[a1]"},
           {"has", "a1 in a0.keys()"},
           {"!", "!a0"},
           {"negate", "-a0"},
           {"truth", "a0 ? true : false"},
           {"data", "a0"},
           {"sortBy", "lists.range(size(a0)).sortBy(i, a1[i]).map(i, a0[i])"}};
    if (const auto found = forms.find(operation); found != forms.end()) {
        return found->second;
    }
    if (operation == "{}") {
        std::string entries;
        for (std::size_t index = 0; index < names.size(); index += 2) {
            entries += names[index] + ": " + names[index + 1] + ",";
        }
        return "{" + entries + "}";
    }
    if (operation.starts_with('.')) {
        return "a0" + operation + "(" + join(names.subspan(1), ", ") + ")";
    }
    return findBuiltin(operation) != nullptr ? operation + "(" + join(names, ", ") + ")" : "a0 " + operation + " a1";
}

Result<Value> compute(const std::string& operation, const std::vector<Value>& operands)
{
    if (operation == "==" || operation == "!=") {
        return Value::boolean((operands[0] == operands[1]) == (operation == "=="));
    }
    if (operation == "[]=") {
        Value changed = operands[0];
        const Value& key = operands[1];
        return (changed.is(Kind::Map) ? compute("{}", {key, key}) : compute("[]", {changed, key}))
            .map([&](const Value&) {
                if (changed.is(Kind::Map)) {
                    changed.editMap().set(key, operands[2]);
                } else {
                    changed.editList()[static_cast<std::size_t>(key.toDouble())] = operands[2];
                }
                return changed;
            });
    }
    std::vector<NamedValue> bindings;
    std::vector<std::string> names;
    bindings.reserve(operands.size());
    for (const Value& operand : operands) {
        bindings.push_back({names.emplace_back("a" + std::to_string(names.size())), operand});
    }
    return evaluateExpression(sourceOf(operation, names), bindings);
}

/// Whether it only moves items about, and so works on a container that holds terms.
bool isStructural(const std::string& operation, const std::vector<Value>& operands)
{
    if (operation == "[]=") {
        return termOf(operands[0]) == nullptr && isPlain(operands[1]);
    }
    if (operation == "{}") {
        return std::ranges::all_of(
            operands, [&](const Value& part) { return (&part - operands.data()) % 2 == 1 || isPlain(part); });
    }
    if (std::ranges::any_of(operands, termOf)) {
        return false;
    }
    if (operation == "in" || operation == ".without") {
        return operands[operation == "in" ? 1 : 0].is(Kind::Map) && isPlain(operands[operation == "in" ? 0 : 1]);
    }
    if (operation == "==" || operation == "!=") {
        return operands[0].kind() != operands[1].kind();
    }
    if (operation == "sortBy") {
        return isPlain(operands[1]);
    }
    return isOneOf(operation,
                   {"[]", "field", "has", "+", "size", ".size", ".first", ".last", ".slice", ".reverse", ".keys",
                    ".values", "type", "data"});
}

/// The replay does not record how the target compared two of its objects.
bool isUpToTheTarget(const std::string& operation, const List& operands)
{
    return isOneOf(operation, {"==", "!=", "<", "<=", ">", ">=", "in"}) && !operands[0].isNull()
        && !operands[1].isNull() && !std::ranges::all_of(operands, isPlain);
}

} // namespace

Value Translator::hoistTerm(const std::function<Term()>& write, std::optional<Value> seen, Kind kind,
                            CodeEffects effects)
{
    Term hoisted("", std::move(seen));
    try {
        const Term term = write();
        hoisted.code = m_script.hoist(term.code, term.isAtomic, effects);
        hoisted.kind = term.kind != Kind::Unknown ? term.kind : kind;
    } catch (const Untranslatable& error) {
        if (effects.calls) {
            throw;
        }
        hoisted.unsupported = error.why;
    }
    return makeTerm(std::move(hoisted));
}

Value Translator::apply(const std::string& operation, std::vector<Value> operands)
{
    if (operation == "dyn" || (operation == "truth" && certainKindOf(operands[0]) == Kind::Bool)) {
        return operands[0];
    }
    if (std::ranges::all_of(operands, isPlain) || isStructural(operation, operands)) {
        const Result<Value> value = compute(operation, operands);
        if (value) {
            return *value;
        }
        m_reached = false;
        return hoistTerm([&] { return m_dialect.apply("error", {Value::string(value.error().message.text())}); },
                         std::nullopt, Kind::Unknown, {.canFail = true});
    }
    std::optional<Value> outcome;
    const bool wasReached = m_reached;
    if (const std::optional<Value> seen = seenOf(Value::list(operands));
        seen && !isUpToTheTarget(operation, seen->asList())) {
        const Result<Value> value = compute(operation, {seen->asList().begin(), seen->asList().end()});
        outcome = value ? std::optional(*value) : std::nullopt;
        m_reached = m_reached && outcome;
    }
    const bool isMatch = operation == ".matches" || operation == "matches";
    const bool isTest = isMatch
        || isOneOf(operation,
                   {"==", "!=", "<", "<=", ">", ">=", "!", "in", "has", "truth", ".contains", ".startsWith",
                    ".endsWith"});
    const bool isTotal
        = isOneOf(operation, {"==", "!=", "type"}) || (operation == "!" && certainKindOf(operands[0]) == Kind::Bool);
    const auto write
        = [&] { return isMatch ? matches(operands[0], operands[1]) : m_dialect.apply(operation, operands); };
    Value hoisted = hoistTerm(write, outcome, isTest ? Kind::Bool : Kind::Unknown, {.canFail = !isTotal});
    if (termOf(hoisted)->unsupported && wasReached == m_reached) {
        return itemwise(operation, operands).value_or(hoisted);
    }
    return hoisted;
}

Term Translator::matches(const Value& text, const Value& pattern)
{
    if (termOf(pattern) != nullptr) {
        throw Untranslatable{message("its pattern depends on the target")};
    }
    if (const Result<Value> valid = compute(".matches", {Value::string(""), pattern}); !valid) {
        return m_dialect.apply("error", {Value::string(valid.error().message.text())});
    }
    const Result<std::string> portable = portablePattern(pattern.asText(), m_dialect.patternSyntax());
    if (!portable) {
        throw Untranslatable{portable.error().message};
    }
    return m_dialect.apply(".matches",
                           {text, findInvalidUtf8(*portable) ? Value::bytes(*portable) : Value::string(*portable)});
}

std::optional<Value> Translator::itemwise(const std::string& operation, const std::vector<Value>& operands)
{
    const bool isMembership = operation == "in" && operands[1].is(Kind::List);
    const bool isEquality
        = isOneOf(operation, {"==", "!="}) && operands[0].is(Kind::List) && operands[1].is(Kind::List);
    if (!isMembership && !isEquality) {
        return std::nullopt;
    }
    const List& items = operands[1].asList();
    if (isEquality && operands[0].asList().size() != items.size()) {
        return Value::boolean(operation == "!=");
    }
    std::vector<Evaluation> tests;
    tests.reserve(items.size());
    for (std::size_t index = 0; index < items.size(); ++index) {
        tests.emplace_back([&, index] {
            return apply("==", {isMembership ? operands[0] : operands[0].asList()[index], items[index]});
        });
    }
    const Value holds = logic(isEquality, tests);
    return operation == "!=" ? apply("!", {holds}) : holds;
}

} // namespace covey
