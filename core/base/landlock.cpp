#include "core/base/landlock.h"

#include "core/base/process.h"

#include <fcntl.h>
#include <linux/capability.h>
#include <linux/landlock.h>
#include <sys/prctl.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <array>
#include <filesystem>

namespace covey {
namespace {

// The headers that we build with may be older than the kernel that we run on.
constexpr std::uint64_t referAccess = 1U << 13;
constexpr std::uint64_t truncateAccess = 1U << 14;
constexpr std::uint64_t signalScope = 1U << 1;
struct LandlockRuleset {
    std::uint64_t files = 0;
    std::uint64_t network = 0;
    std::uint64_t scopes = 0;
};

constexpr std::uint64_t deviceMaking = LANDLOCK_ACCESS_FS_MAKE_CHAR | LANDLOCK_ACCESS_FS_MAKE_BLOCK;
constexpr std::uint64_t fileChanging = LANDLOCK_ACCESS_FS_WRITE_FILE | LANDLOCK_ACCESS_FS_REMOVE_DIR
    | LANDLOCK_ACCESS_FS_REMOVE_FILE | LANDLOCK_ACCESS_FS_MAKE_DIR | LANDLOCK_ACCESS_FS_MAKE_REG
    | LANDLOCK_ACCESS_FS_MAKE_SOCK | LANDLOCK_ACCESS_FS_MAKE_FIFO | LANDLOCK_ACCESS_FS_MAKE_SYM;

bool allowAccess(const Descriptor& ruleset, const char* path, std::uint64_t access)
{
    const Descriptor place(open(path, O_PATH | O_CLOEXEC));
    const landlock_path_beneath_attr rule{access, place.get()};
    return place && syscall(SYS_landlock_add_rule, ruleset.get(), LANDLOCK_RULE_PATH_BENEATH, &rule, 0) == 0;
}

/// Semaphores and shared memory are plain files in there. A rule would reach into folders too, and one that the user
/// has made there, such as a project, is for keeping.
void allowSharedMemory(const Descriptor& ruleset, const std::string& ownFolder, std::uint64_t handled)
{
    namespace fs = std::filesystem;
    const char* place = "/dev/shm";
    std::error_code error;
    if (fs::equivalent(".", place, error)) {
        return;
    }
    for (fs::directory_iterator entry(place, error); entry != fs::directory_iterator(); entry.increment(error)) {
        if (struct stat status{}; lstat(entry->path().c_str(), &status) == 0 && S_ISDIR(status.st_mode)
            && status.st_uid == geteuid() && !fs::equivalent(entry->path(), ownFolder, error)) {
            return;
        }
    }
    allowAccess(ruleset, place,
                handled
                    & (LANDLOCK_ACCESS_FS_MAKE_REG | LANDLOCK_ACCESS_FS_WRITE_FILE | LANDLOCK_ACCESS_FS_REMOVE_FILE
                       | truncateAccess));
}

/// Root keeps only the reading of what others own, as in a container with the user's checkout.
bool dropPrivileges()
{
    __user_cap_header_struct header{_LINUX_CAPABILITY_VERSION_3};
    std::array<__user_cap_data_struct, _LINUX_CAPABILITY_U32S_3> held{};
    syscall(SYS_capget, &header, held.data());
    const std::uint32_t kept = held[0].permitted & (CAP_TO_MASK(CAP_DAC_OVERRIDE) | CAP_TO_MASK(CAP_DAC_READ_SEARCH));
    held = {{{.effective = kept, .permitted = kept}}};
    return prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0 && syscall(SYS_capset, &header, held.data()) == 0;
}

} // namespace

bool restrictThreadTo(const std::string& folder)
{
    if (!dropPrivileges()) {
        return false;
    }
    const long version = syscall(SYS_landlock_create_ruleset, nullptr, 0, LANDLOCK_CREATE_RULESET_VERSION);
    if (version < 1) {
        return true;
    }
    const std::uint64_t changing
        = fileChanging | (version >= 2 ? referAccess : 0) | (version >= 3 ? truncateAccess : 0);
    const LandlockRuleset handled{.files = changing | deviceMaking, .scopes = version >= 6 ? signalScope : 0};
    const Descriptor ruleset(static_cast<int>(syscall(SYS_landlock_create_ruleset, &handled, sizeof handled, 0)));
    for (const char* device : {"/dev/null", "/dev/zero", "/dev/full", "/dev/tty"}) {
        allowAccess(ruleset, device, LANDLOCK_ACCESS_FS_WRITE_FILE);
    }
    allowSharedMemory(ruleset, folder, changing);
    return allowAccess(ruleset, folder.c_str(), changing) && syscall(SYS_landlock_restrict_self, ruleset.get(), 0) == 0;
}

} // namespace covey
