#pragma once

#include "core/base/problem.h"

#include <filesystem>

namespace covey {

/// What a compiler or a linker that failed in `folder` has said, at the place of its first error if it gave one.
/// `failure` says which command it was.
Problem problemOfCompiler(const Message& failure, std::string_view output, const std::filesystem::path& folder);

} // namespace covey
