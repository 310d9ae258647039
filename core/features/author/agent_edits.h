#pragma once

#include "core/features/author/json_editor.h"

#include <set>

namespace covey {

/// An agent with a name and nothing else.
std::string blankAgent(const std::string& name);

/// `wanted`, or else the first of `wanted_2`, `wanted_3`... that is not taken.
std::string unusedName(const std::string& wanted, const std::vector<std::string>& taken);

// These give the position of what they add.
std::size_t addCommand(JsonEditor& editor, const std::string& from = {}, const std::string& to = {});
std::size_t duplicateCommand(JsonEditor& editor, std::size_t index);
std::size_t addMode(JsonEditor& editor);

/// A command that led to a removed mode goes too, as does one that could start from no other.
void removeModesAndCommands(JsonEditor& editor, const std::set<std::size_t>& modes,
                            const std::set<std::size_t>& commands);

/// Keeps the settings that every driver has. An empty name leaves a pure model.
void setDriver(JsonEditor& editor, const std::string& driver);

/// Adds the fields of `part` that the agent lacks, and the items that its lists lack. A command whose name is taken
/// is left out.
void mergePart(JsonEditor& editor, const Value& part, const JsonPath& path = {});

} // namespace covey
