#pragma once

#include <string>

namespace covey {

/// Where something ran. Outside a repository it has no commit.
struct RunOrigin {
    std::string host;
    std::string commit;
    std::string branch;
};

} // namespace covey
