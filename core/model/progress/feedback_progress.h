#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace covey {

/// What the feedback has achieved in a run, and what is in its way.
struct FeedbackProgress {
    struct Point {
        std::uint64_t step = 0;
        /// Of the target's code.
        std::uint64_t edges = 0;
        /// That the corpus holds.
        std::uint64_t episodes = 0;
    };
    /// The comparison on which most guesses have been spent without making its operands equal.
    struct Obstacle {
        std::string file;
        int line = 0;
        /// The line's text, if the file can be read.
        std::string source;
        /// Its operands when it was last tried.
        std::string seen;
        std::string wanted;
        std::uint64_t tries = 0;
    };

    /// The last is the present, and there always is one.
    std::vector<Point> curve;
    /// Only in a run that is watched.
    std::optional<Obstacle> obstacle;
};

} // namespace covey
