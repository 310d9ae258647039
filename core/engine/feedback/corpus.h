#pragma once

#include "core/engine/feedback/feedback.h"
#include "core/engine/feedback/mutator.h"

namespace covey {

/// Keeps the best tests of each Feedback, and makes from them the tests to try next.
class Corpus {
public:
    /// The feedback outlives the corpus.
    void addFeedback(Feedback& feedback) { m_pools.push_back({&feedback}); }
    /// Whether a feedback that judges single steps is steering.
    bool watchesSteps() const;
    /// Keeps what was played for each feedback of that scope that has a find.
    void collect(Feedback::Scope scope, const TestGenome& played);

    /// Whether next() may be called.
    bool hasWork() const;
    /// A mutant for the feedback whose turn it is.
    TestGenome next(const Mutator& mutator, Random& random);
    /// Of the last mutant.
    Message aim() const;

private:
    struct Entry {
        TestGenome test;
        Find find;
        /// The steps of all its mutants.
        std::uint64_t spent = 0;
    };
    struct Pool {
        Feedback* feedback = nullptr;
        /// The best first.
        std::vector<Entry> entries;

        void add(const TestGenome& test, const Find& find);
        Entry& pick(Random& random);
        bool hasWork() const;
    };

    std::vector<Pool> m_pools;
    std::size_t m_turn = 0;
};

} // namespace covey
