#include "core/features/export/regression/catch2_sources.h"

#include "core/base/install_folder.h"
#include "core/base/text.h"
#include "core/features/export/regression/dialect.h"
#include "core/runtime/compile/recipe.h"
#include "core/runtime/drivers/built_target.h"

#include <fmt/format.h>

namespace covey {
namespace {

std::filesystem::path realFolderOf(const Agent& agent)
{
    std::error_code ignored;
    return std::filesystem::weakly_canonical(agent.source.folder, ignored);
}

/// The replay has built the same, so only an edit since then can leave it without units.
Recipe recipeForTest(const Agent& agent)
{
    return readRecipe(agent.target.settings, realFolderOf(agent), BuildKind::Plain, installFolder()).value_or(Recipe());
}

} // namespace

std::string libraryOfTest(const std::string& testPath)
{
    return "./lib" + std::filesystem::path(testPath).stem().string() + ".so";
}

std::vector<Words> commandsForSources(const Agent& agent, const std::string& testPath, bool isTrial)
{
    const Recipe recipe = hasSources(agent) ? recipeForTest(agent) : Recipe();
    if (recipe.units.empty()) {
        return {};
    }
    const SpellPath spell = [&](const std::string& path) -> std::string {
        const std::string folder = realFolderOf(agent) / "";
        const bool isInstalled
            = path.starts_with("/usr/") || path.starts_with("/opt/") || path == installFolder() + "/include";
        if (isInstalled && !path.starts_with(folder)) {
            return path;
        }
        const std::string fromAgent = std::filesystem::path(path).lexically_relative(folder);
        return std::filesystem::path(".") / pathFromTest(agent, fromAgent, testPath);
    };
    std::vector<Words> commands;
    const auto add = [&](SourceLanguage language, const Words& arguments) {
        const Words usual{language == SourceLanguage::C ? "cc" : "c++"};
        append(commands.emplace_back(isTrial ? compilerFor(language) : usual), arguments);
    };
    const std::string library = libraryOfTest(testPath);
    Words objects;
    for (const Recipe::Unit& unit : recipe.units) {
        const std::string& object = objects.emplace_back(fmt::format("{}.{}.o", library, objects.size() + 1));
        add(unit.language, Recipe::compileCommand(unit, object, spell));
    }
    add(recipe.language(), recipe.linkCommand(objects, library, spell));
    return commands;
}

std::string sanitizerFlagOfSources(const Agent& agent)
{
    const std::string option = "-fsanitize=";
    const std::string names = replaceAll(join(recipeForTest(agent).sanitizers(), ","), option, "");
    return names.empty() ? "" : option + names;
}

} // namespace covey
