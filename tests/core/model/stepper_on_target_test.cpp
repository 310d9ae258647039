#include "core/model/step/trace_player.h"
#include "core/model/value/value_text.h"
#include "tests/support/samples.h"

#include <functional>

using namespace covey;

namespace {

/// A target that hands out tickets from 1. Its method `jam` throws, and any other request gives `otherwise`.
struct TicketMachine final : Driver {
    Value root() override { return Value::recordedHandle("sut", 0); }
    Reply perform(const Request& request) override
    {
        ++calls;
        if (duringCall) {
            std::exchange(duringCall, {})();
        }
        if (request.name == "jam") {
            return tl::make_unexpected(Fault{.type = "Jam", .message = message("stuck")});
        }
        return request.name == "take" ? Value::integer(++issued) : otherwise;
    }
    tl::expected<void, Fault> beginEpisode() override
    {
        if (isOffline) {
            return misuse(message("offline"));
        }
        return {};
    }

    std::int64_t issued = 0;
    int calls = 0;
    bool isOffline = false;
    Value otherwise = root();
    /// Runs once, as another lane would if the scheduler switched to it.
    std::function<void()> duringCall;
};

std::shared_ptr<const Agent> agentOnTarget(const std::string& fields)
{
    return test::agentWith("`target`: {`driver`: `python`}, " + fields);
}

const char* const ticketAgent = R"(`state`: {`issued`: 0, `tags`: []}, `commands`: [
    {`name`: `take`, `condition`: `issued < 2`, `arrange`: `tag = any.int(0, 9)`, `act`: `got = sut.take()`,
     `assert`: `got == issued + 1`, `adapt`: [`issued += 1`, `tags += [tag]`]},
    {`name`: `jam`, `act`: `sut.jam()`}])";

std::string stateOf(const Stepper& stepper)
{
    return toDisplay(Value::list(stepper.save().variables));
}

Choice drawn(std::int64_t number)
{
    return {DrawKind::Int, Value::integer(number)};
}

} // namespace

TEST_CASE("steps that overlap on two lanes can be checked in either order")
{
    const auto agent = agentOnTarget(ticketAgent);
    TicketMachine machine;
    const std::array choices{drawn(7), drawn(8)};
    TraceChooser chooser(choices);
    Stepper oracle(*agent, &machine);
    REQUIRE(oracle.reset(chooser));
    const ModelState start = oracle.save();

    Stepper first(*agent, &machine);
    Stepper second(*agent, &machine);
    std::atomic<std::uint64_t> firstCalls = 0;
    std::atomic<std::uint64_t> secondCalls = 0;
    first.taps().calls = &firstCalls;
    second.taps().calls = &secondCalls;
    REQUIRE((first.restore(start) && first.arrange(0, chooser) && second.restore(start) && second.arrange(0, chooser)));
    // The second lane acts in the middle of the first one's call, and so gets the first ticket.
    machine.duringCall = [&] {
        CHECK(second.act());
        CHECK((firstCalls == 1 && secondCalls == 2));
    };
    REQUIRE(first.act());
    CHECK(stateOf(oracle) == "[0, []]");

    CHECK_FALSE(oracle.complete(first, chooser));
    CHECK(oracle.failure().message == "got == issued + 1: 2 != 1");
    CHECK(oracle.failure().command == "take");

    REQUIRE(oracle.restore(start));
    CHECK((oracle.complete(second, chooser) && oracle.complete(first, chooser)));
    CHECK(stateOf(oracle) == "[2, [8, 7]]");
    CHECK_FALSE(oracle.isEnabled(0));
    CHECK(machine.calls == 2);
}

TEST_CASE("a lane keeps its own failure")
{
    const auto agent = agentOnTarget(ticketAgent);
    TicketMachine machine;
    TraceChooser chooser({});
    Stepper sound(*agent, &machine);
    Stepper jammed(*agent, &machine);
    REQUIRE((sound.reset(chooser) && jammed.restore(sound.save())));
    REQUIRE((sound.arrange(0, chooser) && jammed.arrange(1, chooser)));
    machine.duringCall = [&] { CHECK_FALSE(jammed.act()); };
    CHECK(sound.act());
    CHECK(jammed.failure().message == "sut.jam(): Jam: stuck");
    CHECK(sound.failure().message.empty());
}

TEST_CASE("a preview of a command's draws ends at its first call, and changes nothing")
{
    const auto agent = agentOnTarget(R"(`state`: {`n`: 3}, `commands`: [
        {`name`: `c`, `arrange`: [`x = any.int(1, n)`, `y = any.of(['a', 'b'])`], `act`: `sut.take()`,
         `adapt`: `n = any.int(0, 9)`}])");
    TicketMachine machine;
    TraceChooser chooser({});
    Stepper stepper(*agent, &machine);
    REQUIRE(stepper.reset(chooser));
    const std::vector<DrawDetail> draws = stepper.previewDraws(0, chooser);
    REQUIRE(draws.size() == 2);
    CHECK(toDisplay(draws[0].high) + toDisplay(draws[1].options) == "3['a', 'b']");
    CHECK_FALSE(draws[1].choice.item.has_value());
    CHECK(machine.calls == 0);
    CHECK(stateOf(stepper) == "[3]");
}

