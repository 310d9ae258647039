#pragma once

#include "core/base/problem.h"
#include "core/base/random.h"
#include "core/engine/data/schema/fit.h"

namespace covey {

/// A regular expression of JSON Schema (ECMAScript's), parsed once to match, to draw from and to draft code from.
/// RE2 cannot stand in: it has no look-around, which 33 of the 447 schemas with patterns in SchemaStore use.
class TextPattern {
public:
    struct Part {
        enum class Type : std::uint8_t { Set, Sequence, Choice, Repeat, Group, Backreference, Start, End, Edge, Look };

        Type type = Type::Sequence;
        std::vector<Part> parts;
        /// Of a Set: sorted, apart, with both ends.
        std::vector<std::pair<char32_t, char32_t>> ranges;
        /// Beyond ASCII, dialects differ on this Set.
        bool isAsciiOnly = false;
        bool isNegated = false;
        bool looksBehind = false;
        bool isLazy = false;
        std::size_t least = 0;
        std::size_t most = 0;
        std::size_t group = 0;
        /// The length of its shortest match.
        std::size_t shortest = 0;

        bool holds(char32_t character) const;
    };

    static Result<TextPattern> parse(std::string_view source);

    /// Whether it matches anywhere.
    Fit finds(std::string_view text) const;
    /// Tries for a match of that many characters. It heeds no look-around, so check the result.
    std::string sample(Random& random, std::size_t shortest, std::size_t longest) const;
    const Part& root() const { return m_root; }
    const std::string& source() const { return m_source; }

private:
    std::string m_source;
    Part m_root;
    std::size_t m_groups = 0;
};

} // namespace covey
