#pragma once

#include "core/base/write_file.h"

namespace covey {

/// Only an agent may take the place of an agent.
enum class Output : std::uint8_t { Other, Agent };

/// Refuses a path that holds a history, an agent, a program, or source code that Covey did not write.
Result<> checkReplaceable(const std::string& path, Output output = Output::Other);
/// Refuses a path that is `input`, or that the agent at `input`, or the agent of the trace there, names in its target.
Result<> checkIsNoInput(const std::string& path, const std::string& input);
/// By any name or link, and also before the file exists.
bool isSameFile(const std::string& one, const std::string& other);

/// writeFile(), to a path that a user chose, and that checkReplaceable() allows.
Result<> saveFile(const std::string& path, std::string_view contents, Output output = Output::Other);
Result<> savePieces(const std::string& path, const ProducePieces& produce);

} // namespace covey
