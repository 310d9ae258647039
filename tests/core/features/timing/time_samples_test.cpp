#include "core/base/statistics/time_histogram.h"
#include "core/features/timing/time_samples.h"
#include "core/model/agent/read_agent.h"
#include "core/model/trace/journal.h"
#include "tests/support/support.h"

namespace covey::test {

TEST_CASE("where the state holds no number, times are set against the step within the episode")
{
    const auto agent = readAgent({R"({"covey": 1, "name": "a", "commands": [{"name": "add"}]})"}).agent;
    const auto samplesOf = [&](int episodes) {
        JournalWriter journal;
        for (int episode = 0; episode < episodes; ++episode) {
            journal.reset();
            for (const std::uint64_t nanoseconds : {1000, 2000, 4000}) {
                journal.step(0);
                journal.time(timeBucket(nanoseconds));
            }
            journal.teardown();
        }
        return sampleTimes(*agent, std::array{Block{.packed = packEvents(journal.bytes())}});
    };

    const TimeSamples samples = samplesOf(2);
    REQUIRE(samples.measures == std::vector<std::string>{"episode_step"});
    CHECK(samples.commands[0].measures[0] == std::vector<float>{1, 2, 3, 1, 2, 3});
    CHECK(samples.commands[0].nanoseconds[5] == Approx(4000).epsilon(0.05));
    // In one episode that is the step itself.
    CHECK(samplesOf(1).measures.empty());
}

} // namespace covey::test
