#include "core/engine/mirror/aliases.h"

#include "core/base/message.h"
#include "core/base/parse_number.h"
#include "core/base/text.h"

#include <algorithm>
#include <map>

namespace covey {
namespace {

constexpr std::size_t shortestAlias = 4;
constexpr std::size_t longestAlias = 4096;
/// Each text that crosses is searched for all of them.
constexpr std::size_t mostAliases = 512;

std::string aliasTextOf(const Value& value)
{
    switch (value.kind()) {
    case Kind::Int: return std::to_string(value.asInt());
    case Kind::Uint: return std::to_string(value.asUint());
    case Kind::Double: return shortestDecimal(value.asDouble());
    default: return value.isText() ? std::string(value.asText()) : "";
    }
}

/// `like`, if the text is no such number.
Value numberFromAlias(const std::string& text, const Value& like)
{
    Value number = like;
    if (const auto whole = parseNumber<std::int64_t>(text); whole && !like.is(Kind::Double)) {
        number = Value::integer(*whole);
    } else if (const auto large = parseNumber<std::uint64_t>(text); large && !like.is(Kind::Double)) {
        number = Value::unsignedInteger(*large);
    } else if (const auto real = parseNumber<double>(text)) {
        number = Value::real(*real);
    }
    number.markAlternate(like.isAlternate());
    return number;
}

/// Where `word` occurs and is no part of a longer one.
std::size_t findWord(std::string_view text, std::string_view word, std::size_t from)
{
    const auto continues = [](char inner, char outer) {
        return (isLetter(inner) || isDigit(inner)) && (isLetter(outer) || isDigit(outer));
    };
    for (std::size_t at = text.find(word, from); at != std::string_view::npos; at = text.find(word, at + 1)) {
        const std::size_t end = at + word.size();
        if ((at == 0 || !continues(word.front(), text[at - 1]))
            && (end == text.size() || !continues(word.back(), text[end]))) {
            return at;
        }
    }
    return std::string_view::npos;
}

} // namespace

void Aliases::learn(const Value& ours, const Value& other, const Value& twin)
{
    Alias alias{aliasTextOf(ours), aliasTextOf(other), aliasTextOf(twin)};
    const auto [shortest, longest] = std::minmax({alias.ours.size(), alias.other.size(), alias.twin.size()});
    if (shortest >= shortestAlias && longest <= longestAlias) {
        m_learned.push_front(std::move(alias));
        m_learned.resize(std::min(m_learned.size(), mostAliases));
    }
}

Value Aliases::toTheirs(const Value& ours, Companion companion) const
{
    return translated(ours, &Alias::ours, companion == Companion::Other ? &Alias::other : &Alias::twin);
}

Value Aliases::toOurs(const Value& theirs, Companion companion) const
{
    return translated(theirs, companion == Companion::Other ? &Alias::other : &Alias::twin, &Alias::ours);
}

Value Aliases::translated(const Value& value, Side from, Side to) const
{
    if (value.isNumber() && !m_learned.empty()) {
        const auto found = std::ranges::find(m_learned, aliasTextOf(value), from);
        return found != m_learned.end() ? numberFromAlias((*found).*to, value) : value;
    }
    if (!value.isText() || value.asText().size() < shortestAlias) {
        return value;
    }
    // By where they start; of two at one place, the longer. What is put in is not searched again.
    const std::string_view text = value.asText();
    std::map<std::size_t, const Alias*> found;
    const auto search = [&](const Alias& alias) {
        const std::string& word = alias.*from;
        for (std::size_t at = 0; (at = findWord(text, word, at)) != std::string_view::npos; at += word.size()) {
            const Alias*& best = found[at];
            best = best == nullptr || (best->*from).size() < word.size() ? &alias : best;
        }
    };
    std::ranges::for_each(m_learned, search);
    std::ranges::for_each(m_paths, search);
    if (found.empty()) {
        return value;
    }
    std::string changed;
    std::size_t done = 0;
    for (const auto& [at, alias] : found) {
        if (at >= done) {
            changed.append(text.substr(done, at - done)).append(alias->*to);
            done = at + (alias->*from).size();
        }
    }
    changed.append(text.substr(done));
    return value.is(Kind::Bytes) ? Value::bytes(changed) : Value::string(toValidUtf8(changed));
}

} // namespace covey
