#pragma once

#include "core/base/json.h"
#include "core/runtime/compile/flags.h"

#include <map>

namespace covey {

/// The `compile_commands.json` of a native target with these settings, in an agent in `folder`. Empty if it has none.
std::string findCompileCommands(const Json& settings, const std::filesystem::path& folder);

/// For each of `sources` that the file lists, those of its flags that bear on what the code means.
Result<std::map<std::string, Flags>> readCompileCommands(const std::string& file, const Words& sources);
/// The same for the first file that lies beside the header, or else that could include it. None if there is none.
Result<Flags> flagsNear(const std::string& file, const std::filesystem::path& header);

} // namespace covey
