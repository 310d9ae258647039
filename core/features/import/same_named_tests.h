#pragma once

#include "core/history/test_store.h"

#include <unordered_map>

namespace covey {

/// Tells apart the imported tests that have one name and different files. The first keeps the name, and each other one
/// is `FILE::NAME`. A test that has only moved to another file stays the same test.
class SameNamedTests {
public:
    explicit SameNamedTests(const KnownTests& known);

    /// Renames the results of one report.
    void tellApart(std::span<TestResult> results);

private:
    struct Owner {
        std::string file;
        /// The last report of this import that had it in that file, from 1.
        std::size_t report = 0;
    };

    std::unordered_map<std::string, Owner> m_owners;
    std::size_t m_reports = 0;
};

} // namespace covey
