#pragma once

#include "core/model/progress/coverage.h"
#include "core/results/block.h"

#include <deque>

namespace covey {

struct RetentionRule {
    /// The first so many steps are kept whole.
    std::uint64_t wholeSteps = 1'000'000;
    /// After those, episodes that covered something new are kept up to that point, until they come to so many steps.
    std::uint64_t discoverySteps = 1'000'000;
    /// The last so many are kept, as is every failing episode.
    std::uint64_t tailSteps = 100'000;
    /// A stretch of blocks opens with the coverage so far, and is kept or dropped as one. Its length bounds what
    /// a jump has to count.
    std::uint64_t stretchSteps = 16'384;
    /// Blocks whose fate is still open wait in memory up to this size, and beyond it in the history.
    std::size_t waitingBytes = std::size_t{8} << 20;
};

struct NumberedBlock {
    std::uint64_t number = 0;
    Block block;
    /// packCounts() of all before it, if it opens a stretch.
    std::string coverage;

    std::size_t bytes() const { return block.packed.size() + coverage.size(); }
};

/// What to do to the stored blocks, in this order.
struct BlockChanges {
    std::vector<NumberedBlock> added;
    /// The first number and the last.
    std::vector<std::pair<std::uint64_t, std::uint64_t>> removed;
    std::size_t addedBytes = 0;
};

/// Decides, as a run goes, which of its blocks to keep.
class Retention {
public:
    explicit Retention(RetentionRule rule = {});

    void add(const Block& block, BlockChanges& changes);
    void finish(BlockChanges& changes);

private:
    struct Stretch {
        std::uint64_t firstNumber = 0;
        std::uint64_t lastNumber = 0;
        std::uint64_t stepsBefore = 0;
        std::uint64_t steps = 0;
        std::uint64_t lastEpisode = 0;
        std::size_t bytes = 0;
        bool kept = false;
        bool written = false;
        std::vector<NumberedBlock> waiting;
    };

    void keepEpisodesFrom(std::uint64_t episode, bool failed, BlockChanges& changes);
    /// Up to the first stretch that holds part of `openEpisode` or of the last steps.
    void dropWhatIsPast(std::uint64_t openEpisode, BlockChanges& changes);
    void write(Stretch& stretch, BlockChanges& changes);
    bool isFull(const Stretch& stretch) const;

    RetentionRule m_rule;
    /// The stretches that are not yet certain to be dropped.
    std::deque<Stretch> m_recent;
    std::uint64_t m_nextNumber = 0;
    std::string m_nextCoverage;
    std::size_t m_coverageBytes = 0;
    std::size_t m_waitingBytes = 0;
    std::uint64_t m_discoverySteps = 0;
};

} // namespace covey
