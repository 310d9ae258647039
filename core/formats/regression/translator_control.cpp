// The parts of the language that decide what else is evaluated.
#include "core/formats/regression/translator.h"

#include <algorithm>
#include <numeric>

namespace covey {
namespace {

bool wasTrue(const Value& value)
{
    return seenOf(value) == Value::boolean(true);
}

} // namespace

Value Translator::with(const std::string& name, const Value& value, const Evaluation& evaluation)
{
    struct Restorer {
        Scope& locals;
        Scope saved;
        ~Restorer() { locals = std::move(saved); }
    };
    const Restorer restorer{m_locals, m_locals};
    m_locals[name] = value;
    return evaluation();
}

Value Translator::logic(bool isAnd, const Value& left, const Evaluation& right)
{
    const Value decisive = Value::boolean(!isAnd);
    if (termOf(left) == nullptr) {
        return left == decisive ? left : right();
    }
    const bool decided = seenOf(left) == decisive;
    const std::tuple before(m_nextCall, m_nextDraw, m_fault, m_pins.size());
    Value other;
    try {
        other = inlined(!decided, right);
        if (m_pins.size() > std::get<3>(before) && m_script.inlineDepth == 0) {
            throw Untranslatable{};
        }
    } catch (const Untranslatable&) {
        std::size_t pins = 0;
        std::tie(m_nextCall, m_nextDraw, m_fault, pins) = before;
        m_pins.resize(pins);
        if (decided || !seenOf(left)) {
            // Half of a conjunction still fails where the whole did.
            return isAnd ? left : pin(left);
        }
        m_reached = m_fault == nullptr;
        other = right();
    }
    if (termOf(other) == nullptr) {
        return other == decisive ? other : left;
    }
    Term term = *m_dialect.apply(isAnd ? "&&" : "||", {left, other});
    term.seen = decided ? decisive : seenOf(other);
    return makeTerm(std::move(term));
}

Value Translator::conditional(const Expr& source)
{
    Value test = evaluate(source.operands[0]);
    if (termOf(test) != nullptr) {
        const std::tuple before(m_nextCall, m_nextDraw, m_fault, m_pins.size(), m_reached);
        try {
            const Value ifTrue = inlined(wasTrue(test), [&] { return evaluate(source.operands[1]); });
            const Value ifFalse = inlined(!wasTrue(test), [&] { return evaluate(source.operands[2]); });
            const Value& taken = wasTrue(test) ? ifTrue : ifFalse;
            // A container stays of more use if its shape is known.
            const bool isScalar = !taken.is(Kind::List) && !taken.is(Kind::Map) && !isObject(taken);
            if (std::optional<Term> term = m_dialect.apply("?", {test, ifTrue, ifFalse});
                term && isScalar && m_pins.size() == std::get<3>(before)) {
                term->seen = seenOf(taken);
                if (m_script.inlineDepth == 0 && m_nextCall != std::get<0>(before)) {
                    return stored("result", makeTerm(std::move(*term)));
                }
                return makeTerm(std::move(*term));
            }
        } catch (const Untranslatable&) { // NOLINT(bugprone-empty-catch): the replay's branch is followed instead.
        }
        std::size_t pins = 0;
        std::tie(m_nextCall, m_nextDraw, m_fault, pins, m_reached) = before;
        m_pins.resize(pins);
        test = pin(test);
    }
    return evaluate(source.operands[test == Value::boolean(true) ? 1 : 2]);
}

Value Translator::macro(const Expr& source)
{
    Value range = evaluate(source.operands[0]);
    if (isObject(range)) {
        range = perform({Operation::Data, range});
    }
    if (termOf(range) == nullptr) {
        return unrolled(source, range);
    }
    if (kindOf(range) == Kind::Map && source.name != "transformMap" && m_dialect.apply(".keys", {range})) {
        range = apply(".keys", {range});
    }
    if (std::optional<Value> asCode = macroAsCode(source, range)) {
        return std::move(*asCode);
    }
    if (kindOf(range) != Kind::List) {
        return unrolled(source, pin(range));
    }
    // As many rounds as the replay made, each with the item that is there when the test runs.
    const Value length = pin(apply("size", {range}));
    std::vector<Value> items;
    items.reserve(length.asUint());
    for (std::int64_t index = 0; index < length.asInt(); ++index) {
        items.push_back(apply("[]", {range, Value::integer(index)}));
    }
    return unrolled(source, Value::list(std::move(items)));
}

/// For a body that neither calls nor draws.
std::optional<Value> Translator::macroAsCode(const Expr& source, const Value& range)
{
    const std::optional<Value> seen = seenOf(range);
    if (source.operands.size() != 3 || (seen && !seen->is(Kind::List))) {
        return std::nullopt;
    }
    const std::string& name = source.operands[1].name;
    const Value variable = makeTerm(
        {m_script.freshName(name), seen && !seen->asList().empty() ? std::optional(seen->asList()[0]) : std::nullopt});
    const std::size_t effects = m_effects;
    std::optional<Term> term;
    try {
        const Value body
            = inlined(false, [&] { return with(name, variable, [&] { return evaluate(source.operands[2]); }); });
        if (const std::optional<Term> applied = m_dialect.apply("." + source.name, {range, variable, body})) {
            term.emplace(*applied);
        }
    } catch (const Untranslatable&) {
        return std::nullopt;
    }
    if (!term || m_effects != effects) {
        return std::nullopt;
    }
    if (seen) {
        const std::size_t pins = m_pins.size();
        term->seen = seenOf(inlined(true, [&] {
            return unrolled(source, replaceTerms(*seen, [](const Value& object) { return makeTerm({"", object}); }));
        }));
        m_pins.resize(pins);
    }
    return makeTerm(std::move(*term));
}

Value Translator::unrolled(const Expr& source, const Value& range)
{
    const std::string& kind = source.name;
    const auto rest = std::span(source.operands).subspan(kind == "fold" ? 3 : 1);
    const Value items = range.is(Kind::Map) ? apply(".keys", {range}) : range.is(Kind::List) ? range : Value::list();
    Value result = kind == "fold"           ? evaluate(source.operands[2])
        : kind == "transformMap"            ? Value::map()
        : kind == "all" || kind == "exists" ? Value::boolean(kind == "all")
                                            : Value::list();
    std::vector<Value> keys;
    for (const Value& item : items.asList()) {
        const auto body = [&](const Expr& expression) {
            return with(rest[0].name, item, [&] {
                const auto inner = [&] { return evaluate(expression); };
                return kind == "fold"        ? with(source.operands[1].name, result, inner)
                    : kind == "transformMap" ? with(rest[1].name, apply("[]", {range, item}), inner)
                                             : inner();
            });
        };
        const bool isFiltered
            = kind == "filter" || kind == "exists_one" || rest.size() == (kind == "transformMap" ? 4 : 3);
        if (isFiltered && pin(body(rest[kind == "transformMap" ? 2 : 1])) != Value::boolean(true)) {
            continue;
        }
        if (kind == "all" || kind == "exists") {
            result = logic(kind == "all", result, [&] { return body(rest.back()); });
        } else if (kind == "fold") {
            result = body(rest.back());
        } else if (kind == "transformMap") {
            result.editMap().set(item, body(rest.back()));
        } else {
            result.editList().append(kind == "map" ? body(rest.back()) : item);
        }
        if (kind == "sortBy") {
            keys.push_back(pin(body(rest.back())));
        }
    }
    std::vector<std::size_t> order(keys.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(
        order, [&](std::size_t a, std::size_t b) { return compare(keys[a], keys[b]) == std::partial_ordering::less; });
    for (std::size_t index = 0; index < order.size(); ++index) {
        result.editList()[index] = items.asList()[order[index]];
    }
    return kind == "exists_one" ? Value::boolean(result.asList().size() == 1) : result;
}

} // namespace covey
