#include "core/base/text.h"
#include "core/model/language/builtins.h"
#include "core/model/language/equality.h"
#include "core/model/language/operators.h"

#include <algorithm>
#include <numeric>

namespace covey {
namespace {

const List& filledList(const Call& call)
{
    if (call.list(0).empty()) {
        call.fail(message("an empty list has no %1 item", call.name));
    }
    return call.list(0);
}

/// The receiver, to be changed.
Value listToChange(const Call& call)
{
    call.spend(call.list(0).size());
    return call.take(0);
}

Value sliceList(const Call& call)
{
    const List& list = call.list(0);
    const std::int64_t from = call.integer(1);
    const std::int64_t to = call.integer(2);
    if (from < 0 || from > to || to > std::ssize(list)) {
        call.fail(message("a list of %1 has no slice from %2 to %3", list.size(), from, to));
    }
    if (call.canReuse(0)) {
        Value kept = call.take(0);
        kept.editList().keep(from, to);
        return kept;
    }
    call.spend(to - from);
    return Value::list({list.begin() + from, list.begin() + to});
}

Value reverseValue(const Call& call)
{
    if (call[0].is(Kind::String)) {
        return reverseString(call);
    }
    Value list = listToChange(call);
    std::ranges::reverse(list.editList().items());
    return list;
}

Value sortList(const Call& call)
{
    if (!std::ranges::all_of(call.list(0), [](const Value& item) { return item.is(Kind::Int); })) {
        return sortedBy(call, call.list(0), call.list(0));
    }
    Value list = listToChange(call);
    const std::span<Value> items = list.editList().items();
    // A model mostly sorts a sorted list with one more item at its end.
    const auto unsorted = std::ranges::is_sorted_until(items, {}, &Value::asInt);
    if (items.end() - unsorted == 1) {
        std::rotate(std::ranges::upper_bound(items.begin(), unsorted, unsorted->asInt(), {}, &Value::asInt), unsorted,
                    items.end());
    } else if (unsorted != items.end()) {
        std::ranges::sort(items, {}, &Value::asInt);
    }
    return list;
}

Value distinctItems(const Call& call)
{
    call.spend(call.list(0).size());
    if (holdsValueHandle(call[0])) {
        // Equal handles share no hash.
        Value kept = Value::list();
        for (const Value& item : call.list(0)) {
            if (!contains(call.frame, kept, item, call.span)) {
                kept.editList().append(item);
            }
        }
        return kept;
    }
    Map seen;
    std::vector<Value> items;
    for (const Value& item : call.list(0)) {
        if (seen.set(item, {})) {
            items.push_back(item);
        }
    }
    return Value::list(std::move(items));
}

void flattenInto(const Call& call, List& flat, const List& items, std::int64_t levels)
{
    call.spend(items.size());
    for (const Value& item : items) {
        if (levels > 0 && item.is(Kind::Unknown)) {
            throw UnknownNeeded{item.asUint()};
        }
        if (levels > 0 && item.is(Kind::List)) {
            flattenInto(call, flat, item.asList(), levels - 1);
        } else {
            flat.append(item);
        }
    }
}

Value flattenList(const Call& call)
{
    Value flat = Value::list();
    flattenInto(call, flat.editList(), call.list(0), call.size() > 1 ? call.integer(1) : 1);
    return flat;
}

Value indexOfItem(const Call& call)
{
    if (!call[0].is(Kind::List) || call.size() != 2) {
        return indexInString(call);
    }
    const List& list = call.list(0);
    call.spend(list.size());
    const Value* found = findItem(call.frame, list, call[1], call.span);
    return Value::integer(found == list.end() ? -1 : found - list.begin());
}

Value withoutItem(const Call& call)
{
    const Value& unwanted = call[1];
    if (call[0].is(Kind::Map)) {
        if (unwanted.isValueHandle()) {
            checkMapKey(unwanted, call.span);
        }
        call.spend(call.map(0).size());
        const bool present = call.map(0).find(unwanted) != nullptr;
        Value map = call.take(0);
        if (present) {
            map.editMap().erase(unwanted);
        }
        return map;
    }
    call.spend(call.list(0).size());
    std::vector<Value> kept;
    kept.reserve(call.list(0).size() + 1);
    std::ranges::remove_copy_if(call.list(0), std::back_inserter(kept),
                                [&](const Value& item) { return areEqual(call.frame, item, unwanted, call.span); });
    return Value::list(std::move(kept));
}

Value sumItems(const Call& call)
{
    const List& list = call.list(0);
    call.spend(list.size());
    Value total = list.empty() ? Value::integer(0) : list[0];
    if (!total.isNumber() && !total.is(Kind::Duration)) {
        call.mismatch();
    }
    for (std::size_t index = 1; index < list.size(); ++index) {
        const Value* const operands[] = {&total, &list[index]};
        total.markFromTarget(call[0].isFromTarget());
        total = add({call.frame, "+", call.span, operands});
    }
    return total;
}

Value rangeUpTo(const Call& call)
{
    const std::int64_t size = std::max<std::int64_t>(call.integer(0), 0);
    call.spend(size);
    std::vector<Value> items(size);
    for (std::int64_t index = 0; index < size; ++index) {
        items[index] = Value::integer(index);
    }
    return Value::list(std::move(items));
}

template <Value Map::Entry::* part> Value partsOfMap(const Call& call)
{
    call.spend(call.map(0).size());
    std::vector<Value> items(call.map(0).size());
    std::ranges::transform(call.map(0), items.begin(), part);
    return Value::list(std::move(items));
}

constexpr Builtin collections[] = {
    {"size", "size(value)", "The items of a list, map or handle; the characters of a string; bytes.", sizeOf},
    {".size", "value.size()", "How many items or characters it has.", sizeOf},
    {".first", "list.first()", "The first item.", [](const Call& call) { return filledList(call)[0]; }},
    {".last", "list.last()", "The last item.", [](const Call& call) { return filledList(call).end()[-1]; }},
    {".slice", "list.slice(from, to)", "The items from one index up to but not including another.", sliceList},
    {".reverse", "list.reverse()", "A list or a string backwards.", reverseValue},
    {".sort", "list.sort()", "The items in ascending order.", sortList},
    {".distinct", "list.distinct()", "The first of each group of equal items.", distinctItems},
    {".flatten", "list.flatten(levels?)", "With the items of inner lists in their place.", flattenList},
    {".indexOf", "list.indexOf(item, from?)", "Where an item or a substring first is, or -1. Only a string takes from.",
     indexOfItem},
    {".without", "list.without(item)", "A list without any equal item, or a map without that key.", withoutItem},
    {".sum", "list.sum()", "The items added up; 0 if there are none.", sumItems},
    {"lists.range", "lists.range(n)", "The ints from 0 up to but not including n.", rangeUpTo},
    {".keys", "map.keys()", "The keys, in the order of insertion.", partsOfMap<&Map::Entry::key>},
    {".values", "map.values()", "The values, in the order of insertion.", partsOfMap<&Map::Entry::value>},
};

} // namespace

Value sizeOf(const Call& call)
{
    switch (call[0].kind()) {
    case Kind::List: return Value::integer(std::ssize(call[0].asList()));
    case Kind::Map: return Value::integer(std::ssize(call[0].asMap()));
    case Kind::Bytes: return Value::integer(std::ssize(call[0].asText()));
    default: return Value::integer(static_cast<std::int64_t>(countCharacters(call.string(0))));
    }
}

Value sortedBy(const Call& call, const List& items, const List& keys)
{
    call.spend(items.size() * std::bit_width(items.size()));
    for (Value key : keys) {
        key.markFromTarget(call[0].isFromTarget());
        if (order(call, keys[0], key) == std::partial_ordering::unordered) {
            call.fail(message("NaN cannot be sorted"));
        }
    }
    std::vector<std::size_t> places(items.size());
    std::iota(places.begin(), places.end(), 0);
    std::ranges::stable_sort(places, [&](std::size_t a, std::size_t b) { return compare(keys[a], keys[b]) < 0; });
    std::vector<Value> sorted(items.size());
    std::ranges::transform(places, sorted.begin(), [&](std::size_t place) { return items[place]; });
    return Value::list(std::move(sorted));
}

BuiltinGroup collectionBuiltins()
{
    return {"Lists and maps", collections};
}

} // namespace covey
