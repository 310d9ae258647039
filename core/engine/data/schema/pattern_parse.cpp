#include "core/base/json.h"
#include "core/base/text.h"
#include "core/engine/data/schema/text_pattern.h"

#include <algorithm>
#include <map>

namespace covey {
namespace {

using Part = TextPattern::Part;
using CharacterRanges = std::vector<std::pair<char32_t, char32_t>>;

constexpr char32_t lastCharacter = 0x10FFFF;
constexpr std::size_t longestMatch = std::size_t{1} << 30;

CharacterRanges merged(CharacterRanges ranges)
{
    std::ranges::sort(ranges);
    CharacterRanges apart;
    for (const auto& range : ranges) {
        if (!apart.empty() && range.first <= apart.back().second + 1) {
            apart.back().second = std::max(apart.back().second, range.second);
        } else {
            apart.push_back(range);
        }
    }
    return apart;
}

CharacterRanges complement(const CharacterRanges& ranges)
{
    CharacterRanges others;
    char32_t next = 0;
    for (const auto& [first, last] : merged(ranges)) {
        if (first > next) {
            others.emplace_back(next, first - 1);
        }
        next = last + 1;
    }
    if (next <= lastCharacter) {
        others.emplace_back(next, lastCharacter);
    }
    return others;
}

/// `ends` holds the first and the last character of each range.
Part asciiSet(std::string_view ends, bool negated)
{
    CharacterRanges ranges;
    for (std::size_t index = 0; index < ends.size(); index += 2) {
        ranges.emplace_back(ends[index], ends[index + 1]);
    }
    return {.type = Part::Type::Set,
            .ranges = negated ? complement(ranges) : merged(ranges),
            .isAsciiOnly = true,
            .shortest = 1};
}

class PatternParser {
public:
    explicit PatternParser(std::string_view source)
        : m_text(toCodePoints(source))
    {
    }

    Part parse()
    {
        m_ignoresCase = take(U"(?i)");
        Part root = choice(0);
        if (m_at < m_text.size()) {
            refuse(message("it has a ')' too many"));
        }
        return root;
    }
    std::size_t groups() const { return m_groups; }

private:
    [[noreturn]] static void refuse(Message why) { throw Problem{std::move(why)}; }
    [[noreturn]] void refuseFrom(std::size_t start) const
    {
        refuse(message("Covey does not honour '%1' in it", toUtf8(m_text.substr(start, m_at - start))));
    }
    bool sees(std::u32string_view word) const { return std::u32string_view(m_text).substr(m_at).starts_with(word); }
    bool take(std::u32string_view word) { return sees(word) && (m_at += word.size(), true); }
    char32_t next()
    {
        if (m_at == m_text.size()) {
            refuse(message("it ends too soon"));
        }
        return m_text[m_at++];
    }
    std::u32string takeUntil(char32_t end)
    {
        std::u32string word;
        for (char32_t character = next(); character != end; character = next()) {
            word += character;
        }
        return word;
    }
    std::optional<std::size_t> number()
    {
        std::optional<std::size_t> value;
        for (; m_at < m_text.size() && m_text[m_at] >= '0' && m_text[m_at] <= '9'; ++m_at) {
            value = std::min(value.value_or(0) * 10 + (m_text[m_at] - '0'), longestMatch);
        }
        return value;
    }

    Part choice(int depth)
    {
        if (depth > nestingLimit) {
            refuse(message("it is nested more than %1 levels deep", nestingLimit));
        }
        Part branches{.type = Part::Type::Choice, .shortest = longestMatch};
        do {
            Part& sequence = branches.parts.emplace_back();
            while (m_at < m_text.size() && !sees(U"|") && !sees(U")")) {
                sequence.parts.push_back(repeated(atom(depth)));
                sequence.shortest = std::min(sequence.shortest + sequence.parts.back().shortest, longestMatch);
            }
            branches.shortest = std::min(branches.shortest, sequence.shortest);
        } while (take(U"|"));
        if (branches.parts.size() > 1) {
            return branches;
        }
        Part& only = branches.parts[0];
        return std::move(only.parts.size() == 1 ? only.parts[0] : only);
    }

