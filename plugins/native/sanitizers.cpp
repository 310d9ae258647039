#include "plugins/native/sanitizers.h"

#include "core/base/files.h"
#include "core/base/process.h"
#include "plugins/common/serve_target.h"

#include <dlfcn.h>
#include <sys/auxv.h>
#include <sys/mman.h>
#include <sys/personality.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <sstream>

namespace covey {
namespace {

constexpr const char* reportVariable = "COVEY_SANITIZER_REPORT";
constexpr const char* preloadVariable = "COVEY_OWN_PRELOAD";

std::string variableText(const char* name)
{
    const char* value = std::getenv(name);
    return value != nullptr ? value : "";
}

/// Empty for one of the system's, which are not sanitized.
std::string ownLibraryPath(const std::string& library)
{
    if (library.find('/') != std::string::npos) {
        return library;
    }
    std::istringstream folders(variableText("LD_LIBRARY_PATH"));
    for (std::string path; std::getline(folders, path, ':');) {
        if (access(path.append("/").append(library).c_str(), F_OK) == 0) {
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
    const Descriptor list(memfd_create("dependencies", MFD_CLOEXEC));
    if (const Result<pid_t> process
        = spawn({.arguments = {loader.dli_fname, "--list", library}}, std::array{-1, list.get(), list.get()})) {
        waitpid(*process, nullptr, 0);
    }
    return readFile("/proc/self/fd/" + std::to_string(list.get())).value_or("");
}

} // namespace

void restartForSanitizers(const std::string& library, char** arguments)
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
        } else if (isRuntime("ubsan")) {
            runtimes += word + " ";
        }
    }
    if (runtimes.empty()) {
        return;
    }
    const std::string report = (variableText("TMPDIR").empty() ? "/tmp" : variableText("TMPDIR")) + "/sanitizer";
    const std::string ours
        = ":halt_on_error=1:abort_on_error=1" + (isUnderDebugger() ? "" : ":color=never:log_path='" + report + "'");
    // Leaks show only at the end, where no step can be blamed for them.
    setenv("ASAN_OPTIONS", ("detect_leaks=0:" + variableText("ASAN_OPTIONS") + ours).c_str(), 1);
    setenv("TSAN_OPTIONS",
           ("report_thread_leaks=0:report_signal_unsafe=0:atexit_sleep_ms=0:" + variableText("TSAN_OPTIONS") + ours)
               .c_str(),
           1);
    setenv("UBSAN_OPTIONS", (variableText("UBSAN_OPTIONS") + ours).c_str(), 1);
    setenv(reportVariable, report.c_str(), 1);
    setenv(preloadVariable, variableText("LD_PRELOAD").c_str(), 1);
    setenv("LD_PRELOAD", (runtimes + variableText("LD_PRELOAD")).c_str(), 1);
    execv("/proc/self/exe", arguments);
}

std::string sanitizerReportPath()
{
    const std::string stem = variableText(reportVariable);
    return stem.empty() ? stem : stem + "." + std::to_string(getpid());
}

} // namespace covey
