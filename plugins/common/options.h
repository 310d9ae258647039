#pragma once

#include "core/model/value/request.h"

namespace covey {

/// The map that may follow a call's first `required` arguments, or its kwargs(); empty if there is neither.
/// A wrong number of arguments and a key that is not `known` are faults that quote `usage`.
Reply optionsOf(const Request& request, std::size_t required, const std::vector<std::string>& known,
                std::string_view usage);

/// A string or bytes as they are, and anything else as JSON.
std::string plainText(const Value& value);

} // namespace covey
