#include "core/engine/mirror/compare_answers.h"

#include "core/base/text.h"
#include "core/engine/mirror/mirror_values.h"
#include "core/model/value/value_text.h"

#include <cmath>

namespace covey {
namespace {

constexpr int mostFieldsInPlace = 3;

Kind comparedKind(const Value& value)
{
    return value.is(Kind::Uint) ? Kind::Int : value.kind();
}

/// Maps with objects for keys can only be gone through in order.
bool hasPlainKeys(const Value& map)
{
    const auto isPlain = [](const auto& self, const Value& key) -> bool {
        return key.is(Kind::List) ? std::ranges::all_of(key.asList(), [&](const Value& it) { return self(self, it); })
                                  : !key.is(Kind::Handle);
    };
    return std::ranges::all_of(map.asMap(), [&](const Map::Entry& entry) { return isPlain(isPlain, entry.key); });
}

Value entriesAsList(const Value& map)
{
    Value entries = Value::list();
    for (const auto& [key, item] : map.asMap()) {
        entries.editList().append(Value::list({key, item}));
    }
    return entries;
}

bool areSame(const Value& a, const Value& b, bool pairs)
{
    if (comparedKind(a) != comparedKind(b)) {
        return false;
    }
    switch (a.kind()) {
    case Kind::Double: return a == b || (std::isnan(a.asDouble()) && std::isnan(b.asDouble()));
    case Kind::List:
        return std::ranges::equal(a.asList(), b.asList(),
                                  [&](const Value& x, const Value& y) { return areSame(x, y, pairs); });
    case Kind::Map:
        if (!hasPlainKeys(a)) {
            return areSame(entriesAsList(a), entriesAsList(b), pairs);
        }
        return a.asMap().size() == b.asMap().size() && std::ranges::all_of(a.asMap(), [&](const Map::Entry& entry) {
                   const Value* item = b.asMap().find(entry.key);
                   return item != nullptr && areSame(entry.value, *item, pairs);
               });
    case Kind::Handle: {
        MirrorHandle& ours = MirrorHandle::of(a);
        const std::optional<Value>& theirs = MirrorHandle::of(b).contents;
        if (pairs) {
            ours.partner = b;
        }
        return !ours.contents || !theirs || areSame(*ours.contents, *theirs, false);
    }
    default: return a == b;
    }
}

/// Words, and the marks between them one by one. An id, a path, a time or an address stays whole.
std::vector<std::string_view> tokensOf(std::string_view text)
{
    std::vector<std::string_view> tokens;
    while (!text.empty()) {
        const std::size_t end = std::min(text.find_first_of(" \t\r\n\"',;=()[]{}<>"), text.size());
        tokens.push_back(text.substr(0, std::max<std::size_t>(end, 1)));
        text.remove_prefix(tokens.back().size());
    }
    return tokens;
}

class AnswerWalk {
public:
    explicit AnswerWalk(const AnswerComparison& rules)
        : m_rules(rules)
    {
    }

    struct Where {
        std::string path;
        std::string place;
        int fields = 0;
    };

    void walk(const Value& ours, const Value& givenOther, const Value& givenTwin, const Where& where)
    {
        if (areSame(ours, givenOther, true)) {
            return;
        }
        const Value other = inOurTerms(givenOther, Companion::Other);
        const Value twin = inOurTerms(givenTwin, Companion::Twin);
        if (ours.kind() < Kind::List && areSame(ours, other, false)) {
            return;
        }
        if (comparedKind(ours) != comparedKind(other) || comparedKind(other) != comparedKind(twin)) {
            return conclude(comparedKind(other) == comparedKind(twin), ours, other, where);
        }
        if (ours.is(Kind::Handle)) {
            const Value& contents = *MirrorHandle::of(other).contents;
            return walk(*MirrorHandle::of(ours).contents, contents, MirrorHandle::of(twin).contents.value_or(contents),
                        where);
        }
        if (ours.is(Kind::List)) {
            return walkLists(ours, other, twin, where);
        }
        if (ours.is(Kind::Map)) {
            return hasPlainKeys(ours) ? walkMaps(ours, other, twin, where)
                                      : walk(entriesAsList(ours), entriesAsList(other), entriesAsList(twin), where);
        }
        const bool isSteady = areSame(other, twin, false);
        if (!isSteady) {
            m_rules.aliases.learn(ours, givenOther, givenTwin);
        }
        conclude(isSteady || (ours.is(Kind::String) && differsInSteadyWords(ours, other, twin)), ours, other, where);
    }

