#include "core/runtime/drivers/built_target.h"

#include "core/base/install_folder.h"
#include "core/base/run_program.h"
#include "core/base/text.h"
#include "core/model/value/value_text.h"
#include "core/runtime/compile/build_cache.h"
#include "core/runtime/compile/builder_answer.h"
#include "core/runtime/drivers/plugins.h"
#include "core/runtime/drivers/temporary_folder.h"

namespace covey {
namespace {

constexpr int mostBuildMinutes = 30;

Result<BuiltLibrary> runBuilder(const Agent& agent, BuildKind kind, const std::function<bool()>& isCancelled)
{
    const Result<std::unique_ptr<TemporaryFolder>> temporary = TemporaryFolder::make();
    if (!temporary) {
        return fail(temporary.error());
    }
    std::error_code ignored;
    const std::string folder
        = weakly_canonical(absolute(std::filesystem::path(agent.source.folder) / ".", ignored), ignored);
    const std::string settings = toJson(fromJson(agent.target.settings));
    const Result<ProgramResult> ran
        = runProgram({.arguments = {installFolder() + "/lib/covey/builder", folder,
                                    std::to_string(static_cast<int>(kind)), installFolder()},
                      .environment = {{"TMPDIR", (*temporary)->path()}},
                      .keeperLease = (*temporary)->lease()},
                     {.input = settings, .seconds = 60.0 * mostBuildMinutes, .isCancelled = isCancelled});
    if (!ran) {
        return fail(ran.error());
    }
    if (!ran->status) {
        return fail(message("the sources were not compiled within %1 minutes", mostBuildMinutes));
    }
    return unpackAnswer(ran->output).value_or(fail(message("the build broke off: %1", toValidUtf8(ran->errors))));
}

} // namespace

bool hasSources(const Agent& agent)
{
    return agent.target.settings.find("sources") != nullptr
        && formatOfSetting(findPlugin(agent.target.driver).value_or(Plugin()), "sources") == "c-sources";
}

Result<BuiltTarget> buildTarget(const Agent& agent, BuildKind kind, const std::function<bool()>& isCancelled)
{
    if (!hasSources(agent)) {
        return {};
    }
    if (const Result<> checked = checkSources(agent.target.settings, agent.source.folder); !checked) {
        return fail(located(checked.error(), agent.source.file, agent.source.text));
    }
    Result<Descriptor> cache = holdBuildCache();
    if (!cache) {
        return fail(cache.error());
    }
    const Result<BuiltLibrary> built = runBuilder(agent, kind, isCancelled);
    Result<BuiltTarget> target = built.map([&](const BuiltLibrary& library) {
        return BuiltTarget{library.path, kind, holdCacheEntry(std::filesystem::path(library.path).parent_path())};
    });
    *cache = {};
    if (!built || !built->wasCached) {
        trimBuildCache();
    }
    return target;
}

} // namespace covey
