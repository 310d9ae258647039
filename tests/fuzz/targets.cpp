#include "tests/fuzz/targets.h"

#include "core/base/text.h"
#include "core/features/plan/java/junit_source.h"
#include "core/features/plan/pddl/pddl.h"
#include "core/model/agent/read_agent.h"
#include "core/model/language/compiler.h"
#include "core/model/trace/trace_file.h"
#include "core/model/value/value_text.h"

#include <sys/mman.h>
#include <unistd.h>

#include <cassert>
#include <numeric>

namespace covey::fuzz {
namespace {

void assertPlaced(const Problem& problem, std::string_view text)
{
    assert(!problem.message.text().empty());
    assert(problem.span.offset <= text.size() && problem.span.length <= text.size() - problem.span.offset);
}

/// With far less fuel than a real evaluation has, since a slow input teaches the fuzzer nothing.
void evaluateBriefly(const std::string& source)
{
    Environment environment{.lenient = true};
    Unit unit;
    const Result<Line> line = compileLine(source, {.field = "eval"}, environment, unit);
    if (!line) {
        assertPlaced(line.error(), source);
        return;
    }
    std::vector<Value> slots(line->slots);
    Frame frame{.slots = slots.data(), .fuel = 20'000};
    try {
        const Value value = line->node->evaluate(frame);
        assert(!toDisplay(value).empty());
        assert(!findInvalidUtf8(toJson(value)));
    } catch (const EvaluationError& error) {
        assertPlaced({error.message, error.span}, source);
    } catch (const RequestFailed& failed) {
        assertPlaced({failed.fault.message, failed.span}, source);
    }
}

void checkInAgent(const std::string& source)
{
    const std::string line = quoteJson(source);
    const std::string text = R"({"covey": 1, "name": "fuzz", "target": {"driver": "python", "module": "m"},
        "constants": {"capacity": 8}, "state": {"model": [], "n": 0}, "commands": {"step": {"act": [)"
        + line + R"(], "adapt": [)" + line + "]}}}";
    for (const Problem& problem : readAgent({.text = text}).problems) {
        assertPlaced(problem, text);
    }
}

/// The Java reader takes paths. No other file lies beside this one for it to look into.
std::string inMemoryFile(std::string_view text)
{
    static const int file = memfd_create("fuzz", 0);
    const bool written
        = ftruncate(file, 0) == 0 && pwrite(file, text.data(), text.size(), 0) == static_cast<ssize_t>(text.size());
    assert(written);
    return "/dev/fd/" + std::to_string(file);
}

} // namespace

void expressions(std::string_view input)
{
    const std::string source = toValidUtf8(input);
    evaluateBriefly(source);
    checkInAgent(source);
}

void traces(std::string_view input)
{
    const Result<TraceFile> file = readTraceFile(input);
    if (!file) {
        assertPlaced(file.error(), input);
        return;
    }
    const std::string written = writeTraceFile(*file);
    const Result<TraceFile> again = readTraceFile(written);
    assert(again && writeTraceFile(*again) == written);
}

void javadoc(std::string_view input)
{
    const std::vector paths{inMemoryFile(input)};
    const std::string_view goalText = input.substr(input.rfind('/') + 1);
    for (const std::string& name : java::annotatedClassNames(paths).value_or(std::vector<std::string>())) {
        const Result<java::AnnotatedClass> subject = java::readAnnotatedClass(paths, name);
        if (!subject) {
            assertPlaced(subject.error(), input);
            continue;
        }
        const auto goal = java::readGoal(*subject, goalText);
        if (!goal) {
            assertPlaced(goal.error(), goalText);
            continue;
        }
        java::PlannedTest test{{*goal}, std::vector<std::uint32_t>(subject->calls.size())};
        std::iota(test.calls.begin(), test.calls.end(), 0);
        const Result<java::TestSource> source = java::writeJUnit(*subject, {&test, 1}, 5);
        assert(!source || java::isGeneratedTest(source->text));
    }
}

void pddl(std::string_view input)
{
    const std::size_t middle = std::min(input.rfind("(define"), input.size());
    const Result<pddl::Definition> definition = pddl::readPddl({"domain", std::string(input.substr(0, middle))},
                                                               {"problem", std::string(input.substr(middle))});
    if (!definition) {
        const Problem& problem = definition.error();
        assertPlaced(problem, problem.file == "domain" ? input.substr(0, middle) : input.substr(middle));
        return;
    }
    try {
        planning::Budget budget({.seconds = 0.2, .megabytes = 256});
        pddl::ground(*definition, budget);
    } catch (const planning::LimitReached& limit) {
        assert(limit.outcome == planning::Outcome::TimeLimit || limit.outcome == planning::Outcome::MemoryLimit);
    }
}

} // namespace covey::fuzz
