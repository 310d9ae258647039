#pragma once

#include "core/features/draft/learn/container.h"

namespace covey {

/// One guess at what a container's method takes.
struct Form {
    Member member;
    /// The roles of its arguments, by which laws are picked: x, an item or a key; y, a greater one; v, a value;
    /// i, a place; j, a later one; k, any other; m, a count from i on; n, a count; c, a few times; xs, entries;
    /// ks, keys; and the functions even, next, sum, compare and visit.
    std::set<std::string> roles;
    /// Forms of one member and variant are rivals.
    std::string variant;
    Lines condition;
    Lines arrange;
    Lines arguments;
    /// Few methods take such arguments, so it counts only if a law holds for it without exception.
    bool isUnusual = false;
    /// It has just the arguments that the member needs.
    bool isShortest = false;
    /// The member's declaration allows each of them.
    bool isDeclared = true;

    bool has(const std::string& role) const { return roles.contains(role); }
};

/// `findNode` gives the node that holds `$1`, or is empty.
std::vector<Form> formsOf(const Member& member, const Container& container, const ApiLanguage& language,
                          const std::string& findNode);
/// With the named arguments, whatever its parameters are. Nothing if the container has none of such a name.
std::optional<Form> formWith(const Member& member, std::string_view names, const Container& container,
                             const ApiLanguage& language);
/// The form with each optional flag of its member set to true, and to false.
std::vector<Form> withFlags(const Form& form);

} // namespace covey
