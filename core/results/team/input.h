#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

namespace covey::team {

/// Something that a run depended on, as it was then.
struct Input {
    enum class Kind : std::uint8_t {
        File, ///< Its contents, or that it was missing
        Presence, ///< Only whether it is there
        Listing, ///< The names in a folder
        Import, ///< A Python module that only other tests use: what importing it does
        Caps, ///< The run's steps and seconds
        Agent, ///< As it was loaded, with the files that it names
        Binary, ///< Measured by gcov. If it differs, the kinds below may show that it does so only in idle code
        Source, ///< Anything that a binary may be built from
        SourceNames, ///< Which of those there are
        IdleOutline, ///< A source of which no line ran, without its functions' bodies
        IdleSource, ///< The same, whole
    };

    Kind kind = Kind::File;
    /// From the workspace, if it lies there.
    std::string path;
    std::string digest;

    bool operator==(const Input&) const = default;
};

inline constexpr std::array inputKindNames
    = {"file",   "presence", "listing",      "import",       "caps",       "agent",
       "binary", "source",   "source_names", "idle_outline", "idle_source"};

/// Sorted positions in a list of inputs, which the members of a cycle share.
using InputIds = std::vector<std::uint32_t>;

} // namespace covey::team
