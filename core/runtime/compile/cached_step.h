#pragma once

#include "core/runtime/compile/recipe.h"
#include "core/runtime/compile/seal.h"

#include <atomic>

namespace covey {

struct Compiler {
    Words command;
    /// Differs for any other program, version or environment.
    std::string identity;
    bool isClang = false;
    /// Where Clang keeps its sanitizers' runtimes. The loader does not look there.
    std::string runtimeFolder;
};

Result<Compiler> findCompiler(SourceLanguage language, const std::string& folder);

/// One run of a compiler.
struct CompilerStep {
    const Compiler& compiler;
    /// The words after the compiler's, which make it write into `entry`, and list what it read in `dependencyFile`.
    std::function<Words(const std::string& entry, const std::string& dependencyFile)> arguments;
    Words (*readDependencies)(std::string_view) = nullptr;
    Flags flags;
    /// For people, if it fails.
    Message failure;
};

/// Runs steps in the agent's folder, unless the cache has what they would make. Threads may share it.
class StepRunner {
public:
    explicit StepRunner(std::string folder)
        : m_folder(std::move(folder))
    {
    }

    /// Gives the step's entry in the cache.
    Result<std::string> run(const CompilerStep& step);
    bool hasCompiled() const { return m_hasCompiled; }

private:
    Result<> compile(const CompilerStep& step, const std::string& entry);
    StepInputs inputsOf(const CompilerStep& step, Words files) const;

    std::string m_folder;
    SealChecker m_seals;
    std::atomic<bool> m_hasCompiled = false;
};

} // namespace covey
