#pragma once

#include <cstddef>

namespace covey {

/// The most instances in a suite.
inline constexpr std::size_t dataSuiteLimit = 100'000;
/// The most values or objects in one instance, and in a suite.
inline constexpr std::size_t instanceSizeLimit = 5'000'000;
/// The most bytes in a file of a metamodel or of specifications.
inline constexpr std::size_t metamodelSizeLimit = std::size_t{16} << 20;

} // namespace covey
