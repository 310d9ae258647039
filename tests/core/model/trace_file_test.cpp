#include "core/base/random.h"
#include "core/model/trace/journal.h"
#include "core/model/trace/trace_file.h"
#include "tests/support/samples.h"

namespace covey {
namespace {

Attachment anyAttachment(Random& random)
{
    std::string bytes(random.below(20), '\0');
    const unsigned alphabet = random.chance(0.5) ? 128 : 256;
    std::ranges::generate(bytes, [&] { return static_cast<char>(random.below(alphabet)); });
    return {"page \"" + std::to_string(random.below(9)), "image/png", bytes};
}

/// An episode of the commands `a` and `b`, written to the journal too.
Trace anyEpisode(Random& random, JournalWriter& journal)
{
    const auto attach = [&](std::vector<Attachment>& attachments) {
        while (random.chance(0.3)) {
            journal.attached(attachments.emplace_back(anyAttachment(random)));
        }
    };
    Trace trace{.worker = static_cast<std::uint32_t>(random.below(3))};
    journal.reset();
    if (trace.worker > 0) {
        journal.worker(trace.worker);
    }
    attach(trace.attachments);
    for (std::uint64_t left = random.below(5); left > 0; --left) {
        const auto command = static_cast<CommandId>(random.below(2));
        TraceStep& step = trace.steps.emplace_back(TraceStep{command == 0 ? "a" : "b"});
        journal.step(command);
        if (random.chance(0.3)) {
            step.lane = static_cast<std::uint32_t>(1 + random.below(300));
            journal.lane({step.lane, left, left + 1});
            journal.slice(
                trace.schedule.emplace_back(TimeSlice{step.lane, random.bits() >> 1, left > 2 ? "a.c:7" : ""}));
        }
        attach(step.attachments);
    }
    journal.teardown();
    attach(trace.attachments);
    return trace;
}

bool areAlike(const Trace& one, const Trace& other)
{
    const auto fieldsOf = [](const TraceStep& step) { return std::tie(step.command, step.lane, step.attachments); };
    return one.worker == other.worker && one.schedule == other.schedule && one.attachments == other.attachments
        && std::ranges::equal(one.steps, other.steps, {}, fieldsOf, fieldsOf);
}

} // namespace

TEST_CASE("lanes, schedules, workers and attachments come back from the journal and from a trace file")
{
    const auto agent = test::agentWith("`commands`: [{`name`: `a`}, {`name`: `b`}]");
    rc::prop("for any episode", [&](std::uint64_t seed) {
        Random random(seed);
        JournalWriter journal;
        anyEpisode(random, journal);
        const Trace trace = anyEpisode(random, journal);
        RC_ASSERT(areAlike(lastEpisodeOf(*agent, journal.bytes()), trace));
        RC_ASSERT(areAlike(readTraceFile(writeTraceFile({.trace = trace})).value().trace, trace));
    });
}

TEST_CASE("a trace file takes the second format only for what the first cannot hold")
{
    const Trace plain{.reset = {{DrawKind::Bool, Value::boolean(true)}},
                      .steps = {{"a", {{DrawKind::Int, Value::integer(5)}}, "here", true}, {"b"}}};
    CHECK(writeTraceFile({.agent = "x", .agentFile = "x.agent.json", .trace = plain}) == R"({
  "covey_trace": 1,
  "agent": "x",
  "agent_file": "x.agent.json",
  "reset": [{"bool": true}],
  "steps": [
    {"command": "a", "draws": [{"int": 5}], "note": "here", "bookmark": true},
    {"command": "b"}
  ]
}
)");
    const std::pair<Trace, bool> newer[] = {{{.steps = {{.command = "a", .lane = 1}}}, false},
                                            {{.schedule = {{1, 2}}}, false},
                                            {{.worker = 2}, true},
                                            {{.attachments = {{"page"}}}, true},
                                            {{.steps = {{.command = "a", .attachments = {{"page"}}}}}, true}};
    for (const auto& [trace, isSequential] : newer) {
        CHECK(writeTraceFile({.trace = trace}).starts_with("{\n  \"covey_trace\": 2,"));
        CHECK(checkIsSequential(trace).has_value() == isSequential);
    }
}

TEST_CASE("a mistake in a trace file is named, with its place")
{
    struct Mistake {
        std::string fields;
        std::string place;
        std::string complaint;
    };
    const Mistake mistakes[] = {
        {R"(3, "steps": [])", "3", "update Covey"},
        {R"("1", "steps": [])", R"("1")", "must be the format version"},
        {R"(2, "steps": [{"command": "a", "lane": -1}])", "-1", "'lane' must be a whole number"},
        {R"(2, "steps": [{"command": "a", "lane": 4294967296}])", "4294967296", "'lane' must be a whole number"},
        {R"(2, "steps": [], "worker": 1.5)", "1.5", "'worker' must be a whole number"},
        {R"(2, "steps": [], "schedule": [{"thread": 1}])", "{", "points"},
        {R"(2, "steps": [], "attachments": [{"name": "", "type": ""}])", "{", "either 'text', or 'bytes'"},
        {R"(2, "steps": [], "attachments": [{"name": "", "type": "", "bytes": "?"}])", "{", "in base64"},
        {R"(1, "steps": [{"command": "a", "draws": [{"int": "5"}]}])", R"({"int")", "a draw is written like"},
        {R"(1, "steps": [], "failure": {"kind": "bad luck"})", R"({"kind")", "unknown kind of failure"},
    };
    for (const auto& [fields, place, complaint] : mistakes) {
        const std::string text = R"({"covey_trace": )" + fields + "}";
        const Result<TraceFile> file = readTraceFile(text);
        CAPTURE(text);
        REQUIRE_FALSE(file);
        CHECK_THAT(file.error().text(), Catch::Contains(complaint));
        CHECK(text.substr(file.error().span.offset).starts_with(place));
    }
}

} // namespace covey