    Part repeated(Part body)
    {
        Part repeat{.type = Part::Type::Repeat, .most = longestMatch};
        const std::size_t start = m_at;
        if (take(U"+")) {
            repeat.least = 1;
        } else if (take(U"?")) {
            repeat.most = 1;
        } else if (take(U"{")) {
            const std::optional<std::size_t> least = number();
            const std::optional<std::size_t> most = take(U",") ? number() : least;
            if ((!least && !most) || !take(U"}")) {
                m_at = start;
                return body;
            }
            repeat.least = least.value_or(0);
            repeat.most = most.value_or(longestMatch);
        } else if (!take(U"*")) {
            return body;
        }
        repeat.isLazy = take(U"?");
        if (repeat.least > repeat.most || take(U"+")) {
            refuseFrom(start);
        }
        repeat.shortest = std::min(repeat.least * body.shortest, longestMatch);
        repeat.parts.push_back(std::move(body));
        return repeat;
    }

    Part atom(int depth)
    {
        switch (const char32_t character = next()) {
        case '^': return {.type = Part::Type::Start};
        case '$': return {.type = Part::Type::End};
        case '.': return setOf(complement({{'\n', '\n'}, {'\r', '\r'}, {0x2028, 0x2029}}));
        case '(': return group(depth);
        case '[': return bracket();
        case '\\': return escape();
        case '*':
        case '+':
        case '?': refuse(message("'%1' has nothing to repeat", toUtf8({&character, 1})));
        default: return setOf({{character, character}});
        }
    }

    Part group(int depth)
    {
        const std::size_t start = m_at - 1;
        Part part{.type = Part::Type::Look, .looksBehind = sees(U"?<=") || sees(U"?<!")};
        part.isNegated = take(U"?!") || take(U"?<!");
        const bool isPlain = !part.isNegated && take(U"?:");
        if (!isPlain && !part.isNegated && !take(U"?=") && !take(U"?<=")) {
            part = {.type = Part::Type::Group, .group = ++m_groups};
            if (take(U"?<") || take(U"?P<")) {
                m_names[takeUntil('>')] = m_groups;
            } else if (take(U"?")) {
                next();
                refuseFrom(start);
            }
        }
        part.parts.push_back(choice(depth + 1));
        next();
        part.shortest = part.type == Part::Type::Group ? part.parts[0].shortest : 0;
        return std::move(isPlain ? part.parts[0] : part);
    }

    Part setOf(CharacterRanges ranges) const
    {
        for (std::size_t index = m_ignoresCase ? ranges.size() : 0; index-- > 0;) {
            for (const char32_t a : {U'a', U'A'}) {
                const char32_t first = std::max(ranges[index].first, a);
                if (const char32_t last = std::min<char32_t>(ranges[index].second, a + 25); first <= last) {
                    ranges.emplace_back(first ^ 32, last ^ 32);
                }
            }
        }
        return {.type = Part::Type::Set, .ranges = merged(std::move(ranges)), .shortest = 1};
    }

    Part bracket()
    {
        const bool negated = take(U"^");
        CharacterRanges ranges;
        bool isAsciiOnly = false;
        const auto member = [&] {
            const char32_t character = next();
            return character != '\\' ? Part{.ranges = {{character, character}}} : escapedSet();
        };
        while (!take(U"]")) {
            Part first = member();
            if (!first.isAsciiOnly && !sees(U"-]") && take(U"-")) {
                const Part last = member();
                if (last.isAsciiOnly) {
                    ranges.emplace_back('-', '-');
                    ranges.insert(ranges.end(), last.ranges.begin(), last.ranges.end());
                    isAsciiOnly = true;
                } else if ((first.ranges[0].second = last.ranges[0].first) < first.ranges[0].first) {
                    refuse(message("a range of characters is out of order"));
                }
            }
            isAsciiOnly = isAsciiOnly || first.isAsciiOnly;
            ranges.insert(ranges.end(), first.ranges.begin(), first.ranges.end());
        }
        Part set = setOf(std::move(ranges));
        set.ranges = negated ? complement(set.ranges) : set.ranges;
        set.isAsciiOnly = isAsciiOnly;
        return set;
    }

