#pragma once

#include "core/engine/feedback/gcov_notes.h"

#include <list>
#include <set>

namespace covey {

/// Reads the counters of this process's shared libraries that GCC built with `--coverage`, where they lie in memory.
/// That takes nanoseconds, where having them written and read back takes a millisecond.
class LiveGcov {
public:
    /// The functions that have taken an arc for the first time since the last look, and those of libraries new to it.
    CodeCoverage look();
    CodeCoverage readAll() const;
    /// What a look costs: the counters of the functions that still have an arc to take.
    std::size_t watchedCounters() const { return m_watchedCounters; }
    bool hasLibraries() const { return !m_functions.empty(); }
    /// Has libraries that Clang built write their counters, since their memory cannot be read like this.
    void dumpOthers() const;

private:
    struct Watched {
        const GcovNotes* notes = nullptr;
        const GcovFunction* function = nullptr;
        std::span<const std::int64_t> values;
        /// Of the values at the last look; absent before the first.
        std::optional<std::uint64_t> sum;
        std::size_t arcsTaken = 0;
    };

    void findLibraries();
    void addUnit(const void* unit, int version);

    unsigned long long m_librariesLoaded = 0;
    std::set<const void*> m_seen;
    std::list<GcovNotes> m_notes;
    std::vector<Watched> m_functions;
    /// Indices into m_functions.
    std::vector<std::size_t> m_unfinished;
    std::size_t m_watchedCounters = 0;
    std::vector<void (*)()> m_dumpsAndResets;
    std::vector<std::int64_t> m_taken;
};

} // namespace covey
