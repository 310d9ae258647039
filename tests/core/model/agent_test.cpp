#include "core/base/text.h"
#include "core/model/agent/confinement.h"
#include "core/model/agent/target_flow.h"
#include "tests/core/model/cases.h"
#include "tests/support/samples.h"

using namespace covey;
using Catch::Contains;

namespace {

std::vector<Problem> onlyPython(const Json& target)
{
    const Json& driver = *target.find("driver");
    return driver.string == "python" ? std::vector<Problem>() : std::vector{Problem{{"no such driver"}, driver.span}};
}

test::CaseResult problemIn(const std::string& fields)
{
    const auto expanded = [](std::string_view text) {
        const std::string commands = replaceAll(text, "GO", "`commands`: [{`name`: `go`}]");
        return replaceAll(replaceAll(commands, "TARGET", "`target`: {`driver`: `python`}"), "`", "\"");
    };
    const std::string head = R"({"covey": 1, "name": "sample", )";
    const AgentCheck check = readAgent({head + expanded(fields) + "}"}, onlyPython);
    CHECK((check.agent == nullptr) == hasErrors(check.problems));
    if (check.problems.size() != 1) {
        return {check.problems.empty() ? "none" : "several, such as " + check.problems.back().text()};
    }
    const auto unexpanded = [&](std::size_t offset) {
        std::size_t at = 0;
        while (at < fields.size() && head.size() + expanded(fields.substr(0, at)).size() < offset) {
            ++at;
        }
        return at;
    };
    const Problem& problem = check.problems[0];
    const std::size_t start = unexpanded(problem.span.offset);
    return {Problem{problem.message, {}, problem.severity}.text(), Span{start, unexpanded(problem.span.end()) - start}};
}

std::string errorIn(std::string text, std::vector<NamedValue> overrides = {})
{
    const auto agent = readAgent({std::move(text), "a.json", "", std::move(overrides)}).result();
    return agent ? "none" : agent.error().text();
}

} // namespace

TEST_CASE("each mistake in an agent is reported once, at its place")
{
    test::checkCases("agents.txt", problemIn);
}

TEST_CASE("a file that is no agent of this version says so")
{
    CHECK(errorIn("[]") == "a.json:1:1: 'agent' must be an object, not a list");
    CHECK(errorIn(R"({"covey": 1, "name": "a"})") == "a.json:1:1: the field 'commands' is missing; add it");
    CHECK(errorIn(R"({"covey": 2, "novelty": 1})")
          == "a.json:1:11: this agent has format version 2, and this Covey reads up to 1; update Covey");
    CHECK(errorIn(R"({"covey": "1", "name": "a", "commands": []})")
          == R"(a.json:1:11: 'covey' must be the format version, 1, not "1")");
    CHECK_THAT(errorIn(std::string(agentSizeLimit + 1, ' ')), Contains("16 MB"));

    std::vector<std::string> commands(commandLimit + 1, "{}");
    CHECK_THAT(errorIn(R"({"covey": 1, "name": "a", "commands": [)" + join(commands, ",") + "]}"),
               Contains("there are 2001 commands"));
}

TEST_CASE("the first error is found behind a warning, and counted in characters whatever the line ends")
{
    CHECK(errorIn("\xEF\xBB\xBF{\"covey\": 1, \"commands\": [],\r\n\"name\": \"é\", \"view\": \"1 2\"}")
          == "a.json:2:25: unexpected '2'");
}

TEST_CASE("only a constant can be overridden")
{
    const std::string text = R"({"covey": 1, "name": "a", "constants": {"n": 1}, "state": {"s": 0}, "commands": []})";
    const AgentCheck check = readAgent({text, "", "", {{"n", Value::integer(9)}}});
    CHECK(check.result().value()->constants[0].value == Value::integer(9));
    CHECK(errorIn(text, {{"s", {}}}) == "a.json:1:40: there is no constant 's' to set");
}

