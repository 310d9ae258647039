#pragma once

#include "core/engine/feedback/code/gcov_notes.h"

#include <list>
#include <set>

namespace covey {

/// Reads the counters of this process's shared libraries that GCC built with `--coverage`, where they lie in memory.
/// It has to know libgcov's private layout: GCC links `__gcov_dump` into a library only if that calls it, and
/// `__gcov_info_to_gcda` needs another compiler flag. Memory is also quick enough to read after every step.
class LiveGcov {
public:
    /// The functions that have taken an arc for the first time since the last call, and those of libraries new to it.
    CodeCoverage readNew();
    CodeCoverage readAll() const;
    /// What readNew() costs: the counters of the functions that still have an arc to take.
    std::size_t watchedCounters() const { return m_watchedCounters; }
    bool hasLibraries() const { return !m_functions.empty(); }
    /// Has libraries that Clang built write their counters, since their memory cannot be read like this.
    void dumpOthers() const;

private:
    struct Watched {
        const GcovNotes* notes = nullptr;
        const GcovFunction* function = nullptr;
        std::span<const std::int64_t> values;
        /// Of the values at the last reading; absent before the first.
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
