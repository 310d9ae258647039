#pragma once

#include "core/base/problem.h"

#include <atomic>
#include <limits>

namespace covey {

struct GraphvizOptions {
    /// "svg", "plain"...
    std::string format;
    double seconds = std::numeric_limits<double>::infinity();
    /// If given, it runs at a low priority, so that it takes no core from a run, and ends when this turns true.
    const std::atomic<bool>* stop = nullptr;
};

/// What `dot` prints for the graphs in `source`. It ends early at one that fails or takes too long; the only problem
/// is that Graphviz is not installed.
Result<std::string> runGraphviz(std::string_view source, const GraphvizOptions& options);

} // namespace covey
