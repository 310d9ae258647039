#pragma once

#include "app/header_reader/classes/bound_call.h"

#include <span>

namespace covey {

/// The source file that exposes the calls through covey/target.hpp. `include` is the header's name.
std::string bindingText(const std::string& include, std::span<const BoundClass> bound,
                        std::span<const CppClass> classes);

/// The function that makes the call with its first `count` arguments.
std::string lambdaOf(const BoundCall& call, std::size_t count, const BoundClass& owner,
                     std::span<const CppClass> classes);

} // namespace covey
