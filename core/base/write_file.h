#pragma once

#include "core/base/problem.h"

#include <functional>

namespace covey {

using WritePiece = std::function<void(std::string_view)>;
/// Makes a file's contents a piece at a time.
using ProducePieces = std::function<Result<>(const WritePiece&)>;

/// Whether to wait for the disk, so that a power cut leaves the old contents or the new. The wait is most of the cost
/// of writing a small file.
enum class Durability : std::uint8_t { Synced, Cached };

/// Replaces the file whole, or leaves it as it was. It keeps its permissions and symbolic links to it. A device, a
/// pipe or one of our own descriptors (/dev/stdout) is written into. A path that a user chose goes through saveFile().
Result<> writePieces(const std::string& path, const ProducePieces& produce, Durability durability = Durability::Synced);
Result<> writeFile(const std::string& path, std::string_view contents, Durability durability = Durability::Synced);
/// The copy is writable, and executable if the original is.
Result<> copyFile(const std::string& from, const std::string& to);

void makeFolderFor(const std::string& path);
/// Whether writing goes into the file and does not replace it.
bool isStream(const std::string& path);

} // namespace covey
