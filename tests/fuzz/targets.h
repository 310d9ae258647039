#pragma once

#include <string_view>

/// Each takes any bytes as a user's input, and asserts what must hold of the answer.
namespace covey::fuzz {

/// As an expression to evaluate, and as a statement of an agent.
void expressions(std::string_view input);
void traces(std::string_view input);
/// A Java file, whose closing `//` comment is also tried as a goal.
void javadoc(std::string_view input);
/// A domain, followed by a problem.
void pddl(std::string_view input);

} // namespace covey::fuzz
