#include "core/runtime/compile/cached_step.h"

#include "core/base/files.h"
#include "core/base/run_program.h"
#include "core/base/sort_unique.h"
#include "core/base/text.h"
#include "core/base/write_file.h"
#include "core/runtime/compile/build_cache.h"
#include "core/runtime/compile/diagnostics.h"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cstring>

namespace covey {
namespace {

Result<ProgramResult> runCompiler(Words command, const Words& arguments, const std::string& folder)
{
    append(command, arguments);
    // Its errors are found by their English words.
    return runProgram({.arguments = std::move(command), .environment = {{"LANGUAGE", "C"}}, .directory = folder},
                      {.mergesStreams = true});
}

/// The size and the time of the program that a word names. A wrapper can change while its version stays.
std::string stampOfProgram(const std::string& word, const std::filesystem::path& folder)
{
    const std::string search = word.find('/') == std::string::npos ? environmentVariable("PATH") : "";
    for (const std::string_view home : split(search, ':')) {
        const std::filesystem::path path = folder / home / word;
        if (std::error_code ignored; access(path.c_str(), X_OK) == 0 && is_regular_file(path, ignored)) {
            return fmt::format("{} {}", file_size(path, ignored),
                               last_write_time(path, ignored).time_since_epoch().count());
        }
    }
    return {};
}

} // namespace

Result<Compiler> findCompiler(SourceLanguage language, const std::string& folder)
{
    Compiler compiler{compilerFor(language)};
    const Result<ProgramResult> version = runCompiler(compiler.command, {"--version"}, folder);
    if (!version) {
        return fail(message("%1; install GCC or Clang, or name one in %2", version.error().message,
                            language == SourceLanguage::C ? "CC" : "CXX"));
    }
    compiler.isClang = version->output.find("clang version") != std::string::npos;
    if (compiler.isClang) {
        const std::string resources
            = runCompiler(compiler.command, {"-print-resource-dir"}, folder).value_or(ProgramResult()).output;
        compiler.runtimeFolder = std::string(trimmed(resources)) + "/lib/linux";
    }
    Words facts{version->output};
    for (const std::string& word : compiler.command) {
        append(facts, {word, stampOfProgram(word, folder)});
    }
    for (const char* name : {"CPATH", "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH", "LIBRARY_PATH", "COMPILER_PATH",
                             "GCC_EXEC_PREFIX", "LD_RUN_PATH"}) {
        append(facts, {environmentVariable(name)});
    }
    compiler.identity = join(facts, "\n");
    return compiler;
}

Result<std::string> StepRunner::run(const CompilerStep& step)
{
    Words key = step.arguments("", "");
    append(key, {m_folder, step.compiler.identity});
    const std::string home = buildCacheFolder() + "/" + contentName(join(key, std::string(1, '\0')));
    // Whoever comes second finds the work done.
    const Result<Descriptor> claim = claimCacheFolder(home);
    if (!claim) {
        return fail(claim.error());
    }
    for (std::string& entry : subfoldersOf(home)) {
        if (m_seals.holds(entry)) {
            utimensat(AT_FDCWD, (std::filesystem::path(entry) / sealName).c_str(), nullptr, 0);
            return std::move(entry);
        }
    }
    m_hasCompiled = true;
    std::string entry = home + "/XXXXXX";
    if (mkdtemp(entry.data()) == nullptr) {
        return cannotUseCache(std::strerror(errno));
    }
    return compile(step, entry).map([&] { return entry; });
}

Result<> StepRunner::compile(const CompilerStep& step, const std::string& entry)
{
    const std::string dependencyFile = entry + "/dependencies";
    const std::string commandFile = entry + "/command";
    const Words arguments = step.arguments(entry, dependencyFile);
    const Result<ProgramResult> ran = writeFile(commandFile, join(arguments, "\n"), Durability::Cached).and_then([&] {
        return runCompiler(step.compiler.command, arguments, m_folder);
    });
    if (!ran) {
        return fail(ran.error());
    }
    if (ran->status != 0) {
        return fail(problemOfCompiler(step.failure, ran->output, m_folder));
    }
    Words files = step.readDependencies(readFile(dependencyFile).value_or(""));
    std::remove(dependencyFile.c_str());
    // If it is not known what was read, the entry serves only this once.
    return files.empty() ? Result<>() : sealEntry(entry, inputsOf(step, std::move(files)), commandFile);
}

StepInputs StepRunner::inputsOf(const CompilerStep& step, Words files) const
{
    StepInputs inputs;
    for (const Flag& flag : step.flags) {
        if (namesSearchFolder(flag)) {
            inputs.searchFolders.push_back(flag.operand);
        } else if (flag.option.starts_with('@')) {
            files.push_back(flag.option.substr(1));
        }
    }
    const std::string cache = buildCacheFolder();
    for (const std::string& file : files) {
        const std::filesystem::path path = std::filesystem::path(m_folder) / file;
        // Entries do not change, and the command names those that it reads.
        if (file.starts_with(cache)) {
            continue;
        }
        inputs.files.push_back(path);
        // A quoted #include looks beside its own file first.
        if (!file.starts_with("/usr/") && !file.starts_with("/lib")) {
            inputs.searchFolders.push_back(path.parent_path());
        }
    }
    sortUnique(inputs.files);
    sortUnique(inputs.searchFolders);
    return inputs;
}

} // namespace covey
