#pragma once

#include "core/base/json.h"
#include "core/runtime/compile/flags.h"

#include <optional>

namespace covey {

/// What a job needs compiled into its target. instrumentationOf() in recipe.cpp gives each kind its flags.
enum class BuildKind : std::uint8_t {
    Plain,
    Coverage,
    /// For an exported test, which needs nothing of Covey's.
    Standalone,
};

enum class SourceLanguage : std::uint8_t { C, Cpp };

/// Absent for a header, or any other file.
std::optional<SourceLanguage> languageOf(const std::filesystem::path& source);
/// False for the other language's `-std`.
bool suits(const Flag& flag, SourceLanguage language);
/// Whether a file that the project does not build needs it, to see the headers as the project's files do.
bool isSharedWithBinding(const Flag& flag);

/// $CC or $CXX, or else cc or c++.
Words compilerFor(SourceLanguage language);

/// How a native target's `sources` become a shared library, with GCC or Clang.
struct Recipe {
    struct Unit {
        std::string source;
        SourceLanguage language = SourceLanguage::C;
        Flags flags;
    };

    /// The commands lack their first words, which name the compiler.
    static Words compileCommand(const Unit& unit, const std::string& object, const SpellPath& spell);
    Words linkCommand(const Words& objects, const std::string& library, const SpellPath& spell) const;
    /// With the folders in which the loader is to find them.
    Words libraryWords(const SpellPath& spell) const;
    /// Whose compiler links.
    SourceLanguage language() const;
    /// The link's `-fsanitize=` options.
    Words sanitizers() const;

    std::vector<Unit> units;
    Flags linkFlags;
    Flags libraries;
};

/// A source that is missing, or is not C or C++, with its span. `folder` is the agent's, and absolute.
Result<> checkSources(const Json& settings, const std::filesystem::path& folder);
/// `install` is the installFolder() of the program that wants the build.
Result<Recipe> readRecipe(const Json& settings, const std::filesystem::path& folder, BuildKind kind,
                          const std::string& install);

} // namespace covey
