#include "core/formats/openapi/pattern_draws.h"

#include "core/base/text.h"
#include "core/value/value_text.h"

#include <algorithm>

namespace covey {
namespace {

constexpr std::u32string_view patternDigits = U"0123456789";
constexpr std::u32string_view patternLetters = U"abcdefghijklmnopqrstuvwxyz";
constexpr std::size_t openRepeats = 5;
constexpr int deepestGroup = 20;

class PatternReader {
public:
    struct Unsupported {};

    explicit PatternReader(std::string_view pattern)
        : m_pattern(toCodePoints(pattern))
    {
    }

    /// `shortest` and `longest` bound a sequence with no alternatives around it.
    std::string alternatives(int depth, std::size_t shortest, std::size_t longest)
    {
        std::vector<std::string> choices = {sequence(depth, shortest, longest)};
        while (accept(U"|")) {
            choices.push_back(sequence(depth, shortest, longest));
        }
        return choices.size() == 1 ? choices[0] : "any.of([" + join(choices, ", ") + "])";
    }

private:
    /// One of `alphabet`, or else `group`, so many times.
    struct Piece {
        std::u32string alphabet;
        std::string group;
        std::size_t least = 1;
        std::size_t most = 1;
        std::size_t limit = 1;
    };

    bool accept(std::u32string_view text)
    {
        const bool found = std::u32string_view(m_pattern).substr(m_at).starts_with(text);
        m_at += found ? text.size() : 0;
        return found;
    }
    char32_t take() { return m_at < m_pattern.size() ? m_pattern[m_at++] : throw Unsupported(); }

    std::string sequence(int depth, std::size_t shortest, std::size_t longest)
    {
        std::vector<Piece> pieces;
        std::size_t least = 0;
        while (m_at < m_pattern.size() && m_pattern[m_at] != '|' && m_pattern[m_at] != ')') {
            if (!accept(U"^") && !accept(U"$") && !accept(U"\\b")) {
                least += repeated(pieces.emplace_back(atom(depth))).least;
            }
        }
        for (Piece& piece : pieces) {
            const std::size_t more = std::min(shortest - std::min(shortest, least), piece.limit - piece.least);
            piece.least += more;
            least += more;
        }
        std::vector<std::string> parts;
        std::u32string literal;
        for (Piece& piece : pieces) {
            const std::size_t spare
                = std::min({longest - std::min(longest, least), piece.limit - piece.least, openRepeats});
            least += spare;
            piece.most = piece.least + spare;
            if (piece.alphabet.size() == 1 && piece.most == 1 && spare == 0) {
                literal += piece.alphabet;
                continue;
            }
            if (!literal.empty()) {
                parts.push_back(celString(toUtf8(std::exchange(literal, {}))));
            }
            const std::string range = std::to_string(piece.least) + ", " + std::to_string(piece.most) + ", ";
            parts.push_back(piece.group.empty() ? "any.string(" + range + celString(toUtf8(piece.alphabet)) + ")"
                                : piece.limit == 1 && piece.least == 1
                                ? piece.group
                                : "any.list(" + range + piece.group + ").join('')");
        }
        if (!literal.empty() || parts.empty()) {
            parts.push_back(celString(toUtf8(literal)));
        }
        return parts.size() < 100 ? join(parts, " + ") : throw Unsupported();
    }

    Piece atom(int depth)
    {
        if (accept(U"(")) {
            if (depth > deepestGroup || (!accept(U"?:") && accept(U"?"))) {
                throw Unsupported();
            }
            Piece piece{.group = alternatives(depth + 1, 0, SIZE_MAX)};
            take();
            return piece;
        }
        return {.alphabet = accept(U"[") ? characterClass()
                    : accept(U".")       ? std::u32string(patternLetters)
                                         : character()};
    }

    Piece& repeated(Piece& piece)
    {
        if (accept(U"{")) {
            piece.limit = piece.least = count().value_or(0);
            piece.limit = accept(U",") ? std::max(count().value_or(SIZE_MAX), piece.least) : piece.limit;
            take();
        } else if (accept(U"?")) {
            piece.least = 0;
        } else if (const bool isStar = accept(U"*"); isStar || accept(U"+")) {
            piece.least = isStar ? 0 : 1;
            piece.limit = SIZE_MAX;
        }
        accept(U"?");
        return piece;
    }

    std::optional<std::size_t> count()
    {
        std::optional<std::size_t> number;
        while (m_at < m_pattern.size() && patternDigits.find(m_pattern[m_at]) != std::u32string_view::npos) {
            number = std::min<std::size_t>(number.value_or(0) * 10 + (take() - '0'), 100'000);
        }
        return number;
    }

    /// What one character or escape can be.
    std::u32string character()
    {
        if (!accept(U"\\")) {
            return {take()};
        }
        const char32_t letter = take();
        switch (letter) {
        case 'd': return std::u32string(patternDigits);
        case 'w': return std::u32string(patternLetters).append(patternDigits).append(U"ABCDEFGHIJKLMNOPQRSTUVWXYZ_");
        case 'D':
        case 'S': return std::u32string(patternLetters);
        case 's':
        case 'W': return U" ";
        case 'n': return U"\n";
        case 'r': return U"\r";
        case 't': return U"\t";
        default:
            return letter < 128 && std::isalnum(static_cast<int>(letter)) != 0 ? throw Unsupported()
                                                                               : std::u32string{letter};
        }
    }

    std::u32string characterClass()
    {
        const bool isNegated = accept(U"^");
        std::u32string members;
        while (!accept(U"]")) {
            const std::u32string first = character();
            members += first;
            if (first.size() == 1 && m_pattern.compare(m_at, 2, U"-]") != 0 && accept(U"-")) {
                const char32_t last = std::min<char32_t>(character()[0], first[0] + 95);
                for (char32_t next = first[0] + 1; next <= last && next < 0xD800; ++next) {
                    members += next;
                }
            }
        }
        if (isNegated) {
            std::u32string others = std::u32string(patternLetters).append(patternDigits).append(U"-");
            std::erase_if(others, [&](char32_t other) { return members.find(other) != std::u32string::npos; });
            members = others;
        }
        return !members.empty() ? members : throw Unsupported();
    }

    std::u32string m_pattern;
    std::size_t m_at = 0;
};

} // namespace

std::optional<std::string> drawMatching(std::string_view pattern, std::size_t shortest, std::size_t longest)
{
    try {
        return PatternReader(pattern).alternatives(0, shortest, longest);
    } catch (const PatternReader::Unsupported&) {
        return std::nullopt;
    }
}

std::string celString(std::string_view text)
{
    return toDisplay(Value::string(text), SIZE_MAX / 8);
}

} // namespace covey
