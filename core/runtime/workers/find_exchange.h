#pragma once

#include "core/engine/worker/protocol.h"

namespace covey {

/// Passes what each of a run's workers has found on to the others, and puts their corpora together.
class FindExchange {
public:
    /// Each worker starts with this corpus and these counts.
    FindExchange(std::size_t workers, std::span<const Trace> corpus, const CoverageCounts& counts);

    /// A worker's whole corpus, in place of what it had before.
    void keep(std::size_t worker, std::vector<Trace> corpus);
    /// What the worker has not been told, of the others' corpora and the run's pairs.
    std::optional<protocol::Share> newsFor(std::size_t worker, const CoverageCounts& counts);
    /// Absent if no worker has sent its own.
    std::optional<std::vector<Trace>> corpus() const;

private:
    struct Member {
        std::optional<std::vector<Trace>> corpus;
        std::vector<Trace> untold;
        std::size_t pairsTold = 0;
    };

    std::vector<Member> m_members;
    /// By their hashes.
    IdTable m_known;
};

} // namespace covey
