#include "core/base/text.h"
#include "core/engine/data/schema/text_pattern.h"

#include <algorithm>

namespace covey {
namespace {

/// Backtracks, within limits of time and stack.
class PatternMatcher {
public:
    using Part = TextPattern::Part;

    PatternMatcher(std::string_view text, std::size_t groups)
        : m_text(toCodePoints(text))
        , m_captures(groups + 1)
        , m_steps(100'000 + 20 * std::ssize(text))
    {
    }

    Fit finds(const Part& root, bool isAnchored)
    {
        bool found = false;
        for (std::size_t at = 0; at <= (isAnchored ? 0 : m_text.size()) && !found && !m_isUnsure; ++at) {
            found = match(root, at, nullptr);
        }
        return m_isUnsure ? Fit::Unsure : fitIf(found);
    }

private:
    /// What is left to do once a part has matched: `owner` has had `count` of its parts or rounds, the last from
    /// `from`.
    struct Rest {
        const Part* owner;
        std::size_t count;
        std::size_t from;
        const Rest* outer;
    };

    bool match(const Part& part, std::size_t at, const Rest* rest)
    {
        constexpr int deepest = 1000;
        m_isUnsure = m_isUnsure || --m_steps < 0 || m_depth > deepest;
        ++m_depth;
        const bool matched = !m_isUnsure && matchUnguarded(part, at, rest);
        --m_depth;
        return matched;
    }

    bool matchUnguarded(const Part& part, std::size_t at, const Rest* rest)
    {
        const Rest begun{&part, 0, at, rest};
        switch (part.type) {
        case Part::Type::Set: return isIn(part, at) && resume(at + 1, rest);
        case Part::Type::Sequence: return resume(at, &begun);
        case Part::Type::Choice:
            return std::ranges::any_of(part.parts, [&](const Part& branch) { return match(branch, at, rest); });
        case Part::Type::Repeat:
            return part.parts[0].type == Part::Type::Set && !part.isLazy ? matchRun(part, at, rest)
                                                                         : resume(at, &begun);
        case Part::Type::Group: return match(part.parts[0], at, &begun);
        case Part::Type::Backreference: {
            const std::u32string_view earlier = m_captures[part.group];
            return std::u32string_view(m_text).substr(at).starts_with(earlier) && resume(at + earlier.size(), rest);
        }
        case Part::Type::Start: return at == 0 && resume(at, rest);
        case Part::Type::End:
            // In some dialects the end may also be before a last line break.
            m_isUnsure = m_isUnsure || (at + 1 == m_text.size() && m_text[at] == '\n');
            return at == m_text.size() && resume(at, rest);
        case Part::Type::Edge: return (isWord(at - 1) != isWord(at)) != part.isNegated && resume(at, rest);
        case Part::Type::Look: break;
        }
        bool seen = !part.looksBehind && match(part.parts[0], at, nullptr);
        for (std::size_t from = part.looksBehind ? at + 1 : 0; !seen && !m_isUnsure && from-- > 0;) {
            seen = match(part.parts[0], from, &begun);
        }
        return seen != part.isNegated && resume(at, rest);
    }

    /// A repeated set needs no stack.
    bool matchRun(const Part& repeat, std::size_t at, const Rest* rest)
    {
        std::size_t count = 0;
        while (count < repeat.most && isIn(repeat.parts[0], at + count)) {
            ++count;
        }
        m_steps -= static_cast<std::int64_t>(count);
        for (++count; count-- > repeat.least && !m_isUnsure;) {
            if (resume(at + count, rest)) {
                return true;
            }
        }
        return false;
    }

    bool resume(std::size_t at, const Rest* rest)
    {
        if (rest == nullptr) {
            return true;
        }
        const Part& owner = *rest->owner;
        const Rest further{&owner, rest->count + 1, at, rest->outer};
        if (owner.type == Part::Type::Sequence) {
            return rest->count < owner.parts.size() ? match(owner.parts[rest->count], at, &further)
                                                    : resume(at, rest->outer);
        }
        if (owner.type == Part::Type::Look) {
            return at == rest->from;
        }
        if (owner.type == Part::Type::Group) {
            const std::u32string_view before = std::exchange(
                m_captures[owner.group], std::u32string_view(m_text).substr(rest->from, at - rest->from));
            return resume(at, rest->outer) || (m_captures[owner.group] = before, false);
        }
        const bool mayStop = rest->count >= owner.least;
        const bool mayGoOn = rest->count < owner.most && !(mayStop && rest->count > 0 && at == rest->from);
        return (mayStop && owner.isLazy && resume(at, rest->outer)) || (mayGoOn && match(owner.parts[0], at, &further))
            || (mayStop && !owner.isLazy && resume(at, rest->outer));
    }

    bool isIn(const Part& set, std::size_t at)
    {
        m_isUnsure = m_isUnsure || (at < m_text.size() && set.isAsciiOnly && m_text[at] > 0x7F);
        return at < m_text.size() && set.holds(m_text[at]);
    }

    bool isWord(std::size_t at)
    {
        static const Part word{.ranges = {{'0', '9'}, {'A', 'Z'}, {'_', '_'}, {'a', 'z'}}, .isAsciiOnly = true};
        return isIn(word, at);
    }

    std::u32string m_text;
    std::vector<std::u32string_view> m_captures;
    std::int64_t m_steps;
    int m_depth = 0;
    bool m_isUnsure = false;
};

} // namespace

bool TextPattern::Part::holds(char32_t character) const
{
    const auto range = std::ranges::lower_bound(ranges, character, {}, &std::pair<char32_t, char32_t>::second);
    return range != ranges.end() && range->first <= character;
}

Fit TextPattern::finds(std::string_view text) const
{
    // A quick refusal by the first characters, for schemas that have hundreds of `^prefix` patterns.
    const bool isAnchored
        = m_root.type == Part::Type::Sequence && !m_root.parts.empty() && m_root.parts[0].type == Part::Type::Start;
    for (std::size_t at = 0; isAnchored && at + 1 < m_root.parts.size() && m_root.parts[at + 1].type == Part::Type::Set;
         ++at) {
        if (at < text.size() && static_cast<unsigned char>(text[at]) > 0x7F) {
            break;
        }
        if (at == text.size() || !m_root.parts[at + 1].holds(text[at])) {
            return Fit::No;
        }
    }
    return PatternMatcher(text, m_groups).finds(m_root, isAnchored);
}

} // namespace covey
