#pragma once

#include "core/base/problem.h"

#include <functional>

namespace covey {

/// Replaces the file whole, or leaves it as it was.
Result<> saveFile(const std::string& path, std::string_view contents);

using WritePiece = std::function<void(std::string_view)>;
/// The same for contents that are made a piece at a time.
Result<> savePieces(const std::string& path, const std::function<Result<>(const WritePiece&)>& produce);

} // namespace covey
