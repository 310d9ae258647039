#include "core/engine/states/state_text.h"

#include "core/base/text.h"
#include "core/model/language/syntax.h"
#include "core/model/value/value_bytes.h"

#include <algorithm>

namespace covey {
namespace {

bool isSurelyList(const Agent& agent, const Expr& expr)
{
    const auto namesList = [&](const NamedValue& each) { return each.name == expr.name && each.value.is(Kind::List); };
    if (expr.type == Expr::Type::Name) {
        return std::ranges::any_of(agent.state, namesList) || std::ranges::any_of(agent.constants, namesList);
    }
    return expr.type == Expr::Type::List
        || (expr.type == Expr::Type::Method
            && isOneOf(expr.name, {"range", "keys", "values", "map", "filter", "sort", "slice", "sortBy"}));
}

/// `ignoresOrder`: what takes the expression's value does not mind the order of its items.
bool tellsOrder(const Agent& agent, const Expr& expr, bool ignoresOrder)
{
    const bool isMethod = expr.type == Expr::Type::Method;
    const bool passesOrderOn = isMethod && isOneOf(expr.name, {"keys", "values", "map", "filter", "without"});
    const bool listsEntries = isMethod && expr.name != "without"
        && (passesOrderOn ? !ignoresOrder : isOneOf(expr.name, {"fold", "sortBy"}));
    if ((listsEntries && !isSurelyList(agent, expr.operands[0])) || (isMethod && expr.name == "format")) {
        return true;
    }
    const bool ignoresOrderOfFirst
        = (passesOrderOn && ignoresOrder) || isOneOf(expr.name, {"size", "sort", "sum", "all", "exists", "exists_one"});
    const bool ignoresOrderOfRest = isOneOf(expr.name, {"in", "of", "greatest", "least"});
    for (std::size_t index = 0; index < expr.operands.size(); ++index) {
        if (tellsOrder(agent, expr.operands[index], index == 0 ? ignoresOrderOfFirst : ignoresOrderOfRest)) {
            return true;
        }
    }
    return false;
}

/// Whether the code can tell the order of a map's entries.
bool tellsOrder(const Agent& agent, const std::string& source)
{
    const Result<Statement> statement = parseStatement(source);
    const auto tells = [&](const Expr& expr) { return tellsOrder(agent, expr, false); };
    return !statement || tells(statement->value) || (statement->target && tells(*statement->target))
        || std::ranges::any_of(statement->guards, tells);
}

} // namespace

bool observesMapOrder(const Agent& agent)
{
    std::vector<const Code*> codes{&agent.reset.code, &agent.invariants};
    for (const Command& each : agent.commands) {
        codes.insert(codes.end(), {&each.condition, &each.arrange, &each.act, &each.assertions, &each.adapt});
    }
    for (const Commitment& each : agent.commitments) {
        codes.insert(codes.end(), {&each.when, &each.then, &each.unless});
    }
    std::ranges::transform(agent.modes, std::back_inserter(codes), [](const Mode& x) { return &x.assertions.code; });
    std::ranges::transform(agent.goals, std::back_inserter(codes), [](const Goal& x) { return &x.expression; });
    const auto tells = [&](const auto& code) { return tellsOrder(agent, code.source); };
    return std::ranges::any_of(codes, [&](const Code* code) { return std::ranges::any_of(*code, tells); })
        || std::ranges::any_of(agent.definitions, tells);
}

void writeStateValue(ByteWriter& out, const Value& value, bool keepsMapOrder)
{
    if (value.kind() < Kind::List) {
        return writeValue(out, value);
    }
    out.byte(static_cast<std::uint8_t>(value.kind()));
    if (value.is(Kind::Handle)) {
        out.text(value.asHandle().label());
        out.number(0);
    } else if (value.is(Kind::List)) {
        out.number(value.asList().size());
        for (const Value& item : value.asList()) {
            writeStateValue(out, item, keepsMapOrder);
        }
    } else {
        std::vector<const Map::Entry*> entries(value.asMap().size());
        std::ranges::transform(value.asMap(), entries.begin(), [](const Map::Entry& entry) { return &entry; });
        if (!keepsMapOrder) {
            std::ranges::sort(entries, [](const Map::Entry* a, const Map::Entry* b) {
                return a->key.kind() != b->key.kind() ? a->key.kind() < b->key.kind() : compare(a->key, b->key) < 0;
            });
        }
        out.number(entries.size());
        for (const Map::Entry* entry : entries) {
            writeValue(out, entry->key);
            writeStateValue(out, entry->value, keepsMapOrder);
        }
    }
}

} // namespace covey
