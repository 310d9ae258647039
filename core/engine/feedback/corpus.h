#pragma once

#include "core/engine/feedback/feedback.h"
#include "core/engine/feedback/mutator.h"
#include "core/engine/feedback/test_recorder.h"
#include "core/model/trace/trace.h"

#include <unordered_map>

namespace covey {

/// Keeps the best tests of each Feedback, and makes from them the tests to try next.
class Corpus {
public:
    /// The feedback outlives the corpus.
    void addFeedback(Feedback& feedback);
    /// Whether a feedback that judges single steps is steering; and one that does so in all episodes.
    bool judgesSteps() const;
    bool watchesSteps() const;

    /// Asks such feedbacks about the last reset, step or teardown, of an episode that has had so many steps.
    void noteStep(const TestRecorder& recorder, std::uint64_t episodeSteps);
    /// Keeps the tests that were noted. Call it before the recorder forgets them.
    void keepNoted(const TestRecorder& recorder);
    /// Asks the feedbacks that judge whole episodes.
    void noteEpisode(const TestRecorder& recorder);
    /// Grows with each new find of a step.
    std::uint64_t finds() const { return m_finds; }
    void beginEpisode() { m_findsBefore = m_finds; }
    bool hasEpisodeFound() const { return m_finds > m_findsBefore; }

    /// Whether it holds a find of a feedback that is steering, and is not coarse.
    bool hasFineFinds() const;
    /// Whether next() may be called.
    bool hasWork() const;
    /// A mutant for the feedback whose turn it is.
    Mutant next(const Mutator& mutator, Random& random);
    /// Charges its steps to the test that the last mutant came from.
    void charge(std::uint64_t steps);
    /// Of the last mutant.
    Message aim() const;

    /// The tests that are witnesses of features, the shortest first.
    std::vector<Trace> traces(const Agent& agent, bool withCoarse) const;
    std::size_t episodes() const;

private:
    /// A place to go on from.
    struct Entry {
        Prefix prefix;
        const Feedback* feedback = nullptr;
        std::size_t lastSteps = 0;
        /// How many features it is the witness of; absent if it was kept without any.
        std::optional<std::size_t> features;
        /// The steps of all its mutants.
        std::uint64_t spent = 0;
        /// How many commands have been tried right after it.
        std::size_t commandsTried = 0;
        /// Its last steps have been tried alone.
        bool wasCut = false;
    };
    struct Noted {
        Find find;
        const Feedback* feedback = nullptr;
        std::size_t steps = 0;
    };
    struct Ranked {
        TestGenome test;
        double cost = 0;
        std::uint64_t spent = 0;
    };
    /// The episodes that compete for one feedback's score, the best first.
    struct Ranking {
        Feedback* feedback = nullptr;
        std::vector<Ranked> best;
    };

    /// The entries of one episode are neighbours, and the last of them holds the others.
    bool isLastOfEpisode(std::size_t entry) const;
    bool hasBranches() const;
    void dropSpareEntries();
    static Mutant nextCommandAfter(Entry& entry, std::size_t commands);
    Mutant branchFromEntry(const Mutator& mutator, Random& random);
    static Mutant mutateRanked(Ranking& ranking, const Mutator& mutator, Random& random);

    std::vector<Feedback*> m_stepFeedbacks;
    std::vector<Noted> m_noted;
    /// The oldest first.
    std::vector<std::shared_ptr<Entry>> m_entries;
    std::unordered_map<Feature, std::weak_ptr<Entry>> m_witnesses;
    std::shared_ptr<Entry> m_parent;
    std::uint64_t m_finds = 0;
    std::uint64_t m_findsBefore = 0;

    std::vector<Ranking> m_rankings;
    /// One of the rankings, or past them the entries.
    std::size_t m_turn = 0;
};

} // namespace covey
