#include "core/features/verify/promela/term.h"

#include "core/base/parse_number.h"
#include "core/base/text.h"

#include <algorithm>

namespace covey::promela {
namespace {

constexpr std::size_t longestExpression = 100'000;

std::string bracketed(const std::string& text)
{
    if (text.size() > longestExpression) {
        throw Unwritable{message("it would be too long")};
    }
    return "(" + text + ")";
}

std::optional<std::string> folded(std::int64_t a, std::string_view symbol, std::int64_t b)
{
    switch (symbol[0]) {
    case '+': return std::to_string(a + b);
    case '-': return std::to_string(a - b);
    case '*': return std::to_string(a * b);
    case '/': return b == 0 ? std::nullopt : std::optional(std::to_string(a / b));
    case '%': return b == 0 ? std::nullopt : std::optional(std::to_string(a % b));
    default: break;
    }
    const bool holds = (a < b && isOneOf(symbol, {"<", "<=", "!="})) || (a > b && isOneOf(symbol, {">", ">=", "!="}))
        || (a == b && isOneOf(symbol, {"==", "<=", ">="}));
    return holds ? "true" : "false";
}

std::size_t positionOf(const Term& map, const Term& key)
{
    return std::ranges::find(map.keys, key.text, &Term::text) - map.keys.begin();
}

std::string isKeyAt(const Term& container, std::size_t index, const Term& key)
{
    return container.type == Term::Type::Map ? equality(key, container.keys[index])
                                             : operation(numberOf(key), "==", std::to_string(index));
}

} // namespace

std::optional<std::int64_t> numberIn(std::string_view text)
{
    return parseNumber<std::int32_t>(text);
}

std::string operation(const std::string& left, std::string_view symbol, const std::string& right)
{
    if (symbol == "&&" || symbol == "||") {
        const auto [decides, yields] = symbol == "&&" ? std::pair("false", "true") : std::pair("true", "false");
        if (left == decides || right == decides || left == yields || right == yields) {
            return left == decides || right == yields ? left : right;
        }
    } else if (numberIn(left) && numberIn(right)) {
        if (std::optional<std::string> result = folded(*numberIn(left), symbol, *numberIn(right))) {
            return *result;
        }
    } else if ((right == "0" && (symbol == "+" || symbol == "-")) || (left == "0" && symbol == "+")) {
        return right == "0" ? left : right;
    }
    return bracketed(left + " " + std::string(symbol) + " " + right);
}

std::string negation(const std::string& test)
{
    if (test == "true" || test == "false") {
        return test == "true" ? "false" : "true";
    }
    // Two marks in a row would be an operator of Promela's channels.
    return test.starts_with('!') ? test.substr(1) : "!" + test;
}

std::string choice(const std::string& test, const std::string& ifTrue, const std::string& ifFalse)
{
    if (test == "true" || ifTrue == ifFalse) {
        return ifTrue;
    }
    return test == "false" ? ifFalse : bracketed(test + " -> " + ifTrue + " : " + ifFalse);
}

Term scalar(std::string text)
{
    Term term{Term::Type::Scalar, std::move(text)};
    if (const std::optional<std::int64_t> number = numberIn(term.text)) {
        term.constant = Value::integer(*number);
        term.range = Interval::of(*number);
    }
    return term;
}

Term ranging(Term term, Interval range)
{
    if (!Interval{INT32_MIN, INT32_MAX}.holds(range)) {
        throw Unwritable{message("it may need an int of more than 32 bits")};
    }
    term.range = term.constant ? term.range : range;
    return term;
}

Term listOf(std::vector<Term> items, std::string length)
{
    Term list{.type = Term::Type::List, .text = std::move(length), .items = std::move(items)};
    list.items.resize(std::clamp<std::int64_t>(numberIn(list.text).value_or(INT32_MAX), 0, std::ssize(list.items)));
    for (std::size_t index = 0; index < list.items.size(); ++index) {
        list.present.push_back(operation(std::to_string(index), "<", list.text));
    }
    return list;
}

const std::string& numberOf(const Term& term)
{
    if (term.type > Term::Type::Scalar || term.isSymbol) {
        throw Unwritable{message("only ints can be computed with, or put in order")};
    }
    return term.text;
}

const Term& asContainer(const Term& term)
{
    return term.type != Term::Type::Scalar ? term : throw Unwritable{message("only lists and maps can be looked into")};
}

Term choice(const std::string& test, const Term& ifTrue, const Term& ifFalse)
{
    if (test == "true" || ifFalse.type == Term::Type::Nothing) {
        return ifTrue;
    }
    if (test == "false" || ifTrue.type == Term::Type::Nothing) {
        return ifFalse;
    }
    if (ifTrue.type != ifFalse.type) {
        throw Unwritable{message("it mixes containers with other values")};
    }
    if (ifTrue.type == Term::Type::Scalar) {
        return ranging(
            {Term::Type::Scalar, choice(test, ifTrue.text, ifFalse.text), ifTrue.isSymbol || ifFalse.isSymbol},
            hullOf(ifTrue.range, ifFalse.range));
    }
    const auto [a, b] = aligned(ifTrue, ifFalse);
    Term result{.type = a.type, .text = choice(test, a.text, b.text), .keys = a.keys};
    for (std::size_t index = 0; index < a.items.size(); ++index) {
        result.items.push_back(choice(test, a.items[index], b.items[index]));
        result.present.push_back(choice(test, a.present[index], b.present[index]));
    }
    return result;
}

std::string equality(const Term& a, const Term& b)
{
    if (a.constant && b.constant) {
        return *a.constant == *b.constant ? "true" : "false";
    }
    if (a.mayBeUnset || b.mayBeUnset) {
        throw Unwritable{message("it mixes containers with other values")};
    }
    if (a.type != b.type || a.type <= Term::Type::Scalar) {
        return a.type != b.type ? "false" : operation(a.text, "==", b.text);
    }
    const auto [left, right] = aligned(a, b);
    std::string all = operation(sizeOf(left), "==", sizeOf(right));
    for (std::size_t index = 0; index < left.items.size(); ++index) {
        const std::string same = operation(right.present[index], "&&", equality(left.items[index], right.items[index]));
        all = operation(all, "&&", operation(negation(left.present[index]), "||", same));
    }
    return all;
}

std::string sizeOf(const Term& container)
{
    if (asContainer(container).type != Term::Type::Map && !container.text.empty()) {
        return container.text;
    }
    std::string count = "0";
    for (const std::string& present : container.present) {
        count = operation(count, "+", choice(present, "1", "0"));
    }
    return count;
}

const std::vector<Term>& membersOf(const Term& container)
{
    return asContainer(container).type == Term::Type::Map ? container.keys : container.items;
}

Term compacted(const Term& list)
{
    if (asContainer(list).type == Term::Type::Map || !list.text.empty()) {
        return list;
    }
    std::vector<Term> items(list.items.size());
    std::string before = "0";
    for (std::size_t from = 0; from < items.size(); ++from) {
        for (std::size_t to = 0; to <= from; ++to) {
            const std::string lands = operation(list.present[from], "&&", operation(before, "==", std::to_string(to)));
            items[to] = lands == "false" ? items[to] : choice(lands, list.items[from], items[to]);
        }
        before = operation(before, "+", choice(list.present[from], "1", "0"));
    }
    return listOf(std::move(items), before);
}

Term withKeys(Term map, const std::vector<Term>& keys)
{
    for (const Term& key : keys) {
        if (positionOf(map, key) == map.keys.size()) {
            map.keys.push_back(key);
            map.items.emplace_back();
            map.present.emplace_back("false");
        }
    }
    return map;
}

std::pair<Term, Term> aligned(const Term& a, const Term& b)
{
    if (a.type == Term::Type::Map) {
        Term left = withKeys(a, b.keys);
        Term right = withKeys({.type = Term::Type::Map}, left.keys);
        for (std::size_t index = 0; index < b.keys.size(); ++index) {
            right.items[positionOf(right, b.keys[index])] = b.items[index];
            right.present[positionOf(right, b.keys[index])] = b.present[index];
        }
        return {std::move(left), std::move(right)};
    }
    std::pair both(compacted(a), compacted(b));
    for (Term* list : {&both.first, &both.second}) {
        list->items.resize(std::max(a.items.size(), b.items.size()));
        list->present.resize(list->items.size(), "false");
    }
    return both;
}

Term itemOf(const Term& container, const Term& key)
{
    const Term whole = compacted(container);
    if (!whole.array.empty() && !key.constant) {
        return ranging({Term::Type::Scalar, whole.array + "[" + numberOf(key) + "]", whole.items[0].isSymbol},
                       whole.items[0].range);
    }
    Term item;
    for (std::size_t index = whole.items.size(); index-- > 0;) {
        const std::string isThis = isKeyAt(whole, index, key);
        item = isThis == "false" ? item : choice(isThis, whole.items[index], item);
    }
    return item;
}

Term withItem(const Term& container, const Term& key, const Term& item)
{
    const bool isMap = container.type == Term::Type::Map;
    Term whole = isMap && key.constant ? withKeys(container, {key}) : compacted(container);
    whole.constant.reset();
    whole.array.clear();
    for (std::size_t index = 0; index < whole.items.size(); ++index) {
        const std::string isThis = isKeyAt(whole, index, key);
        whole.items[index] = choice(isThis, item, whole.items[index]);
        whole.present[index] = operation(whole.present[index], "||", isMap ? isThis : "false");
    }
    return whole;
}

Term concatenation(const Term& first, const Term& second)
{
    const Term front = compacted(first);
    const Term back = compacted(second);
    std::vector<Term> items(front.items.size() + back.items.size());
    for (std::size_t index = 0; index < items.size(); ++index) {
        const Term later = back.items.size() == 1
            ? back.items[0]
            : itemOf(back, scalar(operation(std::to_string(index), "-", front.text)));
        items[index] = index < front.items.size() ? choice(front.present[index], front.items[index], later) : later;
    }
    return listOf(std::move(items), operation(front.text, "+", back.text));
}

Term sliceOf(const Term& list, const std::string& from, const std::string& to)
{
    const Term whole = compacted(list);
    std::vector<Term> items(
        std::max<std::int64_t>(0, std::ssize(whole.items) - std::max<std::int64_t>(0, numberIn(from).value_or(0))));
    for (std::size_t index = 0; index < items.size(); ++index) {
        items[index] = itemOf(whole, scalar(operation(from, "+", std::to_string(index))));
    }
    return listOf(std::move(items), operation(to, "-", from));
}

} // namespace covey::promela