TEST_CASE("a trace is played for as long as its steps can be taken")
{
    const auto agent = agentOnTarget(ticketAgent);
    TicketMachine machine;
    Stepper stepper(*agent, &machine);
    const Trace trace{.steps = {{"take", {drawn(4)}}, {"gone"}, {"take", {drawn(50)}}, {"take"}, {"jam"}}};
    TracePlayer player(stepper, trace);

    CHECK(player.play(stepper));
    CHECK_FALSE(player.deviation().has_value());
    CHECK(player.whyBlocked().text() == "stopped before step 2: the agent has no command 'gone'");
    player.skipStep();
    REQUIRE(player.nextCommand() == 0U);
    CHECK(stepper.step(0, player.startStep()));
    CHECK_THAT(player.deviation().value().text(), Catch::StartsWith("stopped after step 3: the recorded value"));
    CHECK(stateOf(stepper) == "[2, [4, 9]]");
    CHECK_FALSE(player.nextCommand().has_value());
    CHECK(player.whyBlocked().text() == "stopped before step 4: 'take' is not enabled there");
    player.skipStep();
    REQUIRE(player.nextCommand() == 1U);
    CHECK_FALSE(stepper.step(1, player.startStep()));
    CHECK((player.isAtEnd() && stepper.teardown(player.startTeardown())));

    machine.issued = 0;
    CHECK(player.play(stepper));
    CHECK(stateOf(stepper) == "[1, [4]]");
}

TEST_CASE("a step's detail shows each call and local as the agent wrote it")
{
    const auto [statement, call, local] = GENERATE(table<std::string, std::string, std::string>({
        {"r = sut.take(1, kwargs({'k': 'v'}))", "<sut>.take(1, k='v')", "r = 1"},
        {"r = attempt(sut.take())", "<sut>.take()", "r = ok 1"},
        {"r = attempt(sut.jam())", "<sut>.jam()", "r = threw Jam 'stuck'"},
        {"r = sut.size", "<sut>.size", "r = 5"},
        {"r = sut[2]", "<sut>[2]", "r = 5"},
        {"r = size(sut)", "size(<sut>)", "r = 5"},
        {"r = data(sut)", "data(<sut>)", "r = 5"},
        {"r = global('g')", "global('g')", "r = 5"},
        {"r = ref(1)", "ref(1)", "r = 5"},
        {"r = buffer(4)", "buffer(4)", "r = 5"},
        {"r = recorder()", "recorder()", "r = 5"},
        {"r = env('COVEY_NO_SUCH_NAME')", "env('COVEY_NO_SUCH_NAME')", "r = null"},
        {"sleep(0)", "sleep(0)", ""},
        {"sut.size = 3", "<sut>.size = 3", ""},
        {"sut['k'] = 3", "<sut>['k'] = 3", ""},
    }));
    CAPTURE(statement);
    const auto agent = agentOnTarget("`commands`: [{`name`: `c`, `act`: `" + statement + "`}]");
    TicketMachine machine;
    machine.otherwise = Value::integer(5);
    TraceChooser chooser({});
    StepDetail detail;
    Stepper stepper(*agent, &machine);
    stepper.taps().detail = &detail;
    REQUIRE((stepper.reset(chooser) && stepper.step(0, chooser)));
    CHECK(detail.calls.at(0).text() == call);
    CHECK((detail.locals.empty() ? "" : localText(detail.locals[0], 80)) == local);
}

TEST_CASE("what the agent or its surroundings get wrong is no failure of the target")
{
    const auto [fields, words] = GENERATE(table<std::string, std::string>({
        {"`reset`: `sleep(-1)`", "sleep() takes a number of milliseconds, not -1"},
        {"`state`: {`n`: 1}, `reset`: `x = env(n)`", "env() takes a name, not 1"},
        {"`state`: {`s`: `a`}, `purpose`: {`goals`: [{`maximize`: `s`}]}", "expected a number or null, not 'a'"},
        {"`state`: {}", "offline"},
    }));
    const auto agent = agentOnTarget(fields + ", `commands`: [{`name`: `c`}]");
    TicketMachine machine;
    machine.isOffline = words == "offline";
    TraceChooser chooser({});
    Stepper stepper(*agent, &machine);
    CHECK_FALSE(stepper.reset(chooser));
    CHECK(stepper.failure().kind == FailureKind::OutOfOrder);
    CHECK_THAT(stepper.failure().message, Catch::EndsWith(words));
    CHECK_FALSE(stepper.restore({.mode = 9}));
}
