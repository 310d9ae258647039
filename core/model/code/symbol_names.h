#pragma once

#include <string>

namespace covey {

/// "shop::Cart::add" for that function's symbol: without its result, parameters and template arguments.
std::string plainFunctionName(const std::string& symbol);

} // namespace covey
