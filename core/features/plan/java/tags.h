#pragma once

#include "core/features/plan/java/declarations.h"
#include "core/features/plan/search/contract.h"

#include <functional>

namespace covey::java {

/// Thrown for a mistake in a tag or a goal. `where` views the text that was being read.
struct TagError {
    std::string_view where;
    Message why;
};

struct Tag {
    enum class Name : std::uint8_t { Before, After, Range, Arguments };

    Name name = Name::Before;
    /// Up to the next tag or the comment's end.
    std::string_view text;
};

/// Ours, wherever they stand in a comment, but not those quoted in {@code ...}.
std::vector<Tag> findTags(std::string_view comment);

/// Without the stars at the starts of lines. Ends with a token of type End.
std::vector<Token> tokensOfTag(std::string_view text);

/// What the names in a tag mean.
struct Scope {
    const planning::Contract& contract;
    /// Absent if the name is no field that may change.
    std::function<std::optional<std::uint32_t>(std::string_view name)> variable;
    std::function<std::optional<std::int64_t>(Tokens name)> constant;
    /// For suggestions.
    std::function<std::vector<std::string>()> names;
};

/// `a=true, b>0`. If `allowsProse`, words may follow that say nothing to us.
std::vector<planning::Condition> readConditions(std::string_view text, const Scope& scope, bool allowsProse);
/// `a=true, b+=1`, with the text of each.
std::vector<std::pair<planning::Assignment, std::string_view>> readAssignments(std::string_view text,
                                                                               const Scope& scope);

} // namespace covey::java
