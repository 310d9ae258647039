#include "core/features/export/regression/portable_pattern.h"

#include "core/base/text.h"

#include <fmt/format.h>
#include <re2/re2.h>

#include <algorithm>

namespace covey {
namespace {

constexpr char32_t lastCodePoint = 0x10FFFF;
constexpr char32_t beforeSurrogates = 0xD7FF;
constexpr char32_t afterSurrogates = 0xE000;

using PointRanges = std::vector<std::pair<char32_t, char32_t>>;

/// Asks RE2 itself which characters a class, an escape or a letter stands for.
PointRanges charactersOf(const std::string& atom, const std::string& flags)
{
    static const std::string everyCharacter = [] {
        std::string text;
        for (char32_t point = 0; point <= lastCodePoint;
             point = point == beforeSurrogates ? afterSurrogates : point + 1) {
            appendUtf8(text, point);
        }
        return text;
    }();
    const RE2 run("(?" + flags + ":" + atom + ")+", RE2::Quiet);
    PointRanges ranges;
    re2::StringPiece found;
    for (std::size_t from = 0; run.Match(everyCharacter, from, everyCharacter.size(), RE2::UNANCHORED, &found, 1);
         from = found.data() + found.size() - everyCharacter.data()) {
        const std::u32string points = toCodePoints({found.data(), found.size()});
        ranges.emplace_back(points.front(), points.back());
    }
    return ranges;
}

PointRanges complementOf(const PointRanges& ranges, char32_t last)
{
    PointRanges others;
    char32_t next = 0;
    for (const auto& [low, high] : ranges) {
        if (low > next) {
            others.emplace_back(next, low - 1);
        }
        next = high + 1;
    }
    if (next <= last) {
        others.emplace_back(next, last);
    }
    return others;
}

class PatternWriter {
public:
    PatternWriter(std::string_view pattern, PatternSyntax syntax)
        : m_rest(pattern.data(), pattern.size())
        , m_syntax(syntax)
    {
    }

    Result<std::string> write()
    {
        static const RE2 repeat(R"(([*+?]|\{(?:0|[1-9]\d*)(?:,(?:0|[1-9]\d*)?)?\})\??)");
        static const RE2 opening(R"(\((?:\?P?<\w+>|\?([imsU-]*)([:)]))?)");
        static const RE2 quoted(R"((?s)\\Q(.*?)(?:\\E|$))");
        static const RE2 anchor(R"(([$^]|\\[AzbBC]))");
        static const RE2 atom(
            R"((?s)(\[\^?\]?(?:\[:\^?[a-z]+:\]|\\.|[^\]])*\]|\\(?:[pPx]\{[^}]*\}|[pP].|x..|[0-7]{1,3}|.)|.))");
        while (!m_rest.empty()) {
            std::string token;
            if (std::string ending; RE2::Consume(&m_rest, opening, &token, &ending)) {
                openGroup(token, ending != ")");
            } else if (RE2::Consume(&m_rest, repeat, &token)) {
                m_text += token;
            } else if (RE2::Consume(&m_rest, quoted, &token)) {
                for (const char32_t point : toCodePoints(token)) {
                    writeAtom(fmt::format("\\x{{{:x}}}", std::uint32_t{point}));
                }
            } else if (RE2::Consume(&m_rest, anchor, &token)) {
                re2::StringPiece next = m_rest;
                const std::string spelt = spellAnchor(token.back());
                if (spelt.empty()) {
                    return fail(message("a pattern has '%1' where the test's library has nothing like it", token));
                }
                m_text += RE2::Consume(&next, repeat) ? groupStart() + spelt + ")" : spelt;
            } else if (!RE2::Consume(&m_rest, atom, &token)) {
                break;
            } else if (token == ")" || token == "|") {
                m_text += token;
                m_flags.resize(m_flags.size() - (token == ")" ? 1 : 0));
            } else {
                writeAtom(token);
            }
        }
        return m_text;
    }

private:
    std::string groupStart() const { return m_syntax == PatternSyntax::Posix ? "(" : "(?:"; }
    bool hasFlag(char flag) const { return m_flags.back().find(flag) != std::string::npos; }

    void openGroup(std::string_view changes, bool isGroup)
    {
        if (isGroup) {
            m_flags.push_back(m_flags.back());
            m_text += groupStart();
        }
        for (std::size_t index = 0; index < changes.size(); ++index) {
            std::erase(m_flags.back(), changes[index]);
            m_flags.back().append(index < changes.find('-') ? 1 : 0, changes[index]);
        }
    }

