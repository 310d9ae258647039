#include "core/base/text.h"
#include "core/engine/shrink/shrinker.h"

#include <algorithm>
#include <cmath>

namespace covey {
namespace {

/// In a longer trace the values are lowered together, and not one by one.
constexpr std::size_t mostSingleDraws = 300;

/// It may be out of the draw's range, into which the try then brings it.
Value zeroLike(const Value& value)
{
    switch (value.kind()) {
    case Kind::Bool: return Value::boolean(false);
    case Kind::Double: return Value::real(0);
    case Kind::String: return Value::string("");
    case Kind::Bytes: return Value::bytes("");
    default: return Value::integer(0);
    }
}

std::vector<Value> simplerTexts(const Value& value)
{
    const bool isString = value.is(Kind::String);
    const std::u32string units
        = isString ? toCodePoints(value.asText()) : std::u32string(value.asText().begin(), value.asText().end());
    std::vector<Value> texts;
    const auto add = [&](const std::u32string& changed) {
        texts.push_back(isString ? Value::string(toUtf8(changed))
                                 : Value::bytes(std::string(changed.begin(), changed.end())));
    };
    // For keys that only have to differ from one another.
    constexpr char32_t plainLetters = 6;
    for (char32_t letter = 0; letter < plainLetters; ++letter) {
        add({static_cast<char32_t>((isString ? U'a' : 0) + letter)});
    }
    constexpr std::size_t mostPieces = 32;
    for (std::size_t size = std::bit_floor(units.size()); size > 0 && size * mostPieces >= units.size(); size /= 2) {
        for (std::size_t from = 0; from < units.size(); from += size) {
            add(std::u32string(units).erase(from, size));
            const std::size_t replaced = std::min(size, units.size() - from);
            add(std::u32string(units).replace(from, replaced, replaced, isString ? U'a' : U'\0'));
        }
    }
    return texts;
}

/// The simplest first.
std::vector<Value> simplerValues(const Value& value)
{
    std::vector<Value> values = value.isText() ? simplerTexts(value) : std::vector<Value>();
    values.insert(values.begin(), zeroLike(value));
    if (value.is(Kind::Int)) {
        const std::int64_t number = value.asInt();
        for (const std::int64_t small : {1, -1, 2, 3}) {
            values.push_back(Value::integer(small));
        }
        values.push_back(Value::integer(number == INT64_MIN ? INT64_MAX : std::abs(number)));
        for (std::int64_t change = number / 2; change != 0; change /= 2) {
            values.push_back(Value::integer(number - change));
        }
    } else if (value.is(Kind::Double)) {
        const double number = value.asDouble();
        for (const double near : {1.0, std::abs(number), std::trunc(number), std::round(number), std::ceil(number)}) {
            values.push_back(Value::real(near));
        }
        for (double scale = 10; scale < 1e7; scale *= 10) {
            values.push_back(Value::real(std::floor(number * scale) / scale));
            values.push_back(Value::real(std::ceil(number * scale) / scale));
        }
        for (double change = std::trunc(number / 2); std::abs(change) > std::abs(number) * 0x1p-53;
             change = std::trunc(change / 2)) {
            values.push_back(Value::real(std::trunc(number - change)));
        }
    }
    std::erase_if(values,
                  [&](const Value& other) { return compareSimplicity({.value = other}, {.value = value}) >= 0; });
    return values;
}

using Selects = std::function<bool(std::size_t entry, std::size_t position, const Choice& choice)>;

bool attemptChange(Shrinker& shrinker, const Selects& selects, const std::function<Value(const Value&)>& change)
{
    Trace candidate = shrinker.best();
    forEachDraw(candidate, [&](std::size_t entry, std::size_t position, Choice& choice) {
        if (selects(entry, position, choice)) {
            choice = {choice.kind, change(choice.value)};
        }
    });
    return shrinker.attemptIfSimpler(candidate);
}

std::optional<Choice> choiceAt(const Shrinker& shrinker, std::size_t entry, std::size_t position)
{
    const std::vector<Choice>& draws = drawsAt(shrinker.best(), entry);
    return position < draws.size() ? std::optional(draws[position]) : std::nullopt;
}

/// With `together`, every draw of the same value changes with it, as a key that is set and then read must.
bool lowerOnce(Shrinker& shrinker, std::size_t entry, std::size_t position, bool together)
{
    const std::optional<Choice> choice = choiceAt(shrinker, entry, position);
    const Selects selects = [&](std::size_t otherEntry, std::size_t otherPosition, const Choice& other) {
        return together ? other.kind == choice->kind && other.value == choice->value
                        : otherEntry == entry && otherPosition == position;
    };
    return choice && std::ranges::any_of(simplerValues(choice->value), [&](const Value& lower) {
               return attemptChange(shrinker, selects, [&](const Value&) { return lower; });
           });
}

/// Takes an item out of the middle of a list, trying each number of draws that an item might have.
bool dropItem(Shrinker& shrinker, std::size_t entry, std::size_t position)
{
    constexpr std::ptrdiff_t mostDrawsOfItem = 4;
    const std::optional<Choice> length = choiceAt(shrinker, entry, position);
    for (std::ptrdiff_t width = 1;
         length && length->kind == DrawKind::Length && length->value.asInt() > 0 && width <= mostDrawsOfItem; ++width) {
        for (std::ptrdiff_t from = static_cast<std::ptrdiff_t>(position) + 1;
             choiceAt(shrinker, entry, from + width - 1); from += width) {
            Trace candidate = shrinker.best();
            std::vector<Choice>& draws = drawsAt(candidate, entry);
            draws[position].value = Value::integer(length->value.asInt() - 1);
            draws.erase(draws.begin() + from, draws.begin() + from + width);
            if (shrinker.attempt(candidate)) {
                return true;
            }
        }
    }
    return false;
}

} // namespace

/// All values at once, and then all those of one place in a command. Steps that are alike need only one try to delete.
void flattenValues(Shrinker& shrinker)
{
    attemptChange(shrinker, [](std::size_t, std::size_t, const Choice&) { return true; }, zeroLike);
    std::map<std::string, std::size_t> mostDraws;
    for (const TraceStep& step : shrinker.steps()) {
        mostDraws[step.command] = std::max(mostDraws[step.command], step.draws.size());
    }
    constexpr std::size_t mostPlaces = 8;
    for (const auto& use : mostDraws) {
        for (std::size_t place = 0; place < std::min(use.second, mostPlaces); ++place) {
            const Selects selects = [&](std::size_t entry, std::size_t position, const Choice&) {
                return position == place && entry - 1 < shrinker.steps().size()
                    && shrinker.steps()[entry - 1].command == use.first;
            };
            attemptChange(shrinker, selects, zeroLike);
        }
    }
}

/// Lets two keys change places throughout, so that the simpler comes first.
void swapValues(Shrinker& shrinker)
{
    constexpr std::size_t mostKeys = 8;
    std::vector<Choice> keys;
    const auto isSame = [](const Choice& a, const Choice& b) {
        return a.kind == b.kind && a.item.value_or(a.value) == b.item.value_or(b.value);
    };
    forEachDraw(shrinker.best(), [&](std::size_t, std::size_t, const Choice& choice) {
        if (keys.size() < mostKeys
            && std::ranges::none_of(keys, [&](const Choice& key) { return isSame(key, choice); })) {
            keys.push_back(choice);
        }
    });
    for (auto first = keys.begin(); first != keys.end(); ++first) {
        for (const Choice& second : std::span(first + 1, keys.end())) {
            Trace candidate = shrinker.best();
            forEachDraw(candidate, [&](std::size_t, std::size_t, Choice& one) {
                if (isSame(one, *first) || isSame(one, second)) {
                    one = isSame(one, second) ? *first : second;
                }
            });
            if (first->kind == second.kind && shrinker.attemptIfSimpler(candidate)) {
                return;
            }
        }
    }
}

void lowerValues(Shrinker& shrinker)
{
    std::vector<std::pair<std::size_t, std::size_t>> places;
    forEachDraw(shrinker.best(),
                [&](std::size_t entry, std::size_t position, const Choice&) { places.emplace_back(entry, position); });
    if (places.size() > mostSingleDraws) {
        // Only those nearest to the failure.
        places.erase(places.begin(), places.end() - mostSingleDraws / 10);
    }
    for (const auto& [entry, position] : places) {
        while (dropItem(shrinker, entry, position) || lowerOnce(shrinker, entry, position, true)
               || lowerOnce(shrinker, entry, position, false)) {}
    }
}

} // namespace covey
