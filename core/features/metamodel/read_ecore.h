#pragma once

#include "core/base/problem.h"
#include "core/model/value/value.h"

namespace covey {

inline constexpr std::size_t ecoreClassLimit = 2000;

/// Describes an Ecore metamodel, with the files beside it that it refers to, as plain data for compileClassModel().
/// Problems are located. Nothing is fetched.
Result<Value> readEcore(const std::string& path, std::string_view text);

} // namespace covey
