#include "core/results/block.h"
#include "core/runtime/workers/recent_blocks.h"
#include "tests/support/samples.h"

namespace covey {

TEST_CASE("the last episode is kept whole, however long it is")
{
    rc::prop("and the recent events are the journal's end", [] {
        RecentBlocks blocks;
        std::string journal;
        std::string episode;
        for (int left = *rc::gen::inRange(1, 20); left > 0; --left) {
            const std::string events = std::to_string(left) + ";";
            const bool opensEpisode = *rc::gen::inRange(0, 5) == 0;
            // Blocks that claim megabytes overflow the memory within a few.
            blocks.add(packEvents(events), *rc::gen::inRange<std::size_t>(1, 6) << 20, opensEpisode);
            journal += events;
            if (opensEpisode) {
                episode.clear();
            }
            episode += events;
            RC_ASSERT(blocks.lastEpisodeEvents() == episode);
            RC_ASSERT(journal.ends_with(blocks.events()));
            RC_ASSERT(blocks.events().ends_with(events));
        }
    });
}

} // namespace covey
