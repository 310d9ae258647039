// Macros: unrolled over a list or a map whose length is known, and else a loop of the test's.
#include "core/features/export/regression/translator.h"

namespace covey {

Value Translator::rangeOf(const Expr& source)
{
    const Value range = evaluate(source.operands[0]);
    // The target answers true, in place of its items, if it has a method of the macro's name.
    const bool hasOwnMethod
        = m_reached && m_nextCall < m_step->calls.size() && m_step->calls[m_nextCall].result == Value::boolean(true);
    m_nextCall += isObject(range) && hasOwnMethod ? 1 : 0;
    return isObject(range) && !hasOwnMethod ? perform({Operation::Data, range}) : range;
}

Value Translator::macro(const Expr& source, const MacroCall& call, const Value& range)
{
    if (isObject(range)) {
        return callOn(range, source.name, std::span(source.operands).subspan(1));
    }
    const Value start = call.start != nullptr ? evaluate(*call.start) : Value();
    if (termOf(range) == nullptr) {
        return unrolled(call, range, start);
    }
    // Unrolling only moves past the calls and draws that the replay made in the loop. Its code is dropped.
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
    if (call.name == "fold") {
        return loop(".fold", {range, start}, call, {call.value});
    }
    if (call.name == "transformMap") {
        return loop(".transformMap", {range}, call, {call.test, call.value});
    }
    if (call.name == "all" || call.name == "exists") {
        return loop("." + std::string(call.name), {range}, call, {call.test});
    }
    const Value kept = call.test != nullptr ? loop(".filter", {range}, call, {call.test}) : range;
    const Value values = call.value != nullptr ? loop(".map", {kept}, call, {call.value}) : kept;
    return concluded(call, range, values);
}

Value Translator::unrolled(const MacroCall& call, const Value& range, Value start)
{
    const std::string_view kind = call.name;
    Value keys = range.is(Kind::List) ? range : apply(".keys", {range});
    if (!keys.is(Kind::List)) {
        return keys;
    }
    Value result = kind == "transformMap" ? Value::map() : Value::list();
    if (kind == "fold") {
        result = std::move(start);
    }
    const auto keyAt = [&](std::size_t index) {
        return range.is(Kind::Map) ? keys.asList()[index] : Value::integer(static_cast<std::int64_t>(index));
    };
    const auto body = [&](std::size_t index, const Expr& source) {
        const bool hasKey = kind == "transformMap";
        const Value item = hasKey && range.is(Kind::Map) ? range.asMap().begin()[index].value : keys.asList()[index];
        return with(call.variables[0]->name, hasKey ? keyAt(index) : result,
                    [&] { return with(call.variables.back()->name, item, [&] { return evaluate(source); }); });
    };
    const auto grown = [&](std::size_t index) {
        const Value value = call.value != nullptr ? body(index, *call.value) : keys.asList()[index];
        if (kind == "transformMap") {
            return apply("[]=", {result, keyAt(index), value});
        }
        return kind == "fold" ? value : apply("+", {result, Value::list({value})});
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
    return kind == "all" || kind == "exists" ? logic(kind == "all", tests) : concluded(call, range, result);
}

Value Translator::concluded(const MacroCall& call, const Value& range, const Value& gathered)
{
    if (call.name == "exists_one") {
        return apply("==", {apply("size", {gathered}), Value::integer(1)});
    }
    return call.name == "sortBy" ? apply("sortBy", {range, gathered}) : gathered;
}

} // namespace covey
