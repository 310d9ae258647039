#pragma once

#include "core/features/ranking/test_record.h"
#include "core/features/ranking/weights.h"

#include <map>

namespace covey {

struct RankCandidate {
    TestId test = 0;
    /// As StoredResult::nearness.
    std::uint8_t nearness = 0;
};

/// What is expected of a test in the next cycle.
struct Estimate {
    double chance = 0;
    double seconds = 0;
    /// Cycles that have gone by without it.
    std::uint32_t leftOut = 0;
    bool isNew = false;
};

/// Follows a project's cycles, and says what to expect of each test in the next. A test's name affects no
/// estimate until that test has been passed in, so a backtest cannot see the future.
class FailureLearner {
public:
    /// By TestId.
    explicit FailureLearner(std::vector<std::string> names);
    FailureLearner(FailureLearner&&) = default;

    /// From a cycle, in which no test comes twice.
    void learn(std::span<const StoredResult> results);
    std::vector<Estimate> estimate(std::span<const RankCandidate> candidates);
    /// Of a candidate of the latest estimate().
    Factors factorsOf(RankCandidate candidate) const;

    const std::vector<std::string>& names() const { return m_names; }
    const TestRecord& record(TestId test) const { return m_records[test]; }
    const Weights& weights() const { return m_totals.weights; }
    std::uint32_t cycles() const { return m_totals.cycles; }
    /// The others have run three times over since it was last reported, so it may have been removed.
    bool isMissed(TestId test) const;

    std::string save() const;
    /// Into a new learner. False, and nothing changes, if another version or another history saved the bytes.
    bool restore(std::string_view bytes);

private:
    /// The tests before and after one, in the order of names: as a rule, those of its class, file or folder.
    struct Neighbours {
        TestId before = noTest;
        TestId after = noTest;
        bool isLinked = false;
    };
    struct Totals {
        std::uint32_t version = 1;
        std::uint32_t cycles = 0;
        std::uint64_t results = 0;
        Weights weights;
    };

    void link(TestId test);
    /// Links the tests to their neighbours, and sets the usual time from theirs.
    template <typename Item> void survey(std::span<const Item> items);
    float neighbourFailureRate(TestId test) const;
    void notePartners(std::vector<TestId> failed);

    std::vector<std::string> m_names;
    std::vector<TestRecord> m_records;
    std::vector<Neighbours> m_neighbours;
    std::map<std::string_view, TestId> m_linked;
    Totals m_totals;
    double m_usualSeconds = 1;
};

} // namespace covey
