#include "core/base/install_folder.h"

#include <filesystem>

namespace covey {

std::string installFolder()
{
    return std::filesystem::read_symlink("/proc/self/exe").parent_path().parent_path();
}

} // namespace covey
