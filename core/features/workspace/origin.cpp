#include "core/features/workspace/origin.h"

#include "core/base/run_program.h"
#include "core/base/text.h"

#include <QString>
#include <QSysInfo>

#include <sstream>

namespace covey {

RunOrigin findOrigin(const std::string& folder)
{
    constexpr double gitSeconds = 2;
    RunOrigin origin{.host = QSysInfo::machineHostName().toStdString()};
    const Result<ProgramResult> git
        = runProgram({.arguments = {"git", "rev-parse", "HEAD", "--abbrev-ref", "HEAD"}, .directory = folder},
                     {.seconds = gitSeconds});
    if (git && git->status == 0) {
        std::string branch;
        std::istringstream(git->output) >> origin.commit >> branch;
        origin.branch = branch == "HEAD" ? "" : toValidUtf8(branch);
    }
    return origin;
}

} // namespace covey
