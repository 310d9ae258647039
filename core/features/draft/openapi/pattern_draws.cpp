#include "core/features/draft/openapi/pattern_draws.h"

#include "core/base/text.h"
#include "core/engine/data/schema/text_pattern.h"
#include "core/model/value/value_text.h"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>

namespace covey {
namespace {

using PatternPart = TextPattern::Part;
using PartType = PatternPart::Type;

constexpr std::size_t openRepeats = 5;
constexpr std::size_t roomInGroup = 20;
constexpr std::size_t mostPieces = 100;
constexpr int deepestGroup = 20;

struct UndrawablePattern {};

/// All of a set that was spelled out. Of a wide one, such as `.`, the letters and digits, which keeps the draft
/// readable.
std::u32string alphabetOf(const PatternPart& set)
{
    std::u32string members;
    const bool isWide = set.holds(U'\U0010FFFF');
    for (const auto& [first, last] : set.ranges) {
        for (char32_t next = first; next <= std::min<char32_t>(last, isWide ? '~' : first + 95); ++next) {
            if (next < 0xD800 || next > 0xDFFF) {
                members += next;
            }
        }
    }
    const auto prefer = [&](const auto& isWanted) {
        if (std::ranges::any_of(members, isWanted)) {
            std::erase_if(members, std::not_fn(isWanted));
        }
    };
    prefer([](char32_t member) { return member >= ' '; });
    if (isWide) {
        prefer([](int member) { return std::islower(member) != 0 || std::isdigit(member) != 0; });
    }
    return !members.empty() ? members : throw UndrawablePattern();
}

/// A set or a group, so many times.
struct PatternPiece {
    const PatternPart* part;
    std::size_t least = 1;
    std::size_t limit = 1;
};

void addPieces(const PatternPart& part, std::vector<PatternPiece>& pieces)
{
    switch (part.type) {
    case PartType::Sequence:
        std::ranges::for_each(part.parts, [&](const PatternPart& each) { addPieces(each, pieces); });
        return;
    case PartType::Repeat: pieces.push_back({part.parts.data(), part.least, part.most}); return;
    case PartType::Set:
    case PartType::Choice:
    case PartType::Group: pieces.push_back({&part}); return;
    case PartType::Look:
    case PartType::Backreference: throw UndrawablePattern();
    default: return;
    }
}

std::string drawPart(const PatternPart& part, int depth, std::size_t shortest, std::size_t longest);

std::string drawPieces(std::vector<PatternPiece> pieces, int depth, std::size_t shortest, std::size_t longest)
{
    std::size_t length = 0;
    for (const PatternPiece& piece : pieces) {
        length += piece.least * piece.part->shortest;
    }
    const auto roundsIn = [&](const PatternPiece& piece, std::size_t wanted, bool roundsUp) {
        const std::size_t each = std::max<std::size_t>(piece.part->shortest, 1);
        const std::size_t room = wanted - std::min(wanted, length);
        return std::min(room / each + (roundsUp && room % each > 0 ? 1 : 0), piece.limit - piece.least);
    };
    for (PatternPiece& piece : pieces) {
        const std::size_t more = roundsIn(piece, shortest, true);
        piece.least += more;
        length += more * piece.part->shortest;
    }
    std::vector<std::string> draws;
    std::u32string literal;
    for (const PatternPiece& piece : pieces) {
        const std::size_t spare = std::min(roundsIn(piece, longest, false), openRepeats);
        length += spare * piece.part->shortest;
        const bool isOnce = piece.least == 1 && spare == 0;
        const std::u32string alphabet = piece.part->type == PartType::Set ? alphabetOf(*piece.part) : U"";
        if (isOnce && alphabet.size() == 1) {
            literal += alphabet;
            continue;
        }
        if (!literal.empty()) {
            draws.push_back(celString(toUtf8(std::exchange(literal, {}))));
        }
        const std::string range = std::to_string(piece.least) + ", " + std::to_string(piece.least + spare) + ", ";
        if (!alphabet.empty()) {
            draws.push_back("any.string(" + range + celString(toUtf8(alphabet)) + ")");
            continue;
        }
        const std::size_t rounds = std::max<std::size_t>(piece.least + spare, 1);
        const std::size_t room = std::min((longest - std::min(longest, length)) / rounds, roomInGroup);
        length += room * rounds;
        const std::string body = drawPart(*piece.part, depth + 1, 0, piece.part->shortest + room);
        draws.push_back(isOnce ? body : fmt::format("any.list({}{}).join('')", range, body));
    }
    if (!literal.empty() || draws.empty()) {
        draws.push_back(celString(toUtf8(literal)));
    }
    return draws.size() < mostPieces ? join(draws, " + ") : throw UndrawablePattern();
}

std::string drawPart(const PatternPart& part, int depth, std::size_t shortest, std::size_t longest)
{
    if (depth > deepestGroup) {
        throw UndrawablePattern();
    }
    if (part.type == PartType::Group) {
        return drawPart(part.parts[0], depth, shortest, longest);
    }
    if (part.type == PartType::Choice) {
        std::vector<std::string> branches;
        for (const PatternPart& branch : part.parts) {
            if (branch.shortest <= std::max(longest, part.shortest)) {
                branches.push_back(drawPart(branch, depth, shortest, longest));
            }
        }
        return "any.of([" + join(branches, ", ") + "])";
    }
    std::vector<PatternPiece> pieces;
    addPieces(part, pieces);
    return drawPieces(std::move(pieces), depth, shortest, longest);
}

} // namespace

std::optional<std::string> drawMatching(std::string_view pattern, std::size_t shortest, std::size_t longest)
{
    try {
        const Result<TextPattern> parsed = TextPattern::parse(pattern);
        return parsed ? std::optional(drawPart(parsed->root(), 0, shortest, longest)) : std::nullopt;
    } catch (const UndrawablePattern&) {
        return std::nullopt;
    }
}

std::string celString(std::string_view text)
{
    return toSource(Value::string(text));
}

} // namespace covey
