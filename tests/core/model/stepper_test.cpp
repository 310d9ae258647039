#include "core/engine/explore/value_source.h"
#include "core/model/step/recorded_player.h"
#include "core/model/step/trace_player.h"
#include "core/model/trace/trace_file.h"
#include "core/model/value/value_text.h"
#include "tests/support/samples.h"

using namespace covey;

namespace {

/// The state after one step of the first command, or why there is none.
std::string afterOneStep(const std::string& fields)
{
    const auto agent = test::agentWith(fields);
    Stepper stepper(*agent, nullptr);
    TraceChooser chooser({});
    if (!stepper.reset(chooser) || !stepper.step(0, chooser)) {
        return std::string(failureKindName(stepper.failure().kind)) + ": " + stepper.failure().message;
    }
    return toDisplay(Value::list(stepper.save().variables));
}

constexpr const char* drawingAgent = R"(`state`: {`seen`: []}, `reset`: `seen = [any.bool()]`, `commands`: [
    {`name`: `numbers`, `adapt`: `seen += [[any.int(-5, 9000000000), any.double(-1.5, 1e9)]]`},
    {`name`: `texts`, `adapt`: `seen += [any.string(1, 9), any.string(0, 3, 'xé'), any.bytes(2, 4)]`},
    {`name`: `lists`, `adapt`: `seen += [any.list(0, 3, any.of(['a', 2, [3]]))]`}])";

} // namespace

TEST_CASE("statements change the state as written")
{
    const auto [fields, expected] = GENERATE(table<std::string, std::string>({
        {"`state`: {`a`: [1], `b`: []}, `commands`: [{`name`: `c`, `adapt`: [`b = a`, `a += [2]`, `b[0] -= 5`]}]",
         "[[1, 2], [-4]]"},
        {"`state`: {`a`: [1, 2]}, `commands`: [{`name`: `c`, `adapt`: [`a = a + a`, `a = [0] + a`, `a = a.slice(1, "
         "size(a) - 1)`]}]",
         "[[1, 2, 1]]"},
        {"`state`: {`m`: {`x`: {`y`: [0]}}}, `commands`: [{`name`: `c`, `adapt`: [`m.x.y[0] += 2`, `m['z'] = m.x`, "
         "`m.x.y += [9]`]}]",
         "[{'x': {'y': [2, 9]}, 'z': {'y': [2]}}]"},
        {"`state`: {`n`: 1}, `commands`: [{`name`: `c`, `adapt`: [`if n > 0 ? true : false: n += 1`, `if n > 5: n = "
         "0`]}]",
         "[2]"},
        {"`state`: {`n`: 1}, `definitions`: {`twice(n)`: `2 * n`, `more`: `n + 1`}, `commands`: [{`name`: `c`, "
         "`adapt`: `n = twice(twice(more))`}]",
         "[8]"},
        {"`state`: {`n`: 1}, `commands`: [{`name`: `c`, `assert`: [`was = n`, `was == 1`, `if false: false`], `adapt`: "
         "`n = was + 1`}]",
         "[2]"},
        {"`commands`: [{`name`: `c`, `act`: `got = 4`, `assert`: `got > 0 && got == 5`}]",
         "assertion: got > 0 && got == 5: 4 != 5"},
        {"`state`: {`n`: 0}, `commands`: [{`name`: `c`, `adapt`: `n = 3`}], `invariants`: `n in [0, 1]`",
         "invariant: n in [0, 1]: 3 is not in [0, 1]"},
        {"`modes`: [{`name`: `a`}, {`name`: `b`, `assert`: `mode == 'a'`}], `commands`: [{`name`: `c`, `to`: `b`}]",
         "assertion: mode == 'a': 'b' != 'a'"},
        {"`commands`: [{`name`: `c`, `assert`: `1`}]", "out_of_order: 1: expected true or false, not 1"},
        {"`reset`: `require(1 > 2)`, `commands`: [{`name`: `c`}]",
         "out_of_order: require(1 > 2): what the agent requires does not hold"},
        {"`commands`: [{`name`: `c`, `condition`: `false`}]",
         "out_of_order: no command is enabled after the reset; look at the conditions"},
        {"`state`: {`n`: 0}, `commands`: [{`name`: `c`, `condition`: `n == 0`, `adapt`: `n = 1`}], `commitments`: "
         "[{`name`: `p`, `when`: `n == 1`, `then`: `n == 2`, `within`: 9}]",
         "commitment: p: n == 2 does not hold, and no command is enabled"},
    }));
    CHECK(afterOneStep(fields) == expected);
}

TEST_CASE("an episode can be had again from its journal, and from its trace file")
{
    const auto agent = test::agentWith(drawingAgent);
    rc::prop("with the same state at the end", [&](std::uint64_t seed) {
        Random random(seed);
        ValueSource values(random, agent->drawSites.size());
        JournalWriter journal;
        Stepper original(*agent, nullptr);
        original.taps().journal = &journal;
        RC_ASSERT(original.reset(values));
        for (int step = 0; step < 12; ++step) {
            RC_ASSERT(original.step(random.below(3), values));
        }
        RecordedPlayer player(*agent, journal.bytes());
        while (player.next()) {}
        RC_ASSERT(player.steps() == 12U && player.stepper().variables()[0] == original.variables()[0]);

        const Trace trace
            = readTraceFile(writeTraceFile({.trace = lastEpisodeOf(*agent, journal.bytes())})).value().trace;
        Stepper again(*agent, nullptr);
        TracePlayer replay(again, trace);
        RC_ASSERT(again.reset(replay.startReset()));
        while (const std::optional<CommandId> command = replay.nextCommand()) {
            // Nothing had to be brought into range, so every value was drawn within it.
            RC_ASSERT(again.step(*command, replay.startStep()) && !replay.deviation());
        }
        RC_ASSERT(again.variables()[0] == original.variables()[0]);
    });
    rc::prop("and any bytes can be played without a crash", [&](const std::vector<std::uint8_t>& noise) {
        std::string events;
        std::ranges::transform(noise, std::back_inserter(events),
                               [](std::uint8_t byte) { return static_cast<char>(byte % 14); });
        RecordedPlayer player(*agent, events);
        std::size_t entries = 0;
        for (StepDetail detail; player.next(&detail);) {
            ++entries;
        }
        RC_ASSERT(entries <= events.size());
    });
}