    Part escape()
    {
        const std::size_t start = m_at - 1;
        if (const bool negated = take(U"B"); negated || take(U"b")) {
            return {.type = Part::Type::Edge, .isNegated = negated};
        }
        if (const bool isStart = take(U"A"); isStart || take(U"Z") || take(U"z")) {
            return {.type = isStart ? Part::Type::Start : Part::Type::End};
        }
        std::optional<std::size_t> group;
        if (take(U"k<")) {
            group = m_names[takeUntil('>')];
        } else if (!sees(U"0")) {
            group = number();
        }
        if (group) {
            if (*group == 0 || *group > m_groups) {
                refuseFrom(start);
            }
            return {.type = Part::Type::Backreference, .group = *group};
        }
        Part set = escapedSet();
        return set.isAsciiOnly ? set : setOf(std::move(set.ranges));
    }

    Part escapedSet()
    {
        const std::size_t start = m_at - 1;
        char32_t character = next();
        const bool isUpper = character >= 'A' && character <= 'Z';
        switch (isUpper ? character + 32 : character) {
        case 'd': return asciiSet("09", isUpper);
        case 'w': return asciiSet("09AZ__az", isUpper);
        case 's': return asciiSet("\t\r  ", isUpper);
        case 'p': return property(start, isUpper);
        default: break;
        }
        if (character == 'x' || character == 'u') {
            character = hexadecimal(start, character == 'x' ? 2 : 4);
        } else if (character == 'c') {
            character = next() % 32;
        } else if (const std::size_t at = std::u32string_view(U"0btnvfr").find(character); at != std::string::npos) {
            character = at == 0 ? 0 : U'\b' + at - 1;
        } else if (isUpper || (character >= 'a' && character <= 'z') || (character >= '1' && character <= '9')) {
            refuseFrom(start);
        }
        return {.ranges = {{character, character}}};
    }

    char32_t hexadecimal(std::size_t start, std::size_t count)
    {
        std::u32string digits = take(U"{") ? takeUntil('}') : U"";
        for (std::size_t left = digits.empty() ? count : 0; left > 0; --left) {
            digits += next();
        }
        if (digits.size() > 6 || digits.find_first_not_of(U"0123456789abcdefABCDEF") != std::string::npos) {
            refuseFrom(start);
        }
        return std::min<char32_t>(std::stoul(toUtf8(digits), nullptr, 16), lastCharacter);
    }

    /// Its members within ASCII.
    Part property(std::size_t start, bool negated)
    {
        static const std::map<std::u32string, std::string_view> members{{U"L", "AZaz"},
                                                                        {U"Letter", "AZaz"},
                                                                        {U"Alphabetic", "AZaz"},
                                                                        {U"Lu", "AZ"},
                                                                        {U"Ll", "az"},
                                                                        {U"N", "09"},
                                                                        {U"Nd", "09"},
                                                                        {U"Number", "09"},
                                                                        {U"Z", "  "},
                                                                        {U"Zs", "  "},
                                                                        {U"M", ""},
                                                                        {U"Lo", ""},
                                                                        {U"Lm", ""},
                                                                        {U"Lt", ""},
                                                                        {U"P", "!#%*,/:;?@[]__{{}}"},
                                                                        {U"S", "$$++<>^^``||~~"},
                                                                        {U"C", {"\0\x1F\x7F\x7F", 4}},
                                                                        {U"Cc", {"\0\x1F\x7F\x7F", 4}}};
        const auto found = members.find(take(U"{") ? takeUntil('}') : std::u32string(1, next()));
        if (found == members.end()) {
            refuseFrom(start);
        }
        return asciiSet(found->second, negated);
    }

    std::u32string m_text;
    std::size_t m_at = 0;
    std::size_t m_groups = 0;
    std::map<std::u32string, std::size_t> m_names;
    bool m_ignoresCase = false;
};

} // namespace

Result<TextPattern> TextPattern::parse(std::string_view source)
{
    try {
        PatternParser parser(source);
        TextPattern pattern;
        pattern.m_source = source;
        pattern.m_root = parser.parse();
        pattern.m_groups = parser.groups();
        return pattern;
    } catch (const Problem& problem) {
        return fail(message("the pattern '%1' cannot be used: %2", elide(source, 60), problem.message));
    }
}

} // namespace covey
