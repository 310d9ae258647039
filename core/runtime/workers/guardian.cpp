#include "core/runtime/workers/guardian.h"

#include <sys/wait.h>
#include <unistd.h>

#include <QDir>

#include <array>
#include <cstring>

namespace covey {
namespace {

// A target can leave folders that are read-only.
constexpr const char* guardianScript = R"(
read -r line
rm -rf -- "$1" || { chmod -R u+rwX -- "$1"; rm -rf -- "$1"; }
)";

} // namespace

Result<std::unique_ptr<Guardian>> Guardian::start()
{
    std::string folder = QDir(QDir::tempPath()).absoluteFilePath(QStringLiteral("covey-XXXXXX")).toStdString();
    Channel line = makeSocketPair();
    if (!line.ours || mkdtemp(folder.data()) == nullptr) {
        return fail(message("cannot make the temporary folder '%1': %2", folder, std::strerror(errno)));
    }
    const Result<pid_t> process
        = spawn({.arguments = {"/bin/sh", "-c", guardianScript, "covey-guardian", folder}, .directory = "/"},
                std::array{line.theirs.get(), -1, -1});
    if (!process) {
        rmdir(folder.c_str());
        return fail(process.error());
    }
    return std::make_unique<Guardian>(folder, std::move(line.ours), *process);
}

Guardian::~Guardian()
{
    m_line = {};
    while (waitpid(m_process, nullptr, 0) < 0 && errno == EINTR) {}
}

} // namespace covey
