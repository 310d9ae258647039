#pragma once

#include "core/runtime/compile/words.h"

#include <filesystem>
#include <functional>

namespace covey {

/// One option of a compiler or a linker, with its operand if that is a word of its own or a path.
struct Flag {
    /// Empty for a file that stands by itself.
    std::string option;
    std::string operand;
    /// Then the operand is absolute.
    bool isPath = false;

    bool operator==(const Flag&) const = default;
};
using Flags = std::vector<Flag>;

/// How a command writes an absolute path.
using SpellPath = std::function<std::string(const std::string&)>;

/// Relative paths start at `folder`.
Flags readFlags(const Words& words, const std::filesystem::path& folder);
Words spellFlags(const Flags& flags, const SpellPath& spell);

/// Whether it says where headers or libraries are looked for.
bool namesSearchFolder(const Flag& flag);

} // namespace covey
