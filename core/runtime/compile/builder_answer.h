#pragma once

#include "core/runtime/compile/build_library.h"

#include <optional>

namespace covey {

/// What the builder prints.
std::string packAnswer(const Result<BuiltLibrary>& built);
/// Absent if it is not whole.
std::optional<Result<BuiltLibrary>> unpackAnswer(std::string_view bytes);

} // namespace covey
