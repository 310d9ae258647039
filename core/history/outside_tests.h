#pragma once

#include <string>
#include <string_view>

namespace covey {

/// A suite can fail where none of its tests does: in a hook, in a global fixture, or as it exits. That is a result
/// too, under the suite's name and this, but no test that a runner could be asked for.
inline constexpr std::string_view outsideTests = " (outside its tests)";

inline std::string nameOutsideTests(std::string_view suite)
{
    return std::string(suite).append(outsideTests);
}

} // namespace covey
