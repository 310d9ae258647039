#pragma once

#include <string>
#include <string_view>

namespace covey {

/// A statement without its `//` comments. One that has none stays exactly as it is.
std::string withoutComments(std::string_view source);
/// What follows the `//` that ends a statement; empty if none does.
std::string_view trailingComment(std::string_view source);

/// Whether a failure's cause is this statement, alone or followed by the type that it threw.
bool isCauseAt(std::string_view cause, std::string_view source);
/// Histories and traces may hold a cause with its statement's comments.
bool isSameCause(std::string_view stored, std::string_view fresh);

} // namespace covey
