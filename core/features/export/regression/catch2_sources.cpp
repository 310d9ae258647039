#include "core/features/export/regression/catch2_sources.h"

#include "core/base/install_folder.h"
#include "core/base/text.h"
#include "core/features/export/regression/dialect.h"
#include "core/features/export/regression/drafted_binding.h"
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
    return readRecipe(agent.target.settings, realFolderOf(agent), BuildKind::Standalone, installFolder())
        .value_or(Recipe());
}

std::string libraryOfTest(const std::string& testPath)
{
    return "./lib" + std::filesystem::path(testPath).stem().string() + ".so";
}

SpellPath spellingFromTest(const Agent& agent, const std::string& testPath)
{
    return [&](const std::string& path) -> std::string {
        const std::string folder = realFolderOf(agent) / "";
        const bool isInstalled
            = path.starts_with("/usr/") || path.starts_with("/opt/") || path == installFolder() + "/include";
        if (isInstalled && !path.starts_with(folder)) {
            return path;
        }
        const std::string fromAgent = std::filesystem::path(path).lexically_relative(folder);
        return std::filesystem::path(".") / pathFromTest(agent, fromAgent, testPath);
    };
}

/// The test takes the place of a drafted binding. Gives that unit's flags; none if there is no such unit.
Flags takeOutBinding(const Agent& agent, Recipe& recipe)
{
    const std::optional<DraftedBinding> binding = draftedBindingOf(agent);
    const auto unit = std::ranges::find(recipe.units, binding ? (realFolderOf(agent) / binding->source).string() : "",
                                        &Recipe::Unit::source);
    if (unit == recipe.units.end()) {
        return {};
    }
    Flags flags = std::move(unit->flags);
    recipe.units.erase(unit);
    std::erase_if(
        flags, [](const Flag& flag) { return flag.operand == installFolder() + "/include" || flag.option == "-fPIC"; });
    return flags;
}

} // namespace

Words flagsForTestOfSources(const Agent& agent, const std::string& testPath)
{
    Recipe recipe = recipeForTest(agent);
    const Flags ofBinding = takeOutBinding(agent, recipe);
    const SpellPath spell = spellingFromTest(agent, testPath);
    Words flags = ofBinding.empty() ? Words{"-std=c++17", sanitizerFlagOfSources(agent)} : spellFlags(ofBinding, spell);
    append(flags, recipe.units.empty() ? Words() : Words{libraryOfTest(testPath), "-Wl,-rpath,."});
    append(flags, ofBinding.empty() ? Words() : recipe.libraryWords(spell));
    std::erase(flags, "");
    return flags;
}

std::vector<Words> commandsForSources(const Agent& agent, const std::string& testPath, bool isTrial)
{
    Recipe recipe = hasSources(agent) ? recipeForTest(agent) : Recipe();
    takeOutBinding(agent, recipe);
    if (recipe.units.empty()) {
        return {};
    }
    const SpellPath spell = spellingFromTest(agent, testPath);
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