    std::optional<Mismatch> found;

private:
    Value inOurTerms(const Value& theirs, Companion companion) const
    {
        if (!theirs.is(Kind::Map)) {
            return m_rules.aliases.toOurs(theirs, companion);
        }
        Value map = Value::map();
        for (const auto& [key, item] : theirs.asMap()) {
            map.editMap().set(m_rules.aliases.toOurs(key, companion), item);
        }
        return map;
    }

    void conclude(bool differs, const Value& ours, const Value& other, const Where& where)
    {
        if (!differs || m_rules.isIgnored(where.place)) {
            m_rules.onVaried(where.place);
        } else if (!found) {
            found = {where.path, where.place, ours, other};
        }
    }

    void walkLists(const Value& ours, const Value& other, const Value& twin, const Where& where)
    {
        const std::size_t size = other.asList().size();
        if (ours.asList().size() != size || twin.asList().size() != size) {
            return conclude(twin.asList().size() == size, ours, other, where);
        }
        for (std::size_t index = 0; index < size && !found; ++index) {
            walk(ours.asList()[index], other.asList()[index], twin.asList()[index],
                 {where.path + "[" + std::to_string(index) + "]", where.place, where.fields});
        }
    }

    void walkMaps(const Value& ours, const Value& other, const Value& twin, const Where& where)
    {
        const auto haveOneShape = [](const Map& a, const Map& b) {
            return a.size() == b.size()
                && std::ranges::all_of(a, [&](const Map::Entry& entry) { return b.find(entry.key) != nullptr; });
        };
        if (!haveOneShape(ours.asMap(), other.asMap())) {
            conclude(haveOneShape(other.asMap(), twin.asMap()), ours, other, where);
        }
        // A text comes last: what varies in it is often a field too, and the field says better what differs.
        for (const bool takesTexts : {false, true}) {
            for (const auto& [key, item] : ours.asMap()) {
                const Value* others = other.asMap().find(key);
                const Value* twins = twin.asMap().find(key);
                if (others != nullptr && item.isText() == takesTexts && !found) {
                    walk(item, *others, twins != nullptr ? *twins : Value(), within(where, key));
                }
            }
        }
    }

    static Where within(Where where, const Value& key)
    {
        const auto isOfName
            = [](char character) { return isLetter(character) || character == '_' || character == '-'; };
        // Shorter keys, and those with digits, are mostly data.
        if (!key.is(Kind::String) || key.asText().size() < 2 || !std::ranges::all_of(key.asText(), isOfName)) {
            where.path += "[" + toSource(key) + "]";
            return where;
        }
        where.path.append(".").append(key.asText());
        if (where.fields++ < mostFieldsInPlace) {
            where.place.append(".").append(key.asText());
        }
        return where;
    }

    /// For a text of which some words vary.
    bool differsInSteadyWords(const Value& ours, const Value& other, const Value& twin)
    {
        const std::vector<std::string_view> ourWords = tokensOf(ours.asText());
        const std::vector<std::string_view> otherWords = tokensOf(other.asText());
        const std::vector<std::string_view> twinWords = tokensOf(twin.asText());
        if (ourWords.size() != otherWords.size() || otherWords.size() != twinWords.size()) {
            return otherWords.size() == twinWords.size();
        }
        for (std::size_t index = 0; index < ourWords.size(); ++index) {
            if (otherWords[index] == twinWords[index] && ourWords[index] != otherWords[index]) {
                return true;
            }
            if (otherWords[index] != twinWords[index] && ourWords.size() > 1) {
                m_rules.aliases.learn(Value::string(ourWords[index]), Value::string(otherWords[index]),
                                      Value::string(twinWords[index]));
            }
        }
        return false;
    }

    const AnswerComparison& m_rules;
};

} // namespace

bool pairIfSame(const Value& ours, const Value& other)
{
    return areSame(ours, other, true);
}

std::optional<Mismatch> AnswerComparison::firstMismatch(const Value& ours, const Value& other, const Value& twin) const
{
    AnswerWalk walk(*this);
    walk.walk(ours, other, twin, {});
    return std::move(walk.found);
}

} // namespace covey
