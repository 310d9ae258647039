#include "plugins/common/serve_target.h"
#include "plugins/native/last_words.h"
#include "plugins/native/native_driver.h"
#include "plugins/native/sanitizers.h"

#include <csignal>

int main(int argc, char** argv)
{
    const std::string library = argc > 1 ? argv[1] : "";
    covey::restartForSanitizers(library, argv);
    const auto load = [&](const covey::Agent& agent) {
        if (!covey::isUnderDebugger()) {
            covey::prepareLastWords(covey::sanitizerReportPath());
        }
        return covey::loadNativeDriver(agent, library);
    };
    const int status = covey::serveTarget(load, [](covey::Driver& driver, const covey::Request& request) {
        raise(SIGTRAP);
        return driver.perform(request);
    });
    covey::cancelLastWords();
    return status;
}
