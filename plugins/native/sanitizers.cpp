#include "plugins/native/sanitizers.h"

#include "core/base/run_program.h"
#include "core/base/text.h"
#include "plugins/common/serve_target.h"

#include <dlfcn.h>
#include <sys/auxv.h>
#include <sys/personality.h>
#include <unistd.h>

#include <sstream>

namespace covey {
namespace {

constexpr const char* reportVariable = "COVEY_SANITIZER_REPORT";
constexpr const char* preloadVariable = "COVEY_OWN_PRELOAD";

/// Empty for one of the system's, which are not sanitized.
std::string ownLibraryPath(const std::string& library)
{
    if (library.find('/') != std::string::npos) {
        return library;
    }
    const std::string folders = environmentVariable("LD_LIBRARY_PATH");
    for (const std::string_view folder : split(folders, ':')) {
        if (std::string path = std::string(folder) + "/" + library; access(path.c_str(), F_OK) == 0) {
            return path;
        }
    }
    return {};
}

/// The loader's list of all that the library would bring in, which it makes without running any of it.
std::string dependenciesOf(const std::string& library)
{
    Dl_info loader{};
    if (dladdr(reinterpret_cast<void*>(getauxval(AT_BASE)), &loader) == 0) {
        return {};
    }
    return runProgram({.arguments = {loader.dli_fname, "--list", library}}).value_or(ProgramResult()).output;
}

} // namespace

void restartForSanitizers(const std::string& library, bool needsHooks, char** arguments)
{
    if (const char* preload = std::getenv(preloadVariable)) {
        // Programs that the target starts are not sanitized.
        setenv("LD_PRELOAD", preload, 1);
        unsetenv(preloadVariable);
        // Beside GCC's AddressSanitizer, its UBSan gives its own log_path to the other's runtime.
        if (void* ubsan = isUnderDebugger() ? nullptr : dlopen("libubsan.so.1", RTLD_LAZY | RTLD_NOLOAD)) {
            reinterpret_cast<void (*)(const char*)>(dlsym(ubsan, "__sanitizer_set_report_path"))(
                std::getenv(reportVariable));
        }
        return;
    }
    std::string runtimes;
    bool hasAllocator = false;
    const std::string path = ownLibraryPath(library);
    std::istringstream words(path.empty() ? "" : dependenciesOf(path));
    for (std::string word; words >> word;) {
        const std::string name = word.substr(word.rfind('/') + 1);
        const auto isRuntime = [&](const std::string& sanitizer) {
            return word.starts_with('/')
                && (name.starts_with("lib" + sanitizer + ".") || name.starts_with("libclang_rt." + sanitizer));
        };
        if (isRuntime("tsan")) {
            // Older runtimes cannot start where addresses are as random as newer kernels make them.
            personality(personality(UINT32_MAX) | ADDR_NO_RANDOMIZE);
        }
        if (isRuntime("asan") || isRuntime("tsan")) {
            runtimes.insert(0, word + " ");
            hasAllocator = true;
        } else if (isRuntime("ubsan")) {
            runtimes += word + " ";
        }
    }
    if (needsHooks && !hasAllocator && dlsym(RTLD_DEFAULT, "__asan_init") == nullptr) {
        // The loader would split a path at its blanks.
        runtimes.insert(0, "$ORIGIN/libcovey-allocator.so ");
    }
    if (runtimes.empty()) {
        return;
    }
    const std::string report
        = (environmentVariable("TMPDIR").empty() ? "/tmp" : environmentVariable("TMPDIR")) + "/sanitizer";
    const std::string ours
        = ":halt_on_error=1:abort_on_error=1" + (isUnderDebugger() ? "" : ":color=never:log_path='" + report + "'");
    // We look for leaks ourselves, after each episode.
    setenv("ASAN_OPTIONS", ("detect_leaks=0:" + environmentVariable("ASAN_OPTIONS") + ours).c_str(), 1);
    setenv(
        "TSAN_OPTIONS",
        ("report_thread_leaks=0:report_signal_unsafe=0:atexit_sleep_ms=0:" + environmentVariable("TSAN_OPTIONS") + ours)
            .c_str(),
        1);
    setenv("UBSAN_OPTIONS", (environmentVariable("UBSAN_OPTIONS") + ours).c_str(), 1);
    setenv(reportVariable, report.c_str(), 1);
    setenv(preloadVariable, environmentVariable("LD_PRELOAD").c_str(), 1);
    setenv("LD_PRELOAD", (runtimes + environmentVariable("LD_PRELOAD")).c_str(), 1);
    execv("/proc/self/exe", arguments);
}

std::string sanitizerReportPath()
{
    const std::string stem = environmentVariable(reportVariable);
    return stem.empty() ? stem : stem + "." + std::to_string(getpid());
}

} // namespace covey
