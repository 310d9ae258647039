#include "plugins/common/serve_target.h"
#include "plugins/native/crash_report.h"
#include "plugins/native/native_driver.h"
#include "plugins/native/sanitizers.h"
#include "plugins/native/target_call.h"

#include <unistd.h>

#include <csignal>
#include <cstdio>
#include <cstdlib>

/// The target's calls bind to this. The C library's own ignores TMPDIR and writes to /tmp, which a confined target may
/// not.
extern "C" [[gnu::visibility("default")]] std::FILE* tmpfile()
{
    const char* folder = std::getenv("TMPDIR");
    std::string path = std::string(folder != nullptr ? folder : P_tmpdir) + "/tmpfXXXXXX";
    const int file = mkstemp(path.data());
    return file >= 0 && unlink(path.c_str()) == 0 ? fdopen(file, "w+b") : nullptr;
}

extern "C" [[gnu::visibility("default")]] std::FILE* tmpfile64()
{
    return tmpfile();
}

int main(int argc, char** argv)
{
    const std::string library = argc > 1 ? argv[1] : "";
    const std::string leaks = argc > 2 ? argv[2] : "";
    covey::restartForSanitizers(library, !leaks.empty() && leaks != "ignored", argv);
    covey::threadCalls.function = nullptr;
    const auto load = [&](const covey::Agent& agent) {
        if (!covey::isUnderDebugger()) {
            covey::prepareCrashReport(covey::sanitizerReportPath());
        }
        return covey::loadNativeDriver(agent, library);
    };
    const int status = covey::serveTarget(load, [](covey::Driver& driver, const covey::Request& request) {
        raise(SIGTRAP);
        return driver.perform(request);
    });
    covey::cancelCrashReport();
    return status;
}
