#include "core/model/language/equality.h"

#include "core/model/language/nodes.h"
#include "core/model/value/value_text.h"

#include <algorithm>
#include <array>

namespace covey {

bool holdsValueHandle(const Value& value)
{
    switch (value.kind()) {
    case Kind::List: return std::ranges::any_of(value.asList(), holdsValueHandle);
    case Kind::Map: return std::ranges::any_of(value.asMap(), holdsValueHandle, &Map::Entry::value);
    default: return value.isValueHandle();
    }
}

bool compareInTarget(Frame& frame, const Value& a, std::string_view symbol, const Value& b, Span span)
{
    const bool isMirrored = !a.isValueHandle();
    std::string asked(symbol);
    if (isMirrored && symbol != "==") {
        asked[0] = symbol[0] == '<' ? '>' : '<';
    }
    const std::array arguments{isMirrored ? a : b, Value::string(asked)};
    const Value answer
        = ask(frame, {.operation = Operation::Compare, .receiver = isMirrored ? &b : &a, .arguments = arguments}, span);
    if (!answer.is(Kind::Bool)) {
        throw EvaluationError{
            message("'%1' does not work on %2", symbol, toDisplay(a, 30) + " and " + toDisplay(b, 30)), span,
            a.isFromTarget() || b.isFromTarget()};
    }
    return answer.asBool();
}

bool areEqualInGeneral(Frame& frame, const Value& a, const Value& b, Span span)
{
    if (a.is(Kind::List) && b.is(Kind::List)) {
        return std::ranges::equal(a.asList(), b.asList(), [&](const Value& left, const Value& right) {
            return areEqual(frame, left, right, span);
        });
    }
    if (a.is(Kind::Map) && b.is(Kind::Map)) {
        return a.asMap().size() == b.asMap().size() && std::ranges::all_of(a.asMap(), [&](const Map::Entry& entry) {
                   const Value* twin = findEntry(frame, b.asMap(), entry.key, span);
                   return twin != nullptr && areEqual(frame, entry.value, *twin, span);
               });
    }
    const bool asksTarget
        = frame.host != nullptr && (a.isValueHandle() || b.isValueHandle()) && !a.isNull() && !b.isNull();
    return asksTarget ? compareInTarget(frame, a, "==", b, span) : a == b;
}

const Value* findItem(Frame& frame, const List& list, const Value& item, Span span)
{
    return std::ranges::find_if(list, [&](const Value& each) { return areEqual(frame, each, item, span); });
}

const Value* findEntry(Frame& frame, const Map& map, const Value& key, Span span)
{
    const Value* found = map.find(key);
    if (found != nullptr || !key.isValueHandle()) {
        return found;
    }
    spend(frame, map.size(), span);
    const Map::Entry* entry
        = std::ranges::find_if(map, [&](const Map::Entry& each) { return areEqual(frame, each.key, key, span); });
    return entry != map.end() ? &entry->value : nullptr;
}

} // namespace covey