TEST_CASE("every field of an agent is read")
{
    const auto agent = test::agentWith(R"json(
        `purpose`: {`summary`: `A door.`, `requirements`: [`R2`], `goals`: [{`cover`: `lines`, `of`: `door.py`, `at_least`: 0.5},
                    {`maximize`: `opened`, `fail_beyond`: 9}]},
        `target`: {`driver`: `python`, `timeout_s`: 2}, `state`: {`opened`: 0},
        `modes`: [{`name`: `shut`, `at`: [1, 2]}, {`name`: `open`, `assert`: `opened > 0`}],
        `reset`: `if false: opened = any.int(0, 1)`,
        `commands`: [{`name`: `knock`}, {`name`: `push`, `from`: `shut`, `to`: `open`, `weight`: 3, `requirements`: [`R1`, `R2`],
                      `arrange`: `force = any.int(1, 9)`, `act`: `moved = sut.push(force)`, `adapt`: `opened += 1`,
                      `timing`: {`expect`: `proportional`, `to`: `opened`, `limit_ms`: 5}}],
        `commitments`: [{`when`: `mode == 'open'`, `then`: `mode == 'shut'`, `within`: 4}],
        `willingness`: {`give`: 1, `reports_to`: `house`})json");
    CHECK((agent->summary == "A door." && agent->target.timeoutSeconds == 2));
    CHECK(agent->requirements == std::vector<std::string>{"R2", "R1"});
    CHECK((agent->goals[0].of == "door.py" && agent->goals[0].atLeast == 0.5 && agent->goals[1].failBeyond == 9));
    CHECK((agent->hasGoal(Goal::Type::Maximize) && !agent->hasGoal(Goal::Type::Pairs)));
    CHECK((agent->modes[0].at == std::pair(1.0, 2.0) && agent->modes[1].assertions.code.size() == 1));
    CHECK((agent->findCommand("push") == 1U && !agent->findCommand("pull")));

    const Command& push = agent->commands[1];
    CHECK((push.from == std::vector<ModeId>{0} && push.to == 1U && push.weight == 3));
    CHECK(push.locals == std::vector<std::string>{"force", "moved"});
    CHECK((push.arrange[0].uses.draws && !push.arrange[0].uses.target && push.act[0].uses.target));
    CHECK((push.act[0].overwrites && !push.adapt[0].overwrites && !agent->reset.code[0].overwrites));
    CHECK((push.timing.to->source == "opened" && push.timing.limitMilliseconds == 5));
    CHECK((agent->drawSites.at(0).variable == "opened" && agent->drawSites.at(1).variable == "force"));
    CHECK((agent->commitments[0].name == "commitment 1" && agent->commitments[0].within == 4));
    CHECK(
        (agent->willingness->ask == 0.5 && agent->willingness->give == 1 && agent->willingness->reportsTo == "house"));
    CHECK(compileQuery(*agent, "opened > 1").value().uses.slots == std::vector<Slot>{0});
    CHECK_THAT(compileQuery(*agent, "sut").error().text(), Contains("must be pure"));
}

TEST_CASE("definitions that double at each level are refused, not written out")
{
    std::string definitions = "`d0`: `1`";
    for (int level = 1; level < 60; ++level) {
        const std::string below = "d" + std::to_string(level - 1);
        definitions += ", `d" + std::to_string(level) + "`: `" + replaceAll("@ + @", "@", below) + "`";
    }
    const AgentCheck check = test::checkFields("`definitions`: {" + definitions + "}, `commands`: [{`name`: `a`}]");
    CHECK_THAT(check.result().error().text(), Contains("written out"));
}

TEST_CASE("a model is pure unless an adapt reads what the target gave, and the line where that comes in is named")
{
    const auto refusal = [](const std::string& adapt) {
        const Result<> pure = requirePureAdapt(
            *test::agentWith("`target`: {`driver`: `python`}, `state`: {`a`: 0, `b`: 0}, `commands`: [{`name`: `go`, "
                             "`act`: [`x = 1`, `y = sut.f(x)`], `adapt`: ["
                             + adapt + "]}]"));
        return pure ? "pure" : pure.error().message.text();
    };
    CHECK(refusal("`a += x`") == "pure");
    CHECK_THAT(refusal("`a += 1`, `a += y`"), Catch::StartsWith("'a += y' in the adapt of go reads a result"));
    CHECK_THAT(refusal("`b = sut.size`"), Catch::StartsWith("'b = sut.size'"));
}

TEST_CASE("errors that confinement may have caused are told from others")
{
    const test::Folder folder;
    folder.write("words.txt", "");
    Agent agent = *test::agentWith("`target`: {`driver`: `python`, `confined`: true}, `commands`: []");
    agent.source.folder = folder.path();
    CHECK(isConfined(agent));
    CHECK_FALSE(isConfined(*test::agentWith("`target`: {`driver`: `python`}, `commands`: []")));
    CHECK((tellsOfRefusal("[Errno 13] Permission denied") && !tellsOfRefusal("ENOENT")));
    CHECK((mayComeOfConfinement("ENOENT") && !mayComeOfConfinement("KeyError")));
    CHECK(missesAgentsFile(agent, "[Errno 2] No such file or directory: 'words.txt'"));
    CHECK_FALSE(missesAgentsFile(agent, "[Errno 2] No such file or directory: 'other.txt'"));
}
