#include "core/runtime/drivers/temporary_folder.h"

#include <sys/wait.h>
#include <unistd.h>

#include <QDir>

#include <array>
#include <cstring>

namespace covey {
namespace {

// It waits for the end of its input. A target can leave folders that are read-only.
constexpr const char* removerScript = R"(
read -r line
rm -rf -- "$1" || { chmod -R u+rwX -- "$1"; rm -rf -- "$1"; }
)";

} // namespace

Result<std::unique_ptr<TemporaryFolder>> TemporaryFolder::make()
{
    std::string path = QDir(QDir::tempPath()).absoluteFilePath(QStringLiteral("covey-XXXXXX")).toStdString();
    Channel lease = makeSocketPair();
    if (!lease.ours || mkdtemp(path.data()) == nullptr) {
        return fail(message("cannot make the temporary folder '%1': %2", path, std::strerror(errno)));
    }
    const Result<pid_t> remover
        = spawn({.arguments = {"/bin/sh", "-c", removerScript, "covey-cleanup", path}, .directory = "/"},
                std::array{lease.theirs.get(), -1, -1});
    if (!remover) {
        rmdir(path.c_str());
        return fail(remover.error());
    }
    return std::make_unique<TemporaryFolder>(path, std::move(lease.ours), *remover);
}

TemporaryFolder::~TemporaryFolder()
{
    m_lease = {};
    while (waitpid(m_remover, nullptr, 0) < 0 && errno == EINTR) {}
}

} // namespace covey
