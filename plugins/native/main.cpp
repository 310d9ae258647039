#include "plugins/native/last_words.h"
#include "plugins/native/native_driver.h"
#include "plugins/native/sanitizers.h"

int main(int argc, char** argv)
{
    const std::string library = argc > 1 ? argv[1] : "";
    covey::restartForSanitizers(library, argv);
    const int status = covey::serveWorker([&](const covey::Agent& agent) {
        covey::prepareLastWords(covey::sanitizerReportPath());
        return covey::loadNativeDriver(agent, library);
    });
    covey::cancelLastWords();
    return status;
}