    /// Empty if there is no way.
    std::string spellAnchor(char letter) const
    {
        const bool isPosix = m_syntax == PatternSyntax::Posix;
        if (letter == '^' && hasFlag('m')) {
            const char* inPosix = m_text.empty() ? "(^|\n)" : "";
            return isPosix ? inPosix : R"((?<![^\n]))";
        }
        if (letter == '$' && hasFlag('m')) {
            const char* inPosix = m_rest.empty() ? "($|\n)" : "";
            return isPosix ? inPosix : R"((?![^\n]))";
        }
        switch (letter) {
        // Inside a pattern, glibc's ^ and $ match at a line break too.
        case '^':
        case 'A': return isPosix && !m_text.empty() ? "\\`" : "^";
        case '$':
        case 'z':
            if (m_syntax == PatternSyntax::Python) {
                return "\\Z";
            }
            return isPosix && !m_rest.empty() ? "\\'" : "$";
        case 'b': return "\\b";
        case 'B': return isPosix ? "\\B" : "(?!\\b)";
        default: return "";
        }
    }

    void writeAtom(const std::string& atom)
    {
        const std::u32string points = toCodePoints(atom);
        const bool isItself = points.size() == 1 && atom != "." && !hasFlag('i');
        const PointRanges ranges = isItself ? PointRanges{{points[0], points[0]}} : charactersOf(atom, m_flags.back());
        if (ranges.empty()) {
            m_text += groupStart() + R"(\b\B))";
        } else {
            m_text += m_syntax == PatternSyntax::Posix ? spellInBytes(ranges) : spellClass(ranges);
        }
    }

    std::string spellPoint(char32_t point, bool isInClass) const
    {
        const std::string character(1, static_cast<char>(point));
        if (m_syntax == PatternSyntax::Posix && isInClass) {
            return std::string_view("[]^-").find(character) != std::string_view::npos ? "[." + character + ".]"
                                                                                      : character;
        }
        if (m_syntax != PatternSyntax::Posix && (point < ' ' || point > '~')) {
            const std::uint32_t number = point;
            if (point == '\n') {
                return "\\n";
            }
            return m_syntax == PatternSyntax::Python ? fmt::format("\\U{:08x}", number)
                                                     : fmt::format("\\u{{{:x}}}", number);
        }
        const std::string_view special = isInClass ? R"(\[]^-)" : R"(\[]^$.|?*+(){})";
        return special.find(character) != std::string_view::npos ? "\\" + character : character;
    }

    /// Of characters, or for POSIX of bytes.
    std::string spellClass(const PointRanges& ranges) const
    {
        const bool isPosix = m_syntax == PatternSyntax::Posix;
        if (ranges.size() == 1 && ranges[0].first == ranges[0].second && ranges[0].first != 0) {
            return spellPoint(ranges[0].first, false);
        }
        // A POSIX pattern cannot hold a zero byte, so it names the others.
        const PointRanges others = complementOf(ranges, isPosix ? 0xFF : lastCodePoint);
        const bool isNegated = ranges[0].first == 0 && !others.empty();
        std::string text = isNegated ? "[^" : "[";
        for (const auto& [low, high] : isNegated ? others : ranges) {
            text += spellPoint(low, true) + (high > low ? "-" + spellPoint(high, true) : "");
        }
        return text + "]";
    }

    std::string spellInBytes(const PointRanges& ranges) const
    {
        PointRanges ascii;
        std::vector<std::string> choices;
        for (const auto& [low, high] : ranges) {
            if (low < 0x80) {
                ascii.emplace_back(low, std::min<char32_t>(high, 0x7F));
            }
            if (low <= 0x80 && high == lastCodePoint) {
                choices.emplace_back("[\xC2-\xF4][\x80-\xBF]+");
            } else if (high >= 0x80) {
                addSequences(std::max<char32_t>(low, 0x80), high, choices);
            }
        }
        if (!ascii.empty() && choices.empty()) {
            return spellClass(ascii);
        }
        if (!ascii.empty()) {
            choices.insert(choices.begin(), spellClass(ascii));
        }
        return "(" + join(choices, "|") + ")";
    }

    /// Splits a range until each byte of its characters has a range of its own.
    void addSequences(char32_t low, char32_t high, std::vector<std::string>& choices) const
    {
        const auto splitsAfter = [&](char32_t point) {
            if (point >= low && point < high) {
                addSequences(low, point, choices);
                addSequences(point + 1, high, choices);
            }
            return point >= low && point < high;
        };
        if (splitsAfter(0x7FF) || splitsAfter(0xFFFF)) {
            return;
        }
        for (const char32_t tail : {0x3F, 0xFFF, 0x3FFFF}) {
            if (((low & tail) != 0 && splitsAfter(low | tail))
                || ((high & tail) != tail && splitsAfter((high & ~tail) - 1))) {
                return;
            }
        }
        const std::string first = toUtf8({&low, 1});
        const std::string last = toUtf8({&high, 1});
        std::string& sequence = choices.emplace_back();
        for (std::size_t index = 0; index < first.size(); ++index) {
            sequence
                += spellClass({{static_cast<unsigned char>(first[index]), static_cast<unsigned char>(last[index])}});
        }
    }

    re2::StringPiece m_rest;
    PatternSyntax m_syntax;
    /// For each open group.
    std::vector<std::string> m_flags{""};
    std::string m_text;
};

} // namespace

Result<std::string> portablePattern(std::string_view pattern, PatternSyntax syntax)
{
    return PatternWriter(pattern, syntax).write();
}

} // namespace covey
