// Macros: unrolled over a list or a map whose length is known, and else a loop of the test's.
#include "core/features/export/regression/translator.h"
#include "core/model/language/builtins.h"

namespace covey {

struct Translator::MacroCall {
    explicit MacroCall(const Expr& source)
        : kind(source.name)
    {
        const std::vector<Expr>& operands = source.operands;
        names = {operands[1].name};
        std::size_t next = 2;
        if (kind == "fold" || kind == "transformMap") {
            next = kind == "fold" ? 4 : 3;
            names.push_back(operands[next - 1].name);
        }
        const bool onlyTests = kind == "all" || kind == "exists" || kind == "exists_one" || kind == "filter";
        test = onlyTests || operands.size() == next + 2 ? &operands[next] : nullptr;
        value = onlyTests ? nullptr : &operands.back();
    }

    std::string kind;
    /// The last is the item's. Before it may come the accumulator's or the key's.
    std::vector<std::string> names;
    const Expr* test = nullptr;
    const Expr* value = nullptr;
};

bool Translator::isMacro(const Expr& source)
{
    const Builtin* builtin = source.type == Expr::Type::Method ? findBuiltin("." + source.name) : nullptr;
    if (builtin == nullptr || builtin->function != nullptr || !builtin->takes(source.operands.size() - 1)) {
        return false;
    }
    const std::size_t last = source.name == "fold" ? 3 : source.name == "transformMap" ? 2 : 1;
    return source.operands[1].type == Expr::Type::Name && source.operands[last].type == Expr::Type::Name
        && source.operands.back().name != "kwargs";
}

Value Translator::rangeOf(const Expr& source)
{
    const Value range = evaluate(source.operands[0]);
    // The target answers true, in place of its items, if it has a method of the macro's name.
    const bool hasOwnMethod
        = m_reached && m_nextCall < m_step->calls.size() && m_step->calls[m_nextCall].result == Value::boolean(true);
    m_nextCall += isObject(range) && hasOwnMethod ? 1 : 0;
    return isObject(range) && !hasOwnMethod ? perform({Operation::Data, range}) : range;
}

Value Translator::macro(const Expr& source, const Value& range)
{
    if (isObject(range)) {
        return callOn(range, source.name, std::span(source.operands).subspan(1));
    }
    const MacroCall call(source);
    const Value start = call.kind == "fold" ? evaluate(source.operands[2]) : Value();
    if (termOf(range) == nullptr) {
        return unrolled(call, range, start);
    }
    // Only to follow the replay through its rounds; this code is not kept.
    std::optional<Value> seen;
    if (const std::optional<Value> items = seenOf(range); items && m_reached) {
        const Value known = replaceTerms(*items, [](const Value& object) { return makeTerm({"item", object}); });
        seen = seenOf(branch(true, [&] { return unrolled(call, known, start); }).value);
    }
    const bool goesOn = m_reached;
    const std::size_t draws = m_draws;
    Term term = *termOf(asLoop(call, range, start));
    if (m_draws != draws) {
        throw Untranslatable{message("it draws for each of the target's items, and their number may change")};
    }
    m_reached = goesOn;
    term.seen = seen;
    return makeTerm(std::move(term));
}

Value Translator::asLoop(const MacroCall& call, const Value& range, const Value& start)
{
    if (call.kind == "fold") {
        return loop(".fold", {range, start}, call.names, {call.value});
    }
    if (call.kind == "transformMap") {
        return loop(".transformMap", {range}, call.names, {call.test, call.value});
    }
    if (call.kind == "all" || call.kind == "exists") {
        return loop("." + call.kind, {range}, call.names, {call.test});
    }
    const Value kept = call.test != nullptr ? loop(".filter", {range}, call.names, {call.test}) : range;
    const Value values = call.value != nullptr ? loop(".map", {kept}, call.names, {call.value}) : kept;
    return call.kind == "exists_one" ? apply("==", {apply("size", {kept}), Value::integer(1)})
        : call.kind == "sortBy"      ? apply("sortBy", {range, values})
                                     : values;
}

Value Translator::unrolled(const MacroCall& call, const Value& range, Value start)
{
    const std::string& kind = call.kind;
    Value keys = range.is(Kind::List) ? range : apply(".keys", {range});
    if (!keys.is(Kind::List)) {
        return keys;
    }
    Value result = kind == "fold" ? std::move(start) : kind == "transformMap" ? Value::map() : Value::list();
    const auto keyAt = [&](std::size_t index) {
        return range.is(Kind::Map) ? keys.asList()[index] : Value::integer(static_cast<std::int64_t>(index));
    };
    const auto body = [&](std::size_t index, const Expr& source) {
        const bool hasKey = kind == "transformMap";
        const Value item = hasKey && range.is(Kind::Map) ? range.asMap().begin()[index].value : keys.asList()[index];
        return with(call.names[0], hasKey ? keyAt(index) : result,
                    [&] { return with(call.names.back(), item, [&] { return evaluate(source); }); });
    };
    const auto grown = [&](std::size_t index) {
        const Value value = call.value != nullptr ? body(index, *call.value) : keys.asList()[index];
        return kind == "fold"        ? value
            : kind == "transformMap" ? apply("[]=", {result, keyAt(index), value})
                                     : apply("+", {result, Value::list({value})});
    };
    std::vector<Evaluation> tests;
    for (std::size_t index = 0; index < keys.asList().size(); ++index) {
        if (kind == "all" || kind == "exists") {
            tests.emplace_back([&, index] { return body(index, *call.test); });
            continue;
        }
        const Value test = call.test != nullptr ? body(index, *call.test) : Value::boolean(true);
        if (test == Value::boolean(true) && result.is(Kind::List) && kind != "fold") {
            const Value item = call.value != nullptr ? body(index, *call.value) : keys.asList()[index];
            result.editList().append(item);
        } else {
            result = choose(test, [&] { return grown(index); }, [&] { return result; });
        }
    }
    return kind == "all" || kind == "exists" ? logic(kind == "all", tests)
        : kind == "exists_one"               ? apply("==", {apply("size", {result}), Value::integer(1)})
        : kind == "sortBy"                   ? apply("sortBy", {range, result})
                                             : result;
}

} // namespace covey
