#include "core/results/recording/retention.h"
#include "tests/support/support.h"

#include <rapidcheck/catch.h>

#include <map>

namespace covey {
namespace {

constexpr RetentionRule smallRule{
    .wholeSteps = 100, .discoverySteps = 100, .tailSteps = 50, .stretchSteps = 20, .waitingBytes = 4000};

/// A run of made-up blocks, and what a history would hold of it.
struct RetainedRun {
    Retention retention{smallRule};
    CoverageCounts counts;
    std::vector<Block> blocks;
    std::map<std::uint64_t, NumberedBlock> stored;

    void add(std::uint64_t steps, std::uint64_t episodes, bool notable = false, bool failed = false)
    {
        const Block last = blocks.empty() ? Block() : blocks.back();
        blocks.push_back({.stepsBefore = last.stepsBefore + last.steps,
                          .steps = steps,
                          .episodesBefore = last.episodesBefore + last.episodes,
                          .episodes = episodes,
                          .notable = notable || failed,
                          .packed = std::string(100, 'x'),
                          .failed = failed,
                          .counts = &counts});
        BlockChanges changes;
        retention.add(blocks.back(), changes);
        apply(changes);
    }
    void finish()
    {
        BlockChanges changes;
        retention.finish(changes);
        apply(changes);
    }
    void apply(const BlockChanges& changes)
    {
        for (const NumberedBlock& block : changes.added) {
            if (!stored.emplace(block.number, block).second) {
                throw std::logic_error("a block was written twice");
            }
        }
        for (const auto& [first, last] : changes.removed) {
            stored.erase(stored.lower_bound(first), stored.upper_bound(last));
        }
    }
    std::uint64_t keptSteps() const
    {
        std::uint64_t steps = 0;
        for (const auto& [number, block] : stored) {
            steps += block.block.steps;
        }
        return steps;
    }
};

} // namespace

TEST_CASE("retention keeps the start, the end and every failing episode, and each piece can be read alone")
{
    rc::prop("for any run", [] {
        RetainedRun run;
        std::vector<std::uint64_t> failing;
        for (int left = *rc::gen::inRange(1, 400); left > 0; --left) {
            const bool opens = run.blocks.empty() || *rc::gen::resize(100, rc::gen::inRange(0, 12)) == 0;
            const int luck = *rc::gen::resize(100, rc::gen::inRange(0, 100));
            run.add(*rc::gen::inRange(0, 12), opens ? 1 : 0, luck < 10, luck == 99);
            if (luck == 99) {
                failing.push_back(run.blocks.size() - 1);
            }
        }
        run.finish();
        const std::uint64_t steps = run.blocks.back().stepsBefore + run.blocks.back().steps;
        for (std::uint64_t number = 0; number < run.blocks.size(); ++number) {
            const Block& block = run.blocks[number];
            const bool inFailingEpisode = std::ranges::any_of(failing, [&](std::uint64_t failed) {
                return number <= failed && block.episodesBefore + block.episodes >= run.blocks[failed].episodesBefore;
            });
            if (block.stepsBefore < smallRule.wholeSteps
                || block.stepsBefore + block.steps + smallRule.tailSteps > steps || inFailingEpisode) {
                RC_ASSERT(run.stored.contains(number));
            }
            if (run.stored.contains(number) && !run.stored.contains(number - 1)) {
                RC_ASSERT(!run.stored[number].coverage.empty());
            }
        }
    });
}

TEST_CASE("what a passing run keeps does not grow with its length")
{
    const std::uint64_t episodeBlocks = GENERATE(1, 7, 1'000'000);
    const bool everNew = GENERATE(false, true);
    RetainedRun run;
    for (std::uint64_t block = 0; block < 3000; ++block) {
        run.add(10, block % episodeBlocks == 0 ? 1 : 0, everNew);
    }
    run.finish();
    CHECK(run.keptSteps() <= smallRule.wholeSteps + (everNew ? smallRule.discoverySteps : 0) + smallRule.tailSteps
              + 2 * smallRule.stretchSteps);
}

TEST_CASE("a late episode that covers something new is kept from its start")
{
    RetainedRun run;
    for (int block = 0; block < 300; ++block) {
        run.add(10, block % 5 == 0 ? 1 : 0, block == 153);
    }
    run.finish();
    CHECK(run.stored.contains(150));
    CHECK(run.stored.contains(153));
    CHECK_FALSE(run.stored.contains(140));
    CHECK_FALSE(run.stored.contains(160));
}

TEST_CASE("a long open episode waits in the history, not in memory")
{
    RetainedRun run;
    for (int block = 0; block < 1000; ++block) {
        run.add(10, block == 0 ? 1 : 0);
    }
    CHECK(run.stored.size() >= 1000 - smallRule.waitingBytes / 100);
}

} // namespace covey
