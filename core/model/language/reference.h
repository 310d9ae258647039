#pragma once

#include <span>
#include <string_view>

namespace covey {

/// A built-in, for completion, signature hints and help.
struct BuiltinHelp {
    std::string_view group;
    /// As typed: "size", "any.int"; a method starts with a point: ".slice".
    std::string_view name;
    std::string_view signature;
    std::string_view summary;
};

std::span<const BuiltinHelp> builtinHelp();

} // namespace covey
