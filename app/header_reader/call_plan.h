#pragma once

#include "app/header_reader/c_api.h"
#include "core/features/draft/c_calls/c_calls.h"

namespace covey {

/// How a command calls a C function, going by its types and names.
CCall planCall(const HeaderFunction& function);

/// Whether one of the words is a word of a name in snake_case or camelCase.
bool hasWord(std::string name, const std::string& words, const std::string& after = "([_0-9].*)?");
bool isLengthName(const std::string& name);
bool soundsLikeDestroyer(const std::string& name);

} // namespace covey
