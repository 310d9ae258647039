#pragma once

#include "core/features/workspace/load_agent.h"
#include "core/features/workspace/origin.h"
#include "core/history/recorder.h"
#include "core/runtime/workers/run.h"
#include "tests/support/support.h"

namespace covey::test {

/// Python's deque against a model, with a teardown. With `wrong` set, the model disagrees at that size.
inline std::shared_ptr<const Agent> dequeAgent(const Folder& folder, int wrong = -1)
{
    const AgentCheck check = loadAgent(folder.write("deque.agent.json", R"json({
        "covey": 1, "name": "deque", "target": {"driver": "python", "module": "collections"},
        "constants": {"wrong": -1}, "state": {"q": null, "model": []},
        "reset": "q = sut.deque([])", "teardown": "q.clear()",
        "commands": [
            {"name": "push", "condition": "size(model) < 6", "arrange": "x = any.int(-99, 99)", "act": "q.append(x)",
             "assert": "size(q) != wrong", "adapt": "model += [x]"},
            {"name": "pop", "condition": "size(model) > 0", "act": "got = q.pop()", "assert": "got == model.last()",
             "adapt": "model = model.slice(0, size(model) - 1)"},
            {"name": "pop_empty", "condition": "size(model) == 0", "act": "r = attempt(q.pop())", "assert": "!r.ok"}
        ]})json"),
                                       {{"wrong", Value::integer(wrong)}});
    REQUIRE(check.agent);
    return check.agent;
}

struct KeptBlocks : RunObserver {
    std::vector<Block> blocks;
    void onBlock(const Block& block) override { blocks.push_back(block); }
};

inline RunReport record(const std::string& history, const std::shared_ptr<const Agent>& agent,
                        const ExploreOptions& options, RunObserver& observer, RetentionRule rule = {})
{
    RunControl control;
    Recorder recorder(history, agent, {options}, "adaptive", findOrigin, observer, rule);
    RunReport report = superviseRun(agent, {options}, recorder, control);
    recorder.finish(report);
    REQUIRE(report.runId);
    return report;
}

template <typename T> T must(Result<T> result)
{
    INFO((result ? "" : result.error().text()));
    REQUIRE(result);
    return std::move(*result);
}

} // namespace covey::test
