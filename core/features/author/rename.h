#pragma once

#include "core/features/author/json_editor.h"

#include <set>

namespace covey {

// Each of these changes the declaration and every use, or else says why not and changes nothing.

/// A state variable, a constant or a definition; or a local of the code at `field`.
Result<> renameVariable(JsonEditor& editor, const std::string& name, const std::string& newName,
                        const JsonPath& field = {});
Result<> renameMode(JsonEditor& editor, std::size_t index, const std::string& newName);
Result<> renameCommand(JsonEditor& editor, std::size_t index, const std::string& newName);

/// Of its state variables, constants and definitions.
std::set<std::string> declaredNames(const Json& agent);
/// Whether any code uses this name, declared or not.
bool mentionsName(const Json& agent, const std::string& name);
/// Why a new state variable, constant or definition cannot have this name, if it cannot.
Result<> checkNewVariable(const Json& agent, const std::string& name);

} // namespace covey
