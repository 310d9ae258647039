#pragma once

#include "core/base/problem.h"

namespace covey {

/// How every reader refuses text in another encoding. The problem's span is the first byte that is not UTF-8.
Result<> requireUtf8(std::string_view text);

} // namespace covey
