#include "core/runtime/compile/build_library.h"

#include "core/base/files.h"
#include "core/base/text.h"
#include "core/base/write_file.h"
#include "core/runtime/compile/build_cache.h"
#include "core/runtime/compile/cached_step.h"

#include <sched.h>

#include <algorithm>
#include <thread>

namespace covey {
namespace {

using Compilers = std::map<SourceLanguage, Compiler>;

constexpr const char* objectName = "/unit.o";
constexpr const char* libraryName = "/libtarget.so";

std::string tidyPath(const std::string& path)
{
    return replaceAll(path, "/./", "/");
}

CompilerStep compilingStep(const Recipe::Unit& unit, const Compiler& compiler)
{
    const auto arguments = [&](const std::string& entry, const std::string& dependencyFile) {
        Words words = Recipe::compileCommand(unit, entry + objectName, tidyPath);
        append(words, {"-MD", "-MT", "unit", "-MF", dependencyFile, "-fdiagnostics-color=never"});
        if (compiler.isClang) {
            // It would shorten the paths in gcov's notes, which do not say where it ran.
            append(words, {"-fdebug-compilation-dir=/"});
        }
        return words;
    };
    return {compiler, arguments, compilerDependencies, unit.flags,
            message("'%1' does not compile", std::filesystem::path(unit.source).filename().string())};
}

CompilerStep linkingStep(const Recipe& recipe, const Words& objects, const Compiler& compiler)
{
    const auto arguments = [&](const std::string& entry, const std::string& dependencyFile) {
        // The linker knows where a missing function is called, and the loader does not.
        Words words{"-Wl,-z,defs", "-Xlinker", "--dependency-file=" + dependencyFile};
        append(words, recipe.linkCommand(objects, entry + libraryName, tidyPath));
        if (compiler.isClang) {
            append(words,
                   {"-Qunused-arguments", "-shared-libsan", "-frtlib-add-rpath", "-Xlinker",
                    "-rpath=" + compiler.runtimeFolder});
        }
        return words;
    };
    Flags flags = recipe.linkFlags;
    flags.insert(flags.end(), recipe.libraries.begin(), recipe.libraries.end());
    return {compiler, arguments, linkerDependencies, std::move(flags), message("the sources do not link")};
}

/// What a binding includes in quotation marks is the target, even where it is installed, and so is to be measured.
Result<> listSubjects(const Recipe::Unit& unit, const std::string& entry)
{
    const bool isMeasured = std::ranges::count(unit.flags, "--coverage", &Flag::option) > 0;
    const std::string text = isMeasured ? readFile(unit.source).value_or("") : "";
    if (text.find("#include <covey/") == std::string::npos) {
        return {};
    }
    Words subjects;
    for (const std::string_view line : split(text, '\n')) {
        if (const std::vector<std::string_view> parts = split(line, '"'); parts.size() > 2 && parts[0] == "#include ") {
            const std::filesystem::path header = parts[1];
            // Those that lie beside it are its parts, unless they are a whole collection of libraries.
            const bool isAlone = isOneOf(header.parent_path().filename().native(), {"", "include", "boost"});
            const std::string part = isAlone ? header.parent_path() / header.stem() : header.parent_path() / "";
            subjects.push_back(header.is_absolute() ? part : "/" + part);
        }
    }
    return writeFile(entry + "/unit.gcno.subjects", join(subjects, "\n"), Durability::Cached);
}

std::size_t usableProcessors()
{
    cpu_set_t usable{};
    sched_getaffinity(0, sizeof usable, &usable);
    return std::max(1, CPU_COUNT(&usable));
}

/// Gives the entry of each unit, or the problem of the first that fails.
Result<Words> compileUnits(const Recipe& recipe, const Compilers& compilers, StepRunner& runner)
{
    std::vector<Result<std::string>> results(recipe.units.size());
    std::atomic<std::size_t> next = 0;
    const auto work = [&] {
        for (std::size_t index = next++; index < results.size(); index = next++) {
            const Recipe::Unit& unit = recipe.units[index];
            results[index]
                = runner.run(compilingStep(unit, compilers.at(unit.language))).and_then([&](const std::string& entry) {
                      return listSubjects(unit, entry).map([&] { return entry; });
                  });
            if (!results[index]) {
                next = results.size();
            }
        }
    };
    std::vector<std::thread> threads(std::min(usableProcessors(), results.size()));
    std::ranges::generate(threads, [&] { return std::thread(work); });
    std::ranges::for_each(threads, &std::thread::join);
    Words entries;
    entries.reserve(results.size());
    for (const Result<std::string>& result : results) {
        if (!result) {
            return fail(result.error());
        }
        entries.push_back(*result);
    }
    return entries;
}

} // namespace

Result<BuiltLibrary> buildLibrary(const Recipe& recipe, const std::string& folder)
{
    Compilers compilers;
    for (const Recipe::Unit& unit : recipe.units) {
        if (!compilers.contains(unit.language)) {
            Result<Compiler> compiler = findCompiler(unit.language, folder);
            if (!compiler) {
                return fail(compiler.error());
            }
            compilers[unit.language] = std::move(*compiler);
        }
    }
    StepRunner runner(folder);
    const Result<Words> parts = compileUnits(recipe, compilers, runner);
    if (!parts) {
        return fail(parts.error());
    }
    Words objects = *parts;
    for (std::string& object : objects) {
        object += objectName;
    }
    const Result<std::string> entry = runner.run(linkingStep(recipe, objects, compilers.at(recipe.language())));
    if (!entry) {
        return fail(entry.error());
    }
    // gcov's notes lie beside the objects.
    return writeFile(*entry + "/" + partsName, join(*parts, std::string(1, '\0')), Durability::Cached).map([&] {
        return BuiltLibrary{*entry + libraryName, !runner.hasCompiled()};
    });
}

} // namespace covey
