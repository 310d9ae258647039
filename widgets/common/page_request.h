#pragma once

#include "core/results/run_observer.h"

#include <QStringList>

#include <variant>

namespace covey {

/// Each request names the page that answers it.

struct ReplayRun {
    static constexpr auto page = "replay";
    std::int64_t runId = 0;
    /// Absent: the failure, or else the start.
    std::optional<std::uint64_t> step;
};

/// A failure that is at hand, stored or not.
struct ReplayFinding {
    static constexpr auto page = "replay";
    std::shared_ptr<const Agent> agent;
    Finding finding;
    std::optional<std::int64_t> runId;
};

struct ReplayTraceFile {
    static constexpr auto page = "replay";
    QString path;
};

struct ShowRunInHistory {
    static constexpr auto page = "history";
    std::int64_t runId = 0;
};

struct ShowTestInHistory {
    static constexpr auto page = "history";
    QString name;
    std::int64_t cycle = 0;
};

struct ImportReportFiles {
    static constexpr auto page = "history";
    QStringList files;
};

struct DesignAgent {
    static constexpr auto page = "design";
    QString path;
    /// In the agent's text.
    std::optional<Span> place;
};

struct DesignNewAgent {
    static constexpr auto page = "design";
};

struct ExploreAgent {
    static constexpr auto page = "explore";
    QString path;
    /// If set, this runs in place of the file: the agent as an earlier run had it.
    std::shared_ptr<const Agent> agent;
    /// Absent: as the Explore page is set.
    std::optional<RunOptions> options;
    /// Waits after the reset, or after `options->explore.opening`, for the engineer to take over.
    bool paused = false;
    /// Starts slowly enough to be watched, and gathers speed.
    bool easeIn = false;
};

struct ShowTiming {
    static constexpr auto page = "timing";
    /// Absent: the current agent's latest.
    std::optional<std::int64_t> runId;
    QString command;
};

using PageRequest = std::variant<ReplayRun, ReplayFinding, ReplayTraceFile, ShowRunInHistory, ShowTestInHistory,
                                 ImportReportFiles, DesignAgent, DesignNewAgent, ExploreAgent, ShowTiming>;

} // namespace covey
