#pragma once

// Debian 12 has Catch2 2, and later systems have 3. The tests use the names of 2.
#if __has_include(<catch2/catch.hpp>)
#include <catch2/catch.hpp>
#else
#include <catch2/catch_all.hpp>

using Catch::Approx;

namespace Catch {
using Matchers::EndsWith;
using Matchers::StartsWith;
using Matchers::UnorderedEquals;
struct TestEventListenerBase : EventListenerBase {
    using EventListenerBase::EventListenerBase;
};

inline auto Contains(const std::string& text) // NOLINT(readability-identifier-naming)
{
    return Matchers::ContainsSubstring(text);
}
} // namespace Catch
#endif
